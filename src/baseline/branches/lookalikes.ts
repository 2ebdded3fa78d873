/** Gives texts values that look like a URL or a path, since a tool may then treat them as one. */
import { type CallTemplate, withStyle } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import { lookalikeStyles } from '../../cases/calls/styles.js';
import type { Baseline } from '../baseline.js';
import { withEveryArgument } from '../opening/templates.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

export async function tryLookalikes(
  baseline: Baseline,
  sender: TrialSender,
  base: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const texts = tool.signature.slots.filter((slot) => lookalikeStyles(tool, slot, setup)[0]);
  const mayShare = texts.length > 1 && baseline.trialOf(base)?.onlySends();
  const open = mayShare ? await notJustSentOn(baseline, sender, base, texts) : texts;
  await sender.attempt(
    open.flatMap((slot) =>
      lookalikeStyles(tool, slot, setup).map((style) => withStyle(base, slot, style)),
    ),
  );
}

/** Tries all the texts at once, and returns those that did not go into the requests as any other value does. */
async function notJustSentOn(
  { tool, setup }: Baseline,
  sender: TrialSender,
  base: CallTemplate,
  texts: Slot[],
): Promise<Slot[]> {
  const full = withEveryArgument(tool, base, setup);
  const together: CallTemplate[] = [];
  for (const slot of texts) {
    for (const [index, style] of lookalikeStyles(tool, slot, setup).entries())
      together[index] = withStyle(together[index] ?? full, slot, style);
  }
  const [usual, ...others] = await sender.send([full, ...together]);
  if (!usual?.onlySends()) return texts;
  const isAlike = (trial: Trial, slot: Slot): boolean =>
    trial.onlySends() &&
    trial.conduct() === usual.conduct() &&
    trial.getsToSink(slot) &&
    contextsOf(trial, slot) === contextsOf(usual, slot);
  return texts.filter((slot) => !others.every((trial) => isAlike(trial, slot)));
}

function contextsOf(trial: Trial, slot: Slot): string {
  const looksUp = trial.sinksOf(slot).some(({ kind }) => kind === 'dns');
  return JSON.stringify([looksUp, [...new Set(trial.flowsOf(slot).map(({ tags }) => `${tags}`))]]);
}
