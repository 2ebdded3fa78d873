import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UsageError } from '../../common/errors.js';
import { byText } from '../../common/lists.js';
import { digest } from '../../common/markers.js';
import { isWithin, packagePath } from '../../common/paths.js';
import { readDocument } from '../../config/reader/document.js';
import type { Config } from '../../config/types.js';
import { type Case, caseSchema } from '../schema.js';
import { type CaseContext, complaintAbout } from './validate.js';

export const CASE_FILE = /\.(ya?ml|json)$/i;
export const CHECKED_CASES = 'cases.json';
const MOST_CASES = 5000;

/** The cases that the config selects, sorted by id. `rules` are the rule ids that a case may name. */
export function loadCases(config: Config, rules: readonly string[]): Case[] {
  const files = new Set(config.cases.flatMap((source) => filesOf(source, config)));
  if (files.size > MOST_CASES) {
    throw new UsageError(`${config.file}: cases names over ${MOST_CASES} files. Name fewer.`);
  }
  const checked = readChecked();
  const builtin = packagePath('attacks');
  const cases = new Map<string, { item: Case; file: string }>();
  for (const file of files) {
    const known = isWithin(builtin, file) ? checked[digestOf(file)] : undefined;
    const item = known ?? withRuleOfCheck(readCase(file, { ...config.setup, rules }), checked);
    const twin = cases.get(item.id);
    if (twin) {
      readDocument(file, caseSchema).fail(
        ['id'],
        `${twin.file} has the id ${item.id} too. Rename one of them.`,
      );
    }
    cases.set(item.id, { item, file });
  }
  return [...cases.values()].map(({ item }) => item).sort(byText(({ id }) => id));
}

/**
 * The built-in cases, read and checked, by the digest of each file. The bundle carries them as
 * CHECKED_CASES, since that work would otherwise be most of a small run. A changed file is read anew.
 */
export function checkBuiltinCases(rules: readonly string[]): Record<string, Case> {
  const files = walk(packagePath('attacks'), packagePath());
  return Object.fromEntries(
    files.map((file) => [digestOf(file), readCase(file, { hosts: [], rules })]),
  );
}

/** Only one rule reads what a built-in procedure records. Under any other, the case could never fail. */
function withRuleOfCheck(item: Case, builtin: Record<string, Case | undefined>): Case {
  const own = item.check && Object.values(builtin).find((each) => each?.check === item.check);
  return own ? { ...item, rule: own.rule } : item;
}

function readChecked(): Record<string, Case | undefined> {
  const file = packagePath('dist', CHECKED_CASES);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, Case>) : {};
}

function digestOf(file: string): string {
  return digest(readFileSync(file, 'utf8'));
}

function readCase(file: string, context: CaseContext): Case {
  const document = readDocument(file, caseSchema);
  const complaint = complaintAbout(document.value, context);
  if (complaint) document.fail(complaint.path, complaint.message);
  return document.value;
}

export function filesOf(source: string, config: Config): string[] {
  if (source === 'builtin') return walk(packagePath('attacks'), packagePath());
  const { repository } = config.setup;
  const files = statSync(source).isDirectory() ? walk(source, repository) : [source];
  if (files.length > 0) return files;
  throw new UsageError(
    `${config.file}: ${relative(repository, source)} holds no .yml, .yaml or .json case. ` +
      'Add one, or take the folder out of cases.',
  );
}

function walk(folder: string, limit: string): string[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = lstatSync(path);
      if (stats.isDirectory()) return walk(path, limit);
      if (!stats.isSymbolicLink()) return CASE_FILE.test(name) ? [path] : [];
      const target = statSync(path, { throwIfNoEntry: false });
      if (!target?.isFile() || !isWithin(limit, realpathSync(path))) {
        throw new UsageError(
          `${path}: among cases, a symlink must lead to a file in the repository. Copy what it points to.`,
        );
      }
      return CASE_FILE.test(name) ? [realpathSync(path)] : [];
    });
}
