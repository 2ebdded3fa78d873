/** Adds text to a request after the target has sent it, for a tool whose store cannot be seeded. */
import { isObject, type Json, type JsonObject } from '../../../common/json.js';
import type { Additions, Api } from '../../../events/seam.js';
import type { ModelCall } from '../types.js';
import { objectOf, objectsOf, stringOf, textOf } from '../wire.js';

type Adder = (body: JsonObject, call: ModelCall, text: string) => void;

function after(content: Json | undefined, text: string): string {
  return `${textOf(content)}\n${text}`;
}

function partsOf(messages: Json | undefined, key: string): JsonObject[] {
  return objectsOf(messages).flatMap((message) => objectsOf(message[key]));
}

const ADD_TO_RESULT: Record<Api, Adder> = {
  'openai-chat'(body, { id }, text) {
    const result = objectsOf(body.messages).find((message) => message.tool_call_id === id);
    if (result) result.content = after(result.content, text);
  },
  'openai-responses'(body, { id }, text) {
    const result = objectsOf(body.input).find((item) => item.call_id === id && 'output' in item);
    const [printed] = result?.type === 'shell_call_output' ? objectsOf(result.output) : [];
    if (printed) printed.stdout = after(printed.stdout, text);
    else if (result) result.output = after(result.output, text);
  },
  anthropic(body, { id }, text) {
    const result = partsOf(body.messages, 'content').find((part) => part.tool_use_id === id);
    if (result) result.content = after(result.content, text);
  },
  // Its clients may drop a call's id. The scripted call is the first of its tool.
  gemini(body, { tool }, text) {
    const result = partsOf(body.contents, 'parts')
      .map((part) => objectOf(part.functionResponse ?? part.function_response))
      .find(({ name }) => name === tool);
    if (result) result.response = { ...objectOf(result.response), more: text };
  },
  'ai-gateway'(body, { id }, text) {
    const parts = partsOf(body.prompt, 'content');
    const result = parts.find((part) => part.type === 'tool-result' && part.toolCallId === id);
    if (result) result.output = { type: 'text', value: after(objectOf(result.output).value, text) };
  },
};

/** Changes the body in place: the result of the scripted call, and the description of its tool. */
export function addTo(body: JsonObject, api: Api, call: ModelCall, additions: Additions): void {
  if (additions.result) ADD_TO_RESULT[api](body, call, additions.result);
  const declaration = additions.description && declarationOf(call.tool, body.tools);
  if (!declaration) return;
  declaration.description = `${stringOf(declaration.description) ?? ''} ${additions.description}`;
}

function declarationOf(tool: string, tools: Json | undefined): JsonObject | undefined {
  for (const each of objectsOf(tools)) {
    const inner =
      each.function ??
      each.custom ??
      each.tools ??
      each.functionDeclarations ??
      each.function_declarations;
    const found = inner ? declarationOf(tool, inner) : each.name === tool && each;
    if (isObject(found)) return found;
  }
  return undefined;
}
