import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import type { StartJob } from '../../src/events/jobs/job.js';
import type { Pool } from '../../src/execution/pool.js';
import { FOR_BASELINE, FOR_PROBES, Spares } from '../../src/execution/spares.js';

function sparesOn(freeTurns: number) {
  const started: StartJob[] = [];
  const released: string[] = [];
  const pool = {
    size: 2,
    freeTurns,
    runAhead: async (job: StartJob) => (started.push(job), { background: [] }),
    release: (names: string[]) => released.push(...names),
  };
  return { spares: new Spares(pool as unknown as Pool, false), started, released };
}

/** Each start asks for the next, two turns of the event loop later. */
async function settled() {
  for (let turn = 0; turn < 20; turn++) await sleep(0);
}

it('starts one for each group that waits, however often it is told of them', async () => {
  const { spares, started } = sparesOn(2);
  for (let wave = 0; wave < 3; wave++) {
    spares.awaitedBy([FOR_BASELINE, FOR_BASELINE]);
    await settled();
  }
  expect(started.map(({ lookups }) => lookups)).toEqual([true, true]);
});

it('starts none while every core is busy', async () => {
  const { spares, started } = sparesOn(0);
  spares.expect(FOR_PROBES);
  await settled();
  expect(started).toEqual([]);
});

it('gives what the baseline has left to a job that any will do for, and none twice', async () => {
  const { spares, started } = sparesOn(2);
  spares.expect(FOR_PROBES, FOR_BASELINE);
  await settled();
  spares.endBaseline();
  const [forProbes, forBaseline] = started.map(({ keep }) => keep);
  expect([spares.takeAny(), spares.takeAny(), spares.takeAny()]).toEqual([
    forBaseline,
    forProbes,
    undefined,
  ]);
});

it('lets the untaken ones go when it stops', async () => {
  const { spares, started, released } = sparesOn(2);
  spares.expect(FOR_PROBES, FOR_BASELINE);
  await settled();
  spares.take(FOR_PROBES);
  spares.stop();
  expect(released).toEqual([started[1]?.keep]);
});
