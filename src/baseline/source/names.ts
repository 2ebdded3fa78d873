/** What the readers of a target's code share. What they find steers the benign calls, and never makes a finding. */
import { cached } from '../../common/once.js';
import { wordsOf } from '../../common/text.js';
import type { Setup } from '../../events/jobs/job.js';
import { sourceOf } from '../../locate/command-source.js';
import { Project } from '../../locate/project.js';
import { withAliasesResolved } from './aliases.js';
import { withConstantsResolved } from './constants.js';
import { inJavaScriptTerms } from './other-languages.js';

const MOST_VALUES = 40;
/** The last name of an expression, as in `args.mode`, `args["mode"]`, `args.get("mode", "")` or `mode.lower()`. */
const LAST_NAME = /(\w+)(?:["'](?:\]|(?:, ?[^()]*)?\)))?(?:\??\.\w+\(\))*\??\s*$/;

export const sourceFor = cached(({ target, repository }: Setup) => {
  const written = sourceOf(new Project(target.cwd, repository), target.command);
  const source = withConstantsResolved(inJavaScriptTerms(written));
  return [source, ...withAliasesResolved(source)].join('\n');
});

/** A function that gives the reader of a target's code, made when it is first asked for. */
export function readerOf<T>(Reader: new (source: string) => T): (setup: Setup) => T {
  return cached((setup) => new Reader(sourceFor(setup)));
}

/** The same for `outputMode` and `output_mode`. */
export function keyOf(name: string): string {
  return wordsOf(name).join('');
}

/** The keys that a name in the code may stand for. A bundler makes `url2` of a `url` that is taken. */
export function keysOf(name: string): string[] {
  return [...new Set([name, name.replace(/(?<=[a-z]{3})\$?\d$/i, '')])].map(keyOf);
}

/** An expression in the code, and the texts that it is used with. */
export type Use = [expression: string | undefined, texts: string[]];

/** Texts by the last name of an expression. The code is searched when they are first asked for. */
export class Index {
  private texts: Map<string, string[]> | undefined;

  constructor(private readonly search: () => Iterable<Use>) {}

  of(name: string): string[] {
    return (this.texts ??= byLastName(this.search())).get(keyOf(name)) ?? [];
  }
}

function byLastName(uses: Iterable<Use>): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [expression = '', texts] of uses) {
    const name = LAST_NAME.exec(expression)?.[1];
    if (name === undefined || /typeof [\w.?]+\s*$/.test(expression)) continue;
    for (const key of keysOf(name))
      found.set(key, [...new Set([...(found.get(key) ?? []), ...texts])].slice(0, MOST_VALUES));
  }
  return found;
}

/** The start of what the code assigns to a constant, or nothing. */
export function definitionOf(name: string, source: string, length: number): string {
  const found = new RegExp(String.raw`\b${name}\s*(?::[^=\n]{1,80})?=\s*(?![=>])`).exec(source);
  const start = found ? found.index + found[0].length : source.length;
  return source.slice(start, start + length);
}
