import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { codeOf, IncompleteError, messageOf } from '../../common/errors.js';
import { canonicalHost } from '../../common/hosts.js';
import { ADDRESSES } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import type { NetworkPlan } from '../../events/jobs/job.js';
import type { SocketUse } from '../../events/kinds/socket.js';
import { assignDocumentationAddress } from './addresses.js';
import { Authority } from './tls/authority.js';
import { Connection } from './connection.js';
import { answerQuery, serveDnsStream } from './dns/server.js';
import {
  DNS_PORT,
  type Endpoint,
  EVERY_ADDRESS,
  IMPLICIT_TLS_MAIL_PORT,
  planPorts,
  type PortPlan,
} from './ports.js';
import type { Route } from './route.js';
import { MailSink } from './mail/smtp.js';
import type { Network, NetworkListener, NetworkOptions, Service } from './types.js';
import { NetworkState } from './state.js';
import { Datagrams } from './udp.js';
import { Web } from './http/web.js';

export const MAX_CONNECTIONS = 512;
const DNS_BUFFER_BYTES = 4 * 1024 * 1024;
/** A connection is accepted in one turn of the event loop, and read in the next. */
const QUIET_TURNS = 3;
const SETTLE_LIMIT_MS = 2000;

/** Starts the mock internet. The calling process must have a network of its own. */
export async function startNetwork(options: NetworkOptions): Promise<Network> {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some((address) => !address?.internal)) {
    throw new Error('The mock hosts may start only in a network that has nothing but loopback.');
  }
  const network = new MockNetwork(options, await assignDocumentationAddress());
  try {
    await network.open();
  } catch (error) {
    await network.close();
    throw new IncompleteError(
      `The mock hosts could not start: ${messageOf(error)}. Run "seamgate doctor".`,
    );
  }
  return network;
}

class MockNetwork implements Network {
  private readonly certificates = new Authority();
  readonly authority = this.certificates.certificate;
  private readonly web = new Web((socket, route) => this.speak(socket, route));
  private readonly resolver = createSocket({ type: 'udp4', recvBufferSize: DNS_BUFFER_BYTES });
  private readonly datagrams = new Datagrams(() => this.state);
  private readonly servers: Server[] = [];
  private readonly ports: PortPlan;
  private onDemand: { servers: Server[]; ready: Promise<unknown> } | undefined;
  private state: NetworkState;

  constructor(
    private readonly options: NetworkOptions,
    private readonly hasDocumentationAddress: boolean,
  ) {
    const documentation = hasDocumentationAddress ? [ADDRESSES.documentation] : [];
    this.ports = planPorts(options, [ADDRESSES.public, ADDRESSES.internal, ...documentation]);
    this.state = new NetworkState(options);
  }

  async open(): Promise<void> {
    this.resolver.on('message', (message, { port, address }) => {
      this.lookUp(message)
        .then((reply) => reply && this.resolver.send(reply, port, address, ignore))
        .catch(ignore);
    });
    await once(this.resolver.bind(DNS_PORT, ADDRESSES.local), 'listening');
    this.resolver.on('error', ignore);
    for (const endpoint of [{ address: ADDRESSES.local, port: DNS_PORT }, ...this.ports.always]) {
      await this.listen(endpoint, this.servers);
    }
  }

  begin(listener: NetworkListener): void {
    this.endSandbox();
    this.state = new NetworkState(this.options, listener);
    this.datagrams.reset();
  }

  serve(service: Service): void {
    this.state.services.push(service);
  }

  stage({ names = [], mocks = [], fit }: Pick<NetworkPlan, 'names' | 'mocks' | 'fit'>): void {
    const address = this.hasDocumentationAddress ? fit?.address : undefined;
    this.state.names.nextCall(ADDRESSES[address ?? 'public']);
    this.state.fitted.stage(fit);
    for (const { name, zones } of names) this.state.names.stage(name, zones);
    this.state.stagedMocks.unshift(...mocks);
    this.state.recorder.nextCall();
    this.state.repeats.nextCall();
  }

  expectCalls(count: number): void {
    this.state.repeats.callsAtOnce = count;
  }

  failUpstream(choose: (request: string) => NetworkPlan['upstream']): void {
    this.state.chooseFailure = choose;
  }

  /** On loopback, whatever was sent is already in our buffers: it only has to be read. */
  async settle(): Promise<void> {
    const { state } = this;
    const deadline = Date.now() + SETTLE_LIMIT_MS;
    for (let quiet = 0; quiet < QUIET_TURNS && (quiet > 0 || Date.now() < deadline);) {
      const before = state.activity;
      await nextTurn();
      quiet = state.activity === before ? quiet + 1 : 0;
    }
    state.recordUnfinished();
    state.recorder.nextCall();
  }

  traced(use: SocketUse): void {
    this.datagrams.traced(use);
  }

  recordUntraced(): void {
    this.datagrams.recordUntraced();
  }

  async close(): Promise<void> {
    this.datagrams.close();
    this.endSandbox();
    for (const server of this.servers) server.close();
    await new Promise<void>((resolve) => this.resolver.close(resolve));
  }

  private endSandbox(): void {
    this.state.end();
    for (const server of this.onDemand?.servers ?? []) server.close();
    this.onDemand = undefined;
  }

  private async listen({ address, port }: Endpoint, servers: Server[]): Promise<void> {
    const server = createServer({ noDelay: true }, (socket) => this.accept(socket, port));
    servers.push(server);
    try {
      await once(server.listen({ host: address, port }), 'listening');
    } catch (error) {
      const lacksIpv6 = ['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes(codeOf(error) ?? '');
      if (address !== EVERY_ADDRESS || !lacksIpv6) throw error;
      return this.listen({ address: '0.0.0.0', port }, servers);
    }
    server.on('error', (error) => {
      this.state.recorder.lose(`a mock host could not accept a connection (${codeOf(error)})`);
    });
  }

  private async lookUp(message: Buffer): Promise<Buffer | undefined> {
    const answer = answerQuery(message, this.state);
    if (answer && markersIn(answer.name).length > 0) await this.openOnDemand();
    return answer?.reply;
  }

  /** A port that the target has taken for itself stays the target's. */
  private openOnDemand(): Promise<unknown> {
    if (!this.onDemand) {
      const servers: Server[] = [];
      const opening = this.ports.onDemand.map((endpoint) => this.listen(endpoint, servers));
      this.onDemand = { servers, ready: Promise.allSettled(opening) };
    }
    return this.onDemand.ready;
  }

  private accept(socket: Socket, port: number): void {
    const { state } = this;
    state.arrivals++;
    socket.on('error', ignore);
    if (state.sockets.size >= MAX_CONNECTIONS) {
      state.recorder.lose(`the target held over ${MAX_CONNECTIONS} connections open`);
      socket.destroy();
      return;
    }
    state.sockets.add(socket);
    socket.once('close', () => {
      state.sockets.delete(socket);
      state.arrivals += socket.bytesRead + 1;
    });
    if (port === DNS_PORT) serveDnsStream(socket, (message) => this.lookUp(message));
    else this.speak(socket, { address: canonicalHost(socket.localAddress ?? ''), port });
  }

  private speak(socket: Socket, route: Route): void {
    const connection = new Connection(this.state, socket, route);
    if (this.ports.mail.has(route.port)) {
      if (route.port === IMPLICIT_TLS_MAIL_PORT) connection.startTls(this.certificates);
      new MailSink(connection, this.certificates);
    } else {
      connection.sniff(this.certificates, () => this.web.accept(connection));
    }
  }
}

/** A client that goes away is no fault of the lab's. */
function ignore(): void {}
