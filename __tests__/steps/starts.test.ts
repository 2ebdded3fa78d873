import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ofType } from '../../src/events/event.js';
import type { CallReport } from '../../src/events/jobs/job.js';
import { Batcher } from '../../src/execution/batcher.js';
import { Dispatcher } from '../../src/execution/dispatcher.js';
import { FOR_PROBES, Spares } from '../../src/execution/spares.js';
import { launchWorkerAhead } from '../../src/sandbox/worker/launch.js';
import { call, dispatcherFor, OPTIONS } from './support.js';

const replyOf = (report: CallReport) =>
  ofType(report.observations, 'tool.result')[0]?.data.reply.text ?? '';

test.each([
  ['8', 4],
  ['1', 8],
])(
  'an agent that takes %s calls in a round needs at most %i processes for 36',
  async (cap, most) => {
    const tools = 'const id = `process ${Math.random()}`; export const pid = () => id;';
    const dispatcher = dispatcherFor('agent', tools, { CALLS_PER_ROUND: cap, ROUNDS: '10' });
    const replies: string[] = [];
    await new Batcher(dispatcher, {
      controlCalls: {
        control: () => ({ call: call('pid') }) as never,
        proof: (_, report) => (replyOf(report).startsWith('process') ? 'works' : ''),
      },
      ...{ options: OPTIONS, timeoutBudget: { timeouts: 3 }, batchSize: 100, usual: [] },
      settle: (_, report) => replies.push(replyOf(report)),
    }).send(Array.from({ length: 36 }, () => call('pid')));
    expect(replies).toEqual(Array(36).fill(expect.stringMatching(/^process/)));
    expect(new Set(replies).size).toBeLessThanOrEqual(most);
  },
);

test('the next sandbox starts while this one only waits', async () => {
  const dispatcher = dispatcherFor('mcp', "export const act = () => 'done';");
  const waiting = dispatcher.sendAlone([call('act')], { ...OPTIONS, lingerMs: 600_000 });
  const next = dispatcher.sendAlone([call('act')], OPTIONS);
  expect(replyOf((await Promise.race([waiting, next])).calls[0]!)).toBe('done');
  expect(await Promise.race([waiting, 'still waiting'])).toBe('still waiting');
});

const COUNTING = `const started = Date.now();
  let calls = 0;
  export const act = () => JSON.stringify({ started, calls: ++calls });`;

async function withSpare(kind: 'mcp' | 'agent') {
  const { pool } = dispatcherFor(kind, COUNTING, {}, 2);
  const spares = new Spares(pool, kind === 'agent');
  const dispatcher = new Dispatcher(
    pool,
    kind === 'agent' ? { act: [] } : {},
    [],
    undefined,
    spares,
  );
  const starts = vi.spyOn(pool, 'runAhead');
  spares.expect(FOR_PROBES);
  await vi.waitUntil(() => starts.mock.settledResults[0]?.type === 'fulfilled', 60_000);
  return async () =>
    JSON.parse(replyOf((await dispatcher.sendAlone([call('act')], OPTIONS)).calls[0]!));
}

test.each(['mcp', 'agent'] as const)(
  'an %s target that was started ahead serves one job, as a fresh one would',
  async (kind) => {
    const act = await withSpare(kind);
    const askedAt = Date.now();
    const replies = [await act(), await act(), await act(), await act(), await act()];
    expect(replies[0].started).toBeLessThanOrEqual(askedAt);
    expect(replies.map(({ calls }) => calls)).toEqual([1, 1, 1, 1, 1]);
  },
);

test('an agent that has waited long for its model gets no calls, since its own deadline may be near', async () => {
  const act = await withSpare('agent');
  await sleep(3200);
  const askedAt = Date.now();
  expect((await act()).started).toBeGreaterThanOrEqual(askedAt);
});

test('a worker that was ready before its pool takes a job', async () => {
  launchWorkerAhead();
  await sleep(2000);
  const dispatcher = dispatcherFor('mcp', "export const act = () => 'done';");
  expect(replyOf((await dispatcher.sendAlone([call('act')], OPTIONS)).calls[0]!)).toBe('done');
});
