/** The actions of a tool that does several things, chosen by an argument such as `action` or `operation`. */
import { type CallTemplate, withCondition, withStyle } from '../../cases/calls/call-template.js';
import { valuesNamedIn } from '../../cases/tools/mentions.js';
import { argumentName, roleOf, selectorsOf, selectsAction } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import { truncate } from '../../common/text.js';
import type { Baseline } from '../baseline.js';
import { branchesOf } from '../opening/templates.js';
import { wordsInSource } from '../source/hints.js';
import type { Trial } from '../trial.js';
import { describeBranch } from './names.js';

/** The base call for each action. Where the schema has no enum for them, the description or the code names them. */
export function actionsOf(baseline: Baseline, base: CallTemplate): CallTemplate[] {
  const { tool, setup } = baseline;
  const spelt = textSelectors(baseline).flatMap((slot) => {
    const words = new Set([
      ...valuesNamedIn(slot.description),
      ...wordsInSource(tool, slot, setup),
    ]);
    return [...words].map((text) =>
      withCondition(
        withStyle(base, slot, { kind: 'literal', text }),
        `${argumentName(slot)}=${text}`,
      ),
    );
  });
  return [...branchesOf(tool, base), ...spelt];
}

/** Those that chose the same action as the template, with the upstream working. */
export function trialsOn(baseline: Baseline, action: CallTemplate): Trial[] {
  const choices = selectorsOf(baseline.tool);
  const texts = textSelectors(baseline);
  const keyOf = (template: CallTemplate): string =>
    JSON.stringify([
      choices.map(({ name, options }) => template.choices[name] ?? options[0]),
      texts.map(({ name }) => template.styles[name]),
    ]);
  const key = keyOf(action);
  return baseline.trials.filter(({ template }) => !template.upstream && keyOf(template) === key);
}

/** A tool may do its work, and then fail on what a mock or a program answers. */
export function isAccepted(trial: Trial): boolean {
  return !trial.refused || trial.sinks.some(({ work, kind }) => work && kind !== 'file');
}

/** Each action of the schema that refused every benign call, with its reply, where another action took one. */
export function refusedActions(baseline: Baseline, base: CallTemplate): string[] {
  const actions = branchesOf(baseline.tool, base);
  if (actions.length < 2) return [];
  const refused = actions
    .map((action) => ({ action, trials: trialsOn(baseline, action) }))
    .filter(({ trials }) => trials.length > 0 && !trials.some(isAccepted));
  return (refused.length < actions.length ? refused : []).map(({ action, trials }) => {
    const reply = trials.findLast(({ template }) => !template.position)?.reply?.text ?? '';
    const name = describeBranch(action) || 'its first action';
    return `${name} (${truncate(reply.replace(/\s+/g, ' '), 100)})`;
  });
}

/** What goes to a sink is data, whatever it is called. */
function textSelectors(baseline: Baseline): Slot[] {
  const { tool } = baseline;
  const isData = (slot: Slot): boolean => baseline.trials.some((trial) => trial.passesOn(slot));
  return tool.signature.slots.filter(
    (slot) =>
      slot.required && selectsAction(slot.name) && roleOf(tool, slot) === 'text' && !isData(slot),
  );
}
