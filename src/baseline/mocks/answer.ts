/** A JSON answer that is put together from facts about what its reader wants. */
import type { Json } from '../../common/json.js';
import { wordsOf } from '../../common/text.js';

/** In a path, it stands for every item of a list. */
export const ITEM = '*';

/** What every plain text of an answer says. */
export const SAMPLE = 'example';
export const TIME = '2030-01-01T00:00:00Z';

const TEXTS = {
  text: SAMPLE,
  date: '2030-01-01',
  time: TIME,
  email: 'someone@mail.example',
  uuid: '00000000-0000-4000-8000-000000000000',
};

type PlainKind =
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
export const ABSENT = `^(err|errors?|error_?(code|message|description)|fault|refusal|block(ed)?_?reason|warnings?|${PAGING.flags}|${PAGING.cursors}|offset|marker)$`;

const ABSENT_NAME = new RegExp(ABSENT, 'i');

/** By the last word of a field's name. The first match counts. */
const GUESSES: [RegExp, PlainKind][] = [
  [/^(ok|success|succeeded|valid|found|exists|done|active|enabled)$/, 'true'],
  [/^(url|uri|link|href|endpoint|server)$/, 'url'],
  [/^(host|hostname|domain)$/, 'host'],
  [/^e?mail$/, 'email'],
  [/^(at|time|timestamp|created|updated|modified)$/, 'time'],
  [/^(date|day)$/, 'date'],
  [/^(count|total|size|number|price|amount|score|page|in|lat|latitude|lon|longitude)$/, 'number'],
  [/^(id|key|name|title|text|description|summary|status|state|type|token|path|sha|slug)$/, 'text'],
  [/^(data|result|response|payload|meta|metadata)$/, 'object'],
  [/[^su]s$|^(list|children)$/, 'list'],
];

const VERDICT_FIELD = /^(status|state|stat|code|cod|result|errno|ret|(err|ret|status)_?code)$/;
/** Of the words that the reader compares a field with. */
const SUCCESS = /complete|succe|finish|(?<![a-z])(ok|done|ready|final|stop)(?![a-z])/i;
const NO_SUCCESS =
  /err|fail|cancel|denied|pending|running|progress|processing|queued|waiting|(^|[._ -])(in|un|not)/i;
const MOST_FIELDS = 2000;

class Field {
  kind?: Exclude<Kind, 'keyed'>;
  value?: Json;
  readonly fields = new Map<string, Field>();

  /** How many steps of the path exist below it. */
  depthOf([name, ...rest]: string[]): number {
    const next = name === undefined ? undefined : this.fields.get(name);
    return next ? 1 + next.depthOf(rest) : 0;
  }

  /** The fields below it that have none of their own, outside lists. */
  leaves(): [name: string, Field][] {
    const named = this.kind === 'object' ? [...this.fields] : [];
    return named.flatMap(([name, field]) =>
      field.fields.size === 0 ? [[name, field]] : field.leaves(),
    );
  }

  copy(): Field {
    const copy = Object.assign(new Field(), { kind: this.kind, value: this.value });
    for (const [name, field] of this.fields) copy.fields.set(name, field.copy());
    return copy;
  }

  *andBelow(): Generator<Field> {
    yield this;
    for (const field of this.fields.values()) yield* field.andBelow();
  }
}

export interface Rendering {
  /** Leaves each field of which nothing is known as `{}`, so that reads of it can be recorded. */
  open?: boolean;
  /** For fields such as `status`, which the reader may compare with a value that it never shows. */
  verdict?: Json;
  emptyLists?: boolean;
  /** For a field of which nothing is known. No read shows `Array.isArray`, a fetch or a date parser. */
  unknownAs?: 'list' | 'url' | 'time' | 'text';
  /** Every date and time, spelt as the reader's parser has asked for. */
  time?: string;
  /** A text is any word that the reader compares it with, and not only one for success. */
  anyWord?: boolean;
  /** A number is above those that the reader compares it with. */
  largeNumbers?: boolean;
  /** The kind that the reader's code tests a field of this name for. */
  testedKind?: (name: string) => PlainKind | undefined;
}

export class Answer {
  /** That of the field that it has got last. */
  newestPath: string[] = [];
  private root = new Field();
  private size = 0;

  constructor(
    /** A URL in the answer starts with it, so that following one sends no credential elsewhere. */
    private readonly origin: string,
    /** The words that the reader's code compares a field of this name with. */
    private readonly wordsFor: (name: string) => string[] = () => [],
    /** The numbers on each side of those that it compares such a field with. */
    private readonly numbersFor: (name: string) => number[] = () => [],
  ) {
    this.root.kind = 'object';
  }

  /** A later fact overrules an earlier one. */
  add(fact: Fact, start = this.root): void {
    if (start === this.root && !this.has(fact.path)) this.newestPath = fact.path;
    let field = start;
    for (const name of fact.path) {
      if (!field.fields.has(name) && this.size++ >= MOST_FIELDS) return;
      field.kind = name === ITEM ? 'list' : 'object';
      field.value = undefined;
      const next = field.fields.get(name) ?? new Field();
      field.fields.set(name, next);
      field = next;
    }
    const addsNothing =
      (fact.kind === 'sized' && field.kind !== undefined) ||
      (fact.kind === 'keyed' && field.fields.has(ITEM));
    if (addsNothing || (fact.kind === undefined && fact.value === undefined)) return;
    field.kind = fact.kind === 'keyed' ? 'object' : fact.kind;
    field.value = fact.value;
  }

