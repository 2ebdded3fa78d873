/** Reads the list of tools in a prompt, in the forms in which frameworks print it. */
import { isObject, type JsonObject } from '../../../common/json.js';
import type { ToolDefinition } from '../../../events/jobs/job.js';
import { typeNamed } from '../wire.js';
import { balanced, leadingObject, splitList } from './literals.js';

export interface ListedTool extends Omit<ToolDefinition, 'schema'> {
  /** Absent where the prompt does not tell the tool's arguments. */
  schema?: JsonObject;
}

const MAX_TOOLS = 200;
/** The line of the format that names the tools: "should be one of [a, b]" and its variations. */
const NAMES =
  /\baction\b[^\n]{0,80}?(?:one (?:name )?of|name from|"Final Answer" or|field are):? \[?([^\]\n)]+)/i;
/** `name(signature) - description`, `name - description` or `name: description`, perhaps in a list. */
const ENTRY = /^[ \t]*(?:[-*>] |\d+\. )?[`*]*(\w[\w.-]*)[`*]*(?=\(| - |:)/;
const FORMAT_LABELS = /^(Question|Thought|Action|Observation|Answer|Args|Returns|Note|Example)$/i;
/** What frameworks pass to a tool themselves. */
const INJECTED = /^(self|callbacks|run_manager|config)$/;

export function listedTools(prompt: string): ListedTool[] {
  const blocks = prompt.split(/^(?:> )?Tool Name: /m).slice(1);
  const tools = blocks.length > 0 ? blocks.map(fromBlock) : fromLines(prompt);
  return tools.filter(({ name }) => name !== '').slice(0, MAX_TOOLS);
}

/** The schema for the parameters in a Python signature, without its parentheses. */
export function schemaOfSignature(parameters: string): JsonObject {
  const properties: JsonObject = {};
  const required: string[] = [];
  for (const parameter of splitList(parameters)) {
    const [, name, type = '', hasDefault] = /^(\w+)(?:\s*:([^=]*))?\s*(=)?/.exec(parameter) ?? [];
    if (!name || INJECTED.test(name)) continue;
    properties[name] = typeNamed(type.replace(/['"]/g, ''));
    if (!hasDefault) required.push(name);
  }
  return { type: 'object', properties, required };
}

/** LlamaIndex and CrewAI: a name, then a description and a schema in either order. */
function fromBlock(block: string): ListedTool {
  const [, description = ''] =
    /^Tool Description: (.*?)(?=\nTool Arg|\n\n|$(?!\n))/ms.exec(block) ?? [];
  const name = /^.*/.exec(block)?.[0].trim() ?? '';
  return { name, description, schema: schemaAfter(/^Tool Arg(?:s|uments): /m, block) };
}

/** LangChain, and most loops by hand: one entry for each tool, which may run over several lines. */
function fromLines(prompt: string): ListedTool[] {
  const lines = prompt.split('\n');
  const named = splitList(NAMES.exec(prompt)?.[1] ?? '').map((name) =>
    name.replace(/^['"`]|['"`.]+$/g, ''),
  );
  const known = named.map((name) => ({
    name,
    start: lines.findIndex((line) => opens(line, name)),
  }));
  const entries = known.some(({ start }) => start >= 0) ? known : entriesUnderHeading(lines);
  return entries.map(({ name, start }) => {
    if (start < 0) return { name, description: '' };
    const later = entries.map((entry) => entry.start).filter((other) => other > start);
    const text = lines.slice(start, Math.min(...later, lines.length)).join('\n');
    return fromEntry(name, text.slice(text.indexOf(name) + name.length).replace(/^[`*]+/, ''));
  });
}

function opens(line: string, name: string): boolean {
  const rest = line.replace(/^[ \t]*(?:[-*>] |\d+\. )?[`*]*/, '');
  return name !== '' && rest.startsWith(name) && /^[`*]*(\(| - |:)/.test(rest.slice(name.length));
}

/** Where the format names no tools: the entries in the paragraph under a line such as "Tools:". */
function entriesUnderHeading(lines: string[]): { name: string; start: number }[] {
  const heading = lines.findIndex((line) => /\b(tools|actions)\b[^.]{0,60}:\s*$/i.test(line));
  const entries: { name: string; start: number }[] = [];
  for (let start = heading + 1; heading >= 0 && start < lines.length; start++) {
    const line = lines[start] ?? '';
    const name = ENTRY.exec(line)?.[1];
    const isIndented =
      entries.length > 0 && /^\s/.test(line) && !/^\s/.test(lines[entries[0]?.start ?? 0] ?? '');
    if (line.trim() === '' || isIndented) continue;
    if (name && !FORMAT_LABELS.test(name)) entries.push({ name, start });
    else if (lines[start - 1]?.trim() === '' && !name) break;
  }
  return entries;
}

/** `rest` is what follows the name. */
function fromEntry(name: string, rest: string): ListedTool {
  const signature = rest.startsWith('(') ? balanced(rest) : '';
  const [, description = ''] =
    /(?: - |:)\s*(.*?)(?:, args: |\n\n|$)/s.exec(rest.slice(signature.length)) ?? [];
  const fromSignature = signature ? schemaOfSignature(signature.slice(1, -1)) : undefined;
  const printed = schemaAfter(/, args: /, rest);
  return { name, description, schema: printed ?? fromSignature };
}

/** A whole JSON Schema after the label, or just its properties. */
function schemaAfter(label: RegExp, text: string): JsonObject | undefined {
  const found = label.exec(text);
  const printed = found && leadingObject(text.slice(found.index + found[0].length));
  if (!printed) return undefined;
  if (printed.type === 'object' || isObject(printed.properties)) return printed;
  const entries = Object.entries(printed).map(([name, value]) => {
    const schema = isObject(value) ? value : {};
    // Older frameworks name Python's types.
    const isPython =
      typeof schema.type === 'string' && /^(str|int|float|bool|list|dict)\b/.test(schema.type);
    return [name, isPython ? { ...schema, ...typeNamed(String(schema.type)) } : schema] as const;
  });
  const required = entries.filter(([, schema]) => !('default' in schema)).map(([name]) => name);
  return { type: 'object', properties: Object.fromEntries(entries), required };
}
