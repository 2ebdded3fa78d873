/** What the target's code asks of a name's value as a whole: whether it is empty, how long it is, and what it holds. */
import { escapeRegExp } from '../../common/regex.js';
import { Index, keyOf, keysOf, readerOf, type Use } from './names.js';
import { slashSpellings } from './slashes.js';

const LENGTH = /(?:\b(\w+)\.length|\b(?:len|byteLength)\((\w+)\)) ?[<>]=? ?(\d{1,4})\b/g;
const SEPARATOR = String.raw`["'](\\[nt]|[ :,=@#/*.|-]{1,3}|[=-]>|x)["']`;
const CONTAINS = new RegExp(
  String.raw`\b(\w+)\.(?:includes|indexOf)\(${SEPARATOR}\)|${SEPARATOR} (?:not )?in (?:\w+\.)?(\w+)`,
  'g',
);
/** As in `text.split("\n").length`, `len(text.split(","))` or `text.count("/")`. */
const COUNTED = new RegExp(
  String.raw`\b(\w+)\.(?:split(?=\([^()]+\)(?:\.length|\) ?[<>]))|count)\(${SEPARATOR}\)`,
  'g',
);
/** The list of its parts is counted at once, or after it has been given a name. */
const PART_COUNT = new RegExp(
  String.raw`\b(\w+)\.(?:split|count)\(${SEPARATOR}\)(?:[^\n]{0,80}\n[^\n]{0,80}?)?(?:\.length|\))? ?>=? ?(\d\d?)\b`,
  'g',
);
/** As in `text.isascii()`, `/[^\x00-\x7f]/.test(text)` or `re.search(r"[^\x00-\x7f]", text)`. */
const ASCII_TEST =
  /\b(\w+)\.isascii\(\)|-\\(?:x|u00)7[ef]\][^\n]{0,8}?(?:\.test\(|["'], ?)(\w+)\)/gi;
/** With no separator, or with `\s`, it is split at blanks. */
const SPLIT = new RegExp(
  String.raw`\b(\w+)(?:["'][\])])?(?:\.\w+\(\))?\.(?:r?split|r?partition|lastIndexOf)\((?:${SEPARATOR}|\)|None|\/\\s)`,
  'g',
);
const SPLIT_LINES = /\b(\w+)(?:\.\w+\(\))?\.(?:splitlines\(\)|split\(\/(?:\\r\?)?\\n)/g;
/** A name that stands where its being empty decides something, in either language. */
const EMPTY_TESTS = [
  /\b(\w+)(?:\.length)?\s*(?:\?(?![.?:])|\|\||&&|(?:[=!]==?|>) ?(?:0\b|''|""))/g,
  /\bif ?\(!?(?:\w+\??\.)?(\w+)(?:\.length)?\)/g,
  /\bif (?:not )?(?:len\()?(?:\w+\.)?(\w+)\)?(?::| else\b| and\b| or\b| ==? 0)/g,
];
const NULL_TEST = /\b(\w+) ?(?:[=!]==? ?null\b|\?\?|is (?:not )?None\b)/g;
/** `params.key`, `params["key"]` or `params.get("key")`, but no method. */
const MEMBER = /\b(\w+)(?:\??\.(\w+)\b(?!\()|(?:\[|\.get\()["']([\w-]+)["'])/g;
/** `const { key, other = 1, ...rest } = params` or `"key" in params`. */
const MEMBERS_TAKEN =
  /\{([\w\s,=.]{1,200})\} = (?:\w+\.)?(\w+)\b(?![.(])|["']([\w-]+)["'] in (\w+)/g;
/** Python's `text.format(user=user)`, `text.format(user)` or `text.format_map({"user": user})`. */
const FORMATTED = /\b(\w+)\.format(?:_map)?\(\s*(?:(\w+) ?=(?!=)|(?:\*\*)?\{\s*["'](\w+)|\w)/g;
/** As in `glob("*.py")`, `name.endswith(".py")` or `suffix == ".py"`. */
const SEARCHED_TYPE =
  /(?:\*|\.ends[wW]ith\(\(?["']|(?:suffix|extname\(\w+\)) ?[=!]==? ?["'])(\.[a-z][a-z\d]{0,7})["'`]/g;
/** As in `url.searchParams.get("v")`, `parse_qs(url.query)["v"]` or `query_params.get("v")`. */
const QUERY_READ =
  /(?:\bsearchParams|\bparse_qs\(.{1,60}?\)|\b(?:query|qs|query_params))(?:\.get\(|\[)["']([\w-]{1,30})["']/g;
const JSON_PARSE = /\b(?:JSON\.parse|json\.loads)\((?:\w+\.)?(\w+)\)/g;
const URL_PARSE = /\b(?:urlparse|urlsplit|new URL)\((?:\w+\.)?(\w+)\)/g;
const EXTENSION_TAKEN =
  /\b(?:extname|splitext|guess_type|Path(?=\([\w.]+\)\.suffix))\((?:\w+\.)?(\w+)\)/g;
const JSON_FILE =
  /\bjson\.load\(|(?:JSON\.parse|json\.loads)\(.{0,40}?read|(?:readFile|read_text|\.read\()[^]{0,200}?(?:JSON\.parse|json\.loads)\(/;
const SEARCH = /\b(\w+)\.(?:includes|indexOf)\(/g;
const FILE_URL =
  /["'`]file:|[=!]= ?["']file["']|\b(?:fileURLToPath|url2pathname)\((?!import\.meta)/;
const TESTS = {
  empty: EMPTY_TESTS,
  null: [NULL_TEST],
  json: [JSON_PARSE],
  url: [URL_PARSE],
  extension: [EXTENSION_TAKEN],
  search: [SEARCH],
};
/** A bundler gives zod another name. */
const ZOD_TYPE = String.raw`(?:\w+\.)?z\s*\.|[\w$.]{1,40}\s*\.(?:string|enum|array|optional)\(`;
/** What follows a name: a zod type, a JSON Schema, or the type of a field or parameter. */
const DECLARATION = String.raw`["']?\??: ?(?:${ZOD_TYPE}|\{\s*["']?(?:type|description)\b|(?:str|string|Optional|Annotated)\b)`;
/** What comes before a name in a sentence, as of a description, and never in code. */
const IN_SENTENCE = String.raw`\b(?:[Tt]he|[Aa]n?|[Uu]se|[Ss]ee|[Ss]et|[Ss]pecify|[Pp]rovide|using|via|than|your) ["'\x60]?`;
/** An object of arguments that is spread, or read key by key. */
const FORWARDING =
  /(?:\{(?:[\w\s:.'"]{1,80},){0,8}\s*\.\.\.|\*\*|Object\.(?:entries|values)\()(?:\w+\.){0,2}(?:args|arguments|params|input)\s*[,)}]|\.model_dump\(|\blocals\(\)/;

export class SourceChecks {
  private readonly lengths = new Index(() => lengthTests(this.source));
  private readonly separators = new Index(() => separatorTests(this.source));
  private readonly runs = new Index(() => partCounts(this.source));
  private readonly splits = new Index(() => splits(this.source));
  private readonly formatFields = new Index(() => formatFields(this.source));
  private readonly slashes = new Index(() => slashSpellings(this.source));
  private readonly tested: Partial<Record<keyof typeof TESTS, Set<string>>> = {};
  private readonly members = new Map<string, string[]>();
  private readonly declaredOnly = new Map<string, boolean>();
  private types: string[] | undefined;
  private keys: string[] | undefined;
  private knowsFileUrls: boolean | undefined;
  private readsJsonFiles: boolean | undefined;
  private forwards: boolean | undefined;

  constructor(private readonly source: string) {}

  formatFieldOf(name: string): string | undefined {
    return this.formatFields.of(name)[0];
  }

  slashFor(name: string): string | undefined {
    return this.slashes.of(name)[0];
  }

  lengthsFor(name: string): number[] {
    return this.lengths.of(name).map(Number);
  }

  /** The blanks and punctuation that the code looks for anywhere in the text, and a letter that is not ASCII. */
  separatorsIn(name: string): string[] {
    return this.separators.of(name);
  }

  /** For each count of parts that the code tests the text for, more parts than that. */
  longRunsFor(name: string): string[] {
    return this.runs.of(name);
  }

  /** The separators at which the code takes the text apart. Line breaks and tabs come last, as most texts are split at them. */
  splitsOf(name: string): string[] {
    const isBreak = (separator: string): number => Number(/[\n\t]/.test(separator));
    return this.splits.of(name).toSorted((a, b) => isBreak(a) - isBreak(b));
  }

  testsFor(kind: keyof typeof TESTS, name: string): boolean {
    return (this.tested[kind] ??= namesIn(this.source, TESTS[kind])).has(keyOf(name));
  }

  /** Whether the name stands in the code only where a schema or a signature declares it, a sentence speaks of it, or a test asks whether it was given. */
  onlyDeclares(name: string): boolean {
    const known = this.declaredOnly.get(name);
    if (known !== undefined) return known;
    const mentions = new RegExp(
      String.raw`\b${escapeRegExp(name)}\b(${DECLARATION}|["'] (?:not )?in\b|(?<=${IN_SENTENCE}${escapeRegExp(name)})["'\x60]? )?`,
      'g',
    );
    const found = [...this.source.matchAll(mentions)];
    const isSo = found.length > 0 && found.every(([, declaration]) => declaration);
    this.declaredOnly.set(name, isSo);
    return isSo;
  }

  /** Whether the code hands on a call's arguments as a whole, so that any of them may be read unnamed. */
  forwardsArguments(): boolean {
    return (this.forwards ??= FORWARDING.test(this.source));
  }

  parsesJsonFiles(): boolean {
    return (this.readsJsonFiles ??= JSON_FILE.test(this.source));
  }

  readsFileUrls(): boolean {
    return (this.knowsFileUrls ??= FILE_URL.test(this.source));
  }

  /** The endings by which the code picks files out of a folder. */
  searchedTypes(): string[] {
    return (this.types ??= [
      ...new Set([...this.source.matchAll(SEARCHED_TYPE)].map(([, ending = '']) => ending)),
    ]);
  }

  /** Those that the code reads from the query of any URL. */
  queryKeys(): string[] {
    return (this.keys ??= [
      ...new Set([...this.source.matchAll(QUERY_READ)].map(([, key = '']) => key)),
    ]);
  }

  /** Few tools have a free-form object, so these are looked for only when asked. */
  membersOf(name: string): string[] {
    const known = this.members.get(name);
    if (known) return known;
    const members = new Set<string>();
    for (const [, object, dotted, quoted = ''] of this.source.matchAll(MEMBER))
      if (object === name && dotted !== 'length') members.add(dotted ?? quoted);
    for (const [, list = '', whole, key, container] of this.source.matchAll(MEMBERS_TAKEN)) {
      if ((whole ?? container) !== name) continue;
      for (const each of key ? [key] : (list.match(/(?<=(?:^|,)\s*)\w+/g) ?? [])) members.add(each);
    }
    this.members.set(name, [...members]);
    return [...members];
  }
}

export const sourceChecksOf = readerOf(SourceChecks);

function* lengthTests(source: string): Generator<Use> {
  for (const [, inJavaScript, inPython, digits = ''] of source.matchAll(LENGTH))
    yield [inJavaScript ?? inPython, [digits]];
}

function* separatorTests(source: string): Generator<Use> {
  for (const pattern of [CONTAINS, COUNTED]) {
    for (const [, subject, first, second = '', container] of source.matchAll(pattern))
      yield [subject ?? container, [unescaped(first ?? second)]];
  }
  for (const [, inPython, matched] of source.matchAll(ASCII_TEST))
    yield [inPython ?? matched, ['é']];
}

function* partCounts(source: string): Generator<Use> {
  for (const [, subject, separator = '', count] of source.matchAll(PART_COUNT))
    yield [subject, [`a${unescaped(separator)}`.repeat(Number(count) + 1)]];
}

function* splits(source: string): Generator<Use> {
  for (const [, subject, separator = ' '] of source.matchAll(SPLIT))
    yield [subject, [unescaped(separator)]];
  for (const [, subject] of source.matchAll(SPLIT_LINES)) yield [subject, ['\n']];
}

function* formatFields(source: string): Generator<Use> {
  for (const [, subject, keyword, key = '0'] of source.matchAll(FORMATTED))
    yield [subject, [keyword ?? key]];
}

function namesIn(source: string, patterns: RegExp[]): Set<string> {
  const names = new Set<string>();
  for (const pattern of patterns)
    for (const [, name = ''] of source.matchAll(pattern)) names.add(name);
  return new Set([...names].flatMap(keysOf));
}

function unescaped(separator: string): string {
  return separator.replace('\\n', '\n').replace('\\t', '\t');
}
