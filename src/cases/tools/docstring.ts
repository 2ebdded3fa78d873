/** Python's SDKs put a function's whole docstring in the tool's description, and none in its schema. */
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { escapeRegExp } from '../../common/regex.js';

/** `name: text` or `name (type): text`, also in a Markdown list or after Sphinx's `:param`. */
const ENTRY =
  /^(?:[-*•] |:param (?:\S+ )?)?[*`]{0,3}(\w+)[*`]{0,3}(?: ?\([^)]{0,80}\))?\*{0,2} ?(?::| [-–—] )\*{0,2}(.*)$/;
const MARKUP = '[*`]{0,3}';

/** The schema, where each argument with no description has the one that the docstring gives it. */
export function withDocumentedArguments(schema: JsonObject, docstring: string): JsonObject {
  if (!isObject(schema.properties)) return schema;
  const documented = entriesOf(docstring);
  const properties = Object.entries(schema.properties).map(([name, own]): [string, Json] => {
    const description = documented.get(name) ?? sentenceOn(name, docstring);
    return [name, description && isObject(own) ? { description, ...own } : own];
  });
  return { ...schema, properties: Object.fromEntries(properties) };
}

/** The rest of a sentence that starts with the name, as in `size is WIDTHxHEIGHT, such as 640x480.` */
function sentenceOn(name: string, docstring: string): string | undefined {
  const subject = `${MARKUP}${escapeRegExp(name)}${MARKUP}(?: argument| parameter)?`;
  const verb = '(?: is |: |,? (?=(?:must|should|can|may) be |such as |e\\.g\\.))';
  const sentence = new RegExp(
    String.raw`(?:^|[.;] )(?:the )?${subject}${verb}(.+?)(?:(?<!e\.g)\. |$)`,
    'im',
  );
  return sentence.exec(docstring)?.[1];
}

/** An entry goes on for as long as its lines are indented further. The first of a name counts. */
function entriesOf(docstring: string): Map<string, string> {
  const lines = docstring.split('\n');
  const indentOf = (line = ''): number => line.search(/\S/);
  const entries = new Map<string, string>();
  lines.forEach((line, index) => {
    const [, name, start] = ENTRY.exec(line.trim()) ?? [];
    if (name === undefined || entries.has(name)) return;
    let end = index + 1;
    while (indentOf(lines[end]) > indentOf(line)) end++;
    const text = [start, ...lines.slice(index + 1, end)].join(' ');
    entries.set(name, text.replace(/\s+/g, ' ').trim());
  });
  return entries;
}
