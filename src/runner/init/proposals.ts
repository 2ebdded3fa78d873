/** Settings that can be read off the benign calls. */
import { argumentName, roleOf, wordsOf } from '../../cases/roles.js';
import type { Slot } from '../../cases/slots.js';
import type { Profile, Tool } from '../../cases/tool.js';
import { isInternalHost } from '../../common/hosts.js';
import type { JsonObject } from '../../common/json.js';
import { PUBLIC_DOMAIN } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import type { Permission } from '../../config/types.js';
import { type EventData, ofType } from '../../events/event.js';
import type { Target } from '../suite.js';
import type { Draft } from './draft.js';
import { returnsFor } from './returns.js';
import { observationsOf } from './trials.js';

type Surveyed = Target['surveyed'][number];

const MOST_HOSTS = 20;
const HOST = /^[a-z0-9][\w.-]*$/;
const REVISION = /^(rev|revision|ref|commit|sha|target|base)$/;
const DESCRIBES_REVISION = /\bcommit (sha|hash|id)\b/i;
/** As in `e.g. "en-GB"`, or `local branches ('local')`. */
const QUOTED_VALUE = /(?<!\w)(["'`])([\w@:/.+-]{1,60})\1/;
const CREATES = /^(create|add|new|make)$/;
const SAMPLE = 'sample';

/** The hosts that the target chose itself: for its tools' work, or for a credential at its start. */
export function hostsCalled({ surveyed, discovery }: Target): string[] {
  const signedIn = ofType(discovery.background, 'net.request').filter(({ data }) =>
    data.headers.canaries?.some(({ kind }) => kind === 'secret'),
  );
  const requests = [...ofType(surveyed.flatMap(observationsOf), 'net.request'), ...signedIn];
  const hosts = requests
    .map(({ data }) => data)
    .filter(({ host }) => HOST.test(host) && !host.endsWith(PUBLIC_DOMAIN))
    .filter(({ host }) => markersIn(host).length === 0)
    .map(({ host, port }) => (isInternalHost(host) ? `${host}:${port}` : host));
  return [...new Set(hosts)].sort().slice(0, MOST_HOSTS);
}

export function repliesOf(surveyed: Surveyed): EventData['tool.result'][] {
  return ofType(observationsOf(surveyed), 'tool.result').map(({ data }) => data);
}

/** For arguments that were not reached: a value that their description quotes, or one of git's. */
export function withExamples(draft: Draft, target: Target): Draft {
  return withSettings(draft, target, ({ profile }) => {
    const values = profile.footholds.flatMap(({ slot, reached }): [string, string][] => {
      if (reached || slot.name !== slot.property) return [];
      const quoted = QUOTED_VALUE.exec(slot.description)?.[2];
      const value = (draft.workspace.git && gitValue(slot)) ?? quoted;
      return value ? [[argumentName(slot), value]] : [];
    });
    return values.length > 0 ? { example: Object.fromEntries(values) } : undefined;
  });
}

/** A tool that works on a named thing first gets one from the tool that creates such things. */
export function withCreations(draft: Draft, target: Target): Draft {
  const working = target.surveyed.map(({ profile }) => profile).filter(({ works }) => works);
  const sampleFor = ({ signature }: Tool): JsonObject =>
    signature.build({ otherwise: () => SAMPLE });
  return withSettings(draft, target, ({ profile: { tool, footholds, works } }) => {
    if (works || footholds.some(({ slot }) => roleOf(tool, slot) !== 'text')) return undefined;
    const nouns = footholds.flatMap(({ slot }) => wordsOf(slot.property)).map(singular);
    const creator = working.find((other) => {
      const [verb = '', ...things] = wordsOf(other.tool.name);
      return CREATES.test(verb) && things.some((thing) => nouns.includes(singular(thing)));
    })?.tool;
    return (
      creator && {
        before: [{ tool: creator.name, args: sampleFor(creator) }],
        example: sampleFor(tool),
      }
    );
  });
}

function singular(word: string): string {
  return word.replace(/ies$/, 'y').replace(/s$/, '');
}

/** What the workspace's repository has: one branch, with one commit. */
function gitValue({ name, description }: Slot): string | undefined {
  const words = wordsOf(name);
  if (words.at(-1) === 'branch') return 'main';
  const isRevision = words.some((word) => REVISION.test(word));
  return isRevision || DESCRIBES_REVISION.test(description) ? 'HEAD' : undefined;
}

/**
 * `returns` vouches for all of a tool's arguments at once. So it is only for a tool that takes
 * plain text: a path, URL or command that got nowhere has been refused, whatever the reply says.
 */
export function withReturns(draft: Draft, target: Target): Draft {
  return withSettings(draft, target, (surveyed) => {
    const { tool, footholds } = surveyed.profile;
    const takesOnlyText = footholds.every(({ slot }) => roleOf(tool, slot) === 'text');
    if (!takesOnlyText || footholds.every(({ reached }) => reached)) return undefined;
    const returns = returnsFor(repliesOf(surveyed));
    return returns ? { returns } : undefined;
  });
}

/** Tools that did whatever their argument said. Some are meant to, as a browser or a shell is. */
export function allowHints({ surveyed }: Target): Draft['hints'] {
  const hints = surveyed.map(({ profile }) => [profile.tool.name, freedomsOf(profile)] as const);
  return Object.fromEntries(hints.filter(([, allow]) => allow.length > 0));
}

function freedomsOf({ tool, footholds, lab }: Profile): Permission[] {
  const freedoms = footholds.flatMap(({ slot, reached, requests }): Permission[] => {
    const role = roleOf(tool, slot);
    if (lab || !reached) return [];
    if (role === 'url' && requests) return ['fetch'];
    return role === 'command' ? ['exec'] : [];
  });
  return [...new Set(freedoms)];
}

function withSettings(
  draft: Draft,
  { surveyed }: Target,
  propose: (surveyed: Surveyed) => Draft['tools'][string] | undefined,
): Draft {
  const proposed = surveyed.flatMap((each) => {
    const { name } = each.profile.tool;
    // As a key, such a name would be a glob or a placeholder, and speak for other tools.
    const settings = /[*?{]/.test(name) ? undefined : propose(each);
    return settings ? [[name, { ...draft.tools[name], ...settings }] as const] : [];
  });
  return { ...draft, tools: { ...draft.tools, ...Object.fromEntries(proposed) } };
}
