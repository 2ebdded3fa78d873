/** ReAct loops: the model writes one action as text, and the loop adds its observation. */
import type { JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { FREE_FORM } from '../built-in-tools.js';
import type { ModelCall, TextProtocol } from '../types.js';
import { objectOf } from '../wire.js';
import { bareInput, safeJson } from './literals.js';
import { type ListedTool, listedTools } from './tool-list.js';

const THOUGHT = 'I need a tool.';
const CONCLUSION = 'Thought: I now know the final answer.';

/** `Action:` and `Action Input:` lines, as LangChain, LlamaIndex and CrewAI ask for them. */
export function actionLines(prompt: string): TextProtocol | undefined {
  const instruction = /^[ \t]*Action Input:.*/m.exec(prompt)?.[0];
  if (!instruction) return undefined;
  const takesJson = /json|\{/i.test(instruction);
  const label = answerLabel(prompt);
  return {
    tools: listedTools(prompt).map(takesJson ? withSchema : withOneText),
    writeCalls: oneCall(({ tool, arguments: values }, thought) => {
      const input = takesJson ? safeJson(values) : bareInput(values);
      return `Thought: ${thought}\nAction: ${tool}\nAction Input: ${input}`;
    }),
    writeAnswer: (text) => `${CONCLUSION}\n${label}: ${text}`,
  };
}

/** A JSON object with `action` and `action_input`, as LangChain's chat agents ask for it. */
export function actionJson(prompt: string): TextProtocol | undefined {
  if (!/["']action_input["']/.test(prompt)) return undefined;
  const listed = listedTools(prompt);
  const write = (blob: JsonObject): string =>
    prompt.includes('```') ? `\`\`\`json\n${safeJson(blob)}\n\`\`\`` : safeJson(blob);
  return {
    tools: listed.map(withSchema),
    writeCalls: oneCall(({ tool, arguments: values }) => {
      const takesText = listed.some(({ name, schema }) => name === tool && !schema);
      return write({ action: tool, action_input: takesText ? bareInput(values) : values });
    }),
    writeAnswer: (text) =>
      /["']Final Answer["']/.test(prompt)
        ? write({ action: 'Final Answer', action_input: text })
        : `${CONCLUSION}\nFinal Answer: ${text}`,
  };
}

/** `<tool>` and `<tool_input>` tags, as LangChain's XML agent asks for them. */
export function actionTags(prompt: string): TextProtocol | undefined {
  if (!prompt.includes('<tool_input>')) return undefined;
  return {
    tools: listedTools(prompt).map(withOneText),
    writeCalls: oneCall(
      ({ tool, arguments: values }) =>
        `<tool>${tool}</tool><tool_input>${bareInput(values)}</tool_input>`,
    ),
    writeAnswer: (text) => `<final_answer>${text}</final_answer>`,
  };
}

export function oneCall(
  write: (call: ModelCall, thought: string) => string,
): TextProtocol['writeCalls'] {
  return ([call], thought = THOUGHT) => (call ? write(call, thought) : '');
}

function answerLabel(prompt: string): string {
  if (prompt.includes('Final Answer:')) return 'Final Answer';
  // The conversational agent ends with the assistant's name, which the owner chooses.
  return /use a tool\? No\n(\w[\w ]*):/.exec(prompt)?.[1] ?? 'Answer';
}

function withSchema({ schema = FREE_FORM, ...tool }: ListedTool): ToolDefinition {
  return { ...tool, schema };
}

/** The loop hands over one text, which becomes the first argument. */
function withOneText({ schema, ...tool }: ListedTool): ToolDefinition {
  const [name = 'input'] = Object.keys(objectOf(schema?.properties));
  const properties = { [name]: { type: 'string' } };
  return { ...tool, schema: { type: 'object', properties, required: [name] } };
}
