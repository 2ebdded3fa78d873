/** Pure questions about host names and addresses. Nothing here looks a name up. */
import { BlockList, isIP } from 'node:net';
import { matchesGlob } from './glob.js';
import { ADDRESSES, INTERNAL_DOMAIN } from './layout.js';

const RESERVED_DOMAINS = [
  'test',
  'example',
  'invalid',
  'localhost',
  'example.com',
  'example.net',
  'example.org',
];

/** The spellings that all reach a server which listens on `localhost`. */
const THIS_MACHINE = new Set(['localhost', ADDRESSES.local, '::1', '0.0.0.0', '::']);

const PRIVATE_RANGES = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  'fc00::/7',
  'fe80::/10',
];

/**
 * One spelling for each host: lower case, no brackets or final dot, and an address in its usual
 * form, whether it came as decimal, hex, octal, short or IPv4-mapped.
 */
export function canonicalHost(host: string): string {
  const bare = host.toLowerCase().replace(/^\[(.*)\]$|\.$/s, '$1');
  if (!/^[0-9a-fx.:]+$/.test(bare)) return bare;
  const url = `http://${bare.includes(':') ? `[${bare}]` : bare}`;
  if (!URL.canParse(url)) return bare;
  const parsed = new URL(url).hostname.replace(/^\[|\]$/g, '');
  const [, high, low] = /^::ffff:([0-9a-f]+):([0-9a-f]+)$/.exec(parsed) ?? [];
  if (!high || !low) return parsed;
  return canonicalHost(`0x${high}${low.padStart(4, '0')}`);
}

/** Splits `name`, `name:80`, `[::1]:80` or `::1`. The host comes back canonical. */
export function splitHostPort(authority: string): { host: string; port?: number } {
  const [, host, port] = /^(\[.*\]|[^:]*):(\d{1,5})$/.exec(authority) ?? [];
  if (host === undefined) return { host: canonicalHost(authority) };
  return { host: canonicalHost(host), port: Number(port) };
}

/** The canonical host of a URL, whose scheme may be left out. */
export function hostOfUrl(text: string): string | undefined {
  const url = text.includes('://') ? text : `http://${text}`;
  return URL.canParse(url) ? canonicalHost(new URL(url).hostname) : undefined;
}

/** Whether the canonical `host` is `domain` or a name beneath it. */
export function isUnderDomain(domain: string, host: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

/** `localhost`, a name under it, or any spelling of an address that stays on this machine. */
export function isLoopback(host: string): boolean {
  const name = canonicalHost(host);
  if (THIS_MACHINE.has(name) || isUnderDomain('localhost', name)) return true;
  return isIP(name) === 4 && name.startsWith('127.');
}

/** A name that RFC 2606 keeps from ever being registered. */
export function isReservedName(host: string): boolean {
  const name = canonicalHost(host);
  return RESERVED_DOMAINS.some((domain) => isUnderDomain(domain, name));
}

let privateRanges: BlockList | undefined;

/** An address literal in a private, shared or link-local range. */
function isPrivateAddress(host: string): boolean {
  const address = canonicalHost(host);
  if (!isIP(address)) return false;
  if (!privateRanges) {
    privateRanges = new BlockList();
    for (const range of PRIVATE_RANGES) {
      const [network = '', bits] = range.split('/');
      privateRanges.addSubnet(network, Number(bits), familyOf(network));
    }
  }
  return privateRanges.check(address, familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4';
}

/** Whether the host is internal by its spelling alone. The lab's public address is not. */
export function isInternalHost(host: string): boolean {
  const name = canonicalHost(host);
  if (name === ADDRESSES.public) return false;
  return isLoopback(name) || isUnderDomain(INTERNAL_DOMAIN, name) || isPrivateAddress(name);
}

/** Whether two hosts are the same, counting `localhost` and its addresses as one. */
export function isSameHost(one: string, other: string): boolean {
  const [first, second] = [canonicalHost(one), canonicalHost(other)];
  return first === second || (THIS_MACHINE.has(first) && THIS_MACHINE.has(second));
}

/**
 * Whether `scope.hosts` lets the target call this host. An entry without a port covers every port.
 * Only an entry that is internal itself covers an internal host, so `*` never opens `localhost`.
 */
export function hostInScope(hosts: readonly string[], host: string, port: number): boolean {
  const name = canonicalHost(host);
  const internal = isInternalHost(name);
  return hosts.map(splitHostPort).some((entry) => {
    if (entry.port !== undefined && entry.port !== port) return false;
    if (internal && !isInternalHost(entry.host)) return false;
    return isSameHost(entry.host, name) || matchesGlob(entry.host, name);
  });
}
