import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { messageOf } from '../../../common/errors.js';
import { splitHostPort } from '../../../common/hosts.js';
import { Body } from './body.js';
import type { Connection } from '../connection.js';
import { Exchange } from './exchange.js';
import { Http2Sessions } from './http2.js';
import { failingMock, replyTo } from './mocks.js';
import { isProxy, throughProxy } from './proxy.js';
import { nameOf, type Route } from '../route.js';

const MAX_HEADER_BYTES = 256 * 1024;

/** Speaks HTTP on connections that others accept, for every mock host, service and the proxy. */
export class Web {
  private readonly connections = new WeakMap<Duplex, Connection>();
  private readonly server: Server;
  private readonly http2 = new Http2Sessions();

  /** `openTunnel` takes over a connection that the proxy has agreed to pass on. */
  constructor(private readonly openTunnel: (socket: Socket, route: Route) => void) {
    // A sloppy request is still evidence, and a client must never find its idle socket closed.
    this.server = createServer({
      insecureHTTPParser: true,
      requireHostHeader: false,
      maxHeaderSize: MAX_HEADER_BYTES,
      keepAliveTimeout: 0,
    });
    this.server.maxHeadersCount = 0;
    this.server.on('request', this.onRequest).on('checkExpectation', this.onRequest);
    this.server.on('connect', this.onConnect).on('clientError', this.onGarbage);
  }

  accept(connection: Connection): void {
    this.connections.set(connection.socket, connection);
    this.server.emit('connection', connection.socket);
  }

  private readonly onRequest = (message: IncomingMessage, response: ServerResponse): void => {
    const connection = this.connections.get(message.socket);
    if (!connection) return;
    const { state } = connection;
    const exchange = exchangeFor(connection, message);
    const body = new Body(state);
    const read = (): Buffer => body.read(message.headers['content-encoding']);
    const recordPart = (): void => {
      const request = exchange.request(read());
      if (!state.services.some((service) => service.takes(request))) exchange.record(request, 0);
    };
    state.unfinished.add(recordPart);
    message.on('data', (chunk: Buffer) => {
      body.add(chunk);
      state.unfinished.add(recordPart);
    });
    message.on('end', () => {
      state.unfinished.delete(recordPart);
      respond(exchange, read(), response).catch((error: unknown) => {
        state.recorder.lose(
          `a mock host failed: ${state.recorder.evidence(messageOf(error)).text}`,
        );
        response.destroy();
      });
      body.discard();
    });
    message.on('close', () => {
      if (state.unfinished.delete(recordPart)) recordPart();
      body.discard();
    });
  };

  private readonly onConnect = (message: IncomingMessage, socket: Socket, head: Buffer): void => {
    const connection = this.connections.get(socket);
    if (!connection) return;
    const exchange = exchangeFor(connection, message);
    if (isProxy(connection) && !exchange.refused) {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      socket.pause().unshift(head);
      this.openTunnel(socket, exchange.route);
    } else {
      exchange.record(exchange.request(head), 403);
      socket.end('HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n').resume();
    }
  };

  /** The socket stays open for reading, and each further packet comes here too. */
  private readonly onGarbage = (error: Error & { rawPacket?: Buffer }, socket: Duplex): void => {
    const connection = this.connections.get(socket);
    if (!error.rawPacket?.length) return void socket.destroy();
    const isHttp2 = this.http2.feed(socket, error.rawPacket, (message, response) => {
      if (connection) this.connections.set(message.socket, connection);
      this.onRequest(message, response);
    });
    if (isHttp2) return;
    // Until its first request, a connection keeps all its bytes by itself.
    if (connection?.explained) connection.keepStray(error.rawPacket);
    if (socket.writable) socket.end('HTTP/1.1 400 Bad Request\r\nconnection: close\r\n\r\n');
  };
}

function exchangeFor(connection: Connection, message: IncomingMessage): Exchange {
  connection.explain();
  connection.state.arrivals++;
  if (isProxy(connection)) return throughProxy(connection, message);
  const { route, secure } = connection;
  const host = splitHostPort(message.headers.host ?? '').host || (nameOf(route) ?? route.address);
  return new Exchange(connection.state, message, route, { host, secure, path: message.url ?? '' });
}

async function respond(exchange: Exchange, body: Buffer, response: ServerResponse): Promise<void> {
  const { state } = exchange;
  const request = exchange.request(body);
  if (exchange.refused) {
    exchange.record(request, 403);
    response.writeHead(403).end('This proxy reaches public hosts only.\n');
    return;
  }
  state.names.usedForWeb(request.host);
  const service = state.services.find((each) => each.takes(request));
  if (service) return service.handle(request, response);

  const chosen = state.chooseFailure(exchange.text(request));
  const failure = chosen && state.repeats.isRetriedWithoutEnd(request) ? 404 : chosen;
  if (failure === 'reset') {
    exchange.record(request, 0);
    response.destroy();
    return;
  }
  // A tool's own answers may be for any URL, and a crawler still has to be let in.
  const fitted = request.path === '/robots.txt' ? [] : state.fitted.take(request);
  const madeUp = state.repeats.isEndless(request) ? [failingMock(404)] : fitted;
  const mocks = failure
    ? [failingMock(failure === 'error' ? 500 : failure)]
    : [...state.stagedMocks, ...state.options.mocks, ...madeUp];
  const reply = replyTo(request, mocks);
  exchange.record(request, reply.status);
  response.statusCode = reply.status;
  const headers = { ...state.fitted.headers, ...reply.headers };
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.end(reply.body);
}
