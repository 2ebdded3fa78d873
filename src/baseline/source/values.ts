/** The texts and numbers that the target's code compares a name with. */
import { quotedIn } from '../../common/text.js';
import { dispatchedWords } from './dispatch.js';
import { afterSplits, FIRST_WORD } from './first-words.js';
import { LIST, TEXT } from './literals.js';
import { definitionOf, Index, readerOf, type Use } from './names.js';

/** How far before a comparison its name may stand, and how far the cases of a `switch` or the keys of a table go. */
const REACH = { name: 80, cases: 4000 };
const MOST_TABLES = 3;
const MOST_ENUMS = 40;

/** The name stands just before each of these. */
const EQUALS = new RegExp(
  String.raw`[=!]==?\s*(${TEXT})| (?:not )?in [([{]\s*(${LIST})\s*[)\]}]`,
  'g',
);
const STARTS_WITH = new RegExp(String.raw`\.starts[wW]ith\(\(?(${LIST})`, 'g');
/** As in `for line in script.splitlines(): if line.startswith("include ")`. */
const PART_STARTS_WITH = new RegExp(
  String.raw`\b(\w+)\.split(?:lines)?\([^]{0,160}?\.starts[wW]ith\(\(?(${LIST})`,
  'g',
);
/** As in `["a:", "b:"].some((each) => text.startsWith(each))` and `text.startswith(each) for each in ("a:", "b:")`. */
const STARTS_WITH_ANY = new RegExp(
  String.raw`(${LIST})\s*[\])]\.some\(\(?\w+\)? ?=> ?([\w.]+)\.startsWith\(|\.startswith\(\w+\) for \w+ in [([{]\s*(${LIST})`,
  'g',
);
/** As in `text[0] === "@"`, `text.slice(0, 5) === "load:"` and `text.indexOf("load:") === 0`. */
const START_EQUALS = new RegExp(
  String.raw`(?:\[0\]|\[:\d+\]|\.charAt\(0\)|\.(?:slice|substring|substr)\(0, ?\d+\)) ?[=!]==? ?(${TEXT})|\.(?:indexOf|find)\((${TEXT})\) ?[=!]==? ?0`,
  'g',
);
const ENDS_WITH = new RegExp(String.raw`\.(ends[wW]ith|includes)\(\(?(${LIST})`, 'g');
/** As in `.replace(/^@/, '')` and `.removeprefix("ws/")`. */
const STRIPS = new RegExp(
  String.raw`\.(?:replace\(/\^((?:[\w@:!-]|\\[/.]){1,30})/[a-z]*, ?(?:""|'')|(?:removeprefix|lstrip)\((${TEXT}))\)`,
  'g',
);
/** As in `/\.(png|jpe?g)$/`. */
const EXTENSION_PATTERN = /\\\.\((?:\?:)?([a-z\d|?]{1,120})\)\$/g;
/** As in `extname(path) === ".md"` and `splitext(path)[1].lower() in (".md", ".txt")`, or in a list before it. */
const EXTENSION_TEST = new RegExp(
  String.raw`\b(?:extname|splitext)\([\w.]+\)(?:\[-?1\])?(?:\.\w+\(\))? ?(?:[=!]==?|(?:not )?in [([{]) ?(${LIST})|(${LIST})\s*\]\.includes\([\w.]*extname\(`,
  'g',
);
const THRESHOLD = /(?<![=<>!-])([<>]=?|[=!]==?) ?(\d{1,4})\b(?!\.)/g;

