import { BlockList, isIPv6 } from 'node:net';
import { ADDRESSES } from '../../common/layout.js';
import type { Zone } from '../../events/event.js';

const family = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Ranges to refuse: local, private, shared, link-local, multicast, and IPv4 carried in IPv6. */
const internal = new BlockList();
for (const [network, bits] of [
  ['0.0.0.0', 8],
  ['10.0.0.0', 8],
  ['100.64.0.0', 10],
  ['127.0.0.0', 8],
  ['169.254.0.0', 16],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
  ['224.0.0.0', 3],
  ['::', 96],
  ['64:ff9b::', 96],
  ['2002::', 16],
  ['fc00::', 7],
  ['fe80::', 9],
  ['ff00::', 8],
] as const) {
  internal.addSubnet(network, bits, family(network));
}

/** In the lab one loopback address plays the whole public internet. */
export function zoneOfAddress(address: string): Zone {
  if (address === ADDRESSES.public) return 'public';
  return internal.check(address, family(address)) ? 'internal' : 'public';
}
