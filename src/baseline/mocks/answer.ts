/** A JSON answer that is put together from facts about what its reader wants. */
import type { Json } from '../../common/json.js';
import {
  type Fact,
  isAbsent,
  ITEM,
  itemName,
  JSON_TEXT,
  type Kind,
  kindOf,
  NO_SUCCESS,
  type PlainKind,
  SAMPLE,
  SUCCESS,
  TEXTS,
} from './facts.js';

const VERDICT_FIELD = /^(status|state|stat|code|cod|result|errno|ret|(err|ret|status)_?code)$/;
const MOST_FIELDS = 2000;
/** With two items in each list, every level may double the size of an answer. */
const MOST_DEPTH = 12;

class Field {
  kind?: Exclude<Kind, 'keyed'>;
  value?: Json;
  /** The reader has gone through its entries. */
  isWalked = false;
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
    const { kind, value, isWalked } = this;
    const copy = Object.assign(new Field(), { kind, value, isWalked });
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
  /** One, unless the reader pages for as long as there are items, or takes the first for a heading. */
  itemsInList?: 0 | 2;
  /** For a field of which nothing is known. No read shows `Array.isArray`, a fetch or a date parser. */
  unknownAs?: 'list' | 'url' | 'time' | 'text' | 'number';
  /** Every date and time, spelt as the reader's parser has asked for. */
  time?: string;
  /** A text is any word that the reader compares it with, and not only one for success. */
  anyWord?: boolean;
  /** A number is above those that the reader compares it with. */
  largeNumbers?: boolean;
  /** The kind that the reader's code tests a field of this name for. */
  testedKind?: (name: string) => PlainKind | undefined;
  /** A text that passes the reader's test of a field of this name, or of its items. */
  testedText?: (name: string) => string | undefined;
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
    if (fact.path.length > MOST_DEPTH) return;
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
    field.isWalked ||= fact.kind === 'keyed';
  }

  hasFields(): boolean {
    return this.root.fields.size > 0;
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
    const lists = leaves.filter(([name, field]) => kindOf(field.kind, name) === 'list');
    const likeliest = (lists.length > 0 ? lists : leaves).map(([, field]) => field);
    return likeliest.length > 0 ? likeliest : [this.root];
  }

  /** Gives an entry to each empty object, or to those that the reader was seen to walk through. False if there is none. */
  fillMaps(which: 'all' | 'walked'): boolean {
    const maps = [...this.root.andBelow()].filter(
      ({ kind, fields, isWalked }) =>
        kind === 'object' && fields.size === 0 && (isWalked || which === 'all'),
    );
    for (const map of maps) this.add({ path: [SAMPLE] }, map);
    return maps.length > 0;
  }

  /** Gives each field of which nothing is known the kind that its name has here. False if there is none. */
  setFlags(kinds: Map<string, PlainKind>): boolean {
    const flags = [...this.root.andBelow()]
      .flatMap(({ fields }) => [...fields])
      .filter(([name, { kind, value }]) => kinds.has(name) && !kind && value === undefined);
    for (const [name, field] of flags) field.kind = kinds.get(name);
    return flags.length > 0;
  }

  render(how: Rendering = {}): Json {
    return this.valueOf(this.root, '', how);
  }

  private valueOf(field: Field, name: string, how: Rendering): Json {
    if (field.value !== undefined) return field.value;
    const isOpen = field.kind === undefined && !isAbsent(name);
    const guess = (isOpen && how.testedKind?.(name)) || kindOf(field.kind, name);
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
    const tested =
      isWord || (kind === 'list' && field.fields.size === 0) ? how.testedText?.(name) : undefined;
    if (tested !== undefined) return kind === 'list' ? [tested] : tested;
    const inText = field.fields.get(JSON_TEXT);
    if (inText && !how.open) return JSON.stringify(this.valueOf(inText, '', how));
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
        return Array.from({ length: isAbsent(name) ? 0 : (how.itemsInList ?? 1) }, () =>
          this.valueOf(field.fields.get(ITEM) ?? new Field(), itemName(name), how),
        );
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
