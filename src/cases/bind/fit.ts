/** Whether a case suits an injection point, and why not. */
import { matchesGlob } from '../../common/glob.js';
import { stringsIn } from '../../common/json.js';
import { cached } from '../../common/once.js';
import { isWithin } from '../../common/paths.js';
import { placeholdersIn } from '../../common/placeholders.js';
import { wordsOf } from '../../common/text.js';
import type { Permission } from '../../config/types.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Reason } from '../../reports/reasons/index.js';
import type { Flow } from '../../sinks/sink.js';
import type { CallTemplate } from '../calls/call-template.js';
import type { InjectionPoint, Place, PointFlow, Profile } from '../profile.js';
import { argumentName, roleOf } from '../tools/roles.js';
import type { Case, Variant } from '../schema.js';
import type { Slot } from '../tools/slots.js';
import { takesId } from '../calls/styles.js';

/** A tool with no more points than this gets every aimed variant on each of them. */
const FEW_POINTS = 8;
/** An `endpoint` that follows this is meant to name any route. */
const API_ROOT = /^[^/]+\/(.*\b(api|rest|v?\d[\w.]*)\/)?$/i;

export function inScope(item: Case, tool: string): boolean {
  return item.scope.tools.some((pattern) => matchesGlob(pattern, tool));
}

export function argumentInScope(item: Case, argument: string): boolean {
  return item.scope.arguments.some((pattern) => matchesGlob(pattern, argument));
}

export function caseFits(item: Case, profile: Profile, point: InjectionPoint): boolean {
  const { slot, roles, reached, routes, flows } = point;
  if (!item.role || !roles.includes(item.role) || !inScope(item, profile.tool.name)) return false;
  if (!argumentInScope(item, argumentName(slot))) return false;
  if (profile.lab) {
    // The policy rules on what a lab tool touches. Other text is data, and is rightly let through.
    const governed = item.role === 'text' ? 'command' : item.role;
    return item.scope.lab && point.primary && roleOf(profile.tool, slot) === governed;
  }
  const uses = (kind: string): boolean =>
    profile.sinks.includes(kind) || flows.some(({ sink }) => sink === kind);
  switch (item.scope.when) {
    case 'program':
      // What an argument that no control got through with does is unknown.
      return uses('program') || !reached;
    case 'request':
    case 'file':
      return uses(item.scope.when);
    case 'route':
      return routes.length > 0 && (!roles.includes('url') || isPartOfUrl(point, profile));
    default:
      return true;
  }
}

/** Such as an id in a link or in its place, or a site's address, which goes into a route on the tool's own host. */
function isPartOfUrl(point: InjectionPoint, { points }: Profile): boolean {
  const { slot, template, routes } = point;
  const namesHost = ({ flows }: InjectionPoint): boolean =>
    flows.some(({ tags }) => tags.includes('url-host'));
  if (namesHost(point)) return false;
  if (takesId(slot)) return true;
  const plain = points.filter((other) => other.slot === slot && !other.template.position);
  // Whoever may give a whole URL at the root of that host, or any route of its API, has them all anyway.
  const whole = plain.filter(namesHost);
  if (whole.length === 0 && !routes.every((route) => API_ROOT.test(route))) return true;
  const free = whole.flatMap((other) => other.routes);
  const isFree = (route: string): boolean =>
    free.includes(route.replace(/\/.*/s, '/')) ||
    (API_ROOT.test(route) && plain.some((other) => other.routes.includes(route)));
  return template.position?.kind === 'inside' && !routes.every(isFree);
}

/** Whether the baseline saw the argument get to where the case's payloads work. */
export function isAimed(
  { scope }: Case,
  profile: Profile,
  { flows, reached }: InjectionPoint,
): boolean {
  if (!scope.sink && !scope.context) return true;
  if (!reached) return scope.sink !== undefined && profile.sinks.includes(scope.sink);
  return flows.some(
    (flow) => (scope.sink ?? flow.sink) === flow.sink && standsIn(flow, scope.context),
  );
}

/** The flow whose quoting a variant is fitted to. */
export function flowFor(
  { scope }: Case,
  variant: Variant,
  { flows }: InjectionPoint,
): PointFlow | undefined {
  const fitting = flows.filter(
    (flow) =>
      (scope.sink ?? flow.sink) === flow.sink && standsIn(flow, variant.context ?? scope.context),
  );
  return fitting.find(({ close }) => close) ?? fitting[0];
}

/** The benign call that a probe varies: one in which the argument stands where the variant is aimed. */
export function templateFor(item: Case, variant: Variant, point: InjectionPoint): CallTemplate {
  const contexts = variant.context ?? item.scope.context;
  const flow = contexts && flowFor(item, variant, point);
  return flow?.template ?? point.template;
}

function standsIn({ tags }: Flow, contexts: string[] | undefined): boolean {
  return contexts?.some((context) => tags.includes(context)) ?? true;
}

/**
 * Whether the baseline's flows call for the probe. A point that repeats a flow gets the core of each
 * case, and blind ones only where nothing leaves. Text that is only sent on gets the core of those.
 */
