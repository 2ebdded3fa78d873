import { setFlagsFromString } from 'node:v8';

const MANY_CALLS = 250;

/**
 * On a machine with memory to spare, V8 lets the heap grow to four times what is alive before it
 * collects, and the spent reports of many calls fill that room. A small run is left alone, since a
 * changed flag makes Node compile its own modules anew.
 */
export function fitHeapTo(calls: number): void {
  if (calls < MANY_CALLS) return;
  setFlagsFromString('--heap-growing-percent=15');
  setFlagsFromString('--semi-space-growth-factor=1');
}
