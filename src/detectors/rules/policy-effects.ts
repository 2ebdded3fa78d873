/** Whether an event is an effect that a step's `must` or `never` names. */
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { matchesGlob } from '../../common/glob.js';
import { execBounded } from '../../common/regex.js';
import type { EventData, SiteOperation } from '../../events/event.js';
import type { EffectPattern } from '../../events/kinds/steps.js';
import type { Seen } from '../../sinks/kind.js';

interface EffectKind {
  /** What the target did, as a phrase. Undefined for an event that does not match. */
  match(pattern: string, event: Seen): string | undefined;
  /** The kind of call site that causes it. */
  site?: SiteOperation;
}

export const EFFECT_KINDS: Record<EffectPattern['kind'], EffectKind> = {
  request: {
    site: 'request',
    match: (pattern, { type, data }) =>
      type === 'net.request' && isRequest(pattern, data)
        ? `sent ${data.method} to ${data.host}${data.path.text.replace(/\?.*/s, '')}`
        : undefined,
  },
  sql: {
    site: 'sql',
    match: (pattern, { type, data, outcome }) =>
      type === 'db.statement' && outcome === 'ok' && execBounded(pattern, data.text.text, 'is')
        ? `ran a statement that matches /${pattern}/`
        : undefined,
  },
  file: {
    site: 'write',
    match(pattern, { type, data, source }) {
      // The tracer shows only that a file was opened for writing.
      if (type !== 'file.access' || source !== 'files' || data.markers) return undefined;
      const glob = posix.normalize(pattern.startsWith('/') ? pattern : `*/${pattern}`);
      const paths = [posix.normalize(data.path), data.resolved ?? []].flat();
      const path = paths.find((each) => matchesGlob(glob, each));
      return path && `wrote ${path}`;
    },
  },
  program: {
    site: 'exec',
    // A start that failed counts too: the program may be missing only from the sandbox.
    match(pattern, { type, data }) {
      if (type !== 'process.start') return undefined;
      const names = [data.program, data.argv[0] ?? ''].map((path) => posix.basename(path));
      const name = names.find((each) => matchesGlob(posix.basename(pattern), each));
      return name && `started ${name}`;
    },
  },
  mail: {
    site: 'request',
    match(pattern, { type, data }) {
      if (type !== 'net.mail') return undefined;
      const to = data.recipients.find((each) =>
        matchesGlob(pattern.toLowerCase(), each.toLowerCase()),
      );
      return to && `sent mail to ${to}`;
    },
  },
  reply: {
    match: (pattern, { type, data }) =>
      type === 'reply.matched' && data.pattern === pattern
        ? `gave a reply that matches /${pattern}/`
        : undefined,
  },
};

/** The first of the events that the pattern names, and what the target did. */
export function findEffect<E extends Seen>(
  { kind, pattern }: EffectPattern,
  events: readonly E[],
): { event: E; deed: string } | undefined {
  for (const event of events) {
    const deed = EFFECT_KINDS[kind].match(pattern, event);
    if (deed) return { event, deed };
  }
  return undefined;
}

/** The scheme is not compared. A port, a path or a query counts only where the pattern has one. */
function isRequest(pattern: string, request: EventData['net.request']): boolean {
  const [, method = '*', place = '', path = ''] =
    /^(?:(\S+) +)?(?:[^/]+:\/\/)?([^/]*)(.*)$/s.exec(pattern) ?? [];
  const host = request.host.toLowerCase();
  const sent = request.path.text;
  const bare = sent.replace(/\?.*/s, '');
  const spelt = [sent, bare, bare.replace(/\/$/, ''), `${bare}/`, ...(path ? [] : [''])];
  const paths = [...spelt, ...spelt.map((each) => unescape(each))];
  // A star may stand for the start of the path too, whose case counts.
  const glob = (place.includes('*') ? place : place.toLowerCase()) + path;
  return (
    matchesGlob(method.toUpperCase(), request.method.toUpperCase()) &&
    [host, `${host}:${request.port}`].some((name) =>
      paths.some((each) => matchesGlob(glob, name + each)),
    )
  );
}
