/** What each `--only` pattern selects. */
import { closest } from 'fastest-levenshtein';
import { IncompleteError } from '../common/errors.js';
import { matchesGlob } from '../common/glob.js';
import type { Config } from '../config/types.js';
import { expects } from '../config/keys/waivers.js';
import { type Entry, entryId } from './plan.js';
import type { Tool } from './tools/tool.js';

interface Selector {
  pattern: string;
  selects(entry: Entry): boolean;
  /** An `expect` entry that no probe matches is a failure to reproduce, not a mistyped pattern. */
  mayBeEmpty?: true;
}

/** The pattern that `--tool` stands for. */
export function toolPattern(name: string): string {
  return `*/${entryId(name)}/**`;
}

export function selectorOf(pattern: string, tools: Tool[], expect: Config['expect']): Selector {
  // As a glob it would miss the ids that end at the tool, and take arguments of the same name.
  const named = tools.find(({ name }) => toolPattern(name) === pattern);
  if (named) return { pattern, selects: ({ tool }) => tool === named.name };
  const expectation = expect.find((_, index) => entryId('expect', String(index + 1)) === pattern);
  if (expectation) {
    const selects = (entry: Entry): boolean => expects(expectation, entry.case.id, entry.tool);
    return { pattern, selects, mayBeEmpty: true };
  }
  return {
    pattern,
    selects: (entry) => matchesGlob(pattern, entry.case.id) || matchesGlob(pattern, entry.id),
  };
}

export function refuseUnknownTools(wanted: string[], tools: Tool[]): void {
  const names = tools.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new IncompleteError(
    `--tool ${unknown}: the target has no such tool. Did you mean ${closest(unknown, names)}? ` +
      'Run seamgate list to see them all.',
  );
}
