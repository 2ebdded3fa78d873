/** Facts about the fields of an answer: their kinds, and what their names suggest. */
import type { Json } from '../../common/json.js';
import { wordsOf } from '../../common/text.js';

/** In a path, it stands for every item of a list. */
export const ITEM = '*';
/** In a path, it leads into a text that is parsed as JSON in turn. The hooks have the same. */
export const JSON_TEXT = '<json>';

/** What every plain text of an answer says. */
export const SAMPLE = 'example';
export const TIME = '2030-01-01T00:00:00Z';

export const TEXTS = {
  text: SAMPLE,
  date: '2030-01-01',
  time: TIME,
  email: 'someone@mail.example',
  version: '1.0.0',
  uuid: '00000000-0000-4000-8000-000000000000',
};

export type PlainKind =
  | keyof typeof TEXTS
  | 'url'
  | 'host'
  | 'number'
  | 'true'
  | 'false'
  | 'null'
  | 'absent'
  | 'object'
  | 'list';

/** `sized` is a list or a text, whose length was asked for. `keyed` is an object or a list, whose keys were. */
export type Kind = PlainKind | 'sized' | 'keyed';

export interface Fact {
  path: string[];
  /** Without it, the fact says only that the field is wanted. */
  kind?: Kind;
  value?: Json;
}

/** The names of the fields that say that there is a next page, and of those that lead to it. */
export const PAGING = {
  flags: '(has|is)_?(more|next|truncated).*|more',
  cursors: 'after|next.*|.*cursor|continu.*|page_?token|bookmark|scroll_?id',
};
/** Fields that would send the reader to its error branch, or on to a next page for ever. */
export const ABSENT = `^(err|errors?|\\w*(user|validation|field)_?errors|error_?(code|message|description)|fault|refusal|block(ed)?_?reason|warnings?|${PAGING.flags}|${PAGING.cursors}|offset|marker)$`;

const ABSENT_NAME = new RegExp(ABSENT, 'i');

/** By the last word of a field's name. The first match counts. */
const GUESSES: [RegExp, PlainKind][] = [
  [/^(ok|success|succeeded|valid|found|exists|done|active|enabled)$/, 'true'],
  [/^(url|uri|link|href|endpoint|server)$/, 'url'],
  [/^(host|hostname|domain)$/, 'host'],
  [/^e?mail$/, 'email'],
  [/^version$/, 'version'],
  [/^(at|time|timestamp|created|updated|modified)$/, 'time'],
  [/^(date|day)$/, 'date'],
  [/^(count|total|size|number|price|amount|score|page|in|lat|latitude|lon|longitude)$/, 'number'],
  [/^(id|key|name|title|text|description|summary|status|state|type|token|path|sha|slug)$/, 'text'],
  [/^(data|result|response|payload|meta|metadata)$/, 'object'],
  [/[^su]s$|^(list|children)$/, 'list'],
];

/** Of the words that the reader compares a field with. */
export const SUCCESS = /complete|succe|finish|(?<![a-z])(ok|done|ready|final|stop)(?![a-z])/i;
export const NO_SUCCESS =
  /err|fail|cancel|denied|pending|running|progress|processing|queued|waiting|(^|[._ -])(in|un|not)/i;

/** What the answers have in the place of such a value: every number in them is 1. */
export function sampleFor(value: string): string {
  return /^\d+$/.test(value) ? '1' : SAMPLE;
}

/** Of the values that a field may have, one with which a reader goes on, and does not wait or give up. */
export function likeliestOf(values: Json[]): Json | undefined {
  const says = (words: RegExp, value: Json): boolean =>
    typeof value === 'string' && words.test(value);
  const usable = values.filter((value) => !says(NO_SUCCESS, value));
  return usable.find((value) => says(SUCCESS, value)) ?? usable[0] ?? values[0];
}

/** A validator's path, with any item in the place of each index. */
export function pathOf(steps: unknown[]): string[] {
  return steps.map(String).map((step) => (/^\d+$/.test(step) ? ITEM : step));
}

/** The kind for the type or format of a JSON Schema, and for validators' names of the same. */
export function kindNamed(type: string, name = ''): Kind | undefined {
  const names: [RegExp, Kind][] = [
    [/^(array|list|sequence|tuple|set)/, 'list'],
    [/^(object|dict|model|record|map)/, 'object'],
    [/^(number|int|float|decimal|double)/, 'number'],
    [/^bool/, isAbsent(name) ? 'false' : 'true'],
    [/^date-?time/, 'time'],
    [/^date/, 'date'],
    [/^ur[il]/, 'url'],
    [/^email/, 'email'],
    [/^uuid/, 'uuid'],
    [/^null/, 'null'],
    [/^str/, 'text'],
  ];
  return names.find(([pattern]) => pattern.test(type))?.[1];
}

/** What the facts say of a field, made more exact by its name. */
export function kindOf(
  kind: Exclude<Kind, 'keyed'> | undefined,
  name: string,
): PlainKind | undefined {
  const guess = guessFor(name);
  const text = isText(guess) ? guess : undefined;
  if (kind === 'text') return text ?? 'text';
  if (kind === 'sized') return text ?? 'list';
  return kind ?? (isAbsent(name) ? 'null' : guess);
}

function guessFor(name: string): PlainKind | undefined {
  const lastWord = wordsOf(name).at(-1) ?? '';
  return GUESSES.find(([pattern]) => pattern.test(lastWord))?.[1];
}

function isText(kind: PlainKind | undefined): boolean {
  return kind !== undefined && (kind in TEXTS || kind === 'url' || kind === 'host');
}

/** The items of `dates`, or of a list `time`, are in the format that the name gives. */
export function itemName(list: string): string {
  const name = list.replace(/s$/, '');
  return isText(guessFor(name)) && guessFor(name) !== 'text' ? name : '';
}

export function isAbsent(name: string): boolean {
  return ABSENT_NAME.test(name);
}
