/** Code often tests an argument against a named constant, as in `text.length > INLINE_LIMIT` or `mode in NATIVE`. */
import { LIST, TEXT } from './literals.js';

const COLLECTION = String.raw`(?:(?:frozenset|set|new Set|Object\.freeze)\()?[[({]\s*(${LIST})\s*[\])}]\)?`;
/** Of a variable, or of a member of an object, a class or an enum, also as TypeScript compiles one. */
const DEFINITION = new RegExp(
  String.raw`\b(_?[A-Z]\w+|(?<=const )\w+)(?:"\])?(?:: ?[\w[\]., ]{1,30}?)? ?[=:] ?(?:(${TEXT})|(\d[\d_]{0,5})|${COLLECTION})(?=[,;}]|\r?$| +(?:[#}]|//|as const))`,
  'gm',
);
const TESTED =
  /([=!]==? ?|[<>]=? ?|\b(?:case|in) |\.(?:starts[wW]ith|ends[wW]ith|includes|split|removeprefix)\()(?:\w+\.){0,2}(_?[A-Z]\w+)(?:\.value)?\b(?![.([])|\b([A-Z]\w+(?=\.some\()|(?<=With\()\w+(?=\)))/g;

/** The code with the value of each such constant in its place. A name with several values is left. */
export function withConstantsResolved(source: string): string {
  const values = new Map<string, string | undefined>();
  for (const [, name = '', text, digits, list] of source.matchAll(DEFINITION)) {
    const value = text ?? digits?.replaceAll('_', '') ?? `(${list})`;
    values.set(name, !values.has(name) || values.get(name) === value ? value : undefined);
  }
  return source.replace(TESTED, (whole, test = '', name?: string, searched?: string) => {
    const value = values.get(name ?? searched ?? '');
    return value === undefined ? whole : `${test}${value}`;
  });
}
