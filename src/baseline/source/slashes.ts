/** Finds the names in which the code turns another separator into a slash, as in `module.replace(".", "/")`. */
import type { Use } from './names.js';

const SUBJECT = String.raw`\b(?<subject>\w+)(?:["'][\])])?(?:\.\w+\(\))?`;
/** In quotes, or as a regular expression. */
const SEPARATOR = String.raw`["'/]\\?(?<separator>[-_.:|+~>,]{1,3})(?:["']|\/g)`;
const SLASH = String.raw`(?:["']\/["']|(?:\w+\.)*sep\b)`;
const SPLIT = String.raw`${SUBJECT}\.split\(${SEPARATOR}\)`;

const PATTERNS = [
  String.raw`${SUBJECT}\.replace(?:All)?\(${SEPARATOR}, ?${SLASH}`,
  String.raw`${SPLIT}\.join\(${SLASH}`,
  String.raw`(?:${SLASH}\.join\(|[(,] ?(?:\.\.\.|\*))(?:\w+\.)?${SPLIT}`,
].map((pattern) => new RegExp(pattern, 'g'));

export function* slashSpellings(source: string): Generator<Use> {
  for (const pattern of PATTERNS) {
    for (const { groups: { subject, separator = '' } = {} } of source.matchAll(pattern))
      yield [subject, [separator]];
  }
}
