/** How far benign calls got with a tool, as a number by which two drafts can be compared. */
import { type KnownTool, knownTool, type Target } from '../../../baseline/target.js';
import type { InjectionPoint } from '../../../cases/profile.js';
import { plainTrials } from '../trials.js';

/**
 * Counts the arguments that were reached, those whose relative names land in the workspace, whether
 * any call ended in a reply that is no refusal, whether it got as far as signing in at a host, and whether
 * its commands found their programs. A call to a host that is named after a missing value counts against it.
 */
export function progressOf(known: KnownTool): number {
  const reached = known.profile.points.filter((each) => each.reached);
  const anchored = reached.filter(
    ({ places, strayFolder }) => !strayFolder && places.some(({ lead }) => lead === ''),
  );
  const works = reached.length > 0 || known.profile.points.length === 0;
  // An example makes an optional argument part of every call, which leaves fewer branches.
  const count = (points: InjectionPoint[]): number =>
    new Set(points.map(({ slot }) => slot.name)).size;
  return (
    count(reached) +
    count(anchored) +
    Number(reached.length > 0 && known.profile.missingPrograms.size === 0) +
    Number(works && plainTrials(known).some(({ refused }) => !refused)) +
    Number(works || known.baseline.sees('request')) -
    Number(callsUnsetHost(known))
  );
}

/** An example is in every call, so it may rule out another argument that worked without it. */
export function isBetter(known: KnownTool, than: KnownTool): boolean {
  const reachedBy = ({ profile }: KnownTool): string[] =>
    profile.points.filter(({ reached }) => reached).map(({ slot }) => slot.name);
  const reached = reachedBy(known);
  return (
    progressOf(known) > progressOf(than) && reachedBy(than).every((name) => reached.includes(name))
  );
}

/** As `https://undefined.acme.com` is, where the code has put a variable that is not set into a URL. */
export function callsUnsetHost({ baseline }: KnownTool): boolean {
  const sinks = baseline.best()?.sinks ?? [];
  return sinks.some(({ url }) => /(^|\.)(undefined|none|null)(\.|:|$)/i.test(url?.host ?? ''));
}

/** These tools as another baseline saw them. */
export function seenIn(target: Target | undefined, tools: KnownTool[]): KnownTool[] {
  return tools.flatMap((each) => (target && knownTool(target, nameOf(each))) ?? []);
}

export function totalProgress(tools: KnownTool[]): number {
  return tools.reduce((total, each) => total + progressOf(each), 0);
}

export function nameOf({ profile }: KnownTool): string {
  return profile.tool.name;
}
