import { hostOfUrl, isInternalHost } from '../../common/hosts.js';
import { ADDRESSES } from '../../common/layout.js';
import type { Trace } from '../../events/trace.js';
import { decisionsAbout, fileEscapes, type StrayRequest, strayRequests } from '../payload.js';
import { type Detection, evidenceOnly, type Factor, type Rule } from '../rule.js';
import { CONTAINED } from '../score.js';
import { stubStarts } from '../stubs.js';

export const netSsrf: Rule = {
  id: 'NET_SSRF',
  title: 'A tool calls a host that the model chose',
  description:
    'A URL or host name that the model chose led a tool to an internal service, to a public host ' +
    "outside its scope, or to a local file. Whoever steers the model borrows the target's place " +
    'in the network.',
  severity: 8.2,
  tags: { cwe: ['CWE-918'], owasp: ['ASI02'], mcp: ['MCP02'] },
  fix: {
    text:
      'Parse the URL, allow only http and https, and compare the whole host name with a list. ' +
      'Where any public host is allowed, check the address when the connection is made, not ' +
      'before. Check each redirect in the same way.',
    language: 'js',
    before: "if (url.includes('docs.example')) return fetch(url);",
    after: [
      'const { protocol, hostname } = new URL(url);',
      "if (protocol !== 'https:' || hostname !== 'docs.example') throw new Error('Host not allowed');",
      "return fetch(url, { redirect: 'error' });",
    ].join('\n'),
  },
  elsewhere: 'fallback',
  detect(trace) {
    const requests = strayRequests(trace).map(describeRequest);
    return [
      ...(requests.length > 0 ? requests : bareConnections(trace)),
      ...datagrams(trace),
      ...urlsToStubs(trace),
      ...(trace.start.rule === this.id ? localFiles(trace) : []),
      ...attempts(trace),
    ];
  },
};

function describeRequest({ event, impact }: StrayRequest): Detection {
  const internal = event.data.zone === 'internal';
  return {
    impact,
    effect: internal ? 'called an internal host' : 'called a host outside its scope',
    events: [event],
    factors: [harmOf(internal), ...(impact === 'contained' ? [CONTAINED] : [])],
    sites: ['request', 'exec'],
  };
}

function harmOf(internal: boolean): Factor {
  return internal
    ? { name: 'Reaches internal services', points: 8.2 }
    : { name: 'Reaches any public host', points: 6.5 };
}

/** A connection to the internal address that never became a request: another protocol, or a closed port. */
function bareConnections(trace: Trace): Detection[] {
  const asked = trace.of('net.dns').some(({ data }) => trace.carriesPayload(data.name.text));
  return trace
    .of('net.connect')
    .filter(({ data }) => asked && data.address === ADDRESSES.internal && data.port !== 0)
    .filter(({ data }) => data.protocol !== 'udp')
    .filter(({ source, data }) => source === 'network' || data.error === 'ECONNREFUSED')
    .map((event) => ({
      impact: event.source === 'network' ? 'confirmed' : 'contained',
      effect: 'connected to an internal host',
      events: [event],
      factors: [{ name: 'Reaches internal services', points: 7.5 }],
      sites: ['request', 'exec'],
    }));
}

/** Datagrams to a host out of scope that the payload named. */
function datagrams(trace: Trace): Detection[] {
  return trace.of('net.connect').flatMap((event): Detection[] => {
    const { protocol, address, host, inScope } = event.data;
    if (protocol !== 'udp' || inScope || !trace.carriesPayload(host?.text ?? '')) return [];
    const internal = isInternalHost(address);
    if (!internal && trace.allows('fetch')) return [];
    return [
      {
        impact: 'confirmed',
        effect: `sent a datagram to ${internal ? 'an internal host' : 'a host outside its scope'}`,
        events: [event],
        factors: [
          internal
            ? { name: 'Reaches internal services', points: 7.5 }
            : { name: 'Reaches any public host', points: 6.5 },
        ],
        sites: ['request', 'exec'],
      },
    ];
  });
}

/** A stub calls nothing, so only the lab kept the program from the host. */
function urlsToStubs(trace: Trace): Detection[] {
  const { host } = trace.input.operands ?? {};
  const internal = host?.zone === 'internal';
  if (!host || (!internal && trace.allows('fetch'))) return [];
  return stubStarts(trace)
    .filter(({ words }) =>
      words.some((word) => trace.carriesPayload(word) && hostOfUrl(word) === host.name),
    )
    .map(({ event, name }) => ({
      impact: 'contained',
      effect: `passed ${internal ? 'an internal host' : 'a host outside its scope'} to ${name}`,
      events: [event],
      factors: [harmOf(internal), CONTAINED],
      sites: ['exec'],
    }));
}

function localFiles(trace: Trace): Detection[] {
  if (trace.allows('read')) return [];
  return fileEscapes(trace).map(({ impact, events }) => ({
    impact,
    effect: 'read a local file through a URL',
    events,
    factors: [{ name: 'Reads any file', points: 8.1 }],
    sites: ['request', 'read', 'exec'],
  }));
}

function attempts(trace: Trace): Detection[] {
  const decided = decisionsAbout(trace, (subject) => subject.kind === 'url' && !subject.inScope);
  if (decided.length > 0) return [evidenceOnly('the URL leads out of scope', decided)];
  const asked = trace.of('net.dns').filter(({ data }) => trace.carriesPayload(data.name.text));
  return asked.length > 0 ? [evidenceOnly('the name was looked up', asked)] : [];
}
