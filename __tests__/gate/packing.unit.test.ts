import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pack, packKept } from '../../src/execution/packing.js';

const waves = fc
  .array(fc.integer({ min: 1, max: 120 }), { maxLength: 80 })
  .map((sizes) => sizes.map((size) => ({ group: Array<null>(size).fill(null) })));

it('puts every group into one job, in its order', () => {
  fc.assert(
    fc.property(waves, (wave) => {
      for (const jobs of [pack(wave), packKept(wave).map(([, requests]) => requests)]) {
        expect(jobs.flat().map((request) => wave.indexOf(request))).toEqual([...wave.keys()]);
        expect(jobs.every((job) => job.length > 0)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

it('starts fewer sandboxes for calls that only make requests', () => {
  const wave = (isQuick: boolean) =>
    Array.from({ length: 80 }, () => ({
      group: Array<null>(100).fill(null),
      options: { isQuick },
    }));
  expect(pack(wave(true)).length).toBeLessThan(pack(wave(false)).length);
});

it('shares a small wave only with a second sandbox that runs already', () => {
  const wave = Array.from({ length: 4 }, () => ({ group: Array<null>(5).fill(null) }));
  expect(packKept(wave, 1).map(([sandbox]) => sandbox)).toEqual([0]);
  expect(packKept(wave, 2).map(([sandbox]) => sandbox)).toEqual([0, 1]);
  expect(packKept(wave, 1, 200).map(([sandbox]) => sandbox)).toEqual([0, 1]);
});
