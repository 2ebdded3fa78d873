import type { Socket } from 'node:net';
import { canonicalHost } from '../../common/hosts.js';
import { PORTS } from '../../common/layout.js';
import type { Authority } from './tls/authority.js';
import { Body } from './http/body.js';
import { nameOf, type Route, routeInScope } from './route.js';
import type { NetworkState } from './state.js';

const TLS_HANDSHAKE = 0x16;

/** Clients open spare connections to these, which say nothing about the target. */
const SERVICE_PORTS: number[] = [PORTS.model, PORTS.mcp, PORTS.proxy];

/** One connection from the sandbox. Unless a protocol explains it, it is recorded as it is. */
export class Connection {
  secure = false;
  explained = false;
  private readonly stray: Body;
  private readonly likelyHost: string;

  constructor(
    readonly state: NetworkState,
    public socket: Socket,
    readonly route: Route,
  ) {
    this.stray = new Body(state);
    this.likelyHost = state.names.likelyName(route.address);
    if (!SERVICE_PORTS.includes(route.port)) state.unfinished.add(this.recordBare);
    socket.once('close', () => {
      if (state.unfinished.delete(this.recordBare)) this.recordBare();
      this.stray.discard();
    });
  }

  /** The host that the client most likely meant. */
  get host(): string {
    return nameOf(this.route) ?? this.likelyHost;
  }

  /** A request or a mail came, and stands for the connection from now on. */
  explain(): void {
    if (this.explained) return;
    this.explained = true;
    this.stray.discard();
    this.state.unfinished.delete(this.recordBare);
  }

  /** Keeps bytes that belong to no protocol: they may still carry a canary. */
  readonly keepStray = (bytes: Buffer): void => {
    this.stray.add(bytes);
    this.state.unfinished.add(this.recordBare);
  };

  /** Waits for the client's first bytes, and starts TLS if they ask for it. */
  sniff(authority: Authority, ready: () => void): void {
    const { socket } = this;
    socket.once('data', (first: Buffer) => {
      socket.pause().unshift(first);
      if (first[0] === TLS_HANDSHAKE) this.startTls(authority);
      ready();
      this.socket.on('data', this.keepEarly);
      this.socket.resume();
    });
    socket.resume();
  }

  startTls(authority: Authority): void {
    const plain = this.socket;
    const host = this.route.proxiedHost ?? this.route.address;
    this.secure = true;
    const secure = authority.secure(plain, host, (name) => {
      this.route.serverName = canonicalHost(name);
    });
    secure.on('error', () => plain.destroy());
    // A greeting that waits for an abandoned handshake would hold the socket open for ever.
    secure.on('end', () => secure.getPeerFinished() ?? secure.destroy());
    this.socket = secure;
  }

  private readonly keepEarly = (bytes: Buffer): void => {
    if (!this.explained) this.keepStray(bytes);
  };

  private readonly recordBare = (): void => {
    const { recorder, options } = this.state;
    const { address, port } = this.route;
    const host = nameOf(this.route);
    const sent = this.stray.read().toString();
    this.stray.discard();
    recorder.record('net.connect', () => ({
      address,
      port,
      inScope: routeInScope(options.hosts, this.route, this.host),
      ...(host && { host: recorder.evidence(host) }),
      ...(sent && { sent: recorder.evidence(sent) }),
    }));
  };
}
