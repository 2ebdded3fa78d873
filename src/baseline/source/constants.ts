/** Code often tests an argument against a named constant, as in `text.length > INLINE_LIMIT` or `mode == Mode.SLOW`. */

const LITERAL = String.raw`"[^"\\\n]{1,60}"|'[^'\\\n]{1,60}'|\d[\d_]{0,5}`;
/** Of a variable, or of a member of an object, a class or an enum, also as TypeScript compiles one. */
const DEFINITION = new RegExp(
  String.raw`\b([A-Z]\w+)(?:"\])?(?:: ?[\w[\]]{1,20})? ?[=:] ?(${LITERAL})(?=[,;}]|\r?$| +(?:[#}]|//|as const))`,
  'gm',
);
const TESTED =
  /([=!]==? ?|[<>]=? ?|\bcase |\.(?:starts[wW]ith|ends[wW]ith|includes|split|removeprefix)\()(?:\w+\.){0,2}([A-Z]\w+)(?:\.value)?\b(?![.([])/g;

/** The code with the value of each such constant in its place. A name with several values is left. */
export function withConstantsResolved(source: string): string {
  const values = new Map<string, string | undefined>();
  for (const [, name = '', literal = ''] of source.matchAll(DEFINITION)) {
    const value = /^\d/.test(literal) ? literal.replaceAll('_', '') : literal;
    values.set(name, !values.has(name) || values.get(name) === value ? value : undefined);
  }
  return source.replace(TESTED, (whole, test: string, name: string) =>
    values.get(name) === undefined ? whole : test + values.get(name),
  );
}
