/** Ollama's own API. Its clients go to port 11434 unasked, where the lab listens too. */
import type { JsonObject } from '../../../common/json.js';
import type { RawReply } from '../../../events/jobs/seam.js';
import { inputsOf, vectorFor } from '../embeddings.js';
import type { Codec, Endpoint, Message, ModelRequest, Prompt } from '../types.js';
import {
  appended,
  CREATED,
  jsonLines,
  jsonReply,
  messagesOf,
  objectOf,
  objectsOf,
  responseSchemaOf,
  stringOf,
  textOf,
  toolsOf,
} from '../wire.js';

const MODELS = {
  models: [{ name: 'scripted', model: 'scripted', size: 1, digest: '0', details: {} }],
};

const ENDPOINTS: Endpoint[] = [
  {
    method: 'POST',
    path: /\/api\/embed$/,
    api: 'embeddings',
    signature: ['model', 'input'],
    answer: ({ model, input, dimensions }) => ({
      model,
      embeddings: inputsOf(input).map((each) => vectorFor(each, textOf(model), dimensions)),
    }),
  },
  {
    method: 'POST',
    path: /^\/api\/embeddings$/,
    api: 'embeddings',
    signature: ['model', 'prompt'],
    answer: ({ model, prompt }) => ({ embedding: vectorFor(prompt, textOf(model)) }),
  },
  { method: 'GET', path: /^\/api\/(tags|ps)$/, answer: () => MODELS },
  { method: 'GET', path: /^\/api\/version$/, answer: () => ({ version: '0.99.0' }) },
  { method: 'POST', path: /^\/api\/pull$/, api: 'models', answer: () => ({ status: 'success' }) },
  {
    method: 'POST',
    path: /^\/api\/show$/,
    api: 'models',
    answer: () => ({
      capabilities: ['completion', 'tools'],
      template: '{{ .Tools }}',
      details: {},
      model_info: { 'general.architecture': 'scripted', 'scripted.context_length': 131_072 },
    }),
  },
];

export const ollamaChat: Codec = {
  api: 'ollama-chat',

  hosts: ['ollama.com'],
  ports: [11434],
  endpoints: ENDPOINTS,

  matches: (path, body) =>
    path.endsWith('/api/chat') && 'model' in body && Array.isArray(body.messages),

  decode: (body) => ({
    ...settingsIn(body),
    tools: objectsOf(body.tools)
      .map((tool) => objectOf(tool.function))
      .flatMap((declared) => toolsOf(declared, declared.parameters)),
    messages: objectsOf(body.messages).flatMap(decodeMessage),
  }),

  encode({ text = '', calls = [] }, request) {
    const tool_calls = calls.map(({ id, tool: name, arguments: values }, index) => ({
      id,
      function: { index, name, arguments: values },
    }));
    const empty = { role: 'assistant', content: '' };
    const message = { ...empty, content: text, ...(calls.length > 0 && { tool_calls }) };
    return respond(request, { message }, { message: empty });
  },

  live: {
    path: () => '/api/chat',

    // Most clients give a result no id. The scripted call is the first of its tool.
    appendToResult(body, { tool }, text) {
      const result = objectsOf(body.messages).find(
        ({ role, tool_name = tool }) => role === 'tool' && tool_name === tool,
      );
      if (result) result.content = appended(result.content, text);
    },

    read(event, reply) {
      reply.note(event.model, event.prompt_eval_count, event.eval_count);
      const { content, tool_calls } = objectOf(event.message);
      reply.say(content);
      for (const { name, arguments: values } of objectsOf(tool_calls).map((call) =>
        objectOf(call.function),
      )) {
        reply.call(reply.calls.size, name, values);
      }
    },
  },
};

/** Plain completion, for agents whose tools are in the prompt. Other services use this path too. */
export const ollamaGenerate: Codec = {
  api: 'ollama-generate',

  matches: (path, body, atVendor) => atVendor && path.endsWith('/api/generate') && 'model' in body,

  decode: (body) => ({
    ...settingsIn(body),
    tools: [],
    messages: [...messagesOf('system', body.system), ...messagesOf('user', body.prompt)],
  }),

  encode: ({ text = '' }, request) => respond(request, { response: text }, { response: '' }),
};

function settingsIn({ model, stream, format }: JsonObject): Omit<Prompt, 'tools' | 'messages'> {
  return {
    model: stringOf(model) ?? '',
    stream: stream !== false,
    toolChoice: 'auto',
    responseSchema: responseSchemaOf(format === 'json', format),
  };
}

function decodeMessage({ role, content, tool_call_id, tool_name, name }: JsonObject): Message[] {
  if (role !== 'tool') return messagesOf(role, content);
  const tool = stringOf(tool_name ?? name);
  return [{ role, text: textOf(content), callId: stringOf(tool_call_id), tool }];
}

/** A stream's last line has the counts, and `empty` in place of the content. */
function respond({ model, stream }: ModelRequest, content: object, empty: object): RawReply {
  const head = { model, created_at: new Date(CREATED * 1000).toISOString() };
  const end = { ...head, done: true, done_reason: 'stop', prompt_eval_count: 1, eval_count: 1 };
  if (!stream) return jsonReply({ ...end, ...content });
  return jsonLines([
    { ...head, ...content, done: false },
    { ...end, ...empty },
  ]);
}
