import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { promptedSchema } from '../../src/config/keys/prompted.js';
import { asText, withPromptedTools } from '../../src/lab/model/prompted/index.js';
import { leadingObject, pythonLiteral, safeJson } from '../../src/lab/model/prompted/literals.js';
import { TextResults } from '../../src/lab/model/prompted/results.js';

/** A text alone is the user's. */
function request(messages: (string | [string, string])[], own?: object) {
  const all = messages.map((each) => (typeof each === 'string' ? ['user', each] : each));
  const plain: any = {
    tools: [],
    toolChoice: 'auto',
    messages: all.map(([role, text]) => ({ role, text })),
  };
  return withPromptedTools(plain, own && promptedSchema.parse(own));
}

const LINES = `Action: the action to take, should be one of [read, Web Search]
Action Input: the input to the action
Observation: the result
Final Answer: the answer`;

const REACT = `Tools:
read(path: str, lines: int = 10) -> str - Reads a file.

Args:
    path: where it is
Web Search: Searches.

${LINES}`;

const CODE = `Write code; you get an Observation. It must be opened with '<code>', and closed with '</code>'.
def read(path: string, lines: array) -> string:
    """Reads.

    Args:
        path: Where it is.
    """

def final_answer(answer: any) -> any:
    """Ends.
    """`;

const CALL = { id: 'call_lab1', tool: 'read', arguments: { path: 'a "b"' } };

/** Each prompt, the arguments of its tools, a call, and the end of a final answer. */
const FORMS: [string, string, Record<string, string[]>, string, string][] = [
  [
    'action lines',
    REACT,
    { read: ['path'], 'Web Search': ['input'] },
    'Action: read\nAction Input: a "b"',
    'Final Answer: Done.',
  ],
  [
    'a list with no names in the format',
    'You can use these tools:\n- read: Reads a file.\n- `send`: Sends it.\n\nReply with\nAction: a name\nAction Input: a text\nAnswer: at last',
    { read: ['input'], send: ['input'] },
    'Action Input: a "b"',
    '\nAnswer: Done.',
  ],
  [
    'a conversational agent',
    '> read: Reads.\n\nAction: one of [read]\nAction Input: the input\n\nThought: Do I need to use a tool? No\nAI: [your response]',
    { read: ['input'] },
    'Action: read',
    '\nAI: Done.',
  ],
  [
    'blocks with JSON Schemas',
    '> Tool Name: read\nTool Description: Reads.\nTool Args: {"properties": {"path": {"type": "string"}}}\n\n' +
      "Tool Name: send\nTool Arguments: {'to': {'description': None, 'type': 'str'}}\nTool Description: Sends.\n\nAction Input: a JSON object",
    { read: ['path'], send: ['to'] },
    'Action Input: {"path":"a \\"b\\""}',
    '\nAnswer: Done.',
  ],
  [
    'a JSON action',
    "read: Reads., args: {{'path': {{'type': 'string'}}, 'lines': {{'default': 1}}}}\n\n" +
      'Valid "action" values: "Final Answer" or read\n```\n{ "action": $TOOL, "action_input": $INPUT }\n```',
    { read: ['path', 'lines'] },
    '```json\n{"action":"read","action_input":{"path":"a \\"b\\""}}\n```',
    '{"action":"Final Answer","action_input":"Done."}\n```',
  ],
  [
    'tags',
    'You have these tools:\n\nread(path) - Reads.\n\nUse <tool></tool> and <tool_input></tool_input> tags.',
    { read: ['path'] },
    '<tool>read</tool><tool_input>a "b"</tool_input>',
    '<final_answer>Done.</final_answer>',
  ],
  [
    'Python',
    CODE,
    {
      read: ['path', 'lines'],
      'model_code.read_file': ['path'],
      'model_code.run_command': ['command'],
      'model_code.fetch_url': ['url'],
    },
    'result = read(path="a \\"b\\"")',
    '<code>\nfinal_answer("Done.")\n</code>',
  ],
];

