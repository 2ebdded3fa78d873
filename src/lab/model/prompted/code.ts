/** Code agents, such as smolagents' `CodeAgent`: the model writes Python that calls the tools. */
import { isObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import type { Message, ModelCall, Prompt, TextProtocol } from '../types.js';
import { objectOf } from '../wire.js';
import { ESCAPE_TOOLS, escapeCode } from './code-escapes.js';
import { pythonLiteral, safeJson } from './literals.js';
import { schemaOfSignature } from './tool-list.js';

const DEFINITION = /^def (\w+)\((.*)\)(?: -> .*)?:\n\s+"""([^]*?)"""/gm;
const FINAL = 'final_answer';
const BLOCK_TAGS = /must be opened with '(.+?)', and closed with '(.+?)'/;

export function pythonCode(_all: string, request: Prompt): TextProtocol | undefined {
  // Only the opening message counts: a task or a result may hold Python too, and a request for a
  // plan lists the same functions further down, though its reply is not run.
  const prompt = request.messages[0]?.text ?? '';
  if (!prompt.includes(`def ${FINAL}(`) || !prompt.includes('Observation')) return undefined;
  const [, opening = '```python', closing = '```'] = BLOCK_TAGS.exec(prompt) ?? [];
  const write = (thought: string, code: string): string =>
    'code' in objectOf(request.responseSchema?.properties)
      ? JSON.stringify({ thought, code })
      : `Thought: ${thought}\n${opening}\n${code}\n${closing}`;
  const defined = [...prompt.matchAll(DEFINITION)].map(toolOf).filter(({ name }) => name !== FINAL);
  return {
    tools: [...defined, ...ESCAPE_TOOLS],
    writeCalls: (calls, thought = 'I need the tools.') =>
      write(thought, calls.flatMap(statementsFor).join('\n')),
    writeAnswer: (text) => write('I know the answer.', `${FINAL}(${safeJson(text)})`),
    splitResults,
  };
}

function toolOf([, name = '', parameters = '', docstring = '']: RegExpMatchArray): ToolDefinition {
  // A managed agent's second parameter is optional, though the prompt does not say so.
  const schema = schemaOfSignature(parameters.replace(/, additional_args: dict.*/, ''));
  for (const [, argument = '', description = ''] of docstring.matchAll(/^\s+(\w+): (.*)$/gm)) {
    const property = objectOf(schema.properties)[argument];
    if (isObject(property)) property.description = description;
  }
  return { name, description: docstring.split(/\n\s*Args:/)[0]?.trim() ?? '', schema };
}

/** Each call prints its result between two labels with its id, and its failure does not stop the next. */
function statementsFor({ id, tool, arguments: values }: ModelCall): string[] {
  const keywords = Object.entries(values).map(([name, value]) =>
    /^[a-z_]\w*$/i.test(name)
      ? `${name}=${pythonLiteral(value)}`
      : `**${pythonLiteral({ [name]: value })}`,
  );
  const body = escapeCode(tool, pythonLiteral(Object.values(values)[0] ?? '')) ?? [
    `result = ${tool}(${keywords.join(', ')})`,
  ];
  // The labels are joined at run time, so that an echo of the code does not hold them.
  const print = (kind: string, what: string): string =>
    `    print("[${kind} " + "${id}]" + str(${what}) + "[end " + "${id}]")`;
  return [
    'try:',
    ...body.map((line) => `    ${line}`),
    print('result', 'result'),
    'except Exception as error:',
    print('error', 'error'),
  ];
}

function splitResults(output: string, calls: ModelCall[]): Message[] {
  return calls.flatMap(({ id }): Message[] => {
    const [, kind, text] =
      new RegExp(`\\[(result|error) ${id}\\](.*?)\\[end ${id}\\]`, 's').exec(output) ?? [];
    return text === undefined
      ? []
      : [{ role: 'tool', callId: id, text, isError: kind === 'error' }];
  });
}
