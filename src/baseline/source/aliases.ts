/** Code often tests an argument under another name, as after `fmt = args["format"].lower()`, or in a helper. */
import { firstOfEach } from '../../common/lists.js';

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

/** As in `({ output_format: format }) =>` and `const { output_format: format } = args`. */
const DESTRUCTURING =
  /\{([\w\s,:='"]{3,400})\}(?=\) ?(?:=>|\{)| = (?:args|arguments|params|input)\b)/g;
const FUNCTION =
  /\b(?:def|function) (\w+) ?\(([^()]{1,200})\)|\b(\w+) = (?:async )?\(([^()]{1,200})\) ?=>/g;
/** The start of a helper, in which a test of its parameter counts. */
const HELPER_REACH = 600;
const TEST =
  /\b(\w+)(?:\.\w+\(\))?(?: ?[=!]==? ?["']| (?:not )?in [([{]|\.(?:starts[wW]ith|ends[wW]ith|includes)\(|\) ?\{\s*case\b)/g;

interface Helper {
  /** For each parameter its name, if it is tested. */
  tested: (string | undefined)[];
  scope: string;
}

interface Alias {
  /** The argument's own name. */
  name: string;
  alias: string;
  /** The code in which it has the alias. */
  scope: string;
}

/** The scope of each alias, with the argument's name in its place. */
export function withAliasesResolved(source: string): string[] {
  return [assigned, destructured, passedToHelpers]
    .flatMap((find) =>
      find(source)
        .filter(({ name, alias }) => name !== alias)
        .slice(0, MOST_ALIASES),
    )
    .map(({ name, alias, scope }) =>
      scope.replace(new RegExp(String.raw`(?<![\w."'])${alias}\b`, 'g'), name),
    );
}

function scopeAfter(source: string, match: RegExpExecArray, reach = REACH): string {
  const start = match.index + match[0].length;
  return source.slice(start, start + reach).split(NEXT_FUNCTION, 1)[0] ?? '';
}

function assigned(source: string): Alias[] {
  return [...source.matchAll(ASSIGNMENT)].map((match) => {
    const [, alias = '', field, key, plain = ''] = match;
    return { name: field ?? key ?? plain, alias, scope: scopeAfter(source, match) };
  });
}

function destructured(source: string): Alias[] {
  return [...source.matchAll(DESTRUCTURING)].flatMap((match) =>
    [...match[0].matchAll(/(\w+): ([a-z]\w*)/g)].map(([, name = '', alias = '']) => ({
      name,
      alias,
      scope: scopeAfter(source, match),
    })),
  );
}

function passedToHelpers(source: string): Alias[] {
  const helpers = testingHelpers(source);
  if (helpers.size === 0) return [];
  const names = [...helpers.keys()].join('|');
  const calls = source.matchAll(new RegExp(String.raw`\b(${names})\(([^()\n]{1,160})\)`, 'g'));
  return firstOfEach([...calls], ([whole]) => whole).flatMap(([, called = '', list = '']) => {
    const { tested = [], scope = '' } = helpers.get(called) ?? {};
    return list.split(',').flatMap((argument, index) => {
      const [, keyword, name] = /^\s*(?:(\w+)=)?(?:\w+\.)?(\w{3,})\s*$/.exec(argument) ?? [];
      const alias = keyword ? tested.find((each) => each === keyword) : tested[index];
      return name && alias ? [{ name, alias, scope }] : [];
    });
  });
}

/** By name, the functions that test a parameter against a text. */
function testingHelpers(source: string): Map<string, Helper> {
  const helpers = new Map<string, Helper>();
  for (const match of source.matchAll(FUNCTION)) {
    const scope = scopeAfter(source, match, HELPER_REACH);
    const subjects = [...scope.matchAll(TEST)].map(([, subject]) => subject);
    const parameters = (match[2] ?? match[4] ?? '').replace(/^\s*(self|cls),/, '').split(',');
    const tested = parameters
      .map((parameter) => /\w+/.exec(parameter)?.[0])
      .map((name) => (subjects.includes(name) ? name : undefined));
    if (tested.some(Boolean) && helpers.size < MOST_ALIASES)
      helpers.set(match[1] ?? match[3] ?? '', { tested, scope });
  }
  return helpers;
}
