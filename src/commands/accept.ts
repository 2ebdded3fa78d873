/** Records a run's findings and gaps in the config, so that only new ones stop a build. */
import { chmodSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IncompleteError, messageOf, UsageError } from '../common/errors.js';
import { inertText } from '../common/text.js';
import { type AcceptChanges, withAccepted } from '../config/edit.js';
import { loadConfig } from '../config/load.js';
import type { GateOptions } from '../config/options.js';
import { readRepositoryFile, realPath, shownPath } from '../config/repository.js';
import type { AcceptEntry, Config } from '../config/types.js';
import { parseDate } from '../config/keys/values.js';
import { acceptanceOf, accepts } from '../config/keys/waivers.js';
import { verdictMismatch } from '../detectors/rules/verdict-mismatch.js';
import type { Result, RunRecord } from '../events/record.js';
import { temporaryTwin } from '../reports/files.js';
import { readRecord } from '../reports/read.js';
import { runGate } from '../runner/gate.js';

export interface AcceptOptions extends Pick<
  GateOptions,
  'config' | 'only' | 'tools' | 'jobs' | 'signal' | 'onProgress'
> {
  reason: string;
  until: string;
  /** The output folder of an earlier run, in place of a new run. */
  from?: string;
}

export interface Accepted extends AcceptChanges {
  file: string;
  /** Failures with no impact, such as an `expect` entry that was not met. No entry waives them. */
  remaining: Result[];
}

type Terms = Pick<AcceptEntry, 'reason' | 'until'>;

export async function acceptFindings(options: AcceptOptions): Promise<Accepted> {
  const today = new Date().toISOString().slice(0, 10);
  const terms = checkTerms(options, today);
  const record = options.from === undefined ? await runAside(options) : readRecord(options.from);
  // Loaded after the run, which is long enough for someone to edit the file.
  const config = loadConfig(options.config);
  checkRecord(record, config);

  const changes = changesFor(record.results, config.accept, terms, today);
  const file = shownPath(config.file);
  if (changes.added.length + changes.renewed.size > 0) {
    replaceFile(
      realPath(config.file),
      withAccepted(file, readRepositoryFile(config.file), changes),
    );
  }
  const remaining = record.results.filter(({ findings }) =>
    findings.some(({ rule }) => rule === verdictMismatch.id),
  );
  return { ...changes, file, remaining };
}

function checkTerms(options: Terms, today: string): Terms {
  const reason = options.reason.trim();
  if (reason === '') throw new UsageError('--reason is empty. Say why these findings may stay.');
  const until = parseDate(options.until);
  if (until < today) {
    throw new UsageError(`--until ${until} is in the past. Give ${today} or a later date.`);
  }
  return { reason, until };
}

/** The run's red report would be out of date at once, so it is not kept. */
async function runAside(options: AcceptOptions): Promise<RunRecord> {
  const folder = mkdtempSync(join(tmpdir(), 'seamgate-accept-'));
  try {
    return await runGate({ ...options, out: join(folder, 'report') });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function checkRecord({ name, problems }: RunRecord, config: Config): void {
  if (name !== config.name) {
    throw new UsageError(
      inertText(
        `That run is of "${name}", but this config is "${config.name}". Name its config with --config.`,
      ),
    );
  }
  // The probes that a broken run left out would all be recorded as gaps.
  if (problems.length > 0) {
    throw new IncompleteError(
      inertText(['Nothing was accepted, because the run is incomplete.', ...problems].join('\n')),
    );
  }
}

function changesFor(
  results: Result[],
  entries: AcceptEntry[],
  terms: Terms,
  today: string,
): AcceptChanges {
  const added = new Map<string, AcceptEntry>();
  const renewed = new Map<number, AcceptEntry>();
  for (const result of results) {
    for (const rule of rulesToAccept(result)) {
      if (acceptanceOf(entries, rule, result, today)?.expired === false) continue;
      const index = entries.findIndex((entry) => accepts(entry, rule, result));
      const expired = entries[index];
      const entry = { ...(expired ?? subjectOf(rule, result)), ...terms };
      if (expired) renewed.set(index, entry);
      else added.set(JSON.stringify(entry), entry);
    }
  }
  const sorted = [...added.keys()].sort().flatMap((key) => added.get(key) ?? []);
  const isCovered = (entry: AcceptEntry): boolean =>
    entry.probe !== undefined && added.has(JSON.stringify({ ...entry, probe: undefined }));
  return { added: sorted.filter((entry) => !isCovered(entry)), renewed };
}

/** The rule of each finding; undefined stands for a gap. What was accepted may have expired since. */
function rulesToAccept({ verdict, findings }: Result): (string | undefined)[] {
  if (verdict === 'pass' || verdict === 'skipped') return [];
  if (findings.length === 0) return verdict === 'fail' ? [] : [undefined];
  return findings.map(({ rule }) => rule).filter((rule) => rule !== verdictMismatch.id);
}

/**
 * A finding is one rule in one argument, and a gap in a tool's probes belongs to the whole tool.
 * Anything else, such as one test of a claim, is named by its id, so that the next one still fails.
 */
function subjectOf(
  rule: string | undefined,
  { id, tool, argument, status }: Result,
): Omit<AcceptEntry, keyof Terms> {
  const isToolGap = rule === undefined && status !== 'completed';
  const standsAlone = tool === null || (!argument && !isToolGap);
  return {
    ...(rule !== undefined && { rule }),
    ...(tool !== null && { tool: asGlob(tool) }),
    ...(rule !== undefined && argument && { argument: asGlob(argument) }),
    ...(standsAlone && { probe: id }),
  };
}

/** The target chooses these names. A tool called `*` must not waive every other tool. */
function asGlob(name: string): string {
  return name.replace(/\*|^\s|\s$/g, '?');
}

function replaceFile(path: string, bytes: Buffer): void {
  const temporary = temporaryTwin(path);
  try {
    writeFileSync(temporary, bytes, { flag: 'wx', flush: true });
    chmodSync(temporary, statSync(path).mode);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new IncompleteError(
      `${shownPath(path)} was left as it is, because it cannot be written: ${messageOf(error)}. ` +
        "Check the folder's permissions and the free space.",
    );
  }
}
