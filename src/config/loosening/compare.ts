import { basename, dirname, join, relative } from 'node:path';
import { UsageError } from '../../common/errors.js';
import { compareText } from '../../common/lists.js';
import { truncate } from '../../common/text.js';
import { type Document, parseDocument } from '../reader/document.js';
import { CONFIG_NAMES } from '../load.js';
import { readRepositoryFile } from '../repository.js';
import { type ConfigFile, configSchema } from '../schema.js';
import type { Config } from '../types.js';
import type { Loosening, RunRecord } from '../../events/record.js';
import type { GateOptions } from '../options.js';
import { Base } from './base.js';
import { loosenedClaims } from './claims.js';
import { loosenedSettings } from './settings.js';

const LONGEST_TEXT = 500;

/** Compares the cases that `entries` name in the base with today's. A dropped one is shown at `list`. */
type CompareCases = (
  old: { base: Base; entries: string[] },
  config: Config,
  list: Omit<Loosening, 'text'>,
) => Loosening[];

/** How a config and its cases are weaker than those of the commit that `base` names. */
export function compareWithBase(
  config: Config,
  { base, loosening }: Pick<GateOptions, 'base' | 'loosening'>,
  compareCases: CompareCases,
): RunRecord['loosening'] {
  if (base === undefined) return undefined;
  const changes = changesSince(new Base(config.setup.repository, base), config, compareCases)
    .map((change) => ({ ...change, text: truncate(change.text, LONGEST_TEXT) }))
    .sort((one, other) => compareText(one.path, other.path) || one.line - other.line);
  return { base, fails: loosening === 'fail' && changes.length > 0, changes };
}

function changesSince(base: Base, config: Config, compareCases: CompareCases): Loosening[] {
  const path = relative(config.setup.repository, config.file);
  const oldBytes = spellingsOf(path)
    .map((each) => base.file(each))
    .find(Boolean);
  if (!oldBytes) return [];
  const head = parseDocument(path, readRepositoryFile(config.file), configSchema);
  let old: Document<ConfigFile>;
  try {
    old = parseDocument(path, oldBytes, configSchema, { lenient: true });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const [cause] = error.message.split('\n');
    return [
      {
        text: `The base's config cannot be read, so review this one whole (${cause})`,
        path,
        line: 1,
      },
    ];
  }

  const dropsBuiltin = old.value.cases.includes('builtin') && !head.value.cases.includes('builtin');
  const changes = [
    ...loosenedSettings(old.value, head.value),
    ...loosenedClaims(old, head),
    ...(dropsBuiltin ? [{ path: ['cases'], text: 'The built-in cases are dropped' }] : []),
  ];
  return [
    ...changes.map((change) => ({ text: change.text, path, line: head.lineOf(change.path) })),
    ...compareCases({ base, entries: old.value.cases }, config, {
      path,
      line: head.lineOf(['cases']),
    }),
  ];
}

/** Renaming seamgate.yml to seamgate.yaml must not make the config look new. */
function spellingsOf(path: string): string[] {
  const isDefault = CONFIG_NAMES.some((name) => name === basename(path));
  return [path, ...(isDefault ? CONFIG_NAMES.map((name) => join(dirname(path), name)) : [])];
}
