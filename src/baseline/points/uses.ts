import type { Trial } from '../trial.js';

/** What is done with each argument, and in which context, whatever the file's name or the route is. */
export function usesIn(trial: Trial): string[] {
  return trial.used().flatMap((slot) => {
    const operations = trial
      .sinksOf(slot)
      .map(({ kind, label }) => (kind === 'request' || kind === 'dns' ? [kind] : [kind, label]));
    const contexts = trial.flowsOf(slot).map(({ sink, tags, close }) => [sink, tags, close]);
    return [...operations, ...contexts].map((use) => JSON.stringify([slot.name, use]));
  });
}

/** A test for whether a trial has a use that none of these has. */
export function hasUseBeyond(others: Trial[]): (trial: Trial) => boolean {
  const known = new Set(others.flatMap(usesIn));
  return (trial) => usesIn(trial).some((use) => !known.has(use));
}
