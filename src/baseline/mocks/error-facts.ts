/** Reads what an answer lacked from the errors of common validators and JSON decoders. */
import { type Json, stringsIn, tryParseJson } from '../../common/json.js';
import { quotedIn, wordsOf } from '../../common/text.js';
import { type Fact, kindNamed, likeliestOf, pathOf } from './facts.js';
import { factsOfZodIssues } from './zod-issues.js';

type Reader = [pattern: RegExp, read: (...groups: string[]) => Fact | Fact[]];

const READERS: Reader[] = [
  // zod's issues, as sentences with the path after or before them.
  [
    /expected (\w+), received \w+\s+(?:→ )?at "?([\w.[\]]+)/gi,
    (_, type, path) => typed(path, type),
  ],
  [
    /expected (?:one of )?(".*?"\S*)\s+(?:→ )?at "?([\w.[\]]+)/gi,
    (_, values, path) => oneOf(path, values),
  ],
  [
    /(?:^|: : |✖ )(?:Invalid input: )?expected (array), received (?!undefined)\w+$(?!\s+→)/gim,
    (_, type) => typed('', type),
  ],
  [/Required at "?([\w.[\]]+)/g, (_, path) => typed(path)],
  [
    /(?<!Invalid |tool |[\w.])([\w.]+): (?:Invalid input: )?expected (\w+), received/gi,
    (_, path, type) => typed(path, type),
  ],
  [/([\w.]+): Required\b/g, (_, path) => typed(path)],
  [
    /(?<!tool |[\w.])([\w.]+): Invalid (?:enum value|option|literal value|input)\W+expected (?:one of )?((?:['"][^'"\n]*['"] ?\|? ?)+)/gi,
    (_, path, values) => oneOf(path, values),
  ],
  [
    /([\w.]+): Invalid (?:ISO )?(email|url|uuid|datetime|date)\b/gi,
    (_, path, format) => typed(path, format.toLowerCase()),
  ],
  // pydantic 2, whose lines a log may have wrapped.
  [/^([\w.]+)\n +((?:.*\n){0,2}?.*?) ?\[type=(\w+)/gm, pydanticError],
  // Ajv and jsonschema.
  [/data([\w/]*) must have required property '(\w+)'/g, (_, at, name) => typed(`${at}/${name}`)],
  [/data([\w/]*) must be (\w+)/g, (_, path, type) => typed(path, type)],
  [/'(\w+)' is a required property/g, (_, name) => typed(name)],
  // Python's KeyError, with or without its name, and Rust's serde. Node logs an object's fields alike, but indented.
  [/(?:^|(?<! type|^ +\S{1,40}(?<!Error)): |KeyError\()'(\w+)'\)?$/gm, (_, name) => typed(name)],
  [/missing field `(\w+)`/g, (_, name) => typed(name)],
  // A Python object that has an attribute for each field of the answer.
  [/'(?!NoneType)[A-Z]\w*' object has no attribute '_?([a-z]\w*)'/g, (_, name) => typed(name)],
  // A Python dataclass into which the answer is unpacked.
  [
    /\.__init__\(\) missing \d+ required [\w-]+ arguments?: (.+)/g,
    (_, names) => quotedIn(names).map((name) => typed(name)),
  ],
  // Generated clients, which may give their own spelling of the name.
  [
    /missing (?:required )?(?:property|field|key):? ["'](\w+)["']/gi,
    (_, name) => [...new Set([name, wordsOf(name).join('_')])].map((each) => typed(each)),
  ],
  // Go's encoding/json.
  [/into Go struct field \w*\.([\w.]+) of type (\S+)/g, goField],
];

const TIME_PARTS: Record<string, string> = {
  Y: '2030',
  z: '+0000',
  Z: 'UTC',
  a: 'Tue',
  A: 'Tuesday',
  b: 'Jan',
  B: 'January',
  p: 'AM',
};

/** The SDK has checked the tool's reply, whose `content` and `text` are no fields of the answer. */
export const OWN_RESULT = /Invalid tools\/call result/;

/** What zod's `treeifyError`, `format` and `flatten` put between the names of fields. */
const TREE_KEYS = ['errors', 'properties', 'items', '_errors', 'fieldErrors'];

/** Each path starts at whatever part of the answer was being validated. */
export function factsOfError(reply: string): Fact[] {
  if (OWN_RESULT.test(reply)) return [];
  // The error may be a string inside a JSON reply.
  const json = tryParseJson(reply);
  const texts = [reply, ...stringsIn(json), ...linesOfTree(json, [])];
  const text = texts.join('\n');
  return [
    ...texts.flatMap(factsOfZodIssues),
    ...READERS.flatMap(([pattern, read]) =>
      [...text.matchAll(pattern)].flatMap((match) => read(...match)),
    ),
  ];
}

/** A time in the format that Python's `strptime` says it wanted. */
export function timeAskedIn(error: string): string | undefined {
  const format = /not\s+match\s+format\s+['"]([^'"]+)/.exec(error)?.[1];
  return format
    ?.replaceAll('\n', ' ')
    .replace(/%(.)/g, (_, directive: string) => TIME_PARTS[directive] ?? '01');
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

function oneOf(place: string, quoted: string): Fact {
  return { ...typed(place), value: likeliestOf(quotedIn(quoted)) };
}

function pydanticError(_whole: string, place: string, message: string, type: string): Fact {
  if (message.startsWith("Input should be '")) return oneOf(place, message);
  return typed(place, message.includes('email') ? 'email' : type);
}

function goField(_whole: string, place: string, type: string): Fact {
  if (type.startsWith('[]')) return typed(place, 'list');
  return typed(place, type.includes('.') ? 'object' : type);
}
