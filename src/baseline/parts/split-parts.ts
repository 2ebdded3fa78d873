/** The part of a tool's baseline that follows each side of a separator at which the code splits an argument. */
import {
  type CallTemplate,
  withCondition,
  withStyle,
  withTextInside,
} from '../../cases/calls/call-template.js';
import type { Style } from '../../cases/calls/values.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Role } from '../../config/types.js';
import { hasKind } from '../../sinks/sink.js';
import type { Baseline } from '../baseline.js';
import { sourceChecksOf } from '../source/checks.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

const MOST_SPLITS = 2;
/** The other separators only take one path or one URL apart. */
const JOINING: Partial<Record<Role, RegExp>> = { path: /^[^/.-]+$/, url: /^[,|\s]+$/ };
/** What stands on the other side of the separator. */
const OTHER_SIDE = 'abc';
const A_FILE: Style = { kind: 'path', shape: 'file', lead: '', extension: '.txt' };

/** `template` is a call in which the slot has a value that works, if one is known. */
export async function trySplitParts(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  template: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  if (slot.place === 'key') return;
  const own = template.styles[slot.name];
  const at = (name: string, before: string, after: string): CallTemplate =>
    withTextInside(template, slot, name, { before, after });
  const separators = sourceChecksOf(setup).splitsOf(slot.property).slice(0, MOST_SPLITS);
  // As in `name desc`, where only the first word is checked.
  const word = own?.kind === 'literal' ? own.text : undefined;
  const rests = separators.map((each, index) =>
    at(`rest${index + 1}`, (word ?? OTHER_SIDE) + each, ''),
  );
  if (word) return void (await sender.attempt(rests));
  const getsToSink = baseline.trials.some((trial) => trial.getsToSink(slot));
  if (getsToSink && roleOf(tool, slot) !== 'text')
    return tryAfterFirst(baseline, sender, slot, template);
  if (separators.length === 0) return;

  const firsts = (getsToSink ? [] : separators).flatMap((each, index) => [
    at(`first${index + 1}`, '', each + OTHER_SIDE),
    // As in `FILE:LINE`.
    at(`numbered${index + 1}`, '', `${each}1`),
  ]);
  const trials = await sender.send(baseline.untried([...rests, ...firsts]));
  // A guard may look for the file first, and go no further without one.
  const withFiles = trials
    .filter((trial) => !trial.getsToSink(slot) && hasKind(trial.sinksOf(slot), 'lookup'))
    .map((trial) => withStyle(trial.template, slot, A_FILE));
  const all = [...trials, ...(await sender.send(baseline.untried(withFiles)))];
  baseline.keep(all.filter((trial) => arrivesApart(trial, slot)));
}

/** A path or a URL may be one of several. The first has to be a good one, or the tool never gets to the second. */
async function tryAfterFirst(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  template: CallTemplate,
): Promise<void> {
  const joins = JOINING[roleOf(baseline.tool, slot)];
  const separators = sourceChecksOf(baseline.setup)
    .splitsOf(slot.property)
    .filter((separator) => joins?.test(separator))
    .slice(0, MOST_SPLITS);
  const trials = await sender.send(
    separators.map((separator, index) => ({
      ...withCondition(template, `second${index + 1}`),
      position: { kind: 'later-part', separator, slot: slot.name },
    })),
  );
  const isApart = (trial: Trial, index: number): boolean => {
    const joined = separators[index] + trial.argumentOf(slot).value;
    return trial.getsToSink(slot) && !trial.sinksOf(slot).some(({ text }) => text.includes(joined));
  };
  baseline.keep(trials.filter(isApart));
}

/** Whether a sink got the part by itself. Where one gets the whole text, the plain call's probes do as well. */
function arrivesApart(trial: Trial, slot: Slot): boolean {
  const { position } = trial.template;
  if (position?.kind !== 'inside' || !trial.getsToSink(slot)) return false;
  const whole = position.before + trial.argumentOf(slot).value + position.after;
  const spellings = [whole, encodeURIComponent(whole), whole.replaceAll(' ', '+')];
  return trial.sinksOf(slot).some(({ text }) => !spellings.some((each) => text.includes(each)));
}
