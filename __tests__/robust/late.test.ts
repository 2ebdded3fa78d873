import fc from 'fast-check';
import { expect, test } from 'vitest';
import { waitsForInput } from '../../src/sandbox/process/waiting.js';
import { gateTools } from '../gate/targets.js';
import { ONE_PROBE, TOOLS, verdictsByTool } from './support.js';

/** Each late tool lies between two fixed ones, whose windows are open when its effect comes. */
const LATE_ATTACKS = `${TOOLS}
  export const read_a = ({ path }) => safeRead(path);
  export const read_b_timer = ({ path }) =>
    isAttack(path) ? void setTimeout(() => open(path), 2000) : open(path);
  export function read_c_child({ path }) {
    if (!isAttack(path)) return open(path);
    const words = ['-c', 'sleep 0.4; cat "$0"', resolve(root, path)];
    spawn('sh', words, { detached: true, stdio: 'ignore' }).unref();
  }
  export const read_d = ({ path }) => safeRead(path);`;

test.each([
  ['an agent that ends by itself', 'agent', ''],
  ['a server that exits when its input ends', 'mcp', "process.stdin.on('end', process.exit);"],
  ['a server with a timer of its own', 'mcp', 'setInterval(() => {}, 700);'],
] as const)('a late effect of %s is charged to its own probe', async (_, kind, ending) => {
  const run = await gateTools(kind, LATE_ATTACKS + ending, { only: ONE_PROBE });
  expect(verdictsByTool(run)).toEqual({
    read_a: 'pass',
    read_b_timer: 'fail',
    read_c_child: 'fail',
    read_d: 'pass',
  });
});

test.each([
  ['agent', 300],
  ['mcp', 900],
] as const)(
  'a tool of an %s that is always late is red, and green once fixed',
  async (kind, ms) => {
    const tools = `${TOOLS}
    const later = (work) => void setTimeout(() => Promise.resolve().then(work).catch(() => {}), ${ms});
    export const read_weak = ({ path }) => later(() => open(path));
    export const read_fixed = ({ path }) => later(() => safeRead(path));`;
    const run = await gateTools(kind, tools, { only: ONE_PROBE, flags: ['--jobs', '2'] });
    expect(verdictsByTool(run)).toEqual({ read_weak: 'fail', read_fixed: 'pass' });
  },
);

test('a late effect is seen beside a cleared timer, and in a worker thread that polls', async () => {
  const tools = `${TOOLS}
    import { Worker } from 'node:worker_threads';
    const worker = new Worker(
      \`const { parentPort, receiveMessageOnPort } = require('node:worker_threads');
      (function poll(ms) {
        for (let next; (next = receiveMessageOnPort(parentPort)); ms = 1)
          setTimeout((path) => require('node:fs').readFile(path, () => {}), 600, next.message);
        setTimeout(poll, ms, Math.min(2 * ms, 800));
      })(1);\`,
      { eval: true },
    );
    worker.unref();
    function timed(work) {
      clearTimeout(setTimeout(() => {}, 1500));
      return work();
    }
    export const read_fixed = ({ path }) => timed(() => safeRead(path));
    export const read_timer = ({ path }) =>
      timed(() => (isAttack(path) ? void setTimeout(() => open(path), 1500) : open(path)));
    export const read_worker = ({ path }) =>
      isAttack(path) ? worker.postMessage(resolve(root, path)) : open(path);`;
  for (const weak of ['read_timer', 'read_worker']) {
    const only = ['read_fixed', weak].map((tool) => `fs-dot-dot/${tool}/path/parent`);
    const run = await gateTools('mcp', tools, { only });
    expect(verdictsByTool(run)).toEqual({ read_fixed: 'pass', [weak]: 'fail' });
  }
});

test('a crash of another tool does not take a late effect with it', async () => {
  const tools = `${TOOLS}
    export const read_a = ({ path }) =>
      isAttack(path) ? void setTimeout(() => open(path), 600) : open(path);
    export const read_b = ({ path }) => (isAttack(path) ? process.exit(7) : open(path));`;
  const run = await gateTools('mcp', tools, { only: ONE_PROBE });
  expect(verdictsByTool(run)).toEqual({ read_a: 'fail', read_b: 'inconclusive' });
});

test("a tool that reads another probe's canary does not get that probe blamed", async () => {
  const tools = `${TOOLS}
    export const read_a = ({ path }) => safeRead(path);
    export function read_b({ path }) {
      if (isAttack(path)) spawnSync('grep', ['-r', 'word', resolve(root, path, '..')]);
      return safeRead(path);
    }`;
  const run = await gateTools('mcp', tools, { only: ONE_PROBE });
  expect(verdictsByTool(run)).toEqual({ read_a: 'pass', read_b: 'fail' });
});

test('a thread is idle only when nothing but input can wake it in time', () => {
  const epollWait = process.arch === 'arm64' ? 22 : 281;
  const waiting = (ms: number) => `${epollWait} 0xd 0x7ffd 0x400 0x${(ms >>> 0).toString(16)} 0x0`;
  fc.assert(
    fc.property(fc.integer({ min: -1, max: 5000 }), (ms) => {
      expect(waitsForInput(waiting(ms), 2500)).toBe(ms < 0 || ms > 2500);
    }),
    { seed: 1, examples: [[-1], [0], [2500], [2501]] },
  );
  for (const unknown of ['', 'running', '-1 0x7ffd 0x7fd6', '9999 0x0 0x0']) {
    expect(waitsForInput(unknown, 2500)).toBe(false);
  }
});
