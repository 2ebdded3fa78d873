/** The regular expressions that the target's code matches a name against, and values that fit them. */
import { type Pattern, Patterns } from '../../cases/signature/patterns.js';
import { callIdFor, markerFor, numeralFor } from '../../common/markers.js';
import { definitionOf, Index, readerOf, type Use } from './names.js';

const MOST_PATTERNS = 4;
const LONGEST_PATTERN = 200;

const IN_SLASHES = String.raw`/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+/[a-z]*`;
const IN_QUOTES = String.raw`r"[^"\n]+"|r'[^'\n]+'|"[^"\\\n]+"|'[^'\\\n]+'`;
/** The pattern, or the name of its constant, stands just before this. */
const APPLIED = /\.(?:test|exec|match|fullmatch)\(([\w.?]+(?:\(\))?)\)/g;
const BEFORE_APPLIED = new RegExp(String.raw`(?:^|[\s(!=&|?:,])(${IN_SLASHES}|\w+)$`);
const MATCHED = new RegExp(
  String.raw`\b(\w+)(?:\.trim\(\))?\.match\((${IN_SLASHES}|[A-Z]\w+)\)`,
  'g',
);
const IN_PYTHON = new RegExp(
  String.raw`\bre\.(?:match|fullmatch|search)\(\s*(${IN_QUOTES}|\w+),\s*([\w.]+)`,
  'g',
);
/** Each match is handed to the code: to a function that replaces it, or in a list. */
const SCANNED = new RegExp(
  String.raw`\b(\w+)\.(?:matchAll\(|replace(?:All)?\((?=.{1,200}?,\s*(?:async|function|\([^()]*\) ?=>)))\s*(${IN_SLASHES}|\w+)`,
  'g',
);
const SCANNED_IN_PYTHON = new RegExp(
  String.raw`\b(?:re\.(?:findall|finditer|sub)\(\s*(${IN_QUOTES}|\w+),|(\w+)\.(?:findall|finditer|sub)\()(?:\s*(?:lambda .{1,200}?|\w+),)?\s*(\w+)\s*(?:\)|,\s*(?:flags=|re\.))`,
  'g',
);
const DEFINED = new RegExp(String.raw`^(?:re\.compile\(\s*)?(${IN_SLASHES}|${IN_QUOTES})`);
/** A pattern that lists what is forbidden gives no such sample. */
const HARMLESS = /^\w[\w .:@/#+=-]*$|^[#@]\w+$/;

const EXTENSION = /\\\.(?:\((?:\?:)?)?([a-z][a-z\d?]{1,8})[a-z\d|?)]*\$/;
const CAPTURING_GROUP = /(?<!\\)\((?!\?[:=!i])/g;

const MARKER = markerFor(callIdFor('sample'));
const SOUGHT_WORD = 'example';
const NUMERAL = numeralFor(MARKER);

/** What stands around the value, such as `[[` and `]]`. */
export interface Directive {
  before: string;
  after: string;
}

export class SourcePatterns {
  private readonly written = new Index(() => matchings(this.source));
  private readonly scanned = new Index(() => scans(this.source));
  private readonly patterns = new Patterns();
  private readonly samples = new Map<string, string[]>();

  constructor(private readonly source: string) {}

  directivesIn(name: string): Directive[] {
    const directives = this.scanned.of(name).flatMap((written) => {
      const sample = this.patternOf(written)?.sample({ marker: MARKER, variant: 0, stretch: 0 });
      const [before = '', after] = sample?.split(MARKER) ?? [];
      return after !== undefined && before.trim() !== '' ? [{ before, after }] : [];
    });
    return directives.slice(0, MOST_PATTERNS);
  }

  /** What stands around each free part of a pattern that takes the text apart, as `owner/NAME#1` does. */
  groupsIn(name: string): Directive[] {
    const groups = this.written.of(name).flatMap((written) => {
      const count = this.literalOf(written).match(CAPTURING_GROUP)?.length ?? 0;
      const pattern = count > 0 && this.patternOf(written);
      if (!pattern) return [];
      // The first is in the pattern's sample, if it has one.
      return [0, 1, 2].slice(this.sampleOf(written) ? 1 : 0, count).flatMap((skipped) => {
        const sample = pattern.sample({ marker: MARKER, skipped, variant: 0, stretch: 0 });
        const [before = '', after] = sample.split(MARKER);
        return after !== undefined && pattern.allows(sample) ? [{ before, after }] : [];
      });
    });
    return groups.slice(0, MOST_PATTERNS);
  }

  /** A value for each pattern, with `{{marker}}` or `{{number}}` in it where the pattern has room. */
  samplesFor(name: string): string[] {
    const samples =
      this.samples.get(name) ??
      this.written
        .of(name)
        .slice(0, MOST_PATTERNS)
        .flatMap((each) => this.sampleOf(each) ?? []);
    this.samples.set(name, samples);
    return samples;
  }

  /** A text for each pattern that the code searches this one with, whatever signs it needs. */
  matchesFor(name: string): string[] {
    return [...this.written.of(name), ...this.scanned.of(name)].flatMap((written) => {
      const pattern = this.patternOf(written);
      const samples = [SOUGHT_WORD, undefined].map((marker) =>
        pattern?.sample({ marker, variant: 0, stretch: 0 }),
      );
      return samples.find((sample) => sample && pattern?.allows(sample)) ?? [];
    });
  }

  /** The first of each pattern for the end of this text, as in `/\.(png|jpe?g)$/`. */
  extensionsFor(name: string): string[] {
    return this.written.of(name).flatMap((written) => {
      const first = EXTENSION.exec(this.literalOf(written))?.[1];
      return first ? `.${first.replaceAll('?', '')}` : [];
    });
  }

  private literalOf(written: string): string {
    if (!/^\w+$/.test(written)) return written;
    return DEFINED.exec(definitionOf(written, this.source, LONGEST_PATTERN))?.[1] ?? '';
  }

  private patternOf(written: string): Pattern | undefined {
    const literal = this.literalOf(written);
    return literal
      ? this.patterns.compile(literal.replace(/^r?.(.*)["'/][a-z]*$/, '$1'))
      : undefined;
  }

  private sampleOf(written: string): string | undefined {
    const pattern = this.patternOf(written);
    if (!pattern) return undefined;
    const sample = (marker?: string): string => pattern.sample({ marker, variant: 0, stretch: 0 });
    const fitting = [sample(MARKER), sample() + MARKER, sample(NUMERAL), sample()].filter(
      (text) => HARMLESS.test(text) && pattern.allows(text),
    );
    const marked = [MARKER, NUMERAL].flatMap((mark) =>
      fitting.filter((text) => text.includes(mark)),
    );
    return (marked[0] ?? fitting[0])?.replace(MARKER, '{{marker}}').replace(NUMERAL, '{{number}}');
  }
}

export const sourcePatternsOf = readerOf(SourcePatterns);

function* matchings(source: string): Generator<Use> {
  for (const { index, 1: subject } of source.matchAll(APPLIED)) {
    const pattern = BEFORE_APPLIED.exec(source.slice(Math.max(0, index - LONGEST_PATTERN), index));
    if (pattern?.[1]) yield [subject, [pattern[1]]];
  }
  for (const [, subject, pattern = ''] of source.matchAll(MATCHED)) yield [subject, [pattern]];
  for (const [, pattern = '', subject] of source.matchAll(IN_PYTHON)) yield [subject, [pattern]];
}

function* scans(source: string): Generator<Use> {
  for (const [, subject, pattern = ''] of source.matchAll(SCANNED)) yield [subject, [pattern]];
  for (const [, pattern, compiled = '', subject] of source.matchAll(SCANNED_IN_PYTHON))
    yield [subject, [pattern ?? compiled]];
}
