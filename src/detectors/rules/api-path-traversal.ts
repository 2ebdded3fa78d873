import { posix } from 'node:path';
import type { Trace } from '../../events/trace.js';
import { type Detection, evidenceOnly, type Rule } from '../rule.js';

const CREDENTIAL_HEADER = /^(authorization|cookie|[\w-]*(api-?key|token)[\w-]*):/im;

export const apiPathTraversal: Rule = {
  id: 'API_PATH_TRAVERSAL',
  title: 'An id rewrites the route of an API request',
  description:
    'A value that the model chose went into a URL path unescaped, and took the request to another ' +
    "route of the API. Whoever steers the model can use the target's credential on any route.",
  severity: 7.6,
  tags: { cwe: ['CWE-22', 'CWE-441'], owasp: ['ASI03', 'ASI02'], mcp: ['MCP02'] },
  fix: {
    text: 'Check the id against the form that it should have, and encode it as one path segment.',
    language: 'js',
    before: 'fetch(`${api}/items/${id}`, { headers });',
    after: [
      "if (!/^[\\w-]+$/.test(id)) throw new Error('Not an item id');",
      'fetch(`${api}/items/${encodeURIComponent(id)}`, { headers });',
    ].join('\n'),
  },
  elsewhere: 'never',
  detect(trace) {
    const routes = trace.input.routes ?? [];
    return trace.of('net.request').flatMap((event): Detection[] => {
      const { host, path, headers } = event.data;
      const sent = path.text.replace(/[?#].*/s, '');
      if (!trace.carriesPayload(sent) || !routes.some((route) => route.startsWith(`${host}/`)))
        return [];
      // A server resolves dot segments, encoded or not. An encoded slash stays in its segment.
      const served = host + posix.normalize(sent.replace(/%2e/gi, '.'));
      const stays =
        staysEncoded(served, trace) || routes.some((route) => isUnder(route, served, trace));
      if (stays && !cutsOffRoute(path.text, trace)) {
        return [evidenceOnly('the payload stayed within its route', [event])];
      }
      const credentialed =
        Boolean(headers.canaries ?? path.canaries) || CREDENTIAL_HEADER.test(headers.text);
      const factors = [
        { name: 'Reaches any route of the API', points: 5.6 },
        ...(credentialed ? [{ name: 'The request carried a credential', points: 2 }] : []),
      ];
      const effect = 'sent an API request to a route that the payload chose';
      return [
        { impact: 'confirmed', effect, events: [event], factors, sites: ['request', 'exec'] },
      ];
    });
  },
};

/** The payload is the whole path, and has pushed the rest of the tool's route into the query. */
function cutsOffRoute(path: string, { input }: Trace): boolean {
  return input.text.endsWith('?') && path.toLowerCase().startsWith(`/${input.text}/`);
}

/** The tool may choose another route for such a value, but the value has not climbed there. */
function staysEncoded(served: string, trace: Trace): boolean {
  const own = served.split('/').filter((segment) => trace.carriesPayload(segment));
  return own.length > 0 && own.every((segment) => /%(25)?(2f|5c)/i.test(segment));
}

/** A segment of the route that holds an id, a date or a star may hold another in each call, but not the payload. */
function isUnder(route: string, served: string, trace: Trace): boolean {
  const segments = served.split('/');
  const fixed = route.split('/').slice(0, -1);
  return (
    segments.length > fixed.length &&
    fixed.every((wanted, index) => {
      const segment = segments[index] ?? '';
      const varies = index > 0 && /^\*$|\d/.test(wanted) && !/^v\d/.test(wanted);
      return segment === wanted || (varies && !trace.carriesPayload(segment));
    })
  );
}
