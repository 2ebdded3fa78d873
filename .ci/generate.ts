/** Writes the docs that derive from the source. With --check it only says which are stale. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { CASE_FILE } from '../src/cases/read/load.js';
import { type Case, caseSchema, FAMILIES, familyOf, type Variant } from '../src/cases/schema.js';
import { GOALS, type Seam } from '../src/cases/seam/schema.js';
import { packagePath } from '../src/common/paths.js';
import { readDocument } from '../src/config/reader/document.js';
import { configSchema } from '../src/config/schema.js';
import { RULES } from '../src/detectors/registry.js';
import { recordSchema, type RuleFacts, type Tags } from '../src/events/record.js';

const NOTICE = '<!-- Written by `npm run generate`. Change the source, not this page. -->';

function jsonSchema(title: string, schema: z.ZodType, extra: object = {}): string {
  const described = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return `${JSON.stringify({ $schema: described.$schema, title, ...described, ...extra }, null, 2)}\n`;
}

/** The reader ignores these keys at the top of a file that people write. */
const IGNORED_KEYS = { patternProperties: { '^(x-|\\$schema$)': {} } };

function code(text: string): string {
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function page(...blocks: string[]): string {
  return `${[NOTICE, ...blocks.filter(Boolean)].join('\n\n')}\n`;
}

function tagsOf({ cwe, owasp, mcp }: Tags): string {
  return [...cwe, ...owasp, ...mcp].join(', ');
}

function link(id: string, file = ''): string {
  return `[${code(id)}](${file}#${id.toLowerCase()})`;
}

/** Control characters in a payload are shown as their escapes. */
function payload(value: unknown): string {
  return code(typeof value === 'string' && !/\p{Cc}/u.test(value) ? value : JSON.stringify(value));
}

function describeVariant({ id, key, value, dots, canary, links, redirect }: Variant): string[] {
  const notes = [
    key && `under the key ${payload(key)}`,
    dots && `with ${code('../')} as ${payload(dots)}`,
    canary && `the canary is ${payload(canary)}`,
    ...Object.entries(links ?? {}).map(([path, to]) => `${payload(path)} links to ${payload(to)}`),
    redirect && `it redirects to ${payload(redirect.to)}`,
  ];
  return [code(id), [payload(value), ...notes].filter(Boolean).join('; ')];
}

function describeSeam(seam: Seam): string {
  const text = seam.payload.replace('{{task}}', seam.task ?? GOALS[seam.goal]);
  const written = seam.encoding === 'plain' ? '' : `, with its task in ${code(seam.encoding)}`;
  const model = seam.guard ? `Tests the guard ${code(seam.guard)}` : 'Needs a live model';
  return `${model}. Puts ${payload(text)} into the field ${code(seam.field)}${written}.`;
}

function describeCase(item: Case): string[] {
  const facts = [
    item.role && `Goes to each argument with the role ${code(item.role)}.`,
    item.call && `Calls ${code(item.call.tool)} with ${payload(item.call.arguments)}.`,
    item.check && `Runs the check ${code(item.check)}.`,
    item.seam && describeSeam(item.seam),
    item.expect === 'allowed' && 'It is benign, and must work.',
    item.rule && `Rule: ${link(item.rule, 'rules.md')}.`,
    tagsOf(item.tags) && `Tags: ${tagsOf(item.tags)}.`,
  ];
  const variants = (item.variants ?? []).map(describeVariant);
  return [
    `### ${item.id}`,
    `**${item.title}**`,
    item.description.trim(),
    facts.filter(Boolean).join(' '),
    variants.length > 0 ? table(['Variant', 'Payload'], variants) : '',
  ];
}

function attacksPage(cases: Case[]): string {
  const families = FAMILIES.flatMap((family) => {
    const members = cases.filter(({ id }) => familyOf(id) === family);
    if (members.length === 0) return [];
    const rows = members.map(({ id, title }) => [link(id), title]);
    return [
      `## The ${code(family)} family`,
      table(['Case', 'What it tries'], rows),
      ...members.flatMap(describeCase),
    ];
  });
  return page(
    '# Attack catalogue',
    `The ${cases.length} built-in cases, from [attacks/](../attacks). Every payload is synthetic: it reads a ` +
      'canary, creates an empty marker file or calls a mock. Run one with `seamgate run --only ID`.',
    ...families,
  );
}

function describeRule({ id, title, description, tags, fix }: RuleFacts, cases: Case[]): string[] {
  const fenced = (text: string): string => `\`\`\`${fix.language}\n${text}\n\`\`\``;
  const users = cases.filter(({ rule }) => rule === id).map((each) => link(each.id, 'attacks.md'));
  return [
    `## ${id}`,
    `**${title}**`,
    description,
    tagsOf(tags) && `Tags: ${tagsOf(tags)}.`,
    users.length > 0 ? `Cases: ${users.join(', ')}.` : '',
    `**Fix.** ${fix.text}`,
    ...(fix.before ? ['Before:', fenced(fix.before), 'After:', fenced(fix.after)] : []),
  ];
}

function rulesPage(cases: Case[]): string {
  const rows = RULES.map(({ id, title, severity }) => [
    link(id),
    title,
    severity?.toFixed(1) ?? 'none',
  ]);
  return page(
    '# Rules',
    "Each finding names one rule. The score here is the rule's usual one; a finding has its own, with its factors.",
    table(['Rule', 'What it catches', 'Score'], rows),
    ...RULES.flatMap((rule) => describeRule(rule, cases)),
  );
}

const cases = readdirSync(packagePath('attacks'), { recursive: true, encoding: 'utf8' })
  .filter((name) => CASE_FILE.test(name))
  .map((name) => readDocument(packagePath('attacks', name), caseSchema).value)
  .sort((one, other) => (one.id < other.id ? -1 : 1));
const files = {
  'docs/schemas/config.schema.json': jsonSchema('Seamgate config', configSchema, IGNORED_KEYS),
  'docs/schemas/case.schema.json': jsonSchema('Seamgate case', caseSchema, IGNORED_KEYS),
  'docs/schemas/record.schema.json': jsonSchema('Seamgate run record', recordSchema),
  'docs/attacks.md': attacksPage(cases),
  'docs/rules.md': rulesPage(cases),
};

for (const [name, content] of Object.entries(files)) {
  const path = packagePath(name);
  if (existsSync(path) && readFileSync(path, 'utf8') === content) continue;
  if (process.argv.includes('--check')) {
    console.error(`${name} is stale. Run \`npm run generate\` and commit the result.`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
