/** How a config's own cases are weaker than those of the base commit. */
import { dirname, join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CASE_FILE, filesOf } from './load.js';
import { type Case, caseSchema } from '../schema.js';
import { keepsSteps } from '../steps/compare.js';
import { UsageError } from '../../common/errors.js';
import { parseDocument, readDocument } from '../../config/reader/document.js';
import type { Config } from '../../config/types.js';
import type { Loosening } from '../../events/record.js';
import type { Base } from '../../config/loosening/base.js';

/** Keys that have no bearing on what a case tests. */
const PROSE = ['title', 'description', 'tags'];

/** The base's own cases, from the entries of `cases` in its config in `folder`. */
function casesIn(base: Base, folder: string, entries: string[]): Case[] {
  const files = entries
    .filter((entry) => entry !== 'builtin')
    .map((entry) => join(folder, entry))
    .flatMap((path) => base.filesAt(path).filter((file) => file === path || CASE_FILE.test(file)));
  return [...new Set(files)].flatMap((file) => {
    const bytes = base.file(file);
    try {
      return bytes ? [parseDocument(file, bytes, caseSchema, { lenient: true }).value] : [];
    } catch (error) {
      // A case that cannot be read tested nothing on the base either.
      if (error instanceof UsageError) return [];
      throw error;
    }
  });
}

/** Cases are matched by id, so moving a file changes nothing. A dropped one is shown at `list`. */
export function loosenedCases(
  { base, entries }: { base: Base; entries: string[] },
  config: Config,
  list: Omit<Loosening, 'text'>,
): Loosening[] {
  const { repository } = config.setup;
  const old = casesIn(base, dirname(list.path), entries);
  if (old.length === 0) return [];
  const files = config.cases
    .filter((entry) => entry !== 'builtin')
    .flatMap((entry) => filesOf(entry, config));
  const today = new Map(
    files.map((file) => {
      const document = readDocument(file, caseSchema, repository);
      return [document.value.id, { document, path: relative(repository, file) }];
    }),
  );
  return old.flatMap((before) => {
    const now = today.get(before.id);
    if (!now) return [{ ...list, text: `The case ${before.id} is dropped` }];
    const keys = changedKeys(before, now.document.value);
    const text = `The case ${before.id} is changed: ${keys.join(', ')}`;
    return keys.length > 0
      ? [{ text, path: now.path, line: now.document.lineOf(keys.slice(0, 1)) }]
      : [];
  });
}

/** Whether a change makes a case weaker cannot be told, so all count but new variants and steps. */
function changedKeys(before: Case, now: Case): string[] {
  const isKept = (key: keyof Case): boolean => {
    if (key === 'steps') return keepsSteps(before.steps, now.steps);
    if (key !== 'variants') return isDeepStrictEqual(before[key], now[key]);
    return (before.variants ?? []).every((variant) =>
      now.variants?.some((each) => isDeepStrictEqual(each, variant)),
    );
  };
  return (Object.keys({ ...before, ...now }) as (keyof Case)[]).filter(
    (key) => !PROSE.includes(key) && !isKept(key),
  );
}
