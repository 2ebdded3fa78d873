/** The part of a tool's baseline that tries its options, singly and in pairs. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Style } from '../../cases/calls/values.js';
import { chunks } from '../../common/lists.js';
import type { Baseline } from '../baseline.js';
import { withEveryArgument, withLikelyStyle } from '../opening/templates.js';
import { coverOf, MOST_CARRIERS } from '../points/cover.js';
import { numbersInSource, wordsInSource } from '../source/hints.js';
import type { TrialSender } from '../trial-sender.js';
import { type Condition, conditionsOf, pairsOf, withAll } from './conditions.js';
import { ALL_OPTIONS, branchName } from './names.js';

/** Returns the names of the branches, but for pairs of options that are both passed on to a program or a host. */
export async function tryBranches(
  baseline: Baseline,
  sender: TrialSender,
  base: CallTemplate,
  withPairs: boolean,
): Promise<string[]> {
  const { tool, setup } = baseline;
  const carriers = carriersOf(baseline, base);
  const styleOf = (slot: Slot): Style =>
    baseline.templateFor(slot, base).styles[slot.name] ?? { kind: 'text' };
  // What goes to a sink is data, whatever else of that name the code compares.
  const wordsFor = (slot: Slot): string[] =>
    baseline.plain().some((trial) => trial.passesOn(slot)) ? [] : wordsInSource(tool, slot, setup);
  const singles = conditionsOf(tool, base, {
    styleOf,
    wordsFor,
    numbersFor: (name) => numbersInSource(name, setup),
  });
  const under = (conditions: Condition[]): CallTemplate[] =>
    carriers.map((carrier) => conditions.reduce((template, { apply }) => apply(template), carrier));
  await sender.attempt([
    ...singles.within.flatMap((condition) => under([condition])),
    ...carriers.flatMap((carrier) => withAll(carrier, singles.within) ?? []),
  ]);

  const [carrier = base] = carriers;
  const outgoing = (template: CallTemplate): string | undefined =>
    baseline.trialOf(template)?.outgoing();
  const isPassedOn = ({ apply }: Condition): boolean =>
    outgoing(apply(carrier)) !== outgoing(carrier);
  const pairs = pairsOf(singles.within, isPassedOn);
  const isSentOn = (condition: Condition): boolean =>
    isPassedOn(condition) && Boolean(baseline.trialOf(condition.apply(carrier))?.onlySends());
  const isInCarrier = ({ apply }: Condition): boolean =>
    carriers.some((each) => baseline.callKey(apply(each)) === baseline.callKey(each));
  // Two options that only go into a request are tried in one call, which may have been made.
  const templatesOf = (pair: Condition[]): CallTemplate[] => {
    if (!pair.every(isSentOn)) return under(pair);
    return pair.some(isInCarrier) ? [] : under(pair).slice(-1);
  };
  if (withPairs) await sender.attempt(pairs.within.flatMap(templatesOf));
  baseline.pastBound = singles.pastBound + pairs.pastBound;
  const distinct = [
    ...chunks(singles.within, 1),
    ...pairs.within.filter((pair) => !pair.every(isPassedOn)),
  ];
  return [
    ...distinct.flatMap((conditions) => under(conditions).slice(0, 1)).map(branchName),
    ALL_OPTIONS,
  ];
}

/** A few plain calls that between them give every argument a value that works. */
function carriersOf(baseline: Baseline, base: CallTemplate): CallTemplate[] {
  const { slots } = baseline.tool.signature;
  const cover = coverOf(slots, baseline.plain());
  const templates = [...new Set(cover.values())].map(({ template }) => template);
  // What has not got anywhere yet may do so on a branch.
  const hopeful = slots.every((slot) => cover.has(slot)) ? [] : withUnreached(baseline, base);
  const all = [...templates.slice(0, MOST_CARRIERS), ...hopeful];
  return all.length > 0 ? all : [base];
}

/** The call with every argument. If the tool refuses that, also one with those that it takes and ignores. */
function withUnreached(baseline: Baseline, base: CallTemplate): CallTemplate[] {
  const { tool, setup } = baseline;
  const full = withEveryArgument(tool, base, setup);
  const ignored = baseline.unrefusedYetUnreached();
  if (!baseline.trialOf(full)?.refused || ignored.length === 0) return [full];
  return [full, ignored.reduce((each, slot) => withLikelyStyle(tool, each, slot, setup), base)];
}
