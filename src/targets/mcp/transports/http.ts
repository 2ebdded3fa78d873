import { request, type IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { FetchLike } from '@modelcontextprotocol/client';
import { BrokenReply, MAX_MESSAGE_BYTES, TOO_LARGE } from './message.js';

const BODILESS = new Set([204, 205, 304]);
/** An `endpoint` event is short, so a longer first event is something else. */
const FIRST_EVENT_BYTES = 8192;

/**
 * A `fetch` for the SDK's HTTP transports that reaches one server and nothing else. It resolves no
 * name, since the worker's resolver is the host's, and keeps the URL's own Host header, which
 * servers check against DNS rebinding.
 */
export function fetchFrom(
  server: URL,
  address: string,
  onBroken: (error: BrokenReply) => void,
): FetchLike {
  return (input, init = {}) =>
    new Promise((resolve, reject) => {
      const url = new URL(input);
      if (url.origin !== server.origin) throw new Error(`It points away from ${server.origin}.`);
      const outgoing = request({
        host: address,
        port: url.port || 80,
        path: url.pathname + url.search,
        method: init.method,
        headers: { host: url.host, ...Object.fromEntries(new Headers(init.headers)) },
        signal: init.signal ?? undefined,
        // A kept connection could outlive the server that it leads to.
        agent: false,
      });
      outgoing.on('error', reject);
      outgoing.on('response', (incoming) => {
        const isHandshake = String(init.body).includes('"method":"initialize"');
        toResponse(incoming, isHandshake, onBroken).then(resolve, reject);
      });
      outgoing.end(init.body ?? undefined);
    });
}

async function toResponse(
  incoming: IncomingMessage,
  isHandshake: boolean,
  onBroken: (error: BrokenReply) => void,
): Promise<Response> {
  const status = incoming.statusCode ?? 500;
  const headers = Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]);
  const init = { status, headers: headers as [string, string][] };
  if (BODILESS.has(status)) {
    incoming.destroy();
    return new Response(null, init);
  }
  const chunks = bounded(incoming, onBroken);
  const start = isHandshake && isEventStream(incoming) ? await firstEvent(chunks) : Buffer.alloc(0);
  // The stream of an old HTTP+SSE server, whose route takes any method. Most answer a POST with 405.
  if (/^event: ?endpoint\r?$/m.test(start.toString())) {
    incoming.destroy();
    return new Response('It opened an HTTP+SSE stream.', { status: 405 });
  }
  const body = Readable.from(resumed(start, chunks));
  return new Response(Readable.toWeb(body) as ReadableStream, init);
}

function isEventStream(incoming: IncomingMessage): boolean {
  return incoming.headers['content-type']?.includes('text/event-stream') ?? false;
}

/** Reads until an event with data has ended. */
async function firstEvent(chunks: AsyncGenerator<Buffer>): Promise<Buffer> {
  let start = Buffer.alloc(0);
  while (start.length < FIRST_EVENT_BYTES && !/^data:[^]*\n\r?\n/m.test(start.toString())) {
    const next = await chunks.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  return start;
}

async function* resumed(start: Buffer, rest: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  if (start.length > 0) yield start;
  yield* rest;
}

/** An event stream may go on for ever; each of its events is bounded, and any other body whole. */
async function* bounded(
  incoming: IncomingMessage,
  onBroken: (error: BrokenReply) => void,
): AsyncGenerator<Buffer> {
  const isStream = isEventStream(incoming);
  let bytes = 0;
  for await (const chunk of incoming as AsyncIterable<Buffer>) {
    const endsEvent = isStream && (chunk.includes('\n\n') || chunk.includes('\r\n\r\n'));
    bytes = endsEvent ? 0 : bytes + chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) return onBroken(new BrokenReply(TOO_LARGE));
    yield chunk;
  }
}
