/** The part of a tool's baseline that tries other values for the arguments that have not got anywhere. */
import { type CallTemplate, withStyle } from '../../cases/calls/call-template.js';
import { AFTER_BASE_URL } from '../../cases/calls/styles.js';
import { firstOfEach } from '../../common/lists.js';
import type { Baseline } from '../baseline.js';
import type { TrialSender } from '../trial-sender.js';
import { omissionTemplates } from './optional.js';
import { followRefusals } from './refusals.js';
import { rescueTemplates, withEveryArgument, withLikelyStyle } from './templates.js';

export async function rescue(
  baseline: Baseline,
  sender: TrialSender,
  base: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const unreached = baseline.unreached();
  const refused = baseline.plain().filter((trial) => trial.refused);
  const usual = baseline.trialOf(base)?.outline;
  const refusals = firstOfEach(
    unreached.flatMap((slot) => refused.find((trial) => trial.has(slot)) ?? []),
    // The refusal that the base call gets too is about no added argument, so it is followed once.
    (trial) => (trial.outline === usual ? usual : baseline.callKey(trial.template)),
  );
  // Arguments that go together get to the check of their values only in the call that has them all.
  const full = unreached.length > 1 && baseline.trialOf(withEveryArgument(tool, base, setup));
  if (full && full.refused && refusals.every(({ outline }) => outline !== full.outline))
    refusals.push(full);
  const following = followRefusals(baseline, sender, refusals, (trials) => {
    const open = baseline.unreached();
    return trials.filter((trial) => open.some((slot) => trial.has(slot)));
  });
  const trying = sender.attempt([
    ...unreached.flatMap((slot) => rescueTemplates(tool, slot, base, baseline)),
    // Another argument may take its place, or rule it out.
    ...unreached.flatMap((slot) =>
      omissionTemplates(tool, withLikelyStyle(tool, base, slot, setup), slot),
    ),
    ...tool.signature.slots
      .filter((slot) => baseline.trials.some((trial) => trial.mangles(slot)))
      .map((slot) => withStyle(base, slot, AFTER_BASE_URL)),
  ]);
  await Promise.all([following, trying]);
  await sender.readReplies();
}
