/** The part of a tool's baseline that puts into an argument what the code looks for in it. */
import { type CallTemplate, withCondition, withStyle } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Baseline } from '../baseline.js';
import { surroundingsInSource } from '../source/hints.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

/** Most such tests are guards, or belong to another value of that name. So only a call that does other work is kept. */
export async function trySoughtTexts(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  template: CallTemplate,
): Promise<void> {
  const templates = surroundingsInSource(baseline.tool, slot, baseline.setup).map(
    (around, index): CallTemplate => ({
      ...withCondition(withStyle(template, slot, { kind: 'text' }), `sought${index + 1}`),
      position: { kind: 'inside', ...around, slot: slot.name },
    }),
  );
  const usual = new Set(baseline.sinks().map(({ kind }) => kind));
  const doesOtherWork = ({ sinks }: Trial): boolean =>
    sinks.some(({ kind, work }) => work && !usual.has(kind));
  baseline.keep((await sender.send(baseline.untried(templates))).filter(doesOtherWork));
}
