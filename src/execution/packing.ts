/** Cuts a wave of calls into jobs, the same way whatever `--jobs` is, so that a stateful target gives the same results. */

const SANDBOXES_FOR_A_WAVE = 4;
const FEWEST_CALLS = 100;
/** For one job. A fresh sandbox is filled further, since a real server may take seconds to start and end. */
const MOST_CALLS = { kept: 500, fresh: 1000 };

/** From so many calls on, a wave pays for the start of two kept sandboxes, and of four. */
const CALLS_FOR_KEPT = { two: 60, four: 1600 };
/** From so many on, it is shared with a second one that runs already. */
const CALLS_TO_SHARE = 12;
/** A baseline that has made so many calls in small waves pays for a second one too. */
const CALLS_OF_LONG_BASELINE = 80;

/** A call that only asks a mock takes a fraction of the time of one that starts a program. */
const QUICK_CALL = 0.4;

interface Sized {
  group: unknown[];
  options?: { isQuick?: boolean };
}

export function callsIn(wave: Sized[]): number {
  return wave.reduce((sum, { group }) => sum + group.length, 0);
}

function workIn(wave: Sized[]): number {
  const quick = callsIn(wave.filter(({ options }) => options?.isQuick));
  return callsIn(wave) - quick * (1 - QUICK_CALL);
}

/** One list for each fresh sandbox. */
export function pack<T extends Sized>(wave: T[]): T[][] {
  const total = workIn(wave);
  // A power of two keeps two or four workers equally busy.
  const wanted = Math.min(SANDBOXES_FOR_A_WAVE, 2 ** Math.floor(Math.log2(total / FEWEST_CALLS)));
  const needed = total / MOST_CALLS.fresh;
  return cut(wave, Math.max(1, wanted, needed > 1 ? 2 * Math.ceil(needed / 2) : 1));
}

/** Lists that each name a kept sandbox by its number. Those with the same number run in turn. */
export function packKept<T extends Sized>(
  wave: T[],
  running = 1,
  callsSoFar = 0,
): [sandbox: number, requests: T[]][] {
  const [total, work] = [callsIn(wave), workIn(wave)];
  const hasSecond = running > 1 || callsSoFar >= CALLS_OF_LONG_BASELINE;
  const isShared = total >= CALLS_FOR_KEPT.two || (hasSecond && work >= CALLS_TO_SHARE);
  const sandboxes = work >= CALLS_FOR_KEPT.four ? 4 : isShared ? 2 : 1;
  const jobs = sandboxes * Math.max(1, Math.ceil(total / sandboxes / MOST_CALLS.kept));
  return cut(wave, jobs).map((requests, index) => [index % sandboxes, requests]);
}

/** At most `count` lists of about the same number of calls. No group is split. */
function cut<T extends Sized>(wave: T[], count: number): T[][] {
  const size = callsIn(wave) / count;
  const packed: T[][] = [];
  let room = 0;
  for (const request of wave) {
    if (room <= 0) {
      packed.push([]);
      room = size;
    }
    packed.at(-1)?.push(request);
    room -= request.group.length;
  }
  return packed;
}