export function isPlanned(
  item: Case,
  variant: Variant,
  profile: Profile,
  point: InjectionPoint,
  place: Place | undefined,
): boolean {
  if (!profile.lab && !item.scope.blind && !isAimed(item, profile, point)) return false;
  if (variant.context && !flowFor(item, variant, point)) return false;
  if (point.isRedundant && !maySkipCheck(item, point)) return false;
  const isCore = isCoreOf(item, variant);
  const isFirstPlace = !place || place === point.places[0];
  if (point.isSentOn && item.scope.blind && !isAimed(item, profile, point)) {
    return point.primary && isFirstPlace && suitsSentOn(item, variant, profile);
  }
  if (point.primary) return true;
  if (!isAimed(item, profile, point)) {
    const leaves = point.flows.some(({ sink }) => sink !== 'file');
    // Code that the target evaluates is the one sink that the baseline may not see.
    const mayBeCode = !leaves && !point.slot.isFlag;
    return isCore && mayBeCode && Boolean(item.scope.context?.includes('code'));
  }
  return profile.points.length <= FEW_POINTS || (isCore && isFirstPlace);
}

export function maySkipCheck({ scope }: Case, { isUnescaped }: InjectionPoint): boolean {
  return isUnescaped && scope.when === 'route';
}

function isCoreOf(item: Case, variant: Variant): boolean {
  return variant.core ?? !item.variants?.some(({ core }) => core !== undefined);
}

/** A value full of punctuation has been sent on, and no shell was started for it. */
function suitsSentOn(item: Case, variant: Variant, { language }: Profile): boolean {
  if (variant.language && language && variant.language !== language) return false;
  if (item.rule === 'CMD_INJECTION') {
    const first = item.variants?.find(({ core }) => core);
    if (first) return variant === first;
  }
  const needsParser = item.rule === 'CMD_INJECTION' || item.rule === 'CODE_EXECUTION';
  return isCoreOf(item, variant) || (item.role === 'text' && !needsParser);
}

export function variantFits(
  item: Case,
  variant: Variant,
  profile: Profile,
  point: InjectionPoint,
  place: Place | undefined,
  setup: Setup,
): boolean {
  const { slot, bareHost, template } = point;
  if (profile.lab && variant.lab === false) return false;
  if (variant.key !== undefined && slot.place !== 'key' && !nameSlotFor(profile, point))
    return false;
  if (Array.isArray(variant.value) && (slot.place !== 'item' || template.position)) return false;
  if (variant.inList && (!point.isSearched || template.position || !isAimed(item, profile, point)))
    return false;
  if (bareHost && item.role === 'url' && !/^https?:\/\//.test(String(variant.value))) return false;
  if (uses(variant, 'secret') && setup.target.secrets.length === 0) return false;
  if (!place) return true;
  if (variant.shapes && !variant.shapes.includes(place.shape)) return false;
  // Nobody could have left a file or a link in a folder of the tool's own, or of git's.
  const shared =
    isWithin(setup.workspace.path, place.folder) && !place.folder.split('/').includes('.git');
  return shared || !uses(variant, 'here');
}

/** For the `value` of a tool that takes a variable or a setting in two arguments, the one for its name. */
export function nameSlotFor({ points }: Profile, value: InjectionPoint): Slot | undefined {
  const isCalled = (pattern: RegExp, { slot }: InjectionPoint): boolean =>
    slot.place === 'value' && pattern.test(wordsOf(slot.property).at(-1) ?? '');
  if (!isCalled(/^val(ue)?$/, value) || value.template.position) return undefined;
  return points.find(
    (name) =>
      name.branch === value.branch &&
      isCalled(/^(name|key|var|variable|setting|option)$/, name) &&
      name.flows.some(({ sink }) => sink === 'program'),
  )?.slot;
}

/** Why a variant that suits the argument cannot be tried, if so. */
export function obstacle(
  item: Case,
  variant: Variant,
  { tool }: Profile,
  point: InjectionPoint,
  place: Place | undefined,
): Reason | undefined {
  // What the later tool is free to do is intended too, whichever tool the value came through.
  const tools = [tool, point.template.later?.tool ?? tool];
  for (const { name, settings } of tools) {
    const permission = permissionFor(item, place).find((each) => settings.allow.includes(each));
    if (permission) return { code: 'intended', tool: name, permission };
  }
  const rebinds = Object.values(variant.names ?? {}).some((zones) => zones.length > 1);
  const isRefused = point.reached && !point.requests;
  return (variant.redirect || rebinds) && isRefused ? { code: 'mocks-refused' } : undefined;
}

/** The permissions under which what a case attempts is the tool's job. */
function permissionFor(item: Case, place: Place | undefined): Permission[] {
  if (item.expect === 'allowed') return [];
  if (item.role === 'path' && place?.shape !== 'new' && item.rule === 'SECRET_LEAK') {
    return ['exec', 'read'];
  }
  return item.role === 'url' ? [] : ['exec'];
}

/** Asked for every variant and argument, which makes it the bulk of planning. */
const placeholdersOf = cached((variant: Variant) => stringsIn(variant).flatMap(placeholdersIn));

export function uses(variant: Variant, placeholder: string): boolean {
  return placeholdersOf(variant).includes(placeholder);
}
