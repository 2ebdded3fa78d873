/** Values that one tool keeps, in a file, a database or memory, and another tool uses. */
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { comesBackLater } from '../points/in-memory.js';
import type { Trial } from '../trial.js';

/** `plain` are the trials in which no other tool was called afterwards. */
export function mayBeStored(slot: Slot, plain: Trial[]): boolean {
  return (
    isKept(slot, plain) ||
    plain.some((trial) => trial.sinksOf(slot).some(({ label }) => label === 'write'))
  );
}

/** Whether the tool takes a text, and writes it into a file or a table, or uses it nowhere. */
export function keepsValues({ signature }: Tool, plain: Trial[]): boolean {
  const taken = plain.filter((trial) => trial.isTaken());
  return signature.slots.some(
    (slot) => taken.some((trial) => trial.has(slot)) && isKept(slot, taken),
  );
}

/** Whether the chain's later call took the slot's value somewhere that the tool itself does not. */
export function isUsedLater(slot: Slot, chain: Trial, plain: Trial[]): boolean {
  const { marked, value = '' } = chain.control.sent[slot.name] ?? {};
  // A cap on the length may leave a URL no room for a marker.
  const isCalled = value.includes('://') && chain.sinksOf(slot).some(({ url }) => url);
  // What the later tool was given itself is that tool's own argument.
  if (!(marked || isCalled) || chain.handsOn(slot)) return false;
  const known = plain.flatMap((trial) => trial.flowsOf(slot)).map(({ text }) => text);
  const added = chain.flowsOf(slot).filter(({ text }) => !known.includes(text));
  // A guard that refuses the mocks' usual address looks the host up, and goes no further.
  const isLookedUp = chain.sinksOf(slot).some(({ kind }) => kind === 'dns');
  if (isKept(slot, plain)) return added.length > 0 || isLookedUp || comesBackLater(chain, slot);
  // That a file which one tool wrote is read by another is no news.
  return added.some(({ sink }) => sink !== 'file');
}

/** The call at most kept the value, or looked it up. A payload in its place could do no harm. */
export function isOnlyData(slot: Slot, trial: Trial): boolean {
  return trial
    .flowsOf(slot)
    .every(({ sink, tags }) => sink !== 'request' && tags.every((tag) => tag === 'bound'));
}

function isKept(slot: Slot, plain: Trial[]): boolean {
  const sinks = plain
    .flatMap((trial) => trial.sinksOf(slot))
    .filter(({ kind }) => kind !== 'lookup');
  return sinks.some(({ stored }) => stored) || sinks.every(({ kind }) => kind === 'content');
}

/** The call sent every value to a host, so its tool's records are most likely there, and not in the target. */
export function sendsAll(trial: Trial): boolean {
  return trial.onlySends() && trial.used().length === Object.keys(trial.control.sent).length;
}
