import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRecord } from '../src/events/record.js';

/** What two runs must agree on, byte for byte: the record and the SARIF, but for times and the run id. */
export function lastingPartsOf(out: string): Record<string, string> {
  const read = (name: string): string => readFileSync(join(out, name), 'utf8');
  const { runId, startedAt, finishedAt } = JSON.parse(read('run.json')) as RunRecord;
  const masked = (name: string): string =>
    read(name).replaceAll(runId, 'ID').replaceAll(startedAt, 'TIME').replaceAll(finishedAt, 'TIME');
  return { 'run.json': masked('run.json'), 'results.sarif': masked('results.sarif') };
}
