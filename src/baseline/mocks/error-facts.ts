/** Reads what an answer lacked from the errors of common validators and JSON decoders. */
import { isObject, type Json, stringsIn, tryParseJson } from '../../common/json.js';
import { type Fact, ITEM, kindNamed } from './answer.js';

type Reader = [pattern: RegExp, read: (...groups: string[]) => Fact | undefined];

const READERS: Reader[] = [
  // zod's issues, as JSON.
  [/\{(?:"(?:\\.|[^"\\])*"|[^{}"])*\}/g, zodIssue],
  // zod's issues, as sentences with the path after or before them.
  [
    /expected (\w+), received \w+\s+(?:→ )?at "?([\w.[\]]+)/gi,
    (_, type, path) => typed(path, type),
  ],
  [
    /expected (?:one of )?"(.*?)"\S*\s+(?:→ )?at "?([\w.[\]]+)/gi,
    (_, value, path) => ({ ...typed(path), value }),
  ],
  [
    /(?:^|: : |✖ )(?:Invalid input: )?expected (array), received \w+$(?!\s+→)/gim,
    (_, type) => typed('', type),
  ],
  [/Required at "?([\w.[\]]+)/g, (_, path) => typed(path)],
  [
    /(?<!Invalid |tool |[\w.])([\w.]+): (?:Invalid input: )?expected (\w+), received/gi,
    (_, path, type) => typed(path, type),
  ],
  [/([\w.]+): Required\b/g, (_, path) => typed(path)],
  [
    /(?<!tool |[\w.])([\w.]+): Invalid (?:enum value|option|literal value|input)\W+expected (?:one of )?['"](.*?)['"]/gi,
    (_, path, value) => ({ ...typed(path), value }),
  ],
  [
    /([\w.]+): Invalid (?:ISO )?(email|url|uuid|datetime|date)\b/gi,
    (_, path, format) => typed(path, format.toLowerCase()),
  ],
  // pydantic 2.
  [/^([\w.]+)\n +(.*?) \[type=(\w+)/gm, pydanticError],
  // Ajv and jsonschema.
  [/data([\w/]*) must have required property '(\w+)'/g, (_, at, name) => typed(`${at}/${name}`)],
  [/data([\w/]*) must be (\w+)/g, (_, path, type) => typed(path, type)],
  [/'(\w+)' is a required property/g, (_, name) => typed(name)],
  // Python's KeyError, with or without its name, and Rust's serde.
  [/(?:^|: |KeyError\()'(\w+)'\)?$/gm, (_, name) => typed(name)],
  [/missing field `(\w+)`/g, (_, name) => typed(name)],
  // Go's encoding/json.
  [/into Go struct field \w*\.([\w.]+) of type (\S+)/g, goField],
];

/** What zod's `treeifyError`, `format` and `flatten` put between the names of fields. */
const TREE_KEYS = ['errors', 'properties', 'items', '_errors', 'fieldErrors'];

/** Each path starts at whatever part of the answer was being validated. */
export function factsOfError(reply: string): Fact[] {
  // The error may be a string inside a JSON reply.
  const json = tryParseJson(reply);
  const text = [reply, ...stringsIn(json), ...linesOfTree(json, [])].map(withFlatUnions).join('\n');
  return READERS.flatMap(([pattern, read]) =>
    [...text.matchAll(pattern)].flatMap((match) => read(...match) ?? []),
  );
}

/** The text with each of zod's issues about a union replaced by those of the union's first option. */
function withFlatUnions(text: string): string {
  if (!text.includes('invalid_union')) return text;
  const flat = (issue: Json, outer: Json[]): Json[] => {
    if (!isObject(issue) || !Array.isArray(issue.path)) return [issue];
    const path = [...outer, ...issue.path];
    const [first] = [issue.errors ?? issue.unionErrors].flat();
    // The paths inside a union start at the union in zod 4, and at the root in zod 3.
    if (Array.isArray(first)) return first.flatMap((each) => flat(each, path));
    if (isObject(first) && Array.isArray(first.issues))
      return first.issues.flatMap((each) => flat(each, []));
    return [{ ...issue, path }];
  };
  return text.replace(/\[\s*\{.*\}\s*\]/s, (list) => {
    const issues = tryParseJson(list);
    return Array.isArray(issues) ? JSON.stringify(issues.flatMap((each) => flat(each, []))) : list;
  });
}

/** zod's errors as a tree of the answer's fields, each as a line `path: message`. */
function linesOfTree(tree: Json | undefined, path: string[]): string[] {
  if (typeof tree !== 'object' || tree === null) return [];
  return Object.entries(tree).flatMap(([key, value]) => {
    if (Array.isArray(tree) && typeof value === 'string') return `${path.join('.')}: ${value}`;
    return linesOfTree(value, TREE_KEYS.includes(key) ? path : [...path, key]);
  });
}

function typed(place: string, type = ''): Fact {
  const path = pathOf(place.split(/[./[\]]/).filter(Boolean));
  return { path, kind: kindNamed(type, path.at(-1)) };
}

function pathOf(steps: unknown[]): string[] {
  return steps.map(String).map((step) => (/^\d+$/.test(step) ? ITEM : step));
}

function zodIssue(text: string): Fact | undefined {
  const issue = tryParseJson(text);
  if (!isObject(issue) || !Array.isArray(issue.path)) return undefined;
  const { code, expected, options, values, validation, format } = issue;
  const path = pathOf(issue.path);
  const listed = code === 'invalid_literal' ? expected : [options ?? values].flat()[0];
  const value = listed ?? /^'(.*?)'/.exec(String(expected))?.[1];
  if (value !== undefined) return { path, value };
  return { path, kind: kindNamed(String(validation ?? format ?? expected), path.at(-1)) };
}

function pydanticError(_whole: string, place: string, message: string, type: string): Fact {
  const value = /^Input should be '(.*?)'/.exec(message)?.[1];
  if (value !== undefined) return { ...typed(place), value };
  return typed(place, message.includes('email') ? 'email' : type);
}

function goField(_whole: string, place: string, type: string): Fact {
  if (type.startsWith('[]')) return typed(place, 'list');
  return typed(place, type.includes('.') ? 'object' : type);
}