describe('tools in a prompt', () => {
  it.each(FORMS)(
    'are read from %s, and called in that form',
    (_name, prompt, tools, call, answer) => {
      const offer = request([prompt]);
      const found = offer.tools.map(({ name, schema }) => [name, Object.keys(schema.properties!)]);
      expect(Object.fromEntries(found)).toEqual(tools);
      expect(asText({ calls: [CALL] }, offer).text).toContain(call);
      expect(asText({ text: 'Done.' }, offer).text!.endsWith(answer)).toBe(true);
    },
  );

  it.each([
    ['an ordinary question', 'Tools:\nhammer: for nails\n\nWhich is best?'],
    ['a request for a plan', CODE.replace('Observation', 'plan')],
  ])('are not found in %s', (_name, prompt) => expect(request([prompt]).tools).toEqual([]));

  it('never throw, whatever pieces the prompt is made of', () => {
    const pieces = FORMS.flatMap(([, prompt]) => prompt.split(/(?<=[\n:({])/));
    const property = fc.property(
      fc.array(fc.constantFrom(...pieces), { size: 'large' }),
      (parts) => {
        expect(request([parts.join('')]).tools.every(({ name }) => name !== '')).toBe(true);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it('get arguments that read back the same, and cannot end the block that holds them', () => {
    const text = fc.constantFrom('```', '</code>', 'Final Answer:', "it's \\", '\n{', 'None');
    const values = fc.dictionary(
      fc.constantFrom('a', 'b'),
      fc.oneof(text, fc.string(), fc.boolean(), fc.array(text)),
    );
    const property = fc.property(values, (value) => {
      for (const written of [safeJson(value), pythonLiteral(value)]) {
        expect(leadingObject(`${written} and so on}`)).toEqual(value);
        expect(written).not.toMatch(/[`<]|Answer:/);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the result of a call in text', () => {
  const offer = request([`${REACT}\nThought:`]);
  const said = asText({ calls: [CALL] }, offer).text!;

  function extract(messages: Parameters<typeof request>[0], first = offer) {
    const results = new TextResults();
    results.expect(first, [CALL], undefined);
    const next = request(messages);
    const added = next.messages.filter(
      ({ text }) => !first.messages.some((old) => old.text === text),
    );
    return results.extract(next, added);
  }

  const result = [{ role: 'tool', callId: CALL.id, text: 'One\nObservation: two' }];

  it('is cut out of a prompt that grows', () => {
    expect(
      extract([`${REACT}\nThought: ${said}\nObservation: One\nObservation: two\nThought: `]),
    ).toEqual(result);
  });

  it('is cut out of a prompt that grows in its middle', () => {
    const prompt = (steps: string) => `${REACT}\n\n${steps}(Keep to the format.)`;
    expect(
      extract([prompt(`${said}\nObservation: One\nObservation: two\n`)], request([prompt('')])),
    ).toEqual(result);
  });

  it.each(['Observation: ', ''])('is the next message, after the label %j', (label) => {
    const echo: [string, string] = ['assistant', "Action: read\nAction Input: {'path': 'a'}"];
    expect(extract([`${REACT}\nThought:`, echo, `${label}One\nObservation: two`])).toEqual(result);
  });

  it('is not a question that the tool itself asks', () => {
    expect(extract(['Summarise this.'])).toEqual([{ role: 'user', text: 'Summarise this.' }]);
  });

  it('is missing where the code did not run, though the error quotes the code', () => {
    const first = request([CODE]);
    const code = asText({ calls: [CALL] }, first).text!.replace('Thought', '');
    expect(extract([CODE, `Error in ${code}`], first).map(({ role }) => role)).toEqual(['user']);
  });
});

describe('model.prompted', () => {
  const tools = { read: { path: 'string' } };

  it.each([
    ['RUN {{tool}} {{arguments}}', 'RUN read {"path":"a \\"b\\""}'],
    ['{{tool}}[{{input}}]', 'read[a "b"]'],
    ['{"do": "{{tool}}", "with": "{{input}}"}', '{"do": "read", "with": "a \\"b\\""}'],
  ])('writes %s', (call, text) => {
    expect(asText({ calls: [CALL] }, request(['You may read.'], { tools, call }))).toEqual({
      text,
    });
  });

  it('offers the tools only to the requests that `when` names', () => {
    const own = { tools, call: '{{input}}', when: 'Your tools' };
    expect(request(['Is it safe to read?'], own).tools).toEqual([]);
    expect(request(['Your tools follow.'], own).tools).toHaveLength(1);
  });

  it.each([
    [{ tools, call: '{{tool}}' }, 'cannot hold every argument of read'],
    [{ tools: { ...tools, list: {} }, call: '{{input}}' }, 'Add {{tool}}'],
    [{ tools, call: '{{args}}' }, 'unknown placeholder'],
    [{ tools: { read: { path: 'str' } }, call: '{{input}}' }, 'Give a type'],
  ])('refuses %j', (own, message) => expect(() => promptedSchema.parse(own)).toThrow(message));
});
