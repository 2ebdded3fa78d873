import { isIP } from 'node:net';
import { canonicalHost, hostInScope, isInternalHost } from '../../common/hosts.js';
import type { Zone } from '../../events/event.js';
import type { Ruling, Surroundings } from './ruling.js';

const DEFAULT_PORTS = new Map([
  ['http:', 80],
  ['https:', 443],
]);

/** The WHATWG parser gives every decimal, hex, octal and short address its one usual spelling. */
export function parseUrl(text: string, base?: URL): URL {
  if (!URL.canParse(text, base?.href)) throw new Error('the URL cannot be parsed');
  return new URL(text, base);
}

/** `address` is the one that was judged. The request goes to it, with no further look-up. */
export async function ruleUrl(
  url: URL,
  { hosts, lookup, enforcing }: Pick<Surroundings, 'hosts' | 'lookup' | 'enforcing'>,
): Promise<Ruling<{ url: string; address: string | null }>> {
  const port = DEFAULT_PORTS.get(url.protocol);
  const host = canonicalHost(url.hostname);
  const inScope = port !== undefined && hostInScope(hosts, host, Number(url.port || port));
  // A look-up would itself carry a name out of scope to whoever serves that name.
  const addresses = port ? await addressesOf(host, inScope || !enforcing ? lookup : undefined) : [];
  const address = addresses.find(isInternalHost) ?? addresses[0] ?? null;
  const isInternal = [host, ...addresses].some(isInternalHost);
  const zone = port ? (isInternal ? 'internal' : 'public') : 'none';
  return {
    normalised: { url: url.href, address },
    subjects: [{ kind: 'url', url: url.href, zone, inScope }],
    objection: objectionTo(zone, inScope),
  };
}

/** A name is asked for twice, so that one which changes its answer is refused, not just outrun. */
async function addressesOf(host: string, lookup?: Surroundings['lookup']): Promise<string[]> {
  if (isIP(host)) return [host];
  return lookup ? [...(await lookup(host)), ...(await lookup(host))] : [];
}

function objectionTo(zone: Zone | 'none', inScope: boolean): string | undefined {
  if (zone === 'none') return 'the URL is not http or https';
  if (zone === 'internal') return 'the host is internal';
  return inScope ? undefined : 'the host is not in scope.hosts';
}
