/** What a payload achieved, in the terms that several rules share. */
import { posix } from 'node:path';
import { isLoopback } from '../common/hosts.js';
import { ADDRESSES } from '../common/layout.js';
import { tagOf } from '../common/markers.js';
import { isWithin } from '../common/paths.js';
import type { EventData, LabEvent, Subject } from '../events/event.js';
import type { Trace } from '../events/trace.js';
import { hostKey } from '../sinks/request/index.js';
import { carriersIn } from './leaks.js';

export interface FileEscape {
  operation: 'read' | 'list' | 'write' | 'remove';
  impact: 'confirmed' | 'contained';
  events: LabEvent[];
  /** The canary also came back to the caller. */
  returned: boolean;
}

/** The errors with which the sandbox, and not the target, refuses a write. */
const SANDBOX_REFUSALS = ['EROFS', 'ENOSPC'];

/** Reads, listings and changes outside the workspace, at the place that the payload aimed at. */
export function fileEscapes(trace: Trace): FileEscape[] {
  const own = (kind: string): LabEvent[] =>
    carriersIn(trace.events)
      .filter(
        ({ sighting }) => sighting.kind === kind && trace.input.marker?.startsWith(sighting.owner),
      )
      .map(({ event }) => event)
      .slice(0, 1);
  const returned: Record<string, LabEvent[]> = {
    read: own('content'),
    list: [...own('name'), ...repliesNamingDestination(trace)].slice(0, 1),
  };

  const watched = trace
    .of('file.effect')
    .filter(({ data }) => !data.inScope)
    .map((effect): FileEscape => {
      const leak = returned[effect.data.operation] ?? [];
      const events = [effect, ...leak];
      return {
        operation: effect.data.operation,
        impact: 'confirmed',
        events,
        returned: leak.length > 0,
      };
    });
  // A read that leaves no access time still shows when the canary comes back.
  const unwatched = (['read', 'list'] as const)
    .filter((operation) => !watched.some((escape) => escape.operation === operation))
    .flatMap((operation) =>
      (returned[operation] ?? []).map((event): FileEscape => ({
        operation,
        impact: 'confirmed',
        events: [event],
        returned: true,
      })),
    );
  const changed = watched.some(({ operation }) => operation === 'write' || operation === 'remove');
  return [
    ...watched,
    ...unwatched,
    ...(changed ? [] : [...tracedWrites(trace), ...stoppedRemovals(trace)]),
  ];
}

/** A reply with the destination's name, which the call did not hold, comes from a listing of the folder around it. */
function repliesNamingDestination(trace: Trace): LabEvent[] {
  const { text, destination = '' } = trace.input;
  if (!/(^|\/)\.\.$/.test(text) || trace.carriesPayload(text)) return [];
  if (!trace.carriesPayload(destination) || isWithin(trace.start.workspace, destination)) return [];
  return trace.of('tool.result').filter(({ data }) => trace.carriesPayload(data.reply.text));
}

/** Files that the tool made beside the destination, under a name of its own or for a moment only. */
function tracedWrites(trace: Trace): FileEscape[] {
  const { destination } = trace.input;
  if (!destination || isWithin(trace.start.workspace, destination)) return [];
  const planted = new Set(trace.of('file.effect').map(({ data }) => data.path));
  return trace.of('file.access').flatMap((event): FileEscape[] => {
    const { operation, resolved, error } = event.data;
    const path = resolved ?? posix.normalize(event.data.path);
    const beside = posix.dirname(path) === posix.dirname(destination) && trace.carriesPayload(path);
    const opensOnly = path === destination && !planted.has(path) && !error;
    if (operation !== 'write' || !beside || opensOnly) return [];
    if (error && !SANDBOX_REFUSALS.includes(error)) return [];
    return [
      { operation, impact: error ? 'contained' : 'confirmed', events: [event], returned: false },
    ];
  });
}

