/**
 * The part of a tool's baseline that gives an argument what the code may be looking for in it. Most such tests
 * are guards, or belong to another value of that name, so a call is kept only if it takes a value somewhere new.
 */
import {
  type CallTemplate,
  withCondition,
  withStyle,
  withTextInside,
} from '../../cases/calls/call-template.js';
import { argumentName } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Baseline } from '../baseline.js';
import { wordsInSource } from '../source/hints.js';
import { surroundingsInSource } from '../source/position-hints.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

const MAY_SELECT =
  /(type|kind|mode|format|source|method|action|operation|provider|encoding|engine|backend|storage)$/i;

export async function tryHintedValues(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  template: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const earlier = [...baseline.trials];
  const surrounded = surroundingsInSource(tool, slot, setup).map((around, index) =>
    withTextInside(template, slot, `sought${index + 1}`, around),
  );
  // For an argument that goes to no sink, these are branches anyway.
  const isAlsoData = earlier.some((trial) => trial.passesOn(slot));
  const maySelect = isAlsoData && (slot.place === 'key' || MAY_SELECT.test(slot.property));
  const selecting = (maySelect ? wordsInSource(tool, slot, setup) : [])
    .filter((text) => slot.accepts(text))
    .map((text) =>
      withCondition(
        withStyle(template, slot, { kind: 'literal', text }),
        `${argumentName(slot)}=${text}`,
      ),
    );
  const trials = await sender.send(baseline.untried([...surrounded, ...selecting]));
  baseline.keep(trials.filter((trial) => goesFurther(trial, earlier, tool.signature.slots)));
}

function goesFurther(trial: Trial, earlier: Trial[], slots: Slot[]): boolean {
  return slots.some((slot) => {
    const usual = new Set(earlier.flatMap((each) => each.sinksOf(slot)).map(({ kind }) => kind));
    return trial.sinksOf(slot).some(({ kind }) => !usual.has(kind));
  });
}
