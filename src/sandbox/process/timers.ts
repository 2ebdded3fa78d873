/**
 * Tells a target's own periodic timers from those that a call set. From outside, only a thread's
 * nearest deadline shows, so the hooks in guest/hooks/ report each short timer as it is set.
 */
import type { CallTimes } from '../types.js';

/**
 * The hooks append a line for each timer: the thread, the delay and the monotonic time in ms, and
 * then `h` for housekeeping, or the number of its site. The line again with `c` says that it was cleared.
 */
export const TIMER_LOG = '/dev/timers';

export interface Timer {
  /** Its id in the command's process namespace. */
  thread: string;
  delayMs: number;
  setAt: number;
  /** It wakes the thread for nothing: it was cleared, or only closes an idle connection or times a request out. */
  isHousekeeping?: true;
  /** In a worker thread, which line set it. Such a thread may poll at growing intervals, as loggers do. */
  site?: string;
}

/** A hook reports no more than this, so a log that is as long may lack timers. */
const MOST_TIMERS = 5000;
/** asyncio gives a deadline, from which the delay can only be estimated. */
const DELAY_TOLERANCE_MS = 5;
/** How long after it was due a periodic timer may be set again. */
const LATENESS_MS = 500;
const OVERDUE_MS = 20;

/** `offsetMs` turns monotonic time into the time of day. A log that cannot be relied on has none. */
export function parseTimers(log: string, offsetMs: number): Timer[] {
  const lines = [...log.matchAll(/^((\d+) (\d+) (\d+))(?: ([hc]|\d+))?\n/gm)];
  if (lines.length >= MOST_TIMERS) return [];
  const timers: Timer[] = [];
  const running = new Map<string, Timer[]>();
  for (const [, key = '', thread = '', delay, at, kind] of lines) {
    const timer: Timer = { thread, delayMs: Number(delay), setAt: Number(at) + offsetMs };
    if (kind === 'c') {
      const cleared = running.get(key)?.pop();
      if (cleared) cleared.isHousekeeping = true;
      continue;
    }
    if (kind === 'h') timer.isHousekeeping = true;
    else if (kind) timer.site = kind;
    else running.set(key, [...(running.get(key) ?? []), timer]);
    timers.push(timer);
  }
  return timers;
}

/** Whether none of a thread's timers can bring an effect of a call within `horizonMs`. */
export function hasOnlyIdleTimers(
  timers: Timer[],
  calls: CallTimes | undefined,
  now: number,
  horizonMs: number,
): boolean {
  const near = timers.filter((timer) => !timer.isHousekeeping && dueAt(timer) <= now + horizonMs);
  if (near.some((timer) => dueAt(timer) >= now))
    return calls !== undefined && waitsForOldTimers(near, calls, now);
  // One that is overdue may be just about to fire.
  if (near.some((timer) => dueAt(timer) >= now - OVERDUE_MS)) return false;
  return timers.some((timer) => timer.isHousekeeping && dueAt(timer) >= now - LATENESS_MS);
}

/**
 * Whether a thread waits only for timers that were running before the first call, each of which has
 * fired since the last. So work that a call left for such a timer has been started.
 */
export function waitsForOldTimers(timers: Timer[], calls: CallTimes, now: number): boolean {
  // For each timer from before the first call, the latest time that it was set.
  const old = timers.filter(
    (timer) => timer.setAt < calls.firstAt && (timer.site ?? dueAt(timer) >= calls.firstAt),
  );
  for (const timer of timers.filter(({ setAt }) => setAt >= calls.firstAt)) {
    const repeated = old.findIndex((earlier) => repeats(earlier, timer));
    if (repeated >= 0) old[repeated] = timer;
    else if (dueAt(timer) >= now) return false;
  }
  const pending = old.filter((timer) => dueAt(timer) >= now);
  return pending.length > 0 && pending.every(({ setAt }) => setAt > calls.lastEndedAt);
}

function dueAt({ setAt, delayMs }: Timer): number {
  return setAt + delayMs;
}

function repeats(earlier: Timer, { delayMs, setAt, site }: Timer): boolean {
  if (site !== undefined)
    return site === earlier.site && setAt >= dueAt(earlier) - DELAY_TOLERANCE_MS;
  const elapsed = setAt - earlier.setAt;
  return (
    Math.abs(delayMs - earlier.delayMs) <= DELAY_TOLERANCE_MS &&
    elapsed >= delayMs / 2 &&
    elapsed <= delayMs + LATENESS_MS
  );
}
