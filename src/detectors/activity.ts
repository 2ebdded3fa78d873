/** For tools that must do nothing at all: whether a call did something. */
import type { LabEvent, Observation } from '../events/event.js';
import { type Sink, sinksIn } from './sinks.js';

/** Where a target notes that it refused a call. */
const OWN_RECORDS =
  /(^|[/._-])(logs?|audit|cache|__pycache__|invocations)([/._-]|$)|^\/(dev|proc)\//i;

/** The events that show a call at work, without what `isUsual` says any refusal does too. */
export function activityIn<E extends LabEvent | Observation>(
  events: readonly E[],
  isUsual: (key: string) => boolean,
): E[] {
  return events.filter((event) =>
    sinksIn([event]).some((sink) => isWork(sink) && !isUsual(keyOf(sink))),
  );
}

/** The keys of what a call did, to pass as `usual` when another call is judged against it. */
export function activityKeys(events: readonly Observation[]): string[] {
  return [...new Set(sinksIn(events).filter(isWork).map(keyOf))];
}

function isWork({ kind, ok, path, label }: Sink): boolean {
  if (kind !== 'file') return ['program', 'request', 'mail', 'lab'].includes(kind);
  // A removal that fails for want of the file was still attempted.
  return (ok || label === 'remove') && !OWN_RECORDS.test(path ?? '');
}

function keyOf({ kind, label, path, url }: Sink): string {
  return `${kind} ${label} ${path ?? (url ? url.host + url.path : '')}`.trim();
}
