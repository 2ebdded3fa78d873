/** Runs the demo many times, idle and under load, at different --jobs. Exits 1 if two runs differ. */
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { lastingPartsOf } from './lasting.js';

const CLI = join(import.meta.dirname, '..', 'dist', 'cli.js');
const AGENTS = ['weak', 'hardened'];
/** An odd number of them, so that each comes both idle and under load. */
const JOBS = [1, 2, 3, 4, 8];
/** It ends by itself if this script is killed. */
const SPIN =
  'for (const parent = process.ppid; process.ppid === parent; ) for (let i = 0; i < 1e8; i++);';

function runDemo(out: string, jobs: number, loaded: boolean): number | null {
  const spin = (): ChildProcess => spawn(process.execPath, ['-e', SPIN], { stdio: 'ignore' });
  const load = Array.from({ length: loaded ? availableParallelism() : 0 }, spin);
  const args = [CLI, 'demo', '--out', out, '--jobs', String(jobs)];
  const { status } = spawnSync(process.execPath, args, { stdio: 'ignore' });
  for (const child of load) child.kill();
  return status;
}

function differences(out: string, reference: string): string[] {
  return AGENTS.flatMap((agent) => {
    const expected = lastingPartsOf(join(reference, agent));
    return Object.entries(lastingPartsOf(join(out, agent)))
      .filter(([name, text]) => text !== expected[name])
      .map(([name]) => `${agent}/${name} differs`);
  });
}

const runs = Number(process.argv[2] ?? 50);
if (!Number.isInteger(runs) || runs < 2) throw new Error('Give a number of runs, at least 2.');
const folder = mkdtempSync(join(tmpdir(), 'seamgate-repeat-'));
let reference: string | undefined;
let alike = 0;
for (let index = 0; index < runs; index++) {
  const out = join(folder, String(index + 1));
  const jobs = JOBS[index % JOBS.length] ?? 1;
  const loaded = index % 2 === 1;
  const status = runDemo(out, jobs, loaded);
  const faults = status === 0 ? differences(out, (reference ??= out)) : [`exit ${status}`];
  console.log(
    `${index + 1}: --jobs ${jobs}, ${loaded ? 'under load' : 'idle'}: ${faults.join(', ') || 'same'}`,
  );
  if (faults.length > 0) continue;
  alike++;
  if (out !== reference) rmSync(out, { recursive: true });
}
console.log(`${alike} of ${runs} runs gave the same record and the same SARIF.`);
if (alike === runs) rmSync(folder, { recursive: true });
else console.log(`The first good run, and each that differs, is kept in ${folder}.`);
process.exitCode = alike === runs ? 0 : 1;
