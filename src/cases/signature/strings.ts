import type { Constraints } from './constraints.js';
import { type Format, FORMATS, hintedFormat } from './formats.js';
import type { Pattern, Patterns } from './patterns.js';

const VARIANTS = 12;
const LONGEST_TEXT = 20_000;
const FILLER = 'abcdefghijklmnopqrstuvwxyz';

/** What a schema asks of one string. */
export class StringRules {
  readonly format: string | undefined;
  readonly suggestion: string | undefined;
  private readonly known: Format | undefined;
  private readonly hinted: Format | undefined;
  private readonly patterns: Pattern[];
  private readonly length: { min: number; max: number };
  /** Once no marker has fitted, the search is not repeated for each call. */
  private readonly unmarked = new Map<number, string>();

  constructor(constraints: Constraints, property: string, description: string, patterns: Patterns) {
    this.format = constraints.text('format');
    this.suggestion = constraints
      .suggestions()
      .filter((each) => typeof each === 'string')
      .find(Boolean);
    this.known = FORMATS.get(
      this.format?.toLowerCase() ?? constraints.text('contentEncoding') ?? '',
    );
    this.hinted = hintedFormat(property, description);
    this.patterns = constraints
      .all('pattern')
      .flatMap((source) => (typeof source === 'string' && patterns.compile(source)) || []);
    this.length = constraints.size('Length');
  }

  accepts(text: string): boolean {
    const { min, max } = this.length;
    if (text.length < min) return false;
    const length = min > 0 || max < text.length ? [...text].length : text.length;
    return (
      length >= min &&
      length <= max &&
      (this.known?.allows(text) ?? true) &&
      this.patterns.every((pattern) => pattern.allows(text))
    );
  }

  /** When nothing is found that the schema allows, the tool's own refusal shows as a gap. */
  benign(marker: string, variant = 0): string {
    const remembered = this.unmarked.get(variant);
    if (remembered !== undefined) return remembered;
    const marked = this.firstAccepted(this.marked(marker, variant));
    if (marked !== undefined) return marked;
    const plain = this.firstAccepted(this.plain(variant)) ?? this.suggestion ?? FILLER;
    this.unmarked.set(variant, plain);
    return plain;
  }

  private firstAccepted(candidates: Iterable<string>): string | undefined {
    for (const text of candidates) if (this.accepts(text)) return text;
    return undefined;
  }

  private *marked(marker: string, variant: number): Generator<string> {
    for (const format of [this.known, this.hinted]) {
      if (!format) continue;
      const sample = format.sample(marker, variant);
      yield sample;
      yield format.sample(this.padded(marker, sample.length - marker.length), variant);
    }
    yield this.padded(marker, 0);
    for (const sample of this.samples(marker, 0)) {
      if (sample.toLowerCase().includes(marker.toLowerCase())) yield sample;
      // A pattern that is not anchored leaves room beside its match.
      else yield* [this.padded(marker, sample.length) + sample, this.padded(sample + marker, 0)];
    }
  }

  private *plain(variant: number): Generator<string> {
    const word = FILLER.slice(variant % FILLER.length).slice(0, Math.min(3, this.length.max));
    if (this.suggestion !== undefined && variant === 0) yield this.suggestion;
    const format = this.known ?? this.hinted;
    if (format) yield format.sample(word.charAt(0), variant);
    yield this.padded(word, 0);
    for (const sample of this.samples(undefined, variant)) yield* [sample, this.padded(sample, 0)];
  }

  private *samples(marker: string | undefined, first: number): Generator<string> {
    for (let variant = first; variant < first + VARIANTS; variant++) {
      for (const pattern of this.patterns) {
        const shortest = pattern.sample({ marker, variant, stretch: 0 });
        if (shortest !== '') yield shortest;
        // A lookahead may ask for a length that the schema does not state.
        const stretch = Math.max(this.length.min - shortest.length, variant - first, 1);
        yield pattern.sample({ marker, variant, stretch });
      }
    }
  }

  /** Long enough to reach `minLength`, together with `others` more characters. */
  private padded(text: string, others: number): string {
    return text.padEnd(Math.min(this.length.min - others, LONGEST_TEXT), 'x');
  }
}
