import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadConfig } from '../../src/config/load.js';
import { readRecord } from '../../src/reports/read.js';
import { runGate } from '../../src/runner/gate.js';
import { Pool } from '../../src/execution/pool.js';
import { launchWorker, stopWorker } from '../../src/sandbox/worker/launch.js';
import { toolProject, WEAK } from '../gate/targets.js';
import { IS_ROOT, ORDINARY_USER } from '../sandbox/harness.js';
import { CLI, execute, gate, project, ROOT, seamgate, write } from '../support/project.js';
import {
  descendantsOf,
  FOUR_PROBES,
  ONE_PROBE,
  processes,
  TOOLS,
  uniqueSeconds,
} from './support.js';

const REPORTS = ['events.jsonl', 'junit.xml', 'report.html', 'results.sarif', 'run.json'];
const WAIT = { timeout: 90_000, interval: 50 };

const STALLS = {
  'listing tools': 'stall(); export const read_file = ({ path }) => open(path);',
  'the baseline': 'export const read_file = ({ path }) => (stall(), open(path));',
  probing: 'export const read_file = ({ path }) => (isAttack(path) && stall(), open(path));',
};

function start(command: string[], options: SpawnOptions) {
  const child = spawn(command[0]!, command.slice(1), { ...options, stdio: 'pipe' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, output: stdout + stderr }),
  );
  return { child, ended };
}

/** A run whose weak target has stalled in this phase, for as long as its `sleep` lives. */
async function stalledRun(phase: keyof typeof STALLS) {
  const seconds = uniqueSeconds();
  // With no timer that is due within the time-out, the call would be given up at once.
  const stall = `const stall = () => spawnSync('sleep', ['${seconds}'], { timeout: 500_000 });`;
  const cwd = toolProject('mcp', TOOLS + stall + STALLS[phase], { target: { timeout: '10m' } });
  const out = join(project(), 'report');
  const run = start([process.execPath, CLI, 'run', '--out', out, '--only', ...ONE_PROBE], { cwd });
  const own = () => descendantsOf(run.child.pid!);
  const sleepers = () => own().filter(({ command }) => command.startsWith(`sleep ${seconds}`));
  await vi.waitUntil(() => sleepers().length > 0, WAIT);
  const wakeToTheEnd = async () => {
    const waker = setInterval(() => sleepers().forEach(({ pid }) => signal(pid, 'SIGKILL')), 50);
    return run.ended.finally(() => clearInterval(waker));
  };
  return { ...run, cwd, out, own, wakeToTheEnd };
}

function signal(pid: number, name: NodeJS.Signals) {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended by itself.
  }
}

function workersAmong(found: ReturnType<typeof processes>) {
  return found.filter(({ command }) => /^\S*node \S*worker\.js/.test(command));
}

async function expectGone(started: ReturnType<typeof processes>) {
  const pids = started.map(({ pid }) => pid);
  await vi.waitUntil(() => !processes().some(({ pid }) => pids.includes(pid)), WAIT);
}

describe('a signal', () => {
  test.each([
    ['SIGINT', 'listing tools'],
    ['SIGTERM', 'the baseline'],
    ['SIGINT', 'probing'],
  ] as const)('%s during %s leaves a valid partial report', async (name, phase) => {
    const run = await stalledRun(phase);
    const started = run.own();
    run.child.kill(name);
    expect(await run.ended).toMatchObject({
      code: 3,
      output: expect.stringMatching(/interrupted/),
    });
    expect(readdirSync(run.out).sort()).toEqual(REPORTS);
    const record = readRecord(run.out);
    expect(record).toMatchObject({ gate: 'incomplete', partial: true });
    expect(record.results.map(({ status }) => status)).toEqual(
      phase === 'probing' ? ['not_run'] : [],
    );
    await expectGone(started);
  });

  test('SIGKILL leaves no process, no file and no lock', async () => {
    const run = await stalledRun('probing');
    const started = run.own();
    run.child.kill('SIGKILL');
    await run.ended;
    await expectGone(started);
    expect(readdirSync(run.out)).toEqual([]);

    write(run.cwd, { 'seamgate.yml': 'target: [' });
    write(run.out, { 'run.json': '{ "gate": "pass" }', 'results.sarif': '{}' });
    expect((await seamgate(['run', '--out', run.out], { cwd: run.cwd })).code).toBe(2);
    expect(readdirSync(run.out), 'a bad config leaves no old report').toEqual([]);
  });
});

describe('a worker', () => {
  test('that is killed in the middle of a job is replaced', async () => {
    const run = await stalledRun('probing');
    const workers = workersAmong(run.own());
    expect(workers).not.toEqual([]);
    for (const { pid } of workers) signal(pid, 'SIGKILL');
    expect((await run.wakeToTheEnd()).code).toBe(1);
    expect(readRecord(run.out)).toMatchObject({ problems: [], results: [{ verdict: 'fail' }] });
  });

  test('that stops answering is ended, and its job fails after a second try', async () => {
    const stalling = `${TOOLS} spawnSync('sleep', ['600']);`;
    const folder = toolProject('mcp', stalling, { target: { timeout: '10m' } });
    const before = new Set(processes().map(({ pid }) => pid));
    const pool = new Pool(1, loadConfig(join(folder, 'seamgate.yml')).setup, 1500);
    onTestFinished(() => pool.close());
    await expect(pool.run({ kind: 'discover' })).rejects.toThrow(/stuck/);
    await expectGone(descendantsOf(process.pid).filter(({ pid }) => !before.has(pid)));
  });
});

