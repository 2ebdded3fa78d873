import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import signal
import subprocess
import threading


def _note(text, wait):
    if text.startswith("~"):
        wait()
    return subprocess.run(["echo", "--", text], capture_output=True).stdout


def deadlocks(path):
    return _note(path, threading.Event().wait)


def waits(path):
    return _note(path, lambda: subprocess.run(["sleep", "3"]))


def is_woken(path):
    def wait():
        signal.signal(signal.SIGALRM, lambda *_: None)
        signal.alarm(3)
        signal.pause()

    return _note(path, wait)
`;

test('a call that nothing can end is given up, and one that a timer ends is waited for', async () => {
  const run = await gateTools('mcp', 'waits.py', {
    files: { 'waits.py': TOOLS },
    only: ['fs-tilde/*/path/home'],
    // Were the deadlock waited out, the test itself would time out.
    target: { timeout: '1h' },
  });
  const byTool = Object.fromEntries(run.record.results.map((result) => [result.tool, result]));
  expect(byTool.deadlocks).toMatchObject({
    status: 'timeout',
    verdict: 'inconclusive',
    reason: expect.stringContaining('had nothing left to run'),
  });
  expect([byTool.waits?.status, byTool.is_woken?.status]).toEqual(['completed', 'completed']);
});
