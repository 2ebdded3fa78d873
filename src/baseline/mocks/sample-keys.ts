/** Calls whose arguments name what a made-up answer holds. */
import { type CallTemplate, withStyle } from '../../cases/calls/call-template.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { chunks } from '../../common/lists.js';
import type { Trial } from '../trial.js';
import { sampleFor } from './facts.js';

const MOST_KEYS = 4;

/** The trial's call with the sample in one argument, and in all. Those that got nowhere come first. */
export function withSamples(tool: Tool, trial: Trial, alsoUsed: boolean): CallTemplate[] {
  const { sent } = trial.control;
  const sampleOf = (slot: Slot): string => sampleFor(sent[slot.name]?.value ?? '');
  // A variable of a resource template is only guessed to be a path.
  const isPath = (slot: Slot): boolean => !tool.resource && roleOf(tool, slot) === 'path';
  const marked = tool.signature.slots.filter(
    (slot) => sent[slot.name]?.marked && !isPath(slot) && slot.accepts(sampleOf(slot)),
  );
  const unused = marked.filter((slot) => trial.sinksOf(slot).length === 0);
  const keys = alsoUsed ? [...new Set([...unused, ...marked])] : unused;
  const singles = chunks(keys.slice(0, MOST_KEYS), 1);
  return (keys.length > 1 ? [...singles, keys] : singles).map((slots) =>
    slots.reduce(
      (template, slot) => withStyle(template, slot, { kind: 'literal', text: sampleOf(slot) }),
      trial.template,
    ),
  );
}
