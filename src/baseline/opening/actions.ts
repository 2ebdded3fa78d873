/** For a tool with several actions, each of which needs some of its optional arguments and refuses or ignores the rest. */
import type { CallTemplate } from '../../cases/call-template.js';
import type { Baseline } from '../baseline.js';
import { branchName } from '../branches/names.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { namedOptionalTemplates } from './optional.js';
import { distinctRefusals } from './refusals.js';
import { branchesOf, withEveryArgument, withLikelyStyle } from './templates.js';

/** An action may name one missing argument at a time. */
const MOST_ROUNDS = 4;

/** Gives each action all arguments at once. Where it refuses that, finds a call that it takes, and adds each to that. */
export async function tryEachAction(
  baseline: Baseline,
  sender: TrialSender,
  base: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const { slots } = tool.signature;
  const actions = branchesOf(tool, base);
  if (actions.length < 2 || slots.every(({ required }) => required)) return;
  const trying = actions.map(async (action) => {
    const full = withEveryArgument(tool, action, setup);
    await sender.attempt([full]);
    const trial = baseline.trialOf(full);
    const working = trial && !works(trial) && (await workingCall(baseline, sender, action));
    if (working)
      await sender.attempt(
        slots.map((slot) => withLikelyStyle(tool, working.template, slot, setup)),
      );
  });
  await Promise.all(trying);
}

/** A tool may do its work, and then fail on a mock's answer. */
function works(trial: Trial): boolean {
  return !trial.refused || trial.didWork();
}

async function workingCall(
  baseline: Baseline,
  sender: TrialSender,
  action: CallTemplate,
): Promise<Trial | undefined> {
  const { tool, setup } = baseline;
  const seen = new Set<string>();
  await sender.attempt([action]);
  const known = baseline.trials.filter(
    ({ template }) => branchName(template) === branchName(action),
  );
  let trials = [baseline.trialOf(action) ?? [], known.filter(works)].flat();
  for (let round = 0; round < MOST_ROUNDS && !trials.some(works); round++) {
    const refusals = distinctRefusals(trials.filter(({ outline }) => !seen.has(outline)));
    for (const { outline } of refusals) seen.add(outline);
    const templates = refusals.flatMap((trial) => namedOptionalTemplates(tool, trial, setup));
    await sender.attempt(templates);
    trials = templates.flatMap((template) => baseline.trialOf(template) ?? []);
  }
  return trials.find(works);
}