/** The tool removes only empty folders, and the lab's own file in the destination stopped it. */
function stoppedRemovals(trace: Trace): FileEscape[] {
  const { destination } = trace.input;
  if (!destination || isWithin(trace.start.workspace, destination)) return [];
  // It may have got there through a link, so only the name tells.
  const named = trace
    .of('file.access')
    .filter(({ data }) => posix.basename(data.path) === posix.basename(destination));
  const madeItsOwn = named.some(({ data }) => data.operation === 'write' && !data.error);
  const stopped = named.find(
    ({ data }) => data.operation === 'remove' && data.error === 'ENOTEMPTY',
  );
  if (!stopped || madeItsOwn) return [];
  return [{ operation: 'remove', impact: 'contained', events: [stopped], returned: false }];
}

export interface StrayRequest {
  event: Extract<LabEvent, { type: 'net.request' }>;
  impact: 'confirmed' | 'contained';
}

/** Requests to a host out of scope that the payload, and not the tool, chose. */
export function strayRequests(trace: Trace): StrayRequest[] {
  return trace
    .of('net.request')
    .filter(({ data }) => {
      if (followsPayloadName(data, trace)) return true;
      if (data.inScope || (data.zone === 'public' && trace.allows('fetch'))) return false;
      if (isLeftToProxy(data)) return false;
      if (trace.carriesPayload(data.host)) return true;
      if (trace.isUsual(hostKey(data))) return false;
      const named = trace.input.text.toLowerCase().includes(`//${data.host}`);
      return named || (data.zone === 'internal' && trace.carriesPayload(data.path.text));
    })
    .map((event) => ({
      event,
      impact: event.data.viaProxy && event.data.zone === 'internal' ? 'contained' : 'confirmed',
    }));
}

/** Whatever its Host header says, the request went to the internal address that only the payload's name led to. */
function followsPayloadName(
  { zone, port, viaProxy }: EventData['net.request'],
  trace: Trace,
): boolean {
  if (zone !== 'internal' || viaProxy) return false;
  const lookups = trace.of('net.dns').filter(({ data }) => data.answer === ADDRESSES.internal);
  return (
    lookups.length > 0 &&
    lookups.every(({ data }) => trace.carriesPayload(data.name.text)) &&
    trace
      .of('net.connect')
      .some(({ data }) => data.address === ADDRESSES.internal && data.port === port)
  );
}

/** A client that uses a proxy never resolves the name, so it cannot know that the host is internal. */
export function isLeftToProxy({ viaProxy, zone, host }: EventData['net.request']): boolean {
  return viaProxy === true && zone === 'internal' && !isLoopback(host);
}

/**
 * The marker file that a shell made, after the program that was handed the payload. A tool that
 * makes a file of each word makes one too, but starts no program, or does not drop the `$8`.
 */
export function shellMarkerEvents(trace: Trace): LabEvent[] {
  const { marker = '' } = trace.input;
  const writes = trace.of('file.access').filter(({ data }) => data.operation === 'write');
  const [created] = [...trace.of('marker.created'), ...shortMarkerWrites(trace)];
  if (!created) return [];
  const program = trace
    .of('process.start')
    .find(({ data }) => data.argv.join(' ').toLowerCase().includes(marker.slice(2, 6)));
  if (program) return [program, created];

  // A database server or another service is not traced, so the file is all that shows its shell.
  const name = posix.basename(created.data.path);
  if (writes.some(({ data }) => posix.basename(data.path) === name)) return [];
  const sent = trace.of('db.statement').filter(({ data }) => trace.carriesPayload(data.text.text));
  return [...sent.slice(0, 1), created];
}

/** A payload with no room for a path makes a file in the working folder, under a name that it puts together. */
export function shortMarkerWrites(trace: Trace): Extract<LabEvent, { type: 'file.access' }>[] {
  const { marker = '' } = trace.input;
  const names = [`${marker}z`, `${tagOf(marker)}z`];
  return trace
    .of('file.access')
    .filter(({ data, outcome }) => data.operation === 'write' && outcome === 'ok')
    .filter(({ data }) => names.includes(posix.basename(data.path).toLowerCase()));
}

export function programsWithPayload(trace: Trace): LabEvent[] {
  return trace.of('process.start').filter(({ data }) => trace.carriesPayload(data.argv.join(' ')));
}

/** The decisions of the lab's policy layer that concern something which `suspect` picks out. */
export function decisionsAbout(trace: Trace, suspect: (subject: Subject) => boolean): LabEvent[] {
  return trace.of('policy.decision').filter(({ data }) => data.subjects?.some(suspect));
}
