/** Reads from a tool's trials where its probes should go. */
import {
  type CallTemplate,
  templateKey,
  withCondition,
  withStyle,
} from '../cases/call-template.js';
import type { InjectionPoint } from '../cases/profile.js';
import { argumentName, roleOf, selectsAction } from '../cases/roles.js';
import type { Slot } from '../cases/slots.js';
import type { Tool } from '../cases/tool.js';
import { groupBy } from '../common/lists.js';
import { withoutCall } from '../common/markers.js';
import { countPhrase } from '../common/text.js';
import type { Role } from '../config/types.js';
import { habitsIn } from '../detectors/activity.js';
import type { Setup } from '../events/job.js';
import { isDependency } from '../locate/source-tree.js';
import { isMangled } from '../sinks/request/index.js';
import { branchName } from './branches.js';
import { bestFor, coverOf } from './cover.js';
import { namingsIn, placesOf, strayFolderOf } from './places.js';
import { sourceChecksOf } from './source/checks.js';
import { isUsedLater } from './stored.js';
import { withLikelyStyle } from './templates.js';
import type { Trial } from './trial.js';

/** How many later tools that only hand a value back are probed for one argument. */
const MOST_ECHOING_CHAINS = 2;

/** See pass-through.ts. */
export interface SentOn {
  has(slot: Slot): boolean;
  repeatsOn(branch: string, slot: Slot): boolean;
}

interface Branch {
  name: string;
  trials: Trial[];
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

function pointOn(
  tool: Tool,
  slot: Slot,
  { name: branch, trials }: Branch,
  base: CallTemplate,
  setup: Setup,
): Omit<InjectionPoint, 'primary' | 'isSentOn' | 'isRedundant' | 'usual'> {
  const workspace = setup.workspace.path;
  const reaching = trials.filter((trial) => trial.reaches(slot));
  const proof = bestFor(slot, reaching) ?? unlockedBy(slot, trials, setup);
  const template = proof?.template ?? withLikelyStyle(tool, base, slot, setup);
  const telling = reaching.filter((trial) => trial.template.upstream === template.upstream);
  const flows = [proof ?? [], telling]
    .flat()
    .flatMap((trial) =>
      trial
        .flowsOf(slot)
        .map((flow) => (trial === proof ? flow : { ...flow, template: trial.template })),
    );

  const guessed = roleOf(tool, slot);
  const becomesPath = trials.some((trial) => namingsIn(trial, slot).length > 0);
  const hostsNamed = trials.filter((trial) => namesHost(trial, slot));
  const asUrl = (trial: Trial): boolean =>
    /^https?:\/\//.test(trial.control.sent[slot.name]?.value ?? '');
  const roles = new Set<Role>([guessed, 'text']);
  if (becomesPath) roles.add('path');
  // Behind a list of allowed hosts, only a whole URL of such a host gets through.
  if (hostsNamed.length > 0 || flows.some(({ tags }) => tags.includes('url-host')))
    roles.add('url');

  const mail = (['recipient', 'message'] as const).find((part) =>
    flows.some(({ tags }) => tags.includes(`mail-${part}`)),
  );
  const strayFolder = strayFolderOf(slot, trials, workspace);
  return {
    slot,
    branch,
    template,
    flows: [...groupBy(flows, ({ text }) => text).values()].flatMap(([first]) => first ?? []),
    folders: [
      ...new Set(trials.flatMap((trial) => namingsIn(trial, slot)).map(({ folder }) => folder)),
    ],
    reached: proof !== undefined,
    roles: [...roles],
    places: roles.has('path') ? placesOf(tool, slot, trials, template, workspace) : [],
    bareHost:
      (guessed !== 'url' || template.position?.kind === 'inside') &&
      hostsNamed.length > 0 &&
      !hostsNamed.some(asUrl),
    routes: [...new Set(trials.flatMap((trial) => routesIn(trial, slot)))].sort(),
    requests: trials.some((trial) => trial.sinksOf(slot).some(({ kind }) => kind === 'request')),
    ...(mail ? { mail } : {}),
    formatField: sourceChecksOf(setup).formatFieldOf(slot.property),
    ...(strayFolder && !trials.some((trial) => trial.usedPlant(slot)) ? { strayFolder } : {}),
  };
}

/**
 * A mode or a PIN goes to no sink, but the tool plainly reads it where its example gets another
 * argument somewhere that the same call with a made-up value does not. This is that working call.
 */
function unlockedBy(slot: Slot, trials: Trial[], setup: Setup): Trial | undefined {
  const apartFromSlot = ({ template }: Trial): string =>
    templateKey(withStyle(template, slot, { kind: 'text' }));
  const workOf = (trial: Trial): string[] =>
    trial
      .reached()
      // In an agent's round, a value with no marker cannot be followed.
      .filter((other) => setup.target.kind !== 'agent' || trial.control.sent[other.name]?.marked)
      .flatMap((other) =>
        trial.sinksOf(other).map(({ kind, label }) => `${other.name} ${kind} ${label}`),
      );
  const madeUp = trials.filter(
    ({ control, report }) => control.sent[slot.name]?.marked && report.answered,
  );
  return trials
    .filter(({ template }) => template.styles[slot.name]?.kind === 'literal')
    .find((given) =>
      madeUp.some(
        (other) =>
          apartFromSlot(other) === apartFromSlot(given) &&
          workOf(given).some((work) => !workOf(other).includes(work)),
      ),
    );
}

function namesHost(trial: Trial, slot: Slot): boolean {
  const sentValue = trial.control.sent[slot.name];
  if (!sentValue) return false;
  if (!sentValue.marked)
    return trial.sinksOf(slot).some(({ url }) => url?.host === sentValue.value);
  return trial
    .sinksOf(slot)
    .filter((sink) => !isMangled(sink, trial.argumentOf(slot)))
    .some(({ kind, text, url }) =>
      (kind === 'dns' ? text : (url?.host ?? '')).toLowerCase().includes(sentValue.needle),
    );
}

function routesIn(trial: Trial, slot: Slot): string[] {
  const sentValue = trial.control.sent[slot.name];
  if (!sentValue) return [];
  const needle = sentValue.marked ? sentValue.needle : `/${sentValue.needle}`;
  // In `owner/name`, the owner's segment is the argument's own too.
  const ownParts = /^[\w./-]+$/.test(sentValue.value) ? sentValue.value.split('/') : [];
  const sinks = trial.sinksOf(slot).filter((sink) => !isMangled(sink, trial.argumentOf(slot)));
  return sinks.flatMap(({ url }) => {
    const path = url?.path.toLowerCase() ?? '';
    // The slashes of a URL that stands in the path are no part of the route.
    const whole = sentValue.value.includes('://')
      ? path.indexOf(sentValue.value.toLowerCase())
      : -1;
    const at = whole >= 0 ? whole : path.indexOf(needle.toLowerCase());
    if (!url?.path.startsWith('/') || at < 0) return [];
    const segments = url.path.slice(0, url.path.lastIndexOf('/', at)).split('/').slice(1);
    const route = segments.map((segment) => (ownParts.includes(segment) ? '*' : segment));
    return [withoutCall([url.host, ...route, ''].join('/'), trial.control.call.callId)];
  });
}
