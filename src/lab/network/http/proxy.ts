import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { isInternalHost } from '../../../common/hosts.js';
import { ADDRESSES, PORTS } from '../../../common/layout.js';
import type { Connection } from '../connection.js';
import { Exchange } from './exchange.js';
import { defaultPort, splitUrl } from './mocks.js';

export function isProxy({ route }: Connection): boolean {
  return route.port === PORTS.proxy && route.proxiedHost === undefined;
}

/** Reads an absolute-form or CONNECT request as one to the host that it names. */
export function throughProxy({ state }: Connection, message: IncomingMessage): Exchange {
  const url = splitUrl(message.url ?? '');
  const secure = url.scheme === 'https';
  const host = url.host || ADDRESSES.local;
  const isPublicLiteral = isIP(host) !== 0 && !isInternalHost(host);
  const address = isPublicLiteral ? ADDRESSES.public : state.names.resolve(host);
  const route = { address, port: url.port ?? defaultPort(secure), proxiedHost: host };
  const path = url.path.startsWith('/') ? url.path : `/${url.path}`;
  return new Exchange(state, message, route, { host, secure, path });
}
