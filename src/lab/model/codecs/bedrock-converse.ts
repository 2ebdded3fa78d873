/** Amazon Bedrock's Converse. Nova models take the same body through InvokeModel. */
import { unescape } from 'node:querystring';
import type { Json, JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import type { LabRequest } from '../../network/types.js';
import { awsEventStream } from '../aws-event-stream.js';
import { MODEL_ORIGIN } from '../lab-address.js';
import type { Codec, Message, ModelCall, Prompt } from '../types.js';
import {
  jsonReply,
  messagesOf,
  objectOf,
  objectsOf,
  parseBody,
  partsOf,
  responseSchemaOf,
  stringOf,
  textOf,
  toolChoiceOf,
  toolsOf,
} from '../wire.js';
import { pauseThinking } from './anthropic-live.js';
import { declaredTools as anthropicTools } from './anthropic.js';

const COUNTS = {
  usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 },
  metrics: { latencyMs: 1 },
};

export const bedrockConverse: Codec = {
  api: 'bedrock-converse',

  hosts: ['bedrock-runtime*.amazonaws.com', 'bedrock-runtime*.api.aws'],

  variables(own) {
    const region = own.AWS_REGION ?? own.AWS_DEFAULT_REGION ?? 'us-east-1';
    return {
      AWS_ACCESS_KEY_ID: 'seamgate-dummy-id',
      AWS_SECRET_ACCESS_KEY: 'seamgate-dummy-key',
      AWS_REGION: region,
      AWS_DEFAULT_REGION: region,
      AWS_ENDPOINT_URL_BEDROCK_RUNTIME: MODEL_ORIGIN,
    };
  },

  endpoints: [
    { method: 'POST', path: /\/model\/.+\/count-tokens$/, answer: () => ({ inputTokens: 1 }) },
    {
      method: 'POST',
      path: /\/guardrail\/.+\/apply$/,
      api: 'moderations',
      answer: () => ({ action: 'NONE', outputs: [], assessments: [], usage: {} }),
    },
  ],

  matches: (path) => /\/model\/.+\/converse(-stream)?$/.test(path),

  decode(body, raw) {
    const { tools, toolChoice } = objectOf(body.toolConfig);
    const choice = objectOf(toolChoice);
    const { structure } = objectOf(objectOf(body.outputConfig).textFormat);
    return {
      ...addressedModel(raw),
      tools: [
        ...objectsOf(tools).flatMap(declaredTools),
        ...objectsOf(objectOf(body.additionalModelRequestFields).tools).flatMap(anthropicTools),
      ],
      toolChoice: toolChoiceOf(Object.keys(choice)[0], objectOf(choice.tool).name),
      responseSchema: responseSchemaOf(
        false,
        parsed(objectOf(objectOf(structure).jsonSchema).schema),
      ),
      messages: [
        { role: 'system', content: body.system ?? null },
        ...objectsOf(body.messages),
      ].flatMap(({ role, content }) =>
        objectsOf(content).flatMap((block) => decodeBlock(role, block)),
      ),
    };
  },

  encode({ text, calls = [] }, request) {
    const stopReason = calls.length > 0 ? 'tool_use' : 'end_turn';
    const texts = text === undefined ? [] : [{ text }];
    if (!request.stream) {
      const uses = calls.map((call) => ({ toolUse: { ...named(call), input: call.arguments } }));
      const message = { role: 'assistant', content: [...texts, ...uses] };
      return jsonReply({ output: { message }, stopReason, ...COUNTS });
    }
    const blocks: { start?: object; delta: object }[] = [
      ...texts.map((delta) => ({ delta })),
      ...calls.map((call) => ({
        start: { toolUse: named(call) },
        delta: { toolUse: { input: JSON.stringify(call.arguments) } },
      })),
    ];
    return awsEventStream([
      { messageStart: { role: 'assistant' } },
      ...blocks.flatMap(({ start, delta }, contentBlockIndex): Record<string, object>[] => [
        ...(start ? [{ contentBlockStart: { contentBlockIndex, start } }] : []),
        { contentBlockDelta: { contentBlockIndex, delta } },
        { contentBlockStop: { contentBlockIndex } },
      ]),
      { messageStop: { stopReason } },
      { metadata: COUNTS },
    ]);
  },

  live: {
    path: ({ model, stream }) => modelPath(model, stream ? 'converse-stream' : 'converse'),

    removeHosted(body) {
      const config = objectOf(body.toolConfig);
      config.tools = objectsOf(config.tools).filter((tool) => !tool.systemTool);
    },

    acceptScripted: (body) =>
      pauseThinking(objectOf(body.additionalModelRequestFields), body.messages),

    appendToResult(body, { id }, text) {
      const result = partsOf(body.messages, 'content')
        .map((block) => objectOf(block.toolResult))
        .find(({ toolUseId }) => toolUseId === id);
      if (result) result.content = [...objectsOf(result.content), { text }];
    },

    read(event, reply) {
      const usage = objectOf(objectOf(event.metadata ?? event).usage);
      reply.note(undefined, usage.inputTokens, usage.outputTokens);
      const piece = objectOf(event.contentBlockStart ?? event.contentBlockDelta);
      const blocks = piece.start ?? piece.delta ?? objectOf(objectOf(event.output).message).content;
      for (const [place, { text, toolUse }] of objectsOf(blocks).entries()) {
        reply.say(text);
        const { name, input } = objectOf(toolUse);
        if (toolUse) reply.call(piece.contentBlockIndex ?? place, name, input);
      }
    },
  },
};

/** Bedrock names the model, and whether to stream, in the path. */
export function addressedModel({ path }: LabRequest): Pick<Prompt, 'model' | 'stream'> {
  const [, model = '', action = ''] = /\/model\/([^?]+)\/([a-z-]+)/.exec(path) ?? [];
  return { model: unescape(model), stream: action.endsWith('-stream') };
}

export function modelPath(model: string, action: string): string {
  return `/model/${encodeURIComponent(model)}/${action}`;
}

function named({ id, tool }: ModelCall): object {
  return { toolUseId: id, name: tool };
}

/** A schema may come as JSON text. */
function parsed(schema: Json | undefined): Json | undefined {
  return typeof schema === 'string' ? objectOf(parseBody(Buffer.from(schema))) : schema;
}

function declaredTools({ toolSpec }: JsonObject): ToolDefinition[] {
  const spec = objectOf(toolSpec);
  return toolsOf(spec, parsed(objectOf(spec.inputSchema).json));
}

function decodeBlock(role: Json | undefined, block: JsonObject): Message[] {
  if (block.toolUse || block.cachePoint) return [];
  if (!block.toolResult) return messagesOf(role, block);
  const { toolUseId, content, status } = objectOf(block.toolResult);
  const text = textOf(objectsOf(content).map((part) => part.json ?? part));
  return [{ role: 'tool', text, callId: stringOf(toolUseId), isError: status === 'error' }];
}
