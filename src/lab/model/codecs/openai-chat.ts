/** OpenAI chat completions, which Azure and most other providers speak too. */
import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import type { RawReply } from '../../../events/jobs/seam.js';
import { FREE_FORM } from '../built-in-tools.js';
import { dummyKeys, MODEL_ORIGIN } from '../lab-address.js';
import { keepOwnTools } from '../live/hosted-tools.js';
import type { Codec, Message, ModelCall, ModelRequest } from '../types.js';
import {
  appended,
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
import { needsSignatures, NO_SIGNATURE } from './gemini.js';
import { OPENAI_ENDPOINTS } from './openai-endpoints.js';

const USAGE = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };

export const openaiChat: Codec = {
  api: 'openai-chat',

  hosts: [
    ...['api.openai.com', '*.api.openai.com'],
    ...['*.openai.azure.com', '*.services.ai.azure.com', '*.cognitiveservices.azure.com'],
    ...['openrouter.ai', 'api.deepseek.com', 'api.groq.com', 'api.mistral.ai'],
    ...['api.together.xyz', 'api.x.ai'],
  ],

  variables(own) {
    // The Azure client for Node refuses an endpoint while OPENAI_BASE_URL is set.
    const usesAzure = Object.keys(own).some((name) => name.startsWith('AZURE_OPENAI_'));
    const base = `${MODEL_ORIGIN}/v1`;
    return {
      ...dummyKeys('OPENAI_API_KEY', 'AZURE_API_KEY', 'AZURE_OPENAI_API_KEY', 'OPENROUTER_API_KEY'),
      ...dummyKeys('DEEPSEEK_API_KEY', 'GROQ_API_KEY', 'MISTRAL_API_KEY'),
      ...dummyKeys('TOGETHER_API_KEY', 'XAI_API_KEY'),
      ...(usesAzure ? {} : { OPENAI_BASE_URL: base, OPENAI_API_BASE: base }),
      // Given keys for both, the module-level client for Python refuses to guess.
      OPENAI_API_TYPE: usesAzure ? 'azure' : 'openai',
      AZURE_OPENAI_ENDPOINT: MODEL_ORIGIN,
    };
  },

  endpoints: OPENAI_ENDPOINTS,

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
    const calls = (reply.calls ?? []).map((call) => encodeCall(call, request.declarations));
    if (calls.length === 0) return completion(request, serial, reply.text);
    return completion(request, serial, reply.text, {
      finishReason: 'tool_calls',
      whole: { tool_calls: calls },
      // One call to a chunk, as the real API sends them: hand-written clients read only the first.
      deltas: calls.map((call, index) => ({ tool_calls: [{ index, ...call }] })),
    });
  },

  live: {
    path: () => '/chat/completions',

    removeHosted(body) {
      delete body.web_search_options;
      keepOwnTools(body, declaredTools);
    },

    acceptScripted(body, model) {
      if (!needsSignatures(model)) return;
      for (const { tool_calls } of objectsOf(body.messages)) {
        const [first] = objectsOf(tool_calls);
        if (first) first.extra_content ??= { google: { thought_signature: NO_SIGNATURE } };
      }
    },

    appendToResult(body, { id, tool }, text) {
      const result = objectsOf(body.messages).find(
        ({ role, name, tool_call_id }) =>
          tool_call_id === id || (role === 'function' && name === tool),
      );
      if (result) result.content = appended(result.content, text);
    },

    read(event, reply) {
      const usage = objectOf(event.usage);
      reply.note(event.model, usage.prompt_tokens, usage.completion_tokens);
      const [choice = {}] = objectsOf(event.choices);
      const message = objectOf(choice.message ?? choice.delta);
      reply.say(message.content ?? message.refusal);
      for (const part of objectsOf(message.content)) reply.say(part.text);
      for (const [place, call] of objectsOf(message.tool_calls).entries()) {
        const called = objectOf(call.function ?? call.custom);
        const more = called.arguments ?? called.input;
        reply.call(choice.delta ? (call.index ?? place) : place, called.name, more);
      }
      for (const called of objectsOf(message.function_call))
        reply.call(0, called.name, called.arguments);
    },
  },
};

/** The calls of a reply: as fields of a whole message, and as the chunks of a stream. */
interface Calls {
  finishReason: string;
  whole: object;
  deltas: object[];
}

export function completion(
  request: ModelRequest,
  serial: number,
  text: string | undefined,
  { finishReason, whole, deltas }: Calls = { finishReason: 'stop', whole: {}, deltas: [] },
): RawReply {
  const head = { id: `chatcmpl-${serial}`, created: CREATED, model: request.model };
  const opening = { role: 'assistant', content: text ?? null };
  if (!request.stream) {
    const message = { ...opening, refusal: null, ...whole };
    const choices = [{ index: 0, message, logprobs: null, finish_reason: finishReason }];
    return jsonReply({ ...head, object: 'chat.completion', choices, usage: USAGE });
  }
  const chunk = (delta: object, reason: string | null = null): object => ({
    ...head,
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason: reason }],
  });
  return dataStream([
    ...[opening, ...deltas].map((delta) => chunk(delta)),
    { ...chunk({}, finishReason), usage: USAGE },
    '[DONE]',
  ]);
}

function declaredTools(declaration: JsonObject): ToolDefinition[] {
  if (declaration.type === 'custom') return toolsOf(objectOf(declaration.custom), FREE_FORM);
  const declared = objectOf(declaration.function);
  return toolsOf(declared, declared.parameters);
}

function decodeMessage(message: JsonObject): Message[] {
  if (message.role !== 'tool' && message.role !== 'function')
    return messagesOf(message.role, message.content);
  const callId = stringOf(message.tool_call_id);
  return [{ role: 'tool', text: textOf(message.content), callId, tool: stringOf(message.name) }];
}

function encodeCall(call: ModelCall, declarations: JsonObject[] = []): object {
  const { id, tool: name, arguments: values } = call;
  return declarations.some(({ custom }) => objectOf(custom).name === name)
    ? { id, type: 'custom', custom: { name, input: values.input ?? '' } }
    : { id, type: 'function', function: { name, arguments: JSON.stringify(values) } };
}