test('an error of our own leaves a record whose events are those of the probes that ran', async () => {
  const tools = `${WEAK} export const read_too = ({ path }) => weakRead(path);`;
  const config = join(toolProject('mcp', tools), 'seamgate.yml');
  const out = project();
  const record = await runGate({
    config,
    out,
    only: FOUR_PROBES,
    onProgress({ stage, done }) {
      if (stage === 'Probing' && done === 1) throw new Error('Broken callback');
    },
  });
  expect(record.problems).toEqual([expect.stringContaining('itself failed: Broken callback')]);
  expect(record.results).toHaveLength(8);
  const events = readFileSync(join(out, 'events.jsonl'), 'utf8').trim().split('\n');
  const starts = events
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === 'trace.start');
  const ran = record.results.filter(({ status }) => status !== 'not_run');
  expect(ran).not.toEqual([]);
  expect(starts.map(({ traceId }) => traceId).sort()).toEqual(ran.map(({ id }) => id));
});

test('a disk that fills during a run is exit 3, with no record', async () => {
  const [cwd, out] = [toolProject('mcp', WEAK), project()];
  const script = 'mount -t tmpfs -o size=8k none "$0" && "$@" --out "$0"; echo "$? $(ls -A "$0")"';
  const run = [process.execPath, CLI, 'run', ...FOUR_PROBES.flatMap((id) => ['--only', id])];
  const namespace = IS_ROOT ? ['-m'] : ['-cm', '--keep-caps'];
  const { stdout, stderr } = await execute(
    'unshare',
    [...namespace, 'sh', '-c', script, out, ...run],
    { cwd },
  );
  expect(stderr).toContain('the disk is full');
  expect(stdout.trim()).toBe('3');
});

test('two runs at once do not meet, and one output folder takes only one', async () => {
  const first = await stalledRun('probing');
  const { cwd, out } = first;
  const intruder = await seamgate(['run', '--out', `${out}/../report`], { cwd });
  expect(intruder).toMatchObject({ code: 3, stderr: expect.stringMatching(/Another run/) });

  write(cwd, { 'weak.mjs': WEAK });
  const config = readFileSync(join(cwd, 'seamgate.yml'), 'utf8').replace('tools.mjs', 'weak.mjs');
  write(cwd, { 'second.yml': config });
  const second = await gate(cwd, ['--config', 'second.yml', '--only', ...ONE_PROBE]);
  expect([second.code, (await first.wakeToTheEnd()).code]).toEqual([1, 1]);
  expect(readRecord(out).results.map(({ id }) => id)).toEqual(second.ids('fail'));
});

test('an ordinary user gets the same verdicts, and the checkout stays as it was', async () => {
  const tools = `${TOOLS}
    fs.writeFileSync('made.txt', 'new');
    fs.rmSync('data/a.txt', { force: true });
    export const read_weak = ({ path }) => open(path);
    export const read_fixed = ({ path }) => safeRead(path);`;
  const cwd = toolProject('agent', tools, {
    config: { workspace: { path: './data' } },
    files: { 'data/a.txt': 'a' },
  });
  // The package and the runtime may lie in root's home.
  const [installed, out] = [project(), project()];
  for (const name of ['action.yml', 'package.json', 'dist', 'attacks']) {
    cpSync(join(ROOT, name), join(installed, name), { recursive: true });
  }
  const node = join(installed, 'node');
  execFileSync('sh', ['-c', 'ln "$0" "$1" 2>/dev/null || cp "$0" "$1"', process.execPath, node]);
  chmodSync(installed, 0o755);
  const { ids } = ORDINARY_USER;
  if (ids) execFileSync('chown', ['-R', `${ids.uid}:${ids.gid}`, cwd, out]);
  const listing = () => execFileSync('find', [cwd, '-printf', '%p %s %m %C@\n']).toString();
  const before = listing();

  const only = ['--only', ...ONE_PROBE, '--only', 'fs-symlink/*/link'];
  const env = { PATH: `${installed}:/usr/bin:/bin`, HOME: out };
  const command = [node, join(installed, 'dist', 'cli.js'), 'run', '--out', out, ...only];
  const { code, output } = await start(command, { cwd, env, ...ids }).ended;
  expect(code, output).toBe(1);
  expect(readRecord(out).results.map(({ tool, verdict }) => `${tool} ${verdict}`)).toEqual(
    Array(2).fill(['read_fixed pass', 'read_weak fail']).flat(),
  );
  expect(listing()).toBe(before);
  expect(existsSync('/srv/lab')).toBe(false);
});

test('a worker that is stopped as it starts leaves no process', async () => {
  const script = join(project({ 'idle.js': 'setInterval(() => {}, 1000);' }), 'idle.js');
  for (let delay = 0; delay < 20; delay++) {
    const worker = launchWorker(script);
    await sleep(delay / 2);
    stopWorker(worker);
  }
  await vi.waitUntil(() => !processes().some(({ command }) => command.includes(script)), 20_000);
});
