/** V8's settings for a run of many calls. A small run is left alone, since a changed flag makes Node compile its own modules anew. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

export const MANY_CALLS = 250;

/** By Node's major version, since V8 complains of a flag that it does not know. */
const LATER_OPTIMISING: Record<number, string> = {
  20: '--interrupt-budget=1000000',
  22: '--invocation-count-for-turbofan=30000',
  24: '--invocation-count-for-turbofan=30000',
};

/** No function is hot enough to repay the optimising compiler, whose threads take cores from the target. */
export function optimiseLater(): void {
  const flag = LATER_OPTIMISING[parseInt(process.versions.node)];
  if (flag) setFlagsFromString(flag);
}

/**
 * On a machine with memory to spare, V8 lets the heap grow to four times what is alive before it
 * collects, and the spent reports of many calls fill that room.
 */
export function collectSooner(): void {
  setFlagsFromString('--heap-growing-percent=8');
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** Gives back what a finished stage held, before the next one asks for more. */
export function collectNow(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
