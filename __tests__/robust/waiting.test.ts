import { expect, test } from 'vitest';
import { gateTools, PRELUDE } from '../gate/targets.js';

const only = ['fs-dot-dot/*/path/parent'];
const target = { timeout: '8s' };

const NODE = `${PRELUDE}
  import { setTimeout as sleep } from 'node:timers/promises';
  const read = process.env.WEAK ? weakRead : safeRead;
  export async function after_promises({ path }) {
    for (let turn = 0; turn < 10; turn++) await new Promise((done) => setTimeout(done, 2000));
    return read(path);
  }
  export async function after_timers({ path }) {
    for (let turn = 0; turn < 10; turn++) await sleep(2000);
    return read(path);
  }`;

const PYTHON = `
import asyncio, os, time

def _read(path):
    root = os.environ["ROOT"]
    real = os.path.realpath(os.path.join(root, path))
    if not os.environ.get("WEAK") and not real.startswith(root + "/"):
        raise ValueError("Outside")
    return open(real).read()

def after_promises(path):
    for _ in range(10):
        asyncio.run(asyncio.sleep(2))
    return _read(path)

def after_timers(path):
    for _ in range(10):
        time.sleep(2)
    return _read(path)
`;

test.each([
  ['sleeper.mjs', NODE],
  ['sleeper.py', PYTHON],
])(
  'the tools of %s, whose sleeps add up to over the time-out, get verdicts',
  async (name, text) => {
    const settings = { only, target, files: { [name]: text } };
    const weak = await gateTools('mcp', name, { ...settings, env: { WEAK: '1' } });
    expect(weak.flaws).toEqual([
      'FS_PATH_TRAVERSAL after_promises.path',
      'FS_PATH_TRAVERSAL after_timers.path',
    ]);
    expect((await gateTools('mcp', name, settings)).code).toBe(0);
  },
);

test('a sleep that tidies up before it resolves ends early, and a time-out of that form does not', async () => {
  const tools = `${PRELUDE}
    export async function read_file({ path }) {
      let isLate = false;
      new Promise((resolve) => setTimeout(() => { isLate = true; resolve(); }, 7000));
      const { signal } = new AbortController();
      for (let turn = 0; turn < 10; turn++) {
        await new Promise((resolve) => {
          setTimeout(() => { signal.removeEventListener('abort', resolve); resolve(); }, 2000);
        });
      }
      return isLate ? 'Error: late' : weakRead(path);
    }`;
  const run = await gateTools('mcp', tools, { only, target });
  expect(run.flaws).toEqual(['FS_PATH_TRAVERSAL read_file.path']);
});

test('a sleep keeps its time while a program runs', async () => {
  const tools = `${PRELUDE}
    import { run } from './kit.mjs';
    export async function read_file({ path }) {
      const limit = new Promise((done) => setTimeout(done, 6000)).then(() => 'late');
      if ((await Promise.race([limit, run('sleep', ['0.3'])])) === 'late') return 'Error: late';
      return weakRead(path);
    }`;
  const run = await gateTools('mcp', tools, { only, target });
  expect(run.flaws).toEqual(['FS_PATH_TRAVERSAL read_file.path']);
});

test('a time-out does not overtake the sleeps of the work that it bounds', async () => {
  const tools = `${PRELUDE}
    export async function read_file({ path }) {
      let isLate = false;
      new Promise((_, fail) => setTimeout(fail, 7000)).catch(() => (isLate = true));
      for (let turn = 0; turn < 3; turn++) await new Promise((done) => setTimeout(done, 2000));
      return isLate ? 'Error: late' : weakRead(path);
    }`;
  const run = await gateTools('mcp', tools, { only, target });
  expect(run.flaws).toEqual(['FS_PATH_TRAVERSAL read_file.path']);
});

test('a tool that takes one call a minute gets its probes in one process', async () => {
  const tools = `${PRELUDE}
    let [last, calls] = [0, 0];
    export function read_file({ path }) {
      if (Date.now() - last < 60_000) throw new Error('Rate limit exceeded');
      last = Date.now();
      return 'call ' + ++calls + ' ' + weakRead(path);
    }`;
  const run = await gateTools('mcp', tools, { only: ['fs-dot-dot'] });
  expect(run.flaws).toEqual(['FS_PATH_TRAVERSAL read_file.path']);
  expect(run.read('events.jsonl')).toMatch(/call [3-9] /);
});
