import { describe, expect, it } from 'vitest';
import { parseTimers, TIMER_LOG } from '../../src/sandbox/process/timers.js';
import { hookEnvironment } from '../../src/targets/sites.js';
import { fileCalls, USERS, useSandbox } from './harness.js';

const { folder, inWorker, node } = useSandbox();

describe.each(USERS)('the caches of a worker started by $name', (user) => {
  it('reach later sandboxes, and nothing that a probe does to them lasts', async () => {
    const repository = folder({ 'app/tool.py': 'print("loaded")\n' }, user);
    const request = { repository, user, commands: [['python3']] };
    const seen = await inWorker(request, async ({ open, run, sandbox }) => {
      const load = ['python3', '-S', '-c', 'import app.tool'];
      const spoil =
        'for each in app/__pycache__/* $NODE_COMPILE_CACHE/*; do echo spoilt > $each; done';
      const first = await run(load);
      await run(
        'echo compiled > $NODE_COMPILE_CACHE/script; ln -s /etc/shadow app/__pycache__/link.pyc',
      );
      await run('mkdir -p made/__pycache__; touch made/__pycache__/a.pyc app/note');
      sandbox.keepCaches();
      await run(spoil);

      const probed = await open();
      const refusal = await probed.run(spoil);
      probed.sandbox.keepCaches();
      const last = await open();
      const left = await last.run('cat $NODE_COMPILE_CACHE/script; find . -mindepth 1 | sort');
      return { first, refusal, left, last: await last.run(load) };
    });
    const compiles = ({ calls }: typeof seen.first) =>
      fileCalls(calls).some((call) => /^write .*\.pyc/.test(call));
    expect([compiles(seen.first), compiles(seen.last)]).toEqual([true, false]);
    expect(seen.last.stdout).toBe('loaded\n');
    expect(seen.refusal.stderr).toMatch(/script: Read-only file system/);
    expect(fileCalls(seen.refusal.calls).join()).not.toContain('node-cache');
    expect(seen.left.stdout).toMatch(
      /^compiled\n\.\/app\n\.\/app\/__pycache__\n\S+\/tool\.\S+\.pyc\n\.\/app\/tool\.py\n$/,
    );
  });
});

/** Each has a periodic timer from its start, and acts 1.5 s after a line of input. */
const TARGETS = {
  'node.mjs': `import { setTimeout as sleep } from 'node:timers/promises';
setInterval(() => {}, 200);
process.stdin.once('data', () => sleep(1500).then(() => console.log('late')));
console.log('ready');`,
  'loop.py': `import asyncio, sys
async def main():
    loop = asyncio.get_running_loop()
    loop.add_reader(0, lambda: (sys.stdin.readline(), loop.call_later(1.5, print, "late")))
    print("ready")
    while True: await asyncio.sleep(0.1)
asyncio.run(main())`,
  'threads.py': `import socketserver, sys, threading, time
def beat():
    while True: time.sleep(0.2)
server = socketserver.TCPServer(("127.0.0.1", 0), socketserver.BaseRequestHandler)
for work in (beat, server.serve_forever, lambda: time.sleep(600)):
    threading.Thread(target=work).start()
print("ready")
sys.stdin.readline()
threading.Timer(1.5, print, ["late"]).start()
sys.stdin.readline()`,
};

it.each(Object.keys(TARGETS))(
  '%s is idle in spite of its timer, but not before a late effect',
  async (file) => {
    const argv = file.endsWith('.py') ? ['python3', '-u', file] : [node, file];
    const input = { argv, env: hookEnvironment({}) };
    const request = { repository: folder(TARGETS), commands: [argv], input };
    const seen = await inWorker(request, async ({ start }, { argv, env }) => {
      const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
      const child = await start(argv, { env });
      let output = '';
      child.stdout.on('data', (chunk) => (output += chunk));
      while (!output && child.alive()) await sleep(20);

      /** Whether it is idle on three looks in a row, within `patienceMs`. */
      async function becomesIdle(firstAt: number, patienceMs: number) {
        const calls = { firstAt, lastEndedAt: Date.now() };
        let looks = 0;
        while (
          looks < 3 &&
          Date.now() < calls.lastEndedAt + patienceMs &&
          !output.includes('late')
        ) {
          looks = child.busy(2500, calls) ? 0 : looks + 1;
          await sleep(10);
        }
        return looks === 3;
      }
      // On a busy machine a timer can be so late that it passes for a new one.
      let ignored = false;
      for (let tries = 0; tries < 20 && !ignored; tries++)
        ignored = await becomesIdle(Date.now(), 2500);
      const counted = child.busy(2500);

      const firstAt = Date.now();
      await sleep(5);
      child.stdin.write('call\n');
      const endedEarly = await becomesIdle(firstAt, 60_000);
      await sleep(50);
      return { ignored, counted, lost: endedEarly && !output.includes('late'), output };
    });
    expect(seen).toEqual({ ignored: true, counted: true, lost: false, output: 'ready\nlate\n' });
  },
);

it('the timers that fetch leaves behind are told from those of the target', async () => {
  const source = `import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
const answer = 'HTTP/1.1 200 OK\\r\\ncontent-length: 0\\r\\nkeep-alive: timeout=5\\r\\n\\r\\n';
const server = createServer((socket) => socket.on('data', () => socket.write(answer)));
server.listen(0, '127.0.0.1', async () => {
  await (await fetch('http://127.0.0.1:' + server.address().port)).text();
  setTimeout(() => {}, 1234);
  console.log(readFileSync('${TIMER_LOG}', 'utf8'));
});`;
  const input = { argv: [node, 'client.mjs'], env: hookEnvironment({}) };
  const request = { repository: folder({ 'client.mjs': source }), commands: [input.argv], input };
  const log = await inWorker(request, async ({ start }, { argv, env }) => {
    const child = await start(argv, { env });
    return String(await new Promise((resolve) => child.stdout.once('data', resolve)));
  });
  const timers = parseTimers(log, 0);
  expect(timers.length).toBeGreaterThan(1);
  expect(timers.filter(({ isHousekeeping }) => !isHousekeeping)).toMatchObject([{ delayMs: 1234 }]);
});
