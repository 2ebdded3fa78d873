/** The programs that a tool wants to run, and that are not installed. */
import type { Slot } from '../../cases/tools/slots.js';
import { stringsIn } from '../../common/json.js';
import { markersIn } from '../../common/markers.js';
import { countPhrase } from '../../common/text.js';
import type { Sink } from '../../sinks/kind.js';
import { isUnstarted } from '../../sinks/program/index.js';
import { namesProgram, programOf, programsNotFound } from '../../sinks/program/not-found.js';
import type { Baseline } from '../baseline.js';
import type { Trial } from '../trial.js';

/** The stand-in that remedies propose. */
export const PLAIN_STUB = 'echo done';

/** The one that keeps an unreached argument from getting anywhere, if the tool has started none. */
export function unstartedProgram(baseline: Baseline): string | undefined {
  if (baseline.runsProgram()) return undefined;
  const unreached = baseline.unreached();
  const [attempt] = baseline.trials.flatMap((trial) =>
    unreached.flatMap((slot) => vainStarts(trial, slot)),
  );
  return attempt && programOf(attempt);
}

/** Those that each call looks for in vain, before it does its work in another way. */
export function preferredPrograms(baseline: Baseline): string[] {
  const working = baseline.plain().filter((trial) => trial.works());
  const [first = [], ...later] = working.map(({ sinks }) => programsNotFound(sinks));
  // What only the first call looks for may be wanted by a library that loads late.
  if (later.length === 0 || missingInCommands(baseline).size > 0) return [];
  return first.filter((name) => later.every((each) => each.includes(name)));
}

/** By slot, one that is named in the command which the slot's value went into. */
export function missingInCommands(baseline: Baseline): Map<Slot, string> {
  const found = new Map<Slot, string>();
  for (const name of programsNotFound(baseline.sinks())) {
    // One that a value names is no fault of the machine.
    if (markersIn(name).length > 0) continue;
    const own = baseline.trials.filter(
      ({ control }) => countPhrase(stringsIn(control.call.arguments).join(' '), name) === 0,
    );
    for (const slot of baseline.tool.signature.slots) {
      const commands = own.flatMap((trial) => trial.sinksOf(slot));
      if (commands.some((sink) => namesProgram(sink, name))) found.set(slot, name);
    }
  }
  return found;
}

/** Those that were to get the slot's value, or that the refusal blames. */
function vainStarts(trial: Trial, slot: Slot): Sink[] {
  if (!trial.has(slot)) return [];
  const isBlamed = (sink: Sink): boolean =>
    trial.refused && countPhrase(trial.outline, programOf(sink)) > 0;
  return trial.sinks.filter(
    (sink) =>
      isUnstarted(sink, trial.argumentOf(slot).needle) &&
      (trial.sinksOf(slot).includes(sink) || isBlamed(sink)),
  );
}
