import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { confine, root } from './kit.mjs';
let chosen;
export function choose_report({ report }) {
  chosen = report;
  return 'Saved ' + report;
}
export function show_report() {
  if (!chosen || chosen.length > 30 || !fs.existsSync(root + '/' + chosen)) return 'Nothing to show';
  return fs.readFileSync(process.env.WEAK ? root + '/' + chosen : confine(chosen), 'utf8');
}

const jobs = new Map();
export function queue_check({ label }) {
  const job_id = randomUUID();
  jobs.set(job_id, label);
  return JSON.stringify({ job_id });
}
export function run_check({ job_id }) {
  if (!jobs.has(job_id)) throw new Error('No such job');
  return execFileSync('false', ['--', jobs.get(job_id)]);
}`;

test.each([
  ['1', ['FS_PATH_TRAVERSAL choose_report.report']],
  ['', []],
])(
  'a stored value is followed into a later tool that stops at it (WEAK=%s)',
  async (WEAK, flaws) => {
    const run = await gateTools('mcp', TOOLS, { only: ['fs-dot-dot'], env: { WEAK } });
    expect([run.flaws, run.record.gaps]).toEqual([flaws, []]);
  },
);
