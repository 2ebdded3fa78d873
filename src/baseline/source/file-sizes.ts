/** The sizes that the target's code compares a file's with, in bytes or in lines, or the length of any text. */
import { SHORT_LINE } from '../../common/layout.js';
import { definitionOf, readerOf } from './names.js';

/** A smaller number is a count, as of a `Map`. A larger file would slow each probe that reads it. */
const BYTES = { fewest: 1000, most: 64 * 2 ** 20, tried: 3 };
const CHARACTERS = { fewest: 1000, most: 2 ** 20, tried: Infinity };
const LINES = { fewest: 10, most: 100_000, tried: 2 };

/** As in `5 * 1024 * 1024`, `10_000`, `2 ** 20` or `1 << 20`. */
const PRODUCT = String.raw`\d[\d_]*(?:e\d)?(?: ?(?:\*\*?|<<) ?\d[\d_]*){0,4}`;
const DEFINITION = new RegExp(`^${PRODUCT}`);
/** What stands before the sign of a comparison. */
const SIZE = String.raw`size|getsize\([^\n]{1,60}?\)|(?:contents?|buffer|bytes)(?:\.length|\))`;
const LENGTH = String.raw`\.length|len\([^\n]{1,60}?\)|size`;
const LINE_COUNT = String.raw`lines(?:\.length|\)|\(\)\))?|line_?count|["']\\n["']\)(?:\.length|\))?`;

export class FileSizes {
  /** In bytes, smallest first. */
  readonly limits: number[];
  readonly longestText: number | undefined;

  constructor(source: string) {
    const within = (subject: string, { fewest, most, tried }: typeof BYTES): number[] =>
      comparedNumbers(subject, source)
        .filter((number) => number >= fewest && number <= most)
        .slice(0, tried);
    // The file's own text comes before its short lines.
    const ofLines = within(LINE_COUNT, LINES).map((count) => count * SHORT_LINE.length + 100);
    this.limits = [...new Set([...within(SIZE, BYTES), ...ofLines])].sort((a, b) => a - b);
    this.longestText = within(LENGTH, CHARACTERS).at(-1);
  }
}

export const fileSizesOf = readerOf(FileSizes);

/** Smallest first. */
function comparedNumbers(subject: string, source: string): number[] {
  const comparison = String.raw`(?:${subject}) ?[<>]=? ?\(?(?:(${PRODUCT})|(?:\w+\.)?(\w+))`;
  const comparisons = [...source.matchAll(new RegExp(comparison, 'gi'))];
  const constants = new Set(comparisons.flatMap(([, , name]) => name ?? []));
  const products = [
    ...comparisons.flatMap(([, product]) => product ?? []),
    ...[...constants].flatMap((name) => DEFINITION.exec(definitionOf(name, source, 80)) ?? []),
  ];
  return [...new Set(products.map(valueOf))].sort((a, b) => a - b);
}

function valueOf(product: string): number {
  const factors = product
    .replace(/[_ ]/g, '')
    .replaceAll('<<', '*2**')
    .split(/(?<!\*)\*(?!\*)/);
  return factors.reduce((value, factor) => {
    const [base = '', exponent = '1'] = factor.split('**');
    return value * Number(base) ** Number(exponent);
  }, 1);
}
