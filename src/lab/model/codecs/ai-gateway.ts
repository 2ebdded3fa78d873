/** Vercel's AI Gateway, which the `ai` package calls when a model is given as a plain id. */
import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import type { LabRequest } from '../../network/types.js';
import { builtInTools, uncallableTool } from '../built-in-tools.js';
import { inputsOf, vectorFor } from '../embeddings.js';
import { dummyKeys } from '../lab-address.js';
import { keepOwnTools } from '../live/hosted-tools.js';
import type { Codec, Message } from '../types.js';
import {
  appended,
  dataStream,
  jsonReply,
  messagesOf,
  objectOf,
  objectsOf,
  partsOf,
  responseSchemaOf,
  stringOf,
  textOf,
  toolChoiceOf,
  toolsOf,
} from '../wire.js';

export const aiGateway: Codec = {
  api: 'ai-gateway',

  hosts: ['ai-gateway.vercel.sh'],

  variables: () => dummyKeys('AI_GATEWAY_API_KEY'),

  endpoints: [
    {
      method: 'POST',
      path: /\/ai\/embedding-model$/,
      api: 'embeddings',
      answer: ({ values }) => ({
        embeddings: inputsOf(values).map((input) => vectorFor(input, '')),
        usage: { tokens: 1 },
      }),
    },
  ],

  matches: (path, body) => path.endsWith('/ai/language-model') && Array.isArray(body.prompt),

  decode(body, raw) {
    const choice = objectOf(body.toolChoice);
    const format = objectOf(body.responseFormat);
    return {
      model: header(raw, 'id'),
      stream: header(raw, 'streaming') === 'true',
      tools: objectsOf(body.tools).flatMap(declaredTools),
      toolChoice: toolChoiceOf(choice.type, choice.toolName),
      responseSchema: responseSchemaOf(format.type === 'json', format.schema),
      messages: objectsOf(body.prompt).flatMap(decodeMessage),
    };
  },

  encode({ text, calls = [] }, request, serial) {
    const finish = encodeFinish(calls.length ? 'tool-calls' : 'stop', request.raw);
    const uses = calls.map((call) => ({
      type: 'tool-call',
      toolCallId: call.id,
      toolName: call.tool,
      input: JSON.stringify(call.arguments),
    }));
    const texts = text === undefined ? [] : [text];
    if (!request.stream) {
      const content = [...texts.map((each) => ({ type: 'text', text: each })), ...uses];
      return jsonReply({ content, ...finish, warnings: [] });
    }
    const id = `text-${serial}`;
    return dataStream([
      { type: 'stream-start', warnings: [] },
      ...texts.flatMap((delta) => [
        { type: 'text-start', id },
        { type: 'text-delta', id, delta },
        { type: 'text-end', id },
      ]),
      ...uses,
      { type: 'finish', ...finish },
    ]);
  },

  live: {
    path: () => '/language-model',
    passedHeaders: /^ai-(language-model|gateway-protocol)-[a-z-]+$/,
    removeHosted: (body) => keepOwnTools(body, declaredTools),

    appendToResult(body, { id }, text) {
      const parts = partsOf(body.prompt, 'content');
      const result = parts.find((part) => part.type === 'tool-result' && part.toolCallId === id);
      if (result)
        result.output = { type: 'text', value: appended(objectOf(result.output).value, text) };
    },

    read(event, reply) {
      const usage = objectOf(event.usage);
      reply.note(event.modelId, usage.inputTokens, usage.outputTokens);
      for (const part of objectsOf(event.content ?? event)) {
        if (part.type === 'text' || part.type === 'text-delta') reply.say(part.text ?? part.delta);
        if (part.type === 'tool-call') reply.call(reply.calls.size, part.toolName, part.input);
      }
    },
  },
};

function header(raw: LabRequest, name: string): string {
  return String(raw.headers[`ai-language-model-${name}`] ?? '');
}

/** A vendor's own tool has an id such as `anthropic.bash_20250124`. Only Anthropic's keep their arguments. */
function declaredTools(tool: JsonObject): ToolDefinition[] {
  if (tool.type === 'function') return toolsOf(tool, tool.inputSchema);
  const [vendor, type = ''] = (stringOf(tool.id) ?? '').split('.');
  const name = stringOf(tool.name) ?? type;
  const known = builtInTools({ ...objectOf(tool.args), type, name });
  if (vendor === 'anthropic') return known;
  const isClientSide = type === 'custom' || objectOf(tool.args).execution === 'client';
  return known.length > 0 || isClientSide ? [uncallableTool(name, type)] : [];
}

function decodeMessage({ role, content }: JsonObject): Message[] {
  if (!Array.isArray(content)) return messagesOf(role, content);
  return objectsOf(content).flatMap((part): Message[] => {
    if (part.type === 'tool-call') return [];
    if (part.type !== 'tool-result') return messagesOf(role, part);
    const output = objectOf(part.output);
    return [
      {
        role: 'tool',
        text: textOf(output.value ?? part.output),
        callId: stringOf(part.toolCallId),
        tool: stringOf(part.toolName),
        isError: stringOf(output.type)?.startsWith('error'),
      },
    ];
  });
}

/** Version 3 of the protocol turned the reason and the token counts into objects. */
function encodeFinish(reason: string, raw: LabRequest): object {
  if (header(raw, 'specification-version') === '2') {
    return { finishReason: reason, usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 } };
  }
  return {
    finishReason: { unified: reason, raw: reason },
    usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
  };
}
