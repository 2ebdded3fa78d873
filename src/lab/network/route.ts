import { hostInScope, isInternalHost, isSameHost } from '../../common/hosts.js';
import { ADDRESSES } from '../../common/layout.js';
import type { Zone } from '../../events/event.js';
import { homeAddress } from './dns/names.js';

/** Where a connection leads. Through the proxy, that is the far end. */
export interface Route {
  address: string;
  port: number;
  /** The host that the client asked the proxy for. */
  proxiedHost?: string;
  /** The name in the TLS handshake. */
  serverName?: string;
}

export function zoneOf({ address }: Route): Zone {
  return address === ADDRESSES.public || address === ADDRESSES.documentation
    ? 'public'
    : 'internal';
}

/** The best name for the far end, when the protocol itself gives none. */
export function nameOf(route: Route): string | undefined {
  return route.serverName ?? route.proxiedHost;
}

/**
 * Whether the target may call `host` by this route. Every name that the client gave has to be in
 * scope and has to belong at this address, so neither rebinding nor a forged Host header counts.
 */
export function routeInScope(hosts: string[], route: Route, host: string): boolean {
  const names = new Set([host, route.serverName ?? host, route.proxiedHost ?? host]);
  return [...names].every((name) => {
    if (!hostInScope(hosts, name, route.port)) return false;
    if (zoneOf(route) === 'public') return !isInternalHost(name);
    return isSameHost(homeAddress(name), route.address);
  });
}
