/** Gemini's Interactions API, in which a conversation is a list of steps. */
import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { builtInTools } from '../built-in-tools.js';
import type { Codec, Message } from '../types.js';
import {
  CREATED,
  eventStream,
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

const USAGE = { total_input_tokens: 1, total_output_tokens: 1, total_tokens: 2 };

export const geminiInteractions: Codec = {
  api: 'gemini-interactions',

  matches: (path, body) => path.endsWith('/interactions') && 'model' in body && 'input' in body,

  decode(body) {
    const choice = objectOf(body.generation_config).tool_choice;
    const allowed = objectOf(objectOf(choice).allowed_tools);
    const [only, ...others] = allowed.mode === 'any' ? [allowed.tools].flat() : [];
    const [format = {}] = objectsOf(body.response_format);
    return {
      model: stringOf(body.model) ?? '',
      stream: body.stream === true,
      tools: objectsOf(body.tools).flatMap(declaredTools),
      toolChoice: toolChoiceOf(allowed.mode ?? choice, others.length === 0 ? only : undefined),
      responseSchema: responseSchemaOf(
        (format.mime_type ?? body.response_mime_type) === 'application/json',
        format.properties ? format : format.schema,
      ),
      messages: [
        ...messagesOf('system', body.system_instruction),
        ...messagesOf('user', stringOf(body.input)),
        ...objectsOf(body.input).flatMap(decodeStep),
      ],
    };
  },

  encode({ text, calls = [] }, request, serial) {
    const said = (text === undefined ? [] : [text]).map((each) => ({
      whole: { type: 'model_output', content: [{ type: 'text', text: each }] },
      opening: { type: 'model_output' },
      delta: { type: 'text', text: each },
    }));
    const called = calls.map(({ id, tool: name, arguments: values }) => ({
      whole: { type: 'function_call', id, name, arguments: values },
      opening: { type: 'function_call', id, name, arguments: {} },
      delta: { type: 'arguments_delta', arguments: JSON.stringify(values) },
    }));
    const steps = [...said, ...called];
    const created = new Date(CREATED * 1000).toISOString();
    const head = {
      id: `interaction_${serial}`,
      object: 'interaction',
      model: request.model,
      created,
      updated: created,
    };
    const ended = {
      ...head,
      status: calls.length > 0 ? 'requires_action' : 'completed',
      usage: USAGE,
    };
    if (!request.stream) return jsonReply({ ...ended, steps: steps.map(({ whole }) => whole) });
    const events = [
      { event_type: 'interaction.created', interaction: { ...head, status: 'in_progress' } },
      ...steps.flatMap(({ opening, delta }, index) => [
        { event_type: 'step.start', index, step: opening },
        { event_type: 'step.delta', index, delta },
        { event_type: 'step.stop', index },
      ]),
      { event_type: 'interaction.completed', interaction: ended },
    ];
    return eventStream(
      events.map((event) => `event: ${event.event_type}\ndata: ${JSON.stringify(event)}`),
    );
  },
};

function declaredTools(tool: JsonObject): ToolDefinition[] {
  return tool.type === 'function' ? toolsOf(tool, tool.parameters) : builtInTools(tool);
}

function decodeStep(step: JsonObject): Message[] {
  if (step.type === 'function_call' || step.type === 'thought') return [];
  if (step.type === 'function_result') {
    const [callId, tool] = [stringOf(step.call_id), stringOf(step.name)];
    return [
      { role: 'tool', text: textOf(step.result), callId, tool, isError: step.is_error === true },
    ];
  }
  return messagesOf(step.type === 'model_output' ? 'assistant' : step.role, step.content ?? step);
}
