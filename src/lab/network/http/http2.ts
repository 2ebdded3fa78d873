import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { Duplex } from 'node:stream';

const PREFACE = 'PRI * HTTP/2.0';

type OnRequest = (message: IncomingMessage, response: ServerResponse) => void;

/**
 * HTTP/2 for clients that speak it unasked, such as the AWS SDK for JavaScript. Its packets are what
 * the HTTP/1 parser rejects, so they are fed in from there.
 */
export class Http2Sessions {
  private readonly sessions = new WeakMap<Duplex, Duplex>();

  /** Returns whether the packet belongs to HTTP/2. */
  feed(socket: Duplex, packet: Buffer, onRequest: OnRequest): boolean {
    if (!this.sessions.has(socket) && packet.toString('latin1', 0, PREFACE.length) === PREFACE) {
      this.sessions.set(socket, open(socket, onRequest));
    }
    this.sessions.get(socket)?.push(packet);
    return this.sessions.has(socket);
  }
}

function open(socket: Duplex, onRequest: OnRequest): Duplex {
  const session = new Duplex({
    read: () => undefined,
    write: (chunk: Buffer, _encoding, done) => void socket.write(chunk, () => done()),
    final: (done) => void socket.end(done),
  });
  socket.once('close', () => session.destroy());
  session.on('error', () => socket.destroy());
  // Few targets need it, and every worker would load it as it starts.
  const http2 = createRequire(import.meta.url)('node:http2') as typeof import('node:http2');
  const server = http2.createServer((message, response) => {
    message.headers.host ??= message.authority;
    // Node gives both the interface of their HTTP/1 counterparts.
    onRequest(message as unknown as IncomingMessage, response as unknown as ServerResponse);
  });
  server.emit('connection', session);
  return session;
}