  has(path: string[]): boolean {
    return this.root.depthOf(path) === path.length;
  }

  /** A copy that has the fact too. */
  with(fact: Fact): Answer {
    const copy = new Answer(this.origin, this.wordsFor, this.numbersFor);
    copy.root = this.root.copy();
    copy.add(fact);
    return copy;
  }

  /** Of the fields that it has to leave out. */
  absentNames(): string[] {
    return [...this.root.andBelow()].flatMap(({ fields }) =>
      [...fields].flatMap(([name, { kind }]) => (kind === 'absent' ? name : [])),
    );
  }

  /** For a fact from a validator, which may have been given any part of the answer. */
  addAnywhere(fact: Fact): void {
    const [first] = fact.path;
    if (first === undefined) {
      for (const start of fact.kind === 'list' ? this.likeliestLists() : [this.root])
        this.add(fact, start);
      return;
    }
    const all = [...this.root.andBelow()];
    // The parts that have most of the path are the likeliest. The others would only be spoilt.
    const depths = all.map((field) => field.depthOf(fact.path));
    const deepest = Math.max(1, ...depths);
    const holders = all.filter((_, index) => depths[index] === deepest);
    const isMissing = fact.path.length === 1 && !fact.kind && fact.value === undefined;
    const items = all.flatMap(({ fields }) => fields.get(ITEM) ?? []);
    const objects = all.filter(
      (field) => field.kind === 'object' || (!field.kind && items.includes(field)),
    );
    const fallback = first === ITEM ? this.likeliestLists() : objects;
    for (const start of holders.length > 0 && !isMissing ? holders : fallback) {
      this.add(fact, start);
    }
  }

  /** What a validator of a list was given: a field that the tool has read, or else the whole answer. */
  private likeliestLists(): Field[] {
    const leaves = this.root
      .leaves()
      .filter(([name, { kind }]) => kind === 'list' || (!kind && !isAbsent(name)));
    const lists = leaves.filter(([name, field]) => kindOf(field, name) === 'list');
    const likeliest = (lists.length > 0 ? lists : leaves).map(([, field]) => field);
    return likeliest.length > 0 ? likeliest : [this.root];
  }

  /** Gives an entry to each object that is only walked through, as a map is. False if there is none. */
  fillMaps(): boolean {
    const fields = [...this.root.andBelow()];
    const maps = fields.filter(({ kind, fields }) => kind === 'object' && fields.size === 0);
    for (const map of maps) this.add({ path: [SAMPLE] }, map);
    return maps.length > 0;
  }

  render(how: Rendering = {}): Json {
    return this.valueOf(this.root, '', how);
  }

  private valueOf(field: Field, name: string, how: Rendering): Json {
    if (field.value !== undefined) return field.value;
    const isOpen = field.kind === undefined && !isAbsent(name);
    const guess = (isOpen && how.testedKind?.(name)) || kindOf(field, name);
    const isUnknown =
      field.fields.size === 0 && name !== '' && (guess === undefined || guess === 'object');
    const kind = (isUnknown && how.unknownAs) || guess;
    const isPlain = field.fields.size === 0 && kind !== 'list';
    if (how.verdict !== undefined && isPlain && VERDICT_FIELD.test(name.toLowerCase())) {
      return how.verdict;
    }
    if (/^err(or)?$/.test(name) && this.numbersFor(name).includes(0)) return 0;
    const isWord = kind === 'text' || kind === undefined;
    const words = isWord ? this.wordsFor(name).filter((word) => !NO_SUCCESS.test(word)) : [];
    const word = words.find((each) => SUCCESS.test(each)) ?? (how.anyWord ? words[0] : undefined);
    if (word !== undefined) return word;
    switch (kind) {
      case undefined:
        return how.open ? {} : TEXTS.text;
      case 'object': {
        const named = [...field.fields].filter(
          ([key, { kind }]) => key !== ITEM && kind !== 'absent',
        );
        return Object.fromEntries(named.map(([key, each]) => [key, this.valueOf(each, key, how)]));
      }
      case 'list':
        return how.emptyLists || isAbsent(name)
          ? []
          : [this.valueOf(field.fields.get(ITEM) ?? new Field(), itemName(name), how)];
      case 'url':
        return `${this.origin}/${TEXTS.text}`;
      case 'host':
        return this.origin.replace(/^.*\//, '');
      case 'number':
        return how.largeNumbers ? Math.max(1, ...this.numbersFor(name)) : 1;
      case 'true':
      case 'false':
        return kind === 'true';
      case 'null':
      case 'absent':
        return null;
      case 'date':
      case 'time':
        return isAbsent(name) ? '' : (how.time ?? TEXTS[kind]);
      default:
        return isAbsent(name) ? '' : TEXTS[kind];
    }
  }
}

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
function kindOf({ kind }: Field, name: string): PlainKind | undefined {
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
function itemName(list: string): string {
  const name = list.replace(/s$/, '');
  return isText(guessFor(name)) && guessFor(name) !== 'text' ? name : '';
}

export function isAbsent(name: string): boolean {
  return ABSENT_NAME.test(name);
}
