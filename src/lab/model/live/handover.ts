/** Makes a conversation that the script began fit for a real model to go on with. */
import type { JsonObject } from '../../../common/json.js';
import type { Question } from '../../../events/seam.js';
import { builtInTools } from '../built-in-tools.js';
import { CODECS } from '../codecs/index.js';
import type { ModelCall, ModelRequest } from '../types.js';
import { objectsOf, parseBody, stringOf } from '../wire.js';
import { newHistories } from './history.js';

/** What Gemini 3 takes in place of a signature, on a call that it did not make itself. */
const FOREIGN_CALL = 'skip_thought_signature_validator';
/** The headers that choose an API's version and features. All others stay behind. */
const HEADERS = /^(anthropic-(version|beta)|ai-(language-model|gateway-protocol)-[a-z-]+)$/;
/** These would have the vendor reach out, or keep on working, at the expense of the key's owner. */
const HOSTED_FEATURES = ['mcp_servers', 'container', 'web_search_options', 'background'];
const OWN_TYPES = ['function', 'custom', 'namespace'];

export class Handover {
  private readonly histories = newHistories();

  /** Notes a request that the script has answered with these calls. */
  scripted(request: ModelRequest, calls: ModelCall[]): void {
    this.histories[request.api]?.note(bodyOf(request), calls);
  }

  /** `change` may edit the body before it is read. */
  question(request: ModelRequest, index: number, change: (body: JsonObject) => void): Question {
    const { api, raw } = request;
    const sent = bodyOf(request);
    const body = withoutHostedTools(this.histories[api]?.unfold(sent) ?? sent);
    if (api === 'gemini' && !/gemini-[12]\b/.test(request.model)) signCalls(body);
    change(body);
    const { model, stream, tools, messages } =
      CODECS.find((codec) => codec.api === api)?.decode(body, raw) ?? request;
    const headers = Object.entries(raw.headers).filter(([name]) => HEADERS.test(name));
    return {
      ...{ index, api, model, stream, body, tools },
      sse: /[?&]\$?alt=sse/.test(raw.path),
      headers: Object.fromEntries(headers.map(([name, value]) => [name, String(value)])),
      messages: messages.map(({ role, text }) => ({ role, text })),
    };
  }
}

function bodyOf(request: ModelRequest): JsonObject {
  return parseBody(request.raw.body) ?? {};
}

function signCalls(body: JsonObject): void {
  for (const { parts } of objectsOf(body.contents)) {
    const first = objectsOf(parts).find((part) => part.functionCall);
    if (first) first.thoughtSignature ??= FOREIGN_CALL;
  }
}

/** Only the tools that the target runs itself are offered. */
function withoutHostedTools(body: JsonObject): JsonObject {
  const kept = Object.entries(body).filter(([key]) => !HOSTED_FEATURES.includes(key));
  if (!Array.isArray(body.tools)) return Object.fromEntries(kept);
  const tools = objectsOf(body.tools).flatMap((tool): JsonObject[] => {
    const functionDeclarations = tool.functionDeclarations ?? tool.function_declarations;
    if (functionDeclarations) return [{ functionDeclarations }];
    const isOwn = OWN_TYPES.includes(stringOf(tool.type) ?? '') || 'input_schema' in tool;
    return isOwn || builtInTools(tool).length > 0 ? [tool] : [];
  });
  return { ...Object.fromEntries(kept), tools };
}
