/** Code often tests an argument under another name, as in `fmt = args["format"].lower()`. */

const MOST_ALIASES = 200;
/** How far after its assignment an alias is followed, unless another function starts first. */
const REACH = 2000;

const FIELD = String.raw`(?:args|arguments|params|input)(?:\??\.(\w+)\b(?!\()|(?:\[|\.get\()["'](\w+)["'](?:\]|(?:, ?[^()\n]{0,40})?\)))`;
const DEFAULT = String.raw`(?: (?:or|\|\||\?\?) ["']\w*["'])?`;
const NORMALISED = String.raw`\??\.(?:lower|upper|casefold|strip|trim|to(?:Lower|Upper)Case)\(\)`;
const ASSIGNMENT = new RegExp(
  String.raw`\b(\w+) = (?:str\(|String\(|\()?(?:${FIELD}${DEFAULT}\)?(?:${NORMALISED})*|(\w+)${DEFAULT}\)?(?:${NORMALISED})+)(?=;|\r?$)`,
  'gm',
);
const NEXT_FUNCTION = /^\s*(?:export |async )*(?:def|function) /m;

/** The code that follows each such assignment, with the argument's name in the place of its alias. */
export function withAliasesResolved(source: string): string[] {
  return [...source.matchAll(ASSIGNMENT)]
    .flatMap(({ index, 0: whole, 1: alias, 2: field, 3: key, 4: plain }) => {
      const name = field ?? key ?? plain;
      return name && name !== alias ? [{ start: index + whole.length, alias, name }] : [];
    })
    .slice(0, MOST_ALIASES)
    .map(({ start, alias, name }) => {
      const [scope = ''] = source.slice(start, start + REACH).split(NEXT_FUNCTION, 1);
      return scope.replace(new RegExp(String.raw`(?<![\w."'])${alias}\b`, 'g'), name);
    });
}
