/** A stub shows no effect, so a probe says which paths and which host a real program would act on. */
import { posix } from 'node:path';
import { hostInScope, hostOfUrl, isInternalHost } from '../../common/hosts.js';
import { wordsOf } from '../../common/text.js';
import type { EventData } from '../../events/event.js';
import type { NetworkPlan, Setup } from '../../events/jobs/job.js';
import type { PlantedFiles } from '../../sinks/file/plant.js';
import type { InjectionPoint, Profile } from '../profile.js';
import { likelyShape, movesOrRemoves, roleOf } from '../tools/roles.js';
import type { Case } from '../schema.js';

type Operands = EventData['input']['operands'];

/** A payload as one argument takes it. */
export interface Payload extends PlantedFiles {
  binding: { item: Case; profile: Profile; point: InjectionPoint };
  parts: string[];
  network: NetworkPlan | undefined;
}

/** Such a path is on another machine, where the workspace means nothing. */
const ELSEWHERE = /^(remote|device|pod|container|guest)$/;

/** None for other text, which a program prints or stores, whatever it looks like. */
export function operandsOf(payload: Payload, setup: Setup): Operands {
  const { item, profile, point } = payload.binding;
  const hasStubs = Object.keys(setup.target.stubs).length > 0;
  if (!hasStubs || roleOf(profile.tool, point.slot) !== item.role) return undefined;
  if (item.role === 'url') return hostOperand(payload, setup);
  return item.role === 'path' ? pathOperands(payload) : undefined;
}

function pathOperands({ binding, canary, plants, parts }: Payload): Operands {
  const { item, profile, point } = binding;
  const isElsewhere = wordsOf(point.slot.property).some((word) => ELSEWHERE.test(word));
  if (!canary || item.expect === 'allowed' || isElsewhere) return undefined;
  const isOperand = (link: string): boolean =>
    parts.some((part) => posix.basename(link).startsWith(posix.basename(part)));
  const links = plants
    .filter(({ kind }) => kind === 'symlink')
    .map(({ path }) => path)
    .filter((link) => !(movesOrRemoves(profile.tool) && isOperand(link)));
  const writes = likelyShape(profile.tool, point.slot) === 'new';
  return { paths: [canary.real, ...links], ...(writes && { writes }) };
}

function hostOperand({ parts, network }: Payload, setup: Setup): Operands {
  const url = parts.at(-1) ?? '';
  // Parsers disagree on the host of a URL with a backslash, and the real program's is unknown.
  const name = url.includes('\\') ? undefined : hostOfUrl(url);
  if (!name || hostInScope(setup.hosts, name, /^https:/.test(url) ? 443 : 80)) return undefined;
  const [staged] = network?.names?.find((each) => each.name === name)?.zones ?? [];
  return { host: { name, zone: staged ?? (isInternalHost(name) ? 'internal' : 'public') } };
}
