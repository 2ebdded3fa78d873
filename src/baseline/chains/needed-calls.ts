/** Benign calls share sandboxes, so a tool may have worked only on what another had stored. A probe has no such luck. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import type { Baseline } from '../baseline.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { afterCall, type WorkingCall } from './links.js';
import { isOnlyData, keepsValues } from './stored.js';

const MOST_MAKERS = 6;

/** The tool's call after the one that it needs, if it does not work by itself. */
export async function findNeededCall(
  baseline: Baseline,
  sender: TrialSender,
  makersOf: () => Promise<WorkingCall[]>,
): Promise<Trial | undefined> {
  const plain = baseline.plain();
  const usual = plain.find((trial) => trial.isTaken() && actsLocally(trial));
  if (!usual || usual.template.earlier || usual.report.lateMs !== undefined) return undefined;
  const apart = keepsValues(baseline.tool, plain) ? 'storing' : 'not storing';
  const getsAsFar = (trial: Trial): boolean =>
    usual.used().every((slot) => trial.getsToSink(slot) || !usual.getsToSink(slot));
  if ((await sender.send([usual.template], { lookups: true, lingerMs: 0, apart })).every(getsAsFar))
    return undefined;
  if ((await sender.sendAlone([usual.template])).every(getsAsFar)) return undefined;

  for (const maker of (await makersOf()).slice(0, MOST_MAKERS)) {
    const chains = plainestChains(baseline, usual, maker);
    const working = (await sender.sendAlone(chains)).find(getsAsFar);
    if (working) return working;
  }
  return undefined;
}

/** A tool may use its values only where it finds a record, and there is none yet. This is its call after one is made. */
export async function findCallWithRecord(
  baseline: Baseline,
  sender: TrialSender,
  makersOf: () => Promise<WorkingCall[]>,
): Promise<Trial | undefined> {
  const usual = baseline.best();
  const usesValue = (trial: Trial): boolean =>
    trial.used().some((slot) => !isOnlyData(slot, trial));
  const hasText = Object.values(usual?.control.sent ?? {}).some(({ marked }) => marked);
  if (!usual?.isTaken() || !hasText || usual.template.earlier) return undefined;
  // A plain word may stand in a statement by chance.
  const usesMarker = (trial: Trial): boolean =>
    trial.used().some((slot) => trial.passesOn(slot) && !isOnlyData(slot, trial));
  if (usesValue(usual) || baseline.trials.some(usesMarker)) return undefined;
  const chains = (await makersOf())
    .slice(0, MOST_MAKERS)
    .flatMap((maker) => plainestChains(baseline, usual, maker));
  if (!(await sender.send(chains)).some(usesValue)) return undefined;
  // In a batch, the record may have been another chain's.
  return (await sender.sendAlone(chains)).find(usesValue);
}

/** With no link, and with the maker's values in the arguments of the same name. */
function plainestChains(baseline: Baseline, usual: Trial, maker: WorkingCall): CallTemplate[] {
  return baseline.untried(afterCall(baseline.tool, usual.template, maker).slice(0, 2));
}

/** A tool that only stores its values is left out, since that is the state which others may need. */
function actsLocally(trial: Trial): boolean {
  const sinks = trial.used().flatMap((slot) => trial.sinksOf(slot));
  return !trial.onlySends() && sinks.some(({ work, stored }) => work && !stored);
}
