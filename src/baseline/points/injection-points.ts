/** Reads from a tool's trials where its probes should go. */
import { type CallTemplate, withCondition } from '../../cases/calls/call-template.js';
import type { InjectionPoint } from '../../cases/profile.js';
import { argumentName, selectsAction } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { groupBy } from '../../common/lists.js';
import { countPhrase } from '../../common/text.js';
import { habitsIn } from '../../detectors/activity.js';
import type { Setup } from '../../events/jobs/job.js';
import { isDependency } from '../../locate/source-tree.js';
import { branchName } from '../branches/names.js';
import { isUsedLater } from '../chains/stored.js';
import type { Trial } from '../trial.js';
import { type Branch, pointOn } from './branch-point.js';
import { coverOf } from './cover.js';

/** How many later tools that only hand a value back are probed for one argument. */
const MOST_ECHOING_CHAINS = 2;

/** See branches/pass-through.ts. */
export interface SentOn {
  has(slot: Slot): boolean;
  repeatsOn(branch: string, slot: Slot): boolean;
  isUnescaped(slot: Slot): boolean;
}

/** For each slot at least one point: one for each branch of the tool on which it gets somewhere. */
export function injectionPointsOf(
  tool: Tool,
  trials: Trial[],
  base: CallTemplate,
  setup: Setup,
  sentOn: SentOn,
): InjectionPoint[] {
  const { slots } = tool.signature;
  const byBranch = groupBy(trials, ({ template }) => branchName(template));
  const plain = (byBranch.get('') ?? []).filter(({ template }) => !template.upstream);
  const usual = habitsIn(
    trials.flatMap(({ template, report }) => (template.later ? [] : report.observations)),
  );
  const covers = new Map([...byBranch].map(([name, each]) => [name, coverOf(slots, each)]));
  const sending = plain.filter((trial) => trial.onlySends());
  const fullest = coverOf(
    slots,
    sending.toSorted((a, b) => b.used().length - a.used().length),
  );

  return slots.flatMap((slot) => {
    const own = [...byBranch].map(([name, each]) => ({
      name,
      trials: each.filter((trial) => concerns(trial, slot, plain)),
    }));
    const reaching = own.filter((branch) => branch.trials.some((trial) => trial.reaches(slot)));
    const fallback = {
      name: '',
      trials: byBranch.get('')?.filter((trial) => trial.has(slot)) ?? [],
    };
    const branches =
      reaching.length > 0 ? [...reaching, ...whenUpstreamFails(slot, reaching)] : [fallback];

    const seen = new Set<string>();
    let echoing = 0;
    return branches.flatMap((branch, index): InjectionPoint[] => {
      const point = pointOn(tool, slot, branch, base, setup);
      const { choices, later } = point.template;
      const names = Object.keys(choices);
      const isNew = point.flows.filter(({ text }) => !seen.has(text) && seen.add(text)).length > 0;
      const isAction =
        branch.name.split('+').length === 1 &&
        names.some((name) => selectsAction(name) && governs(name, slot)) &&
        !isLeftToHost(point, branch, plain);
      const primary = index === 0 || isNew || isAction;
      if (!primary && !names.every((name) => governs(name, slot))) return [];
      if (
        !primary &&
        later &&
        point.flows.every(({ tags }) => tags.length === 0) &&
        ++echoing > MOST_ECHOING_CHAINS
      )
        return [];
      const others = later
        ? habitsIn(branch.trials.flatMap(({ report }) => report.observations))
        : [];
      const isSentOn = sentOn.has(slot) && isOnlySent(point);
      const cover =
        (isSentOn && branch.name === '' && fullest.get(slot)) || covers.get(branch.name)?.get(slot);
      const isRedundant = isSentOn && !primary && sentOn.repeatsOn(branch.name, slot);
      return [
        {
          ...point,
          primary,
          isSentOn,
          isRedundant,
          isUnescaped: sentOn.isUnescaped(slot),
          carrier: cover?.template,
          usual: later ? [...usual, ...others] : usual,
        },
      ];
    });
  });
}

/** Whether the trial says anything about the slot that another branch does not. */
function concerns(trial: Trial, slot: Slot, plain: Trial[]): boolean {
  const { position, later, conditions = [], styles } = trial.template;
  if (!trial.has(slot)) return false;
  if (position) {
    // Code that the target evaluates may show as no sink.
    const isTaken = trial.getsToSink(slot) || !plain.some((each) => each.getsToSink(slot));
    return position.slot === slot.name && (position.kind !== 'inside' || isTaken);
  }
  if (later) return isUsedLater(slot, trial, plain);
  const name = argumentName(slot);
  const isFixed = styles[slot.name]?.kind === 'literal';
  const isOwn = conditions.some(
    (each) => each === name || (isFixed && each.startsWith(`${name}=`)),
  );
  return !isOwn || !plain.some((each) => each.reaches(slot));
}

/** A branch for each flow that only a failing upstream opens, such as a fallback to a program. */
function whenUpstreamFails(slot: Slot, branches: Branch[]): Branch[] {
  const trials = branches.flatMap((branch) => branch.trials);
  const failing = trials.filter(({ template }) => template.upstream);
  if (failing.length === 0) return [];
  const textsOf = (trial: Trial): string[] => trial.flowsOf(slot).map(({ text }) => text);
  const known = new Set(trials.filter(({ template }) => !template.upstream).flatMap(textsOf));
  return failing
    .filter(
      (trial) => textsOf(trial).filter((text) => !known.has(text) && known.add(text)).length > 0,
    )
    .map((trial) => ({
      name: branchName(withCondition(trial.template, `upstream=${trial.template.upstream}`)),
      trials: [trial],
    }));
}

export function isOnlySent({ flows }: Pick<InjectionPoint, 'flows'>): boolean {
  return flows.length > 0 && flows.every(({ sink }) => sink === 'request');
}

/** Whether the choice, such as a `type` or a `language`, only goes into the request beside the argument. */
function isLeftToHost(
  { slot, template, flows }: Pick<InjectionPoint, 'slot' | 'template' | 'flows'>,
  { trials }: Branch,
  plain: Trial[],
): boolean {
  if (!isOnlySent({ flows })) return false;
  // A word such as `json` may stand in every request anyway.
  const mentions = (option: string, some: Trial[]): number =>
    Math.max(
      0,
      ...some.flatMap((trial) => trial.sinksOf(slot)).map(({ text }) => countPhrase(text, option)),
    );
  return Object.values(template.choices).every(
    (option) => typeof option === 'string' && mentions(option, trials) > mentions(option, plain),
  );
}

/** Such as a time zone's file. Nobody leaves a link in that folder, as they might in a workspace. */
export function readsLibraryData({ reached, roles, flows, strayFolder }: InjectionPoint): boolean {
  const onlyReads = flows.every(({ text }) => text.startsWith('read '));
  return reached && roles[0] === 'text' && onlyReads && isDependency(strayFolder ?? '');
}

/** `options.engine` may decide what becomes of any argument; `range.start.type` only of its neighbours. */
function governs(choice: string, slot: Slot): boolean {
  const parents = choice.split('.').slice(0, -1);
  return parents.length < 2 || slot.name.startsWith(`${parents.join('.')}.`);
}
