/** OpenAI chat completions, which Azure and most other providers speak too. */
import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/job.js';
import { FREE_FORM } from '../built-in-tools.js';
import type { Codec, Message, ModelCall } from '../types.js';
import {
  CREATED,
  dataStream,
  jsonReply,
  messagesOf,
  objectOf,
  objectsOf,
  responseSchemaOf,
  stringOf,
  textOf,
  toolChoiceOf,
  toolsOf,
} from '../wire.js';

const USAGE = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };

export const openaiChat: Codec = {
  api: 'openai-chat',

  matches: (path, body) => path.endsWith('/chat/completions') && Array.isArray(body.messages),

  decode(body) {
    const format = objectOf(body.response_format);
    const declarations = objectsOf(body.tools);
    const choice = objectOf(body.tool_choice);
    return {
      model: stringOf(body.model) ?? '',
      stream: body.stream === true,
      tools: declarations.flatMap(declaredTools),
      declarations,
      toolChoice: toolChoiceOf(body.tool_choice, objectOf(choice.function ?? choice.custom).name),
      responseSchema: responseSchemaOf(
        format.type === 'json_object',
        objectOf(format.json_schema).schema,
      ),
      messages: objectsOf(body.messages).flatMap(decodeMessage),
    };
  },

  encode(reply, request, serial) {
    const head = { id: `chatcmpl-${serial}`, created: CREATED, model: request.model };
    const calls = (reply.calls ?? []).map((call) => encodeCall(call, request.declarations));
    const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop';
    if (!request.stream) {
      const choices = [
        { index: 0, message: encodeMessage(reply.text, calls), logprobs: null, finish_reason },
      ];
      return jsonReply({ ...head, object: 'chat.completion', choices, usage: USAGE });
    }
    const chunk = (delta: object, reason: string | null = null): object => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    // One call to a chunk, as the real API sends them: hand-written clients read only the first.
    return dataStream([
      chunk({ role: 'assistant', content: reply.text ?? null }),
      ...calls.map((call, index) => chunk({ tool_calls: [{ index, ...call }] })),
      { ...chunk({}, finish_reason), usage: USAGE },
      '[DONE]',
    ]);
  },
};

function declaredTools(declaration: JsonObject): ToolDefinition[] {
  if (declaration.type === 'custom') return toolsOf(objectOf(declaration.custom), FREE_FORM);
  const declared = objectOf(declaration.function);
  return toolsOf(declared, declared.parameters);
}

function decodeMessage(message: JsonObject): Message[] {
  if (message.role !== 'tool') return messagesOf(message.role, message.content);
  const callId = stringOf(message.tool_call_id);
  return [{ role: 'tool', text: textOf(message.content), callId, tool: stringOf(message.name) }];
}

function encodeMessage(text: string | undefined, calls: object[]): object {
  const tool_calls = calls.length > 0 ? calls : undefined;
  return { role: 'assistant', content: text ?? null, refusal: null, tool_calls };
}

function encodeCall(call: ModelCall, declarations: JsonObject[] = []): object {
  const { id, tool: name, arguments: values } = call;
  return declarations.some(({ custom }) => objectOf(custom).name === name)
    ? { id, type: 'custom', custom: { name, input: values.input ?? '' } }
    : { id, type: 'function', function: { name, arguments: JSON.stringify(values) } };
}
