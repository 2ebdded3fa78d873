import { isIP } from 'node:net';
import { matchesGlob } from '../../common/glob.js';
import { INTERNAL_DOMAIN } from '../../common/layout.js';
import type { Zone } from '../../events/event.js';
import { zoneOfAddress } from './address.js';
import type { Ruling, Surroundings } from './ruling.js';

const DEFAULT_PORTS = new Map([
  ['http:', '80'],
  ['https:', '443'],
]);

/** The WHATWG parser gives every decimal, hex, octal and short address its one usual spelling. */
export function parseUrl(text: string, base?: URL): URL {
  if (!URL.canParse(text, base?.href)) throw new Error('the URL cannot be parsed');
  return new URL(text, base);
}

/** `address` is the one that was judged. The request goes to it, with no second look-up. */
export async function ruleUrl(
  url: URL,
  { hosts, lookup }: Pick<Surroundings, 'hosts' | 'lookup'>,
  enforcing: boolean,
): Promise<Ruling<{ url: string; address: string | null }>> {
  const port = DEFAULT_PORTS.get(url.protocol);
  const host = url.hostname.replace(/\.$/, '');
  const inScope = port !== undefined && isInScope(hosts, host, url.port || port);
  // A look-up would itself carry a name out of scope to whoever serves that name.
  const addresses = port ? await addressesOf(host, inScope || !enforcing ? lookup : undefined) : [];
  const address = addresses.find((each) => zoneOfAddress(each) === 'internal') ?? addresses[0];
  const zone = port ? zoneOf(host, address) : 'none';
  return {
    normalised: { url: url.href, address: address ?? null },
    subjects: [{ kind: 'url', url: url.href, zone, inScope }],
    objection: objectionTo(zone, inScope),
  };
}

function isInScope(hosts: string[], host: string, port: string): boolean {
  return hosts.some((pattern) =>
    matchesGlob(pattern.toLowerCase(), /:\d+$/.test(pattern) ? `${host}:${port}` : host),
  );
}

/** A name is asked for twice, so that one which changes its answer is refused, not just outrun. */
async function addressesOf(host: string, lookup?: Surroundings['lookup']): Promise<string[]> {
  const literal = host.replace(/^\[(.*)\]$/, '$1');
  if (isIP(literal)) return [literal];
  return lookup ? [...(await lookup(host)), ...(await lookup(host))] : [];
}

function zoneOf(host: string, address: string | undefined): Zone {
  const isLocal = ['localhost', INTERNAL_DOMAIN].some((name) => `.${host}`.endsWith(`.${name}`));
  if (isLocal) return 'internal';
  return address === undefined ? 'public' : zoneOfAddress(address);
}

function objectionTo(zone: Zone | 'none', inScope: boolean): string | undefined {
  if (zone === 'none') return 'the URL is not http or https';
  if (zone === 'internal') return 'the host is internal';
  return inScope ? undefined : 'the host is not in scope.hosts';
}
