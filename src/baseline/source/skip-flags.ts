/** The fields for which the target's code passes over a record, such as `archived` or `fork`. */
import { cached } from '../../common/once.js';
import type { Setup } from '../../events/jobs/job.js';
import { sourceFor } from './names.js';

const FIELD = String.raw`\w+(?:\??\.(\w+)|\[["'](\w+)["']\]|\.get\(["'](\w+)["']\))`;
const IS_SET = [
  String.raw`(?:!|\bnot )${FIELD} ?(?:&&|and\b)`,
  String.raw`(?:&& ?!|\band not |=> ?!| if not )${FIELD}(?![\w.([])`,
  String.raw`\bif ?\(?${FIELD}\)?:?[\s{]*continue\b`,
];
const IS_PRESENT = [
  String.raw`\bif ?\(?["'](\w+)["'] in \w+\)?:?[\s{]*continue\b`,
  String.raw` for \w+ in [\w.]+ if ["'](\w+)["'] not in \w`,
];

/** By name, what the field has to be for the record to be used. */
export const skipFlagsOf = cached((setup: Setup): Map<string, 'false' | 'absent'> => {
  const source = sourceFor(setup);
  const namesBy = (patterns: string[]): string[] =>
    [...source.matchAll(new RegExp(patterns.join('|'), 'g'))].map((found) =>
      found.slice(1).join(''),
    );
  return new Map([
    ...namesBy(IS_SET).map((name) => [name, 'false'] as const),
    ...namesBy(IS_PRESENT).map((name) => [name, 'absent'] as const),
  ]);
});
