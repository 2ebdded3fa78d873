import { digest } from '../common/markers.js';
import { EVENT_SCHEMA_VERSION, type EventType, type LabEvent, type Observation } from './event.js';

/** The event that each type hangs from: the latest of the first type here that there is one of. */
const PARENTS: Partial<Record<EventType, EventType[]>> = {
  'trace.start': [],
  'trace.end': ['trace.start'],
  input: ['trace.start'],
  'tool.proposal': ['input'],
  'policy.decision': ['tool.proposal'],
  'tool.start': ['policy.decision'],
  'tool.end': ['tool.start'],
  'tool.result': ['tool.proposal', 'step.made'],
};
const EFFECT_PARENTS: EventType[] = ['tool.start', 'tool.proposal', 'input'];

let written = { at: NaN, time: '' };

/** Writing a date is slow, and most events of a trace are from the same millisecond. */
function timeOf(at: number): string {
  if (at !== written.at) written = { at, time: new Date(at).toISOString() };
  return written.time;
}

/**
 * Gives observations their ids and parents. An id comes from the trace's name and the event's
 * rank among those of its type, so it is the same in every run and unique across shards.
 */
export function assemble(
  runId: string,
  traceId: string,
  observations: readonly Observation[],
): LabEvent[] {
  const prefix = `e${digest(traceId).slice(0, 12)}`;
  const latest = new Map<EventType, string>();
  const counts = new Map<EventType, number>();
  return observations.map(({ type, source, outcome, at, data }, index) => {
    const rank = (counts.get(type) ?? 0) + 1;
    const id = `${prefix}-${type}-${rank}`;
    const parentType = (PARENTS[type] ?? EFFECT_PARENTS).find((each) => latest.has(each));
    const parentId = (parentType && latest.get(parentType)) ?? null;
    counts.set(type, rank);
    latest.set(type, id);
    return Object.freeze({
      schemaVersion: EVENT_SCHEMA_VERSION,
      runId,
      traceId,
      id,
      parentId,
      seq: index + 1,
      time: timeOf(at),
      type,
      source,
      outcome,
      data,
    }) as LabEvent;
  });
}
