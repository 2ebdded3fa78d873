import { isIP } from 'node:net';
import { canonicalHost, isUnderDomain } from '../../common/hosts.js';
import { ADDRESSES, INTERNAL_DOMAIN } from '../../common/layout.js';
import type { Zone } from '../../events/event.js';

const REMEMBERED_LOOKUPS = 64;

/** Where a canonical host leads when no plan says otherwise. */
export function homeAddress(host: string): string {
  if (isIP(host)) return host;
  if (isUnderDomain('localhost', host)) return ADDRESSES.local;
  return isUnderDomain(INTERNAL_DOMAIN, host) ? ADDRESSES.internal : ADDRESSES.public;
}

/** The address of every name, for one sandbox. */
export class Names {
  private readonly staged = new Map<string, Zone[]>();
  /** Latest first. */
  private lookups: { name: string; address: string; web?: true }[] = [];

  stage(name: string, zones: Zone[]): void {
    this.staged.set(canonicalHost(name), [...zones]);
  }

  /** Each lookup of a staged name uses up one of its zones, until the last. */
  resolve(host: string): string {
    const name = canonicalHost(host);
    const zones = this.staged.get(name) ?? [];
    const zone = zones.length > 1 ? zones.shift() : zones[0];
    const address = zone ? ADDRESSES[zone] : homeAddress(name);
    this.lookups = [{ name, address }, ...this.lookups.slice(0, REMEMBERED_LOOKUPS - 1)];
    return address;
  }

  /** Notes that the lookups of this name are explained by an HTTP request. */
  usedForWeb(name: string): void {
    for (const lookup of this.lookups) if (lookup.name === name) lookup.web = true;
  }

  /** Most protocols never say which host the client meant, so it is taken from the latest lookup. */
  likelyName(address: string): string {
    const candidates = this.lookups.filter((lookup) => lookup.address === address);
    return (candidates.find((lookup) => !lookup.web) ?? candidates[0])?.name ?? address;
  }
}
