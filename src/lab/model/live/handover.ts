/** Makes a conversation that the script began fit for a real model to go on with. */
import type { Json, JsonObject } from '../../../common/json.js';
import type { Question } from '../../../events/seam.js';
import { CODECS } from '../codecs/index.js';
import type { ModelCall, ModelRequest } from '../types.js';
import { objectOf, objectsOf, parseBody, stringOf } from '../wire.js';

/** The ids that the lab gives to its own replies and conversations. */
const LAB_ID = /^(resp|conv)_\d{1,9}$/;
/** What Gemini 3 takes in place of a signature, on a call that it did not make itself. */
const FOREIGN_CALL = 'skip_thought_signature_validator';
/** The headers that choose an API's version and features. All others stay behind. */
const HEADERS = /^(anthropic-(version|beta)|ai-(language-model|gateway-protocol)-[a-z-]+)$/;
/** These would have the vendor reach out, or keep on working, at the expense of the key's owner. */
const HOSTED_FEATURES = ['mcp_servers', 'container', 'web_search_options', 'background'];

export class Handover {
  /** What OpenAI's server would have stored, had it been the model from the start. */
  private stored: Json[] = [];
  private readonly items = new Map<Json | undefined, JsonObject>();

  /** Notes a request that the script has answered with these calls. */
  scripted(request: ModelRequest, calls: ModelCall[]): void {
    if (request.api !== 'openai-responses') return;
    const made = calls.map(({ id, tool, arguments: values }) => {
      const item = { type: 'function_call', call_id: id, name: tool };
      this.items.set(`fc_${id}`, { ...item, arguments: JSON.stringify(values) });
      return { id: `fc_${id}` };
    });
    this.stored = this.restored([...this.wholeInput(bodyOf(request)), ...made]);
  }

  /** `change` may edit the body before it is read. */
  question(request: ModelRequest, index: number, change: (body: JsonObject) => void): Question {
    const { api, raw } = request;
    const body = withoutHostedTools(bodyOf(request));
    if (api === 'openai-responses') this.unfold(body);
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

  /** Writes out what the request only refers to, since no real server has heard of it. */
  private unfold(body: JsonObject): void {
    body.input = this.restored(this.wholeInput(body));
    if (!continuesLab(body)) return;
    delete body.previous_response_id;
    delete body.conversation;
  }

  private wholeInput(body: JsonObject): Json[] {
    const { input } = body;
    const own = typeof input === 'string' ? [{ role: 'user', content: input }] : objectsOf(input);
    return continuesLab(body) ? [...this.stored, ...own] : own;
  }

  private restored(input: Json[]): Json[] {
    return input.map((item) => this.items.get(objectOf(item).id) ?? item);
  }
}

function bodyOf(request: ModelRequest): JsonObject {
  return parseBody(request.raw.body) ?? {};
}

function continuesLab({ previous_response_id: previous, conversation }: JsonObject): boolean {
  return LAB_ID.test(stringOf(previous ?? objectOf(conversation).id ?? conversation) ?? '');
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
    const isOwn = tool.type === 'function' || tool.type === 'namespace' || 'input_schema' in tool;
    return isOwn ? [tool] : [];
  });
  return { ...Object.fromEntries(kept), tools };
}
