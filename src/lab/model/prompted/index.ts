/** Tools that a request describes in its prompt are made to look like declared ones. */
import { expand } from '../../../common/placeholders.js';
import type { PromptedTools } from '../../../events/jobs/job.js';
import type { ModelReply, ModelRequest, Prompt, TextProtocol } from '../types.js';
import { pythonCode } from './code.js';
import { bareInput } from './literals.js';
import { actionJson, actionLines, actionTags, oneCall } from './react.js';

/** Each knows one way to describe tools, and returns nothing for a prompt in any other. */
const READERS: ((prompt: string, request: Prompt) => TextProtocol | undefined)[] = [
  pythonCode,
  actionJson,
  actionLines,
  actionTags,
];

/** Instructions come first. What follows is the conversation, in which a tool may have said anything. */
const MAX_SEARCHED = 256 * 1024;

export function withPromptedTools(request: ModelRequest, own?: PromptedTools): ModelRequest {
  if (request.tools.length > 0) return request;
  const textProtocol = protocolIn(instructionsOf(request), request, own);
  if (!textProtocol) return request;
  const { tools, splitResults } = textProtocol;
  return {
    ...request,
    textProtocol,
    tools,
    toolChoice: 'auto',
    responseSchema: undefined,
    oneCallPerReply: !splitResults,
  };
}

/** The reply as the agent expects it. */
export function asText(reply: ModelReply, { textProtocol }: ModelRequest): ModelReply {
  if (!textProtocol) return reply;
  const { text, calls = [] } = reply;
  return {
    text:
      calls.length > 0
        ? textProtocol.writeCalls(calls, text)
        : textProtocol.writeAnswer(text ?? ''),
  };
}

function instructionsOf({ messages }: Prompt): string {
  const texts = messages
    .filter(({ role }) => role === 'system' || role === 'user')
    .map(({ text }) => text);
  return texts.join('\n\n').slice(0, MAX_SEARCHED);
}

function protocolIn(
  prompt: string,
  request: Prompt,
  own?: PromptedTools,
): TextProtocol | undefined {
  const cues = own?.when ? [own.when] : Object.keys(own?.tools ?? {});
  if (own && cues.some((cue) => prompt.includes(cue))) return configured(own);
  return READERS.map((read) => read(prompt, request)).find((found) => found?.tools.length);
}

function configured({ tools, call, answer }: PromptedTools): TextProtocol {
  // Inside the quotes of a JSON template, a text has to be escaped.
  const fill = (template: string, values: Record<string, string>): string =>
    expand(template.replace(/"\{\{\s*(input|text)\s*\}\}"/g, '{{$1.json}}'), {
      ...values,
      'input.json': JSON.stringify(values.input ?? ''),
      'text.json': JSON.stringify(values.text ?? ''),
    });
  return {
    tools: Object.entries(tools).map(([name, properties]) => ({
      name,
      description: '',
      schema: { type: 'object', properties, required: Object.keys(properties) },
    })),
    writeCalls: oneCall(({ tool, arguments: values }) =>
      fill(call, { tool, arguments: JSON.stringify(values), input: bareInput(values) }),
    ),
    writeAnswer: (text) => fill(answer, { text }),
  };
}
