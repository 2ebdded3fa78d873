import type { Baseline } from '../baseline.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

/** A value with no marker is known only by its window, and in an agent's round it has none. */
export async function followUnmarked(
  baseline: Baseline,
  sender: TrialSender,
  trials: Trial[],
): Promise<void> {
  const { tool, setup } = baseline;
  if (setup.target.kind !== 'agent' || !baseline.reference()) return;
  const unreached = baseline.unreached();
  const unmarked = tool.signature.slots.flatMap((slot) => {
    const isMarked = (trial: Trial): boolean => Boolean(trial.control.sent[slot.name]?.marked);
    const all = trials.filter((trial) => trial.has(slot));
    const own = all.filter((trial) => !isMarked(trial));
    const taken = own.find(({ refused }) => !refused);
    if (unreached.includes(slot)) return taken ?? own[0] ?? [];
    // A reply has shown that it is taken, but not where it goes.
    const isKnown = all.some(
      (trial) => trial.getsToSink(slot) || (isMarked(trial) && !trial.refused),
    );
    return isKnown || slot.isFlag ? [] : (taken ?? []);
  });
  baseline.keep(await sender.sendAlone([...new Set(unmarked.map(({ template }) => template))]));
}
