import * as z from 'zod';
import { isObject, type Json } from '../../common/json.js';
import { plural } from '../../common/text.js';
import { LIMITS } from './limits.js';
import { nearest, type Path, type Problem, quoted, showPath, suggest } from './problems.js';
import { locate, offsetOf, type Tree } from './tree.js';

export type Issue = z.core.$ZodIssue;

/** The keys that a schema allows at one place. In `path`, `*` is any key or index. */
interface Section {
  path: string[];
  keys: string[];
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
};

/** Words a schema's complaints for the person who wrote the file. */
export function explainIssues(issues: Issue[], tree: Tree, schema: z.ZodType): Problem[] {
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const sections = sectionsOf(described as Json, []);
  return issues.flatMap((issue): Problem[] => {
    const path = issue.path as Path;
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.slice(0, LIMITS.problems).map((key) => ({
        offset: locate(tree, [...path, key]).keyOffset,
        message: explainUnknownKey(key, path, sections),
      }));
    }
    const offset =
      issue.code === 'invalid_key' ? locate(tree, path).keyOffset : offsetOf(tree, path);
    return [
      { offset, message: explain(issue, showPath(path) || 'The file', locate(tree, path).found) },
    ];
  });
}

function explain(issue: Issue, name: string, found: boolean): string {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type': {
      const kind = KINDS[issue.expected] ?? issue.expected;
      if (!found && input === undefined) return `${name} is missing. Add it: it is ${kind}.`;
      if (input === null) return `${name} has no value. Give it ${kind}, or remove it.`;
      return `${name} must be ${kind}, not ${describe(input)}.`;
    }
    case 'invalid_value': {
      const remedy = suggest(typeof input === 'string' ? input : '', issue.values.map(String));
      return `${name} ${input === undefined ? 'is missing' : `cannot be ${describe(input)}`}. ${remedy}`;
    }
    case 'too_small':
      if (Number(issue.minimum) === 1 && !isNumeric(issue.origin))
        return `${name} is empty. Fill it in.`;
      return `${name} must be ${issue.inclusive ? 'at least' : 'over'} ${amount(issue.minimum, issue.origin)}.`;
    case 'too_big':
      return `${name} must be ${issue.inclusive ? 'at most' : 'under'} ${amount(issue.maximum, issue.origin)}.`;
    case 'invalid_key':
      return `${name}: ${issue.issues[0]?.message ?? issue.message}`;
    default:
      return issue.path.length > 0 ? `${name}: ${issue.message}` : issue.message;
  }
}

function isNumeric(origin: string): boolean {
  return origin === 'number' || origin === 'int';
}

function amount(bound: number | bigint, origin: string): string {
  if (isNumeric(origin)) return String(bound);
  return `${plural(Number(bound), origin === 'string' ? 'character' : 'item')} long`;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'a map';
  return typeof value === 'string' ? quoted(value) : String(value ?? 'empty');
}

function explainUnknownKey(key: string, path: Path, sections: Section[]): string {
  const problem = `Unknown key ${quoted(key)}${path.length > 0 ? ` in ${showPath(path)}` : ''}.`;
  const isHere = (section: Section): boolean =>
    section.path.length === path.length &&
    section.path.every((part, index) => part === '*' || part === path[index]);
  const keys = [...new Set(sections.filter(isHere).flatMap((section) => section.keys))];
  const home = sections.find((section) => !isHere(section) && section.keys.includes(key));
  if (home && !nearest(key, keys)) {
    const place = home.path.length > 0 ? `under ${home.path.join('.')}` : 'at the top level';
    return `${problem} Did you mean to put it ${place}?`;
  }
  if (/^\S+[:=]/.test(key)) return `${problem} Write "key: value", with a space after the colon.`;
  return `${problem} ${keys.length > 0 ? suggest(key, keys) : 'Remove it.'}`;
}

function sectionsOf(schema: Json | undefined, path: string[]): Section[] {
  if (!isObject(schema)) return [];
  const properties = Object.entries(isObject(schema.properties) ? schema.properties : {});
  const branches = [schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [
    { path, keys: properties.map(([key]) => key) },
    ...properties.flatMap(([key, child]) => sectionsOf(child, [...path, key])),
    ...branches.flatMap((branch) => sectionsOf(branch, path)),
    ...sectionsOf(schema.items ?? schema.additionalProperties, [...path, '*']),
  ];
}
