/** The texts and numbers that the target's code compares a name with. They suggest benign values, and prove nothing. */
import { wordsOf } from '../common/text.js';
import type { Setup } from '../events/job.js';
import { sourceOf } from '../locate/command-source.js';
import { Project } from '../locate/project.js';

const MOST_VALUES = 40;
/** How far before a comparison its name may stand, and how far after a `switch` its cases. */
const REACH = { name: 80, cases: 4000 };

const TEXT = String.raw`["'][^"'\\\n]{1,60}["']`;
const LIST = String.raw`${TEXT}(?:\s*,\s*${TEXT}){0,20},?`;
/** The last name of an expression, as in `args.mode`, `args["mode"]`, `args.get("mode", "")` or `mode.lower()`. */
const LAST_NAME = /(\w+)(?:["'](?:\]|(?:, ?[^()]*)?\)))?(?:\??\.\w+\(\))*\??\s*$/;

/** The name stands just before each of these. */
const EQUALS = new RegExp(
  String.raw`[=!]==?\s*(${TEXT})| (?:not )?in [([{]\s*(${LIST})\s*[)\]}]`,
  'g',
);
const STARTS_WITH = new RegExp(String.raw`\.starts[wW]ith\(\(?(${LIST})`, 'g');
const THRESHOLD = /(?<![=<>!-])([<>]=?|[=!]==?) ?(\d{1,4})\b(?!\.)/g;
const LENGTH = /(?:\b(\w+)\.length|\blen\((\w+)\)) ?[<>]=? ?(\d{2,4})\b/g;
const SEPARATOR = String.raw`["'](\\[nt]|[ :,=@#/*.|-]{1,3})["']`;
const CONTAINS = new RegExp(
  String.raw`\b(\w+)\.(?:includes|indexOf)\(${SEPARATOR}\)|${SEPARATOR} (?:not )?in (?:\w+\.)?(\w+)`,
  'g',
);
/** A name that stands where its being empty decides something, in either language. */
const TESTED = [
  /\b(\w+)(?:\.length)?\s*(?:\?(?![.?:])|\|\||&&|(?:[=!]==?|>) ?(?:0\b|''|""))/g,
  /\bif ?\(!?(?:\w+\??\.)?(\w+)(?:\.length)?\)/g,
  /\bif (?:not )?(?:len\()?(?:\w+\.)?(\w+)\)?(?::| else\b| and\b| or\b| ==? 0)/g,
];
const NULL_TEST = /\b(\w+) ?(?:[=!]==? ?null\b|\?\?|is (?:not )?None\b)/g;
/** `params.key`, `params["key"]` or `params.get("key")`, but no method. */
const MEMBER = /\b(\w+)(?:\??\.(\w+)\b(?!\()|(?:\[|\.get\()["']([\w-]+)["'])/g;
const INCLUDES = new RegExp(String.raw`\[\s*(${LIST})\s*\]\.includes\(([\w.?]+)`, 'g');
const SWITCH = /\bswitch ?\((.{1,80}?)\)\s*\{|^ *match (.{1,80}):$/gm;
const CASE = new RegExp(String.raw`\bcase ?(${TEXT}(?: \| ${TEXT})*)`, 'g');

const RATE_LIMITER =
  /\b(class \w{0,30}(RateLimiter|TokenBucket|Throttler?)|Bottleneck|p-throttle|aiolimiter)\b/;

export class SourceValues {
  readonly hasRateLimiter: boolean;
  private readonly values = new Index();
  private readonly prefixes = new Index();
  private readonly numbers = new Index();
  private readonly lengths = new Index();
  private readonly separators = new Index();
  private readonly tested: Set<string>;
  private readonly nullTested: Set<string>;

  constructor(private readonly source: string) {
    this.tested = namesIn(source, TESTED);
    this.nullTested = namesIn(source, [NULL_TEST]);
    for (const [, inJavaScript, inPython, digits] of source.matchAll(LENGTH))
      this.lengths.add(inJavaScript ?? inPython, `'${digits}'`);
    for (const [, subject, first, second, container] of source.matchAll(CONTAINS))
      this.separators.add(subject ?? container, `'${first ?? second}'`);
    this.hasRateLimiter = RATE_LIMITER.test(source);
    const before = (index: number): string => source.slice(Math.max(0, index - REACH.name), index);
    for (const { index, 1: one, 2: list } of source.matchAll(EQUALS))
      this.values.add(before(index), one ?? list);
    for (const { index, 1: list } of source.matchAll(STARTS_WITH))
      this.prefixes.add(before(index), list);
    for (const [, list, subject] of source.matchAll(INCLUDES)) this.values.add(subject, list);
    for (const { index, 1: sign = '', 2: digits } of source.matchAll(THRESHOLD)) {
      const step = { '>': 1, '<=': 1, '<': -1, '>=': -1 }[sign];
      const sides = [Number(digits), ...(step ? [Number(digits) + step] : [])];
      this.numbers.add(before(index), sides.map((each) => `'${each}'`).join());
    }
    const switches = [...source.matchAll(SWITCH)];
    for (const [number, { index, 1: inJavaScript, 2: inPython }] of switches.entries()) {
      const end = Math.min(index + REACH.cases, switches[number + 1]?.index ?? Infinity);
      for (const [, list] of source.slice(index, end).matchAll(CASE))
        this.values.add(inJavaScript ?? inPython, list);
    }
  }

  comparedWith(name: string): string[] {
    return this.values.of(name);
  }

  /** A number on each side of each threshold. */
  numbersFor(name: string): number[] {
    return this.numbers.of(name).map(Number);
  }

  prefixesOf(name: string): string[] {
    return this.prefixes.of(name);
  }

  lengthsFor(name: string): number[] {
    return this.lengths.of(name).map(Number);
  }

  /** The blanks and punctuation that the code looks for anywhere in the text. */
  separatorsIn(name: string): string[] {
    return this.separators.of(name).map((text) => text.replace('\\n', '\n').replace('\\t', '\t'));
  }

  testsFor(kind: 'empty' | 'null', name: string): boolean {
    return (kind === 'empty' ? this.tested : this.nullTested).has(keyOf(name));
  }

  /** Few tools have a free-form object, so these are looked for only when asked. */
  membersOf(name: string): string[] {
    const members = new Set<string>();
    for (const [, object, dotted, quoted] of this.source.matchAll(MEMBER))
      if (object === name) members.add(dotted ?? quoted ?? '');
    return [...members].filter((member) => member !== 'length');
  }
}

const read = new WeakMap<Setup, SourceValues>();

export function sourceValuesOf(setup: Setup): SourceValues {
  const { target, repository } = setup;
  const values =
    read.get(setup) ??
    new SourceValues(sourceOf(new Project(target.cwd, repository), target.command));
  read.set(setup, values);
  return values;
}

function namesIn(source: string, patterns: RegExp[]): Set<string> {
  const names = patterns.flatMap((pattern) =>
    Array.from(source.matchAll(pattern), ([, name = '']) => name),
  );
  return new Set([...new Set(names)].map(keyOf));
}

/** The same for `outputMode` and `output_mode`. */
function keyOf(name: string): string {
  return wordsOf(name).join('');
}

/** Texts by name. */
class Index {
  private readonly texts = new Map<string, string[]>();

  add(expression = '', quoted = ''): void {
    const name = LAST_NAME.exec(expression)?.[1];
    if (name === undefined || /typeof [\w.?]+\s*$/.test(expression)) return;
    const added = [...quoted.matchAll(/["'](.*?)["']/g)].map(([, text = '']) => text);
    const all = new Set([...this.of(name), ...added]);
    this.texts.set(keyOf(name), [...all].slice(0, MOST_VALUES));
  }

  of(name: string): string[] {
    return this.texts.get(keyOf(name)) ?? [];
  }
}
