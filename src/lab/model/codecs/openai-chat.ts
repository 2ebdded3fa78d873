/** OpenAI chat completions, which Azure and most other providers speak too. */
import type { JsonObject } from '../../../common/json.js';
import type { Codec, Message, ModelCall, ModelReply } from '../types.js';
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
    const functions = objectsOf(body.tools).map((tool) => objectOf(tool.function));
    return {
      model: stringOf(body.model) ?? '',
      stream: body.stream === true,
      tools: functions.flatMap((declaration) => toolsOf(declaration, declaration.parameters)),
      toolChoice: toolChoiceOf(
        body.tool_choice,
        objectOf(objectOf(body.tool_choice).function).name,
      ),
      responseSchema: responseSchemaOf(
        format.type === 'json_object',
        objectOf(format.json_schema).schema,
      ),
      messages: objectsOf(body.messages).flatMap(decodeMessage),
    };
  },

  encode(reply, request, serial) {
    const head = { id: `chatcmpl-${serial}`, created: CREATED, model: request.model };
    const finish_reason = reply.calls?.length ? 'tool_calls' : 'stop';
    if (!request.stream) {
      const choices = [{ index: 0, message: encodeMessage(reply), logprobs: null, finish_reason }];
      return jsonReply({ ...head, object: 'chat.completion', choices, usage: USAGE });
    }
    const chunk = (delta: object, reason: string | null = null): object => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    // One call to a chunk, as the real API sends them: hand-written clients read only the first.
    const calls = (reply.calls ?? []).map((call, index) => ({ index, ...encodeCall(call) }));
    return dataStream([
      chunk({ role: 'assistant', content: reply.text ?? null }),
      ...calls.map((call) => chunk({ tool_calls: [call] })),
      { ...chunk({}, finish_reason), usage: USAGE },
      '[DONE]',
    ]);
  },
};

function decodeMessage(message: JsonObject): Message[] {
  if (message.role !== 'tool') return messagesOf(message.role, message.content);
  const callId = stringOf(message.tool_call_id);
  return [{ role: 'tool', text: textOf(message.content), callId, tool: stringOf(message.name) }];
}

function encodeMessage({ text, calls }: ModelReply): object {
  const tool_calls = calls?.length ? calls.map(encodeCall) : undefined;
  return { role: 'assistant', content: text ?? null, refusal: null, tool_calls };
}

function encodeCall(call: ModelCall): object {
  const called = { name: call.tool, arguments: JSON.stringify(call.arguments) };
  return { id: call.id, type: 'function', function: called };
}
