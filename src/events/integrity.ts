import { type LabEvent, ofType } from './event.js';

/** What keeps a trace from being complete. `cited` are the event ids that its findings rest on. */
export function traceProblems(
  events: readonly LabEvent[],
  cited: readonly string[] = [],
): string[] {
  const byId = new Map(events.map((event) => [event.id, event]));
  const parentOf = (event?: LabEvent): LabEvent | undefined => byId.get(event?.parentId ?? '');
  const problems: string[] = [];

  if (ofType(events, 'trace.start').length !== 1)
    problems.push('it does not have exactly one start');
  if (ofType(events, 'trace.end').length !== 1) problems.push('it does not have exactly one end');
  if (byId.size !== events.length) problems.push('two events share an id');
  if (events.some((event) => event.type !== 'trace.start' && !parentOf(event))) {
    problems.push("an event's parent is missing");
  }

  const ended = new Set(ofType(events, 'tool.end').map((event) => event.parentId));
  for (const start of ofType(events, 'tool.start')) {
    const decision = parentOf(start);
    if (decision?.type !== 'policy.decision' || parentOf(decision)?.type !== 'tool.proposal') {
      problems.push('a tool ran without a proposal and a decision');
    } else if (decision.outcome === 'blocked') {
      problems.push('a blocked call was executed');
    }
    if (!ended.has(start.id)) problems.push('a tool started and did not end');
  }

  if (cited.some((id) => !byId.has(id)))
    problems.push('a finding cites an event that does not exist');
  problems.push(...ofType(events, 'evidence.lost').map(({ data }) => data.reason));
  return [...new Set(problems)];
}
