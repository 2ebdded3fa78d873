/** The sizes that the target's code compares a file's with. */
import { definitionOf, readerOf } from './names.js';

const MOST_LIMITS = 3;
/** A smaller number is a count, as of a `Map`. A larger file would slow each probe that reads it. */
const BYTES = { fewest: 1000, most: 64 * 2 ** 20 };

/** As in `5 * 1024 * 1024`, `10_000`, `2 ** 20` or `1 << 20`. */
const PRODUCT = String.raw`\d[\d_]*(?:e\d)?(?: ?(?:\*\*?|<<) ?\d[\d_]*){0,4}`;
const COMPARISON = new RegExp(
  String.raw`(?:size|getsize\([^\n]{1,60}?\)) ?[<>]=? ?\(?(?:(${PRODUCT})|(?:\w+\.)?(\w+))`,
  'gi',
);
const DEFINITION = new RegExp(`^${PRODUCT}`);

export class FileSizes {
  /** In bytes, smallest first. */
  readonly limits: number[];

  constructor(source: string) {
    const comparisons = [...source.matchAll(COMPARISON)];
    const constants = new Set(comparisons.flatMap(([, , name]) => name ?? []));
    const products = [
      ...comparisons.flatMap(([, product]) => product ?? []),
      ...[...constants].flatMap((name) => DEFINITION.exec(definitionOf(name, source, 80)) ?? []),
    ];
    this.limits = [...new Set(products.map(valueOf))]
      .filter((bytes) => bytes >= BYTES.fewest && bytes <= BYTES.most)
      .sort((a, b) => a - b)
      .slice(0, MOST_LIMITS);
  }
}

export const fileSizesOf = readerOf(FileSizes);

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
