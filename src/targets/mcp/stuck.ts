/** A server that has deadlocked, or whose child reads its input, need not use up the time-out. */
import type { TargetProcess } from '../driver.js';
import { TimedOut } from './transports/message.js';

const LOOK_EVERY_MS = 100;
/** One look could fall on a moment in which it waits for a mock. */
const LOOKS = 20;

export class Stuck extends TimedOut {}

/** Calls back once the process has been stuck at every look for a while. Clear the interval to stop. */
export function whenStuck(
  process: TargetProcess,
  horizonMs: number,
  callback: () => void,
): NodeJS.Timeout {
  let looks = 0;
  return setInterval(() => {
    looks = process.stuck(horizonMs) ? looks + 1 : 0;
    if (looks === LOOKS) callback();
  }, LOOK_EVERY_MS);
}
