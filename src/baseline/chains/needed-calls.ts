/** Benign calls share sandboxes, so a tool may have worked only on what another had stored. A probe has no such luck. */
import type { Baseline } from '../baseline.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { afterCall, type WorkingCall } from './links.js';
import { keepsValues } from './stored.js';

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
    const unlinked = afterCall(baseline.tool, usual.template, maker).slice(0, 1);
    const working = (await sender.sendAlone(unlinked)).find(getsAsFar);
    if (working) return working;
  }
  return undefined;
}

/** A tool that only stores its values is left out, since that is the state which others may need. */
function actsLocally(trial: Trial): boolean {
  const sinks = trial.used().flatMap((slot) => trial.sinksOf(slot));
  return !trial.onlySends() && sinks.some(({ work, stored }) => work && !stored);
}
