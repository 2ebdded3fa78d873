/** Chooses among the trials of a tool the ones that its probes will vary. */
import type { Slot } from '../../cases/tools/slots.js';
import { highest } from '../../common/lists.js';
import type { Trial } from '../trial.js';

export const MOST_CARRIERS = 5;

/** The control that best shows a probe of the slot to have run: one with a marker can share a round. */
export function bestFor(slot: Slot, reaching: Trial[]): Trial | undefined {
  return highest(reaching, (trial) => meritOf(trial, slot));
}

/** For each slot one of its best trials, with as few different trials as a greedy choice gives. */
export function coverOf(
  slots: Slot[],
  trials: Trial[],
  suits = (trial: Trial, slot: Slot): boolean => trial.reaches(slot),
): Map<Slot, Trial> {
  const served = new Map(trials.map((trial) => [trial, [] as Slot[]]));
  for (const slot of slots) {
    const own = trials.filter((trial) => suits(trial, slot));
    const top = Math.max(...own.map((trial) => meritOf(trial, slot)));
    for (const trial of own) if (meritOf(trial, slot) === top) served.get(trial)?.push(slot);
  }
  const cover = new Map<Slot, Trial>();
  const open = (trial: Trial): Slot[] =>
    served.get(trial)?.filter((slot) => !cover.has(slot)) ?? [];
  // An optional argument may send the call another way, so the required ones go without it.
  const [plainest] = trials.filter((trial) => open(trial).length > 0);
  for (
    let next = plainest;
    next && open(next).length > 0;
    next = highest(trials, (trial) => open(trial).length)
  ) {
    for (const slot of open(next)) cover.set(slot, next);
  }
  return cover;
}

function meritOf(trial: Trial, slot: Slot): number {
  const merits = [
    !trial.template.upstream,
    trial.report.status === 'completed',
    trial.sinksOf(slot).some(({ kind }) => kind !== 'dns' && kind !== 'lookup'),
    Boolean(trial.template.later) &&
      trial.sinksOf(slot).some(({ work, stored }) => work && !stored),
    trial.control.sent[slot.name]?.marked,
    trial.usedPlant(slot),
    !trial.refused,
    !trial.copiesWorkspace(),
  ];
  return merits.reduce((sum, merit) => sum * 2 + Number(Boolean(merit)), 0);
}
