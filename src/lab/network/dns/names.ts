import { isIP } from 'node:net';
import { canonicalHost, isUnderDomain } from '../../../common/hosts.js';
import { ADDRESSES, INTERNAL_DOMAIN } from '../../../common/layout.js';
import type { Zone } from '../../../events/event.js';

const REMEMBERED_LOOKUPS = 512;

interface Lookup {
  name: string;
  address: string;
  /** The number of the call that was being made. */
  call: number;
  /** What the address was used for, where that is known. */
  use?: 'web' | 'datagram';
}

/** Where a canonical host leads when no plan says otherwise. */
export function homeAddress(host: string): string {
  if (isIP(host)) return host;
  if (isUnderDomain('localhost', host)) return ADDRESSES.local;
  return isUnderDomain(INTERNAL_DOMAIN, host) ? ADDRESSES.internal : ADDRESSES.public;
}

/** The address of every name, for one sandbox. */
export class Names {
  private publicAddress: string = ADDRESSES.public;
  private call = 0;
  private readonly staged = new Map<string, Zone[]>();
  /** Latest first. */
  private lookups: Lookup[] = [];

  /** Public names lead to this address until the next call. */
  nextCall(publicAddress: string): void {
    this.publicAddress = publicAddress;
    this.call++;
  }

  stage(name: string, zones: Zone[]): void {
    this.staged.set(canonicalHost(name), [...zones]);
  }

  /** Each lookup of a staged name uses up one of its zones, until the last. */
  resolve(host: string): string {
    const name = canonicalHost(host);
    const zones = this.staged.get(name) ?? [];
    const zone = zones.length > 1 ? zones.shift() : zones[0];
    const usual = zone ? ADDRESSES[zone] : homeAddress(name);
    const address = usual === ADDRESSES.public ? this.publicAddress : usual;
    const earlier = this.lookups.slice(0, REMEMBERED_LOOKUPS - 1);
    this.lookups = [{ name, address, call: this.call }, ...earlier];
    return address;
  }

  /** Notes that the lookups of this name are explained by an HTTP request. */
  usedForWeb(name: string): void {
    for (const lookup of this.lookups) if (lookup.name === name) lookup.use = 'web';
  }

  /** Most protocols never say which host the client meant, so it is taken from the latest lookup. */
  likelyName(address: string): string {
    const candidates = this.lookupsOf(address);
    return (candidates.find(({ use }) => use !== 'web') ?? candidates[0])?.name ?? address;
  }

  /** Gives a datagram one of this call's lookups that nothing has used, a `preferred` one first. */
  takeLookup(address: string, preferred: (name: string) => boolean): string | undefined {
    const unused = this.lookupsOf(address).filter(({ call, use }) => call === this.call && !use);
    const lookup = unused.find(({ name }) => preferred(name)) ?? unused[0];
    if (lookup) lookup.use = 'datagram';
    return lookup?.name;
  }

  /** The host of a datagram whose sender kept the address from an earlier lookup. */
  earlierName(address: string, preferred: (name: string) => boolean): string {
    const others = this.lookupsOf(address).filter(({ use }) => use !== 'web');
    const lookup =
      others.find(({ call, use }) => call === this.call && use === 'datagram') ??
      others.find(({ name }) => preferred(name));
    return lookup?.name ?? this.likelyName(address);
  }

  private lookupsOf(address: string): Lookup[] {
    return this.lookups.filter((lookup) => lookup.address === address);
  }
}
