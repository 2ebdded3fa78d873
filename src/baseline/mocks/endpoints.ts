import { markersIn } from '../../common/markers.js';
import { type EventData, type Observation, ofType } from '../../events/event.js';

/** Requests that deserve the same answer, whatever the call's values are. */
export interface Endpoint {
  method: string;
  /** As a mock's `url`. */
  url: string;
  /** Of the request that was seen, without its query. */
  path: string;
  origin: string;
  /** The request asked for server-sent events. */
  streams: boolean;
  /** It came from git, a package manager or an MCP client, which no made-up JSON satisfies. */
  hasOwnProtocol: boolean;
}

/** A host for links in the answer from a host that is new in every call. */
const ANY_ORIGIN = 'https://www.example';
const OWN_PROTOCOL = /^(user-agent: (git|pip|uv|npm|pnpm|yarn|cargo)\/|mcp-protocol-version:)/im;
const TELLING_LENGTH = 7;

/** The endpoint of each request that a mock answered, in order. `sent` holds the call's values. */
export function endpointsIn(observations: Observation[], sent: string[]): Endpoint[] {
  return ofType(observations, 'net.request')
    .filter(({ data, outcome }) => outcome === 'ok' && data.status !== 0)
    .filter(({ data }) => data.path.text !== '/robots.txt')
    .map(({ data }) => endpointOf(data, sent));
}

function endpointOf(request: EventData['net.request'], sent: string[]): Endpoint {
  const { host, port } = request;
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const path = request.path.text.replace(/[?#].*/s, '');
  const values = sent.flatMap((value) => [value, encodeURIComponent(value.toWellFormed())]);
  // A short value may be in a fixed part by chance. A longer one is in `ID.json` or `ID:copy`.
  const varies = (part: string): boolean =>
    markersIn(part).length > 0 ||
    /^\d+$|^[\da-f-]{16,}$|\[redacted:/.test(part) ||
    values.some((value) => (value.length < TELLING_LENGTH ? part === value : part.includes(value)));
  const name = markersIn(host).length > 0 ? host.replace(/[^.]*sg[\da-f]{12}[^.]*/g, '*') : host;
  const authority = port === 80 || port === 443 ? name : `${name}:${port}`;
  // The event does not say whether TLS was used, which only the two usual ports tell.
  const scheme = { 80: 'http', 443: 'https' }[port] ?? 'http*';
  const route = path.replace(/[^/]+/g, (part) => (varies(part) ? '*' : part));
  const origin = name === host ? `${scheme.replace('*', '')}://${authority}` : ANY_ORIGIN;
  const isChosen = sent.some((value) => value.includes(`//${host}`));
  const streams =
    /^accept: text\/event-stream/im.test(request.headers.text) ||
    /"stream": ?true/.test(request.body?.text ?? '');
  return {
    method,
    url: isChosen ? '*' : `${scheme}://${authority}${route}`,
    path,
    origin,
    streams,
    hasOwnProtocol: OWN_PROTOCOL.test(request.headers.text),
  };
}
