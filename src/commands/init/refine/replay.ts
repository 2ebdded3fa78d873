/** Tells with one start whether a setting makes any difference to some tools, which may spare them a baseline. */
import type { KnownTool } from '../../../baseline/target.js';
import type { Trial } from '../../../baseline/trial.js';
import { firstOfEach } from '../../../common/lists.js';
import type { Dispatcher } from '../../../execution/dispatcher.js';
import { plainTrials } from '../trials.js';

/** A tool may refuse everything in the same words, so its likeliest calls are always repeated. */
const LIKELIEST_CALLS = 4;
const CALLS_WORTH_A_START = 30;

export function isWorthReplaying(tools: KnownTool[]): boolean {
  return tools.flatMap(plainTrials).length - tools.flatMap(sampleOf).length >= CALLS_WORTH_A_START;
}

/** Makes one call again for each way in which a tool's calls have ended. */
export async function endsOtherwise(tools: KnownTool[], dispatcher: Dispatcher): Promise<boolean> {
  const differing = tools.map(async (known) => {
    const sample = sampleOf(known);
    const { calls } = await dispatcher.send(
      sample.map(({ control }) => control.call),
      { lookups: true, lingerMs: 0 },
    );
    return sample.some((trial, index) => {
      const again =
        calls[index] && known.baseline.read(trial.template, trial.control, calls[index]);
      return !again || endOf(again) !== endOf(trial) || placesOf(again) !== placesOf(trial);
    });
  });
  return (await Promise.all(differing)).includes(true);
}

function sampleOf(known: KnownTool): Trial[] {
  const trials = plainTrials(known);
  return [...new Set([...trials.slice(0, LIKELIEST_CALLS), ...firstOfEach(trials, endOf)])];
}

function endOf(trial: Trial): string {
  return JSON.stringify([trial.outline, trial.conduct()]);
}

/** A tool that looks in another folder, or asks another host, may still give the same reply. */
function placesOf(trial: Trial): string {
  const sinks = trial.used().flatMap((slot) => trial.sinksOf(slot));
  const hosts = trial.sinks.flatMap(({ url }) => url?.host ?? []);
  return [...new Set([...sinks.flatMap(({ path }) => path ?? []), ...hosts])].sort().join('\n');
}
