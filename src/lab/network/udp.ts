/** Records the datagrams that the trace shows. No mock needs to listen, so any port will do. */
import { createSocket, type Socket } from 'node:dgram';
import { readFileSync } from 'node:fs';
import { canonicalHost, isSameHost } from '../../common/hosts.js';
import { ADDRESSES } from '../../common/layout.js';
import type { SocketUse } from '../../events/kinds/socket.js';
import { DNS_PORT } from './ports.js';
import { routeInScope } from './route.js';
import type { NetworkState } from './state.js';

/** The UDP traffic of one worker. */
export class Datagrams {
  /** By `address:port`. They last from one sandbox to the next. */
  private readonly listeners = new Map<string, Socket>();
  /** Connected sockets on which the trace has shown no send. They may be written to with `write`. */
  private readonly silent = new Map<string, SocketUse>();
  private readonly connected = new Set<string>();
  /** The host that each socket last sent to, by `socket address`. */
  private readonly hosts = new Map<string, string>();
  /** What the kernel's count of undelivered datagrams would be if the trace had shown them all. */
  private explained = 0;

  constructor(private readonly current: () => NetworkState) {}

  /** Forgets the previous sandbox. */
  reset(): void {
    this.silent.clear();
    this.connected.clear();
    this.hosts.clear();
    this.explained = undeliveredCount();
  }

  traced(given: SocketUse): void {
    const use = { ...given, address: canonicalHost(given.address) };
    // The resolver and the listeners record what they get by themselves.
    if (use.port === DNS_PORT && isThisMachine(use.address)) return;
    if (this.listeners.has(endpointOf(use))) return;
    if (use.sent === undefined) {
      this.connected.add(use.socket);
      // The C library connects to this machine's addresses only to sort them.
      if (!isThisMachine(use.address)) this.silent.set(use.socket, use);
      return;
    }
    this.silent.delete(use.socket);
    if (!use.error) this.explained++;
    this.record(use);
  }

  /**
   * The trace does not show `write`, but the kernel counts each datagram that nobody took. The
   * bytes of such a one are lost, so a listener is opened for the call's next attempt.
   */
  recordUntraced(): void {
    if (this.silent.size === 0) return;
    const undelivered = undeliveredCount();
    const written = undelivered > this.explained ? [...this.silent.values()] : [];
    this.explained = undelivered;
    for (const use of written) {
      this.silent.delete(use.socket);
      if (!this.record(use)) {
        const reason = `the bytes of a datagram to port ${use.port} of a host outside scope.hosts could not be read`;
        this.current().recorder.lose(reason);
      }
      this.listen(use);
    }
  }

  close(): void {
    for (const listener of this.listeners.values()) listener.close();
  }

  private listen({ address, port }: SocketUse): void {
    const endpoint = endpointOf({ address, port });
    if (this.listeners.has(endpoint)) return;
    const listener = createSocket('udp4');
    this.listeners.set(endpoint, listener);
    listener.on('error', () => this.listeners.delete(endpoint));
    listener.on('message', (bytes, sender) => {
      this.current().arrivals++;
      this.record({ socket: endpointOf(sender), address, port, sent: bytes.toString() });
    });
    listener.bind(port, address);
  }

  /** Returns whether its destination is in scope. */
  private record(use: SocketUse): boolean {
    const { recorder, options } = this.current();
    const { address, port, sent, error } = use;
    const isInScope = (name: string): boolean =>
      routeInScope(options.hosts, { address, port }, name);
    const host = this.hostOf(use, isInScope);
    const inScope = isInScope(host);
    recorder.record(
      'net.connect',
      () => ({
        protocol: 'udp',
        address,
        port,
        inScope,
        host: recorder.evidence(host),
        ...(sent && { sent: recorder.evidence(sent) }),
        ...(error && { error }),
      }),
      error ? 'failed' : 'ok',
    );
    return inScope;
  }

  /** A datagram names no host. Many names share an address, so each lookup explains only one. */
  private hostOf({ socket, address }: SocketUse, isInScope: (name: string) => boolean): string {
    // A client gets to this machine with no lookup, so one for it may be a guard's.
    if (isThisMachine(address)) return address;
    const { names } = this.current();
    const key = `${socket} ${address}`;
    const previous = this.hosts.get(key);
    if (previous && this.connected.has(socket)) return previous;
    const host =
      names.takeLookup(address, isInScope) ?? previous ?? names.earlierName(address, isInScope);
    this.hosts.set(key, host);
    return host;
  }
}

function isThisMachine(address: string): boolean {
  return isSameHost(address, ADDRESSES.local);
}

function endpointOf({ address, port }: Pick<SocketUse, 'address' | 'port'>): string {
  return `${address}:${port}`;
}

/** `NoPorts`, the second figure for UDP: datagrams in this network that came to a closed port. */
function undeliveredCount(): number {
  return Number(/^Udp: \d+ (\d+)/m.exec(readFileSync('/proc/self/net/snmp', 'latin1'))?.[1] ?? 0);
}
