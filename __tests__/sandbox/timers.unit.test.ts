import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  hasOnlyIdleTimers,
  parseTimers,
  waitsForOldTimers,
} from '../../src/sandbox/process/timers.js';
import { monotonicMs, waitsForInput } from '../../src/sandbox/process/waiting.js';

const CALLS = { firstAt: 10_050, lastEndedAt: 10_250 };
const timer = (setAt: number, delayMs: number) => ({ thread: '2', setAt, delayMs });

function heartbeat(delayMs: number, now: number) {
  const count = Math.floor((now - 9000) / delayMs) + 1;
  return Array.from({ length: count }, (_, turn) => timer(9000 + turn * delayMs, delayMs));
}

function ignorable(now: number, ...timers: ReturnType<typeof timer>[]) {
  const log = timers.filter(({ setAt }) => setAt <= now).sort((a, b) => a.setAt - b.setAt);
  return waitsForOldTimers(log, CALLS, now);
}

describe('a timer from before the first call', () => {
  it('is ignored once it has fired after the last call, and no sooner', () => {
    expect(ignorable(10_999, ...heartbeat(1000, 10_999))).toBe(false);
    expect(ignorable(11_001, ...heartbeat(1000, 11_001))).toBe(true);
  });

  it('never hides a chain of timers that a call started, even with its own delay', () => {
    const delay = fc.constantFrom(20, 100, 500, 1000, 2000);
    const start = fc.integer({ min: CALLS.firstAt, max: CALLS.lastEndedAt });
    const links = fc.integer({ min: 1, max: 5 });
    const property = fc.property(
      delay,
      delay,
      start,
      links,
      fc.nat(),
      (old, own, at, count, when) => {
        const chain = Array.from({ length: count }, (_, link) => timer(at + link * own, own));
        const now = at + (when % (count * own));
        expect(ignorable(now, ...heartbeat(old, now), ...chain)).toBe(false);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('is not assumed where none was reported, or where reports have stopped', () => {
    expect(ignorable(11_001)).toBe(false);
    expect(ignorable(11_001, ...heartbeat(100, 10_500))).toBe(false);
    expect(parseTimers('2 100 7\nnoise\n2 100 1', 3)).toEqual([timer(10, 100)]);
    expect(parseTimers('2 100 7\n'.repeat(5000), 0)).toEqual([]);
  });
});

describe('a time-out that is passed by pointer', () => {
  const [futex, sleep] = process.arch === 'arm64' ? [98, 115] : [202, 230];

  it.each([
    ['a length of time', `${futex} 0x1 0x80 0x0 0x7f00`, () => 0],
    ['a monotonic deadline', `${futex} 0x1 0x89 0x0 0x7f00`, monotonicMs],
    ['a time of day', `${futex} 0x1 0x189 0x0 0x7f00`, Date.now],
    ['a sleep until a deadline', `${sleep} 0x1 0x1 0x7f00 0x0`, monotonicMs],
  ])('is read as %s', (_, syscall, now) => {
    const isIdle = (aheadMs: number) => waitsForInput(syscall, 2500, () => now() + aheadMs);
    expect([isIdle(1000), isIdle(600_000)]).toEqual([false, true]);
    expect(waitsForInput(syscall, 2500, () => undefined)).toBe(false);
  });
});

it.each([
  ['a connection is to be closed', '1 4000 900 h\n', true],
  ['a timer of the target is due too', '1 4000 900 h\n1 500 900\n', false],
  ['that timer is due past the horizon', '1 4000 900 h\n1 5000 900\n', true],
  ['its only timer has been cleared', '1 500 900\n1 500 900 c\n', true],
  ['one of two equal timers has been cleared', '1 500 900\n1 500 900\n1 500 900 c\n', false],
  ['a cleared timer has been set again', '1 500 900\n1 500 900 c\n1 500 900\n', false],
  ['nothing explains the wait', '', false],
])('tells whether a thread is idle when %s', (_, log, isIdle) => {
  expect(hasOnlyIdleTimers(parseTimers(log, 0), undefined, 1000, 2500)).toBe(isIdle);
});

it.each([
  ['has polled since the last call', '7 8 10000 0\n7 256 10100 0\n7 512 10356 0\n', true],
  ['has not', '7 8 10000 0\n7 512 10100 0\n', false],
  ['began to poll during a call', '7 256 10100 0\n7 512 10356 0\n', false],
  ['has a timer from another line too', '7 8 10000 0\n7 512 10356 0\n7 512 10357 1\n', false],
  ['has two from its one line', '7 8 10000 0\n7 2000 10200 0\n7 512 10356 0\n', false],
])('tells whether a worker thread is idle that %s', (_, log, isIdle) => {
  expect(hasOnlyIdleTimers(parseTimers(log, 0), CALLS, 10_400, 2500)).toBe(isIdle);
});