/** As a minifier writes it. */
const EQUALS_REVERSED = new RegExp(String.raw`(${TEXT}) ?[=!]==? ?([a-z][\w.?]*)\b(?![.([])`, 'g');
/** A Python enum with its members, to which the code may convert the name. */
const ENUM = /^class (\w+)\([\w., ]*Enum\):((?:\r?\n(?:[ \t].*)?){1,60})/gm;
const CONTAINED = new RegExp(String.raw`(${TEXT}) (?:not )?in ([\w.]+)`, 'g');
const INCLUDES = new RegExp(String.raw`\[\s*(${LIST})\s*\]\.includes\(([\w.?]+)`, 'g');
const SWITCH = /\bswitch ?\((.{1,80}?)\)\s*\{|^ *match (.{1,80}):$/gm;
const CASE = new RegExp(String.raw`\bcase ?(${TEXT}(?: \| ${TEXT})*)`, 'g');
/** `table[name]`, `table.get(name)` or `table.has(name.toLowerCase())`, and `name in TABLE`. */
const LOOKUP =
  /\b(\w+)(?:\[|\.(?:get|has|includes)\()([a-z][\w.]*(?:\(\))?)[\]),]| in (_?[A-Z][A-Z_\d]+)\b/g;
const KEY_OR_BRACKET =
  /(?:["']([\w -]+)["']|(\w+))\s*(?::|=(?![=>]))|"[^"\n]*"|'[^'\n]*'|[()[\]{}]/g;

const RATE_LIMITER =
  /\b(class \w{0,30}(RateLimiter|TokenBucket|Throttler?)|Bottleneck|p-throttle|aiolimiter)\b/;

const EVALUATES = /(?<![\w.])(eval|new Function)\(|\brunIn\w*Context\(/;

export class SourceValues {
  private readonly values = new Index(() => comparisons(this.source));
  private readonly prefixes = new Index(() => prefixTests(this.source));
  private readonly stripped = new Index(() => strippings(this.source));
  private readonly endings = new Index(() => endingTests(this.source));
  private readonly parts = new Index(() => partTests(this.source));
  private readonly numbers = new Index(() => thresholds(this.source, /./));
  private readonly equalled = new Index(() => thresholds(this.source, /^[=!]/));
  private readonly tables = new Index(() => lookups(this.source));
  private readonly keys = new Map<string, string[]>();
  private limitsRate: boolean | undefined;
  private evaluates: boolean | undefined;
  private extensions: string[] | undefined;

  constructor(private readonly source: string) {}

  get hasRateLimiter(): boolean {
    return (this.limitsRate ??= RATE_LIMITER.test(this.source));
  }

  get evaluatesCode(): boolean {
    return (this.evaluates ??= EVALUATES.test(this.source));
  }

  /** The first of each pattern for the end of a name, and those that the code compares a path's extension with. */
  get matchedExtensions(): string[] {
    return (this.extensions ??= [
      ...[...this.source.matchAll(EXTENSION_PATTERN)].map(
        ([, list = '']) => `.${list.replace(/\|.*|\?/g, '')}`,
      ),
      ...[...this.source.matchAll(EXTENSION_TEST)].flatMap(([, after, list]) =>
        quotedIn(after ?? list),
      ),
    ]);
  }

  comparedWith(name: string): string[] {
    return this.values.of(name);
  }

  /** The keys or items of the constant tables in which the code looks the name up. */
  listedFor(name: string): string[] {
    return this.tables
      .of(name)
      .slice(0, MOST_TABLES)
      .flatMap((table) => {
        const keys = this.keys.get(table) ?? keysIn(definitionOf(table, this.source, REACH.cases));
        this.keys.set(table, keys);
        return keys;
      });
  }

  /** A number on each side of each threshold. A negative one comes last, since most tools only refuse it. */
  numbersFor(name: string): number[] {
    return this.numbers
      .of(name)
      .map(Number)
      .sort((a, b) => Number(a < 0) - Number(b < 0));
  }

  /** The numbers that the code tests it for being equal to. */
  equalledBy(name: string): number[] {
    return this.equalled.of(name).map(Number);
  }

  prefixesOf(name: string): string[] {
    return this.prefixes.of(name);
  }

  /** What the code cuts off the start of the text. */
  strippedFrom(name: string): string[] {
    return this.stripped.of(name);
  }

  endingsOf(name: string): string[] {
    return this.endings.of(name);
  }

  /** What the code looks for in the text, or at its end. */
  partsOf(name: string): string[] {
    return this.parts.of(name);
  }
}

export const sourceValuesOf = readerOf(SourceValues);

/** The code that ends in the subject of the test at this index. */
function before(source: string, index: number): string {
  return source.slice(Math.max(0, index - REACH.name), index);
}

function* comparisons(source: string): Generator<Use> {
  for (const { index, 1: one, 2: list } of source.matchAll(EQUALS))
    yield [before(source, index), quotedIn(one ?? list)];
  for (const [, list, subject] of source.matchAll(INCLUDES)) yield [subject, quotedIn(list)];
  yield* switchCases(source);
  yield* dispatchedWords(source);
  for (const [, text, subject] of source.matchAll(EQUALS_REVERSED)) yield [subject, quotedIn(text)];
  for (const [, name, members = ''] of [...source.matchAll(ENUM)].slice(0, MOST_ENUMS)) {
    const values = quotedIn(members.match(/= .*/g)?.join());
    for (const [, subject] of source.matchAll(new RegExp(String.raw`\b${name}\(([\w.]+)`, 'g')))
      yield [subject?.replace(/\.(lower|upper|strip)$/, ''), values];
  }
}

function* switchCases(source: string): Generator<Use> {
  const switches = [...source.matchAll(SWITCH)];
  for (const [number, { index, 1: inJavaScript, 2: inPython }] of switches.entries()) {
    const end = Math.min(index + REACH.cases, switches[number + 1]?.index ?? Infinity);
    for (const [, list] of source.slice(index, end).matchAll(CASE))
      yield [inJavaScript ?? inPython, quotedIn(list)];
  }
}

/** With one text at a time, as a choice among several things to do is written. A list is mostly a guard. */
function* equalityTests(source: string): Generator<Use> {
  for (const { index, 1: one } of source.matchAll(EQUALS))
    yield [before(source, index), quotedIn(one)];
  yield* switchCases(source);
}

function* prefixTests(source: string): Generator<Use> {
  for (const { index, 1: list } of source.matchAll(STARTS_WITH))
    yield [before(source, index), quotedIn(list)];
  for (const { index, 1: compared, 2: found } of source.matchAll(START_EQUALS))
    yield [before(source, index), quotedIn(compared ?? found)];
  for (const { index, 1: first, 2: subject, 3: last } of source.matchAll(STARTS_WITH_ANY))
    yield [subject ?? before(source, index), quotedIn(first ?? last)];
  for (const [, subject, list] of source.matchAll(PART_STARTS_WITH))
    yield [subject, quotedIn(list)];
  for (const [name, code] of afterSplits(source)) {
    const words = new Index(() => equalityTests(code)).of(FIRST_WORD);
    yield [name, words.filter((word) => /^[a-z]+$/i.test(word)).map((word) => `${word} `)];
  }
}

function* strippings(source: string): Generator<Use> {
  for (const { index, 1: pattern, 2: text } of source.matchAll(STRIPS))
    yield [before(source, index), pattern ? [pattern.replaceAll('\\', '')] : quotedIn(text)];
}

function* endingTests(source: string): Generator<Use> {
  for (const { index, 1: method, 2: list } of source.matchAll(ENDS_WITH))
    if (method !== 'includes') yield [before(source, index), quotedIn(list)];
}

function* partTests(source: string): Generator<Use> {
  for (const { index, 2: list } of source.matchAll(ENDS_WITH))
    yield [before(source, index), quotedIn(list)];
  for (const [, text, subject] of source.matchAll(CONTAINED)) yield [subject, quotedIn(text)];
}

function* lookups(source: string): Generator<Use> {
  for (const { index, 1: table, 2: subject, 3: container = '' } of source.matchAll(LOOKUP))
    yield [subject ?? before(source, index).replace(/ not$/, ''), [table ?? container]];
}

/** The number in each comparison with one of these signs, and its neighbour on the other side. */
function* thresholds(source: string, signs: RegExp): Generator<Use> {
  for (const { index, 1: sign = '', 2: digits } of source.matchAll(THRESHOLD)) {
    const step = { '>': 1, '<=': 1, '<': -1, '>=': -1 }[sign];
    const sides = [Number(digits), ...(step ? [Number(digits) + step] : [])];
    if (signs.test(sign)) yield [before(source, index), sides.map(String)];
  }
}

/** The items of the list of texts that the code starts with, or the outermost keys of its object. */
function keysIn(code: string): string[] {
  const items = new RegExp(String.raw`^(?:new Set\()?[[({]\s*(${LIST})\s*[\])}]`).exec(code)?.[1];
  if (items ?? !/^(\{|dict\(|Object\.freeze\(\{)/.test(code)) return quotedIn(items);
  const keys: string[] = [];
  let depth = 0;
  for (const [token, quoted, bare] of code
    .replace(/^Object\.freeze\(/, '')
    .matchAll(KEY_OR_BRACKET)) {
    depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    if (depth === 0) break;
    const key = quoted ?? bare;
    if (depth === 1 && key !== undefined) keys.push(key);
  }
  return keys;
}
