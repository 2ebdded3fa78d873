/** Describes one argument on one branch: its best call, its flows, and the places and routes that it names. */
import { type CallTemplate, templateKey, withStyle } from '../../cases/calls/call-template.js';
import type { InjectionPoint } from '../../cases/profile.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { firstOfEach, groupBy } from '../../common/lists.js';
import { withoutCall } from '../../common/markers.js';
import type { Role } from '../../config/types.js';
import type { Setup } from '../../events/jobs/job.js';
import { isMangled } from '../../sinks/request/index.js';
import { roleCondition } from '../branches/names.js';
import { withLikelyStyle } from '../opening/templates.js';
import { sourceChecksOf } from '../source/checks.js';
import type { Trial } from '../trial.js';
import { bestFor } from './cover.js';
import { namingsIn, placesOf, strayFolderOf } from './places.js';

export interface Branch {
  name: string;
  trials: Trial[];
}

export function pointOn(
  tool: Tool,
  slot: Slot,
  { name: branch, trials }: Branch,
  base: CallTemplate,
  setup: Setup,
): Omit<InjectionPoint, 'primary' | 'isSentOn' | 'isRedundant' | 'isUnescaped' | 'usual'> {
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
  const isOnHostBranch = template.conditions?.includes(roleCondition(slot, 'host')) ?? false;
  const source = sourceChecksOf(setup);
  const strayFolder = strayFolderOf(slot, trials, workspace);
  return {
    slot,
    branch,
    template,
    flows: firstOfEach(flows, ({ text }) => text),
    folders: [
      ...new Set(trials.flatMap((trial) => namingsIn(trial, slot)).map(({ folder }) => folder)),
    ],
    reached: proof !== undefined,
    roles: [...roles],
    places: roles.has('path') ? placesOf(tool, slot, trials, template, workspace) : [],
    bareHost:
      (guessed !== 'url' || template.position?.kind === 'inside' || isOnHostBranch) &&
      hostsNamed.length > 0 &&
      !hostsNamed.some(asUrl),
    routes: [...new Set(trials.flatMap((trial) => routesIn(trial, slot)))].sort(),
    requests: trials.some((trial) => trial.sinksOf(slot).some(({ kind }) => kind === 'request')),
    ...(mail ? { mail } : {}),
    formatField: source.formatFieldOf(slot.property),
    separator: source.slashFor(slot.property),
    isSearched: source.testsFor('search', slot.property),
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
  const given = trials.filter(
    (trial) => trial.template.styles[slot.name]?.kind === 'literal' && workOf(trial).length > 0,
  );
  if (given.length === 0) return undefined;
  const madeUp = groupBy(
    trials.filter(({ control, report }) => control.sent[slot.name]?.marked && report.answered),
    apartFromSlot,
  );
  return given.find((trial) =>
    madeUp
      .get(apartFromSlot(trial))
      ?.some((other) => workOf(trial).some((work) => !workOf(other).includes(work))),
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
  const { position } = trial.template;
  const lead = position?.kind === 'inside' && position.slot === slot.name ? position.before : '';
  const text = (lead + sentValue.value).toLowerCase();
  return sinks.flatMap(({ url }) => {
    const path = url?.path.toLowerCase() ?? '';
    // The slashes of a URL or an absolute path that stands in the path are no part of the route.
    const whole = /^\/|:\/\//.test(text) ? path.indexOf(text) : -1;
    const at = whole >= 0 ? whole : path.indexOf(needle.toLowerCase());
    if (!url?.path.startsWith('/') || at < 0) return [];
    const segments = url.path
      .slice(0, url.path.lastIndexOf('/', at))
      .replace(/\/$/, '')
      .split('/')
      .slice(1);
    const route = segments.map((segment) => (ownParts.includes(segment) ? '*' : segment));
    return [withoutCall([url.host, ...route, ''].join('/'), trial.control.call.callId)];
  });
}
