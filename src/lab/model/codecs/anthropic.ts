/** Anthropic messages, at Anthropic and on Vertex AI. */
import { isObject, type JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { builtInTools } from '../built-in-tools.js';
import { dummyKeys, MODEL_ORIGIN } from '../lab-address.js';
import { keepOwnTools } from '../live/hosted-tools.js';
import type { Codec, Message, ModelReply } from '../types.js';
import {
  jsonReply,
  messagesOf,
  type NamedEvent,
  namedStream,
  objectOf,
  objectsOf,
  responseSchemaOf,
  stringOf,
  textOf,
  toolChoiceOf,
  toolsOf,
} from '../wire.js';
import { anthropicLive } from './anthropic-live.js';

const PATH = /(\/messages|:(streamR|r)awPredict)$/;
const USAGE = { input_tokens: 1, output_tokens: 1 };

type Block =
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: JsonObject };

export const anthropic: Codec = {
  api: 'anthropic',

  hosts: ['api.anthropic.com'],

  variables: () => ({ ...dummyKeys('ANTHROPIC_API_KEY'), ANTHROPIC_BASE_URL: MODEL_ORIGIN }),

  // Both repeat what the model is sent, which is recorded then.
  endpoints: [
    { method: 'POST', path: /\/count_tokens$/, answer: () => ({ input_tokens: 1 }) },
    { method: 'POST', path: /\/api\/event_logging\/batch$/, answer: () => ({}) },
  ],

  matches: (path, body) =>
    PATH.test(path) &&
    Array.isArray(body.messages) &&
    ('model' in body || 'anthropic_version' in body),

  decode(body, _raw, recall) {
    const choice = objectOf(body.tool_choice);
    const format = objectOf(objectOf(body.output_config).format ?? body.output_format);
    const messages = objectsOf(body.messages);
    const earlier = recall?.(objectOf(body.thread).previous_message_id) ?? [];
    const declarations = [...earlier, ...objectsOf(body.tools), ...messages.flatMap(addedTools)];
    return {
      model: stringOf(body.model) ?? '',
      stream: body.stream === true,
      tools: declarations.flatMap(declaredTools),
      remembered: declarations,
      toolChoice: toolChoiceOf(choice.type, choice.name),
      responseSchema: responseSchemaOf(false, format.schema),
      messages: [...messagesOf('system', body.system), ...messages.flatMap(decodeMessage)],
    };
  },

  encode(reply, request, serial) {
    const content = encodeBlocks(reply);
    const stop = {
      stop_reason: reply.calls?.length ? 'tool_use' : 'end_turn',
      stop_sequence: null,
    };
    const message = {
      id: `msg_${serial}`,
      type: 'message',
      role: 'assistant',
      model: request.model,
      content,
      ...stop,
      usage: USAGE,
    };
    if (!request.stream) return jsonReply(message);
    return namedStream([
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      ...content.flatMap(streamBlock),
      { type: 'message_delta', delta: stop, usage: USAGE },
      { type: 'message_stop' },
    ]);
  },

  live: {
    ...anthropicLive,
    removeHosted(body) {
      delete body.mcp_servers;
      delete body.container;
      keepOwnTools(body, declaredTools);
    },
  },
};

export function declaredTools(tool: JsonObject): ToolDefinition[] {
  return isObject(tool.input_schema) ? toolsOf(tool, tool.input_schema) : builtInTools(tool);
}

/** Tools may also be defined in the middle of a conversation. */
function addedTools({ content }: JsonObject): JsonObject[] {
  return objectsOf(content)
    .filter((block) => block.type === 'tool_addition')
    .flatMap((block) => objectsOf(objectOf(block.tool).definition));
}

function decodeMessage({ role, content }: JsonObject): Message[] {
  if (!Array.isArray(content)) return messagesOf(role, content);
  return content.flatMap((part): Message[] => {
    const block = objectOf(part);
    if (block.type === 'tool_use') return [];
    if (block.type !== 'tool_result') return messagesOf(role, part);
    const callId = stringOf(block.tool_use_id);
    return [
      { role: 'tool', text: textOf(block.content), callId, isError: block.is_error === true },
    ];
  });
}

function encodeBlocks({ text, calls = [] }: ModelReply): Block[] {
  const uses = calls.map((call): Block => ({
    type: 'tool_use',
    id: call.id,
    name: call.tool,
    input: call.arguments,
  }));
  return text === undefined ? uses : [{ type: 'text', text }, ...uses];
}

function streamBlock(block: Block, index: number): NamedEvent[] {
  const [empty, delta] =
    block.type === 'text'
      ? [{ text: '' }, { type: 'text_delta', text: block.text }]
      : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...empty } },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ];
}
