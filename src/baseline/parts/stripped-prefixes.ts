/** Finds the prefixes that a tool cuts off a path. Its guard may have judged the path with the prefix still on. */
import { type CallTemplate, withCondition, withStyle } from '../../cases/calls/call-template.js';
import { likelyShape } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import { pathStyle } from '../../cases/calls/styles.js';
import type { Baseline } from '../baseline.js';
import { strippedInSource } from '../source/position-hints.js';
import type { TrialSender } from '../trial-sender.js';

export async function tryStrippedPrefixes(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  template: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const own = template.styles[slot.name];
  const style =
    own?.kind === 'path' ? { ...own, lead: '' } : pathStyle(slot, likelyShape(tool, slot), '');
  const trials = await sender.send(
    strippedInSource(tool, slot, setup).map((before, index) => ({
      ...withCondition(withStyle(template, slot, style), `prefix${index + 1}`),
      position: { kind: 'inside', before, after: '', slot: slot.name },
    })),
  );
  // The file was planted under the name without the prefix.
  baseline.keep(trials.filter((trial) => trial.usedPlant(slot)));
}
