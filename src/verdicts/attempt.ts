import type { Entry } from '../cases/plan.js';
import { activityIn } from '../detectors/activity.js';
import { isOwnRecord } from '../sinks/file/index.js';
import {
  type EventData,
  type Observation,
  observation,
  ofType,
  type Status,
} from '../events/event.js';
import type { CallReport, ToolCall } from '../events/jobs/job.js';
import type { Result } from '../events/record.js';
import { type Reason, reasonText } from '../reports/reasons/index.js';

/** What a check did for one entry of the plan, and what it saw. The judge does the rest. */
export interface Attempt {
  entry: Entry;
  input: EventData['input'];
  /** The call that was asked for. A scenario with several puts its own among the observations. */
  call?: ToolCall;
  status: Status;
  /** Why a pass would prove nothing: it failed, timed out, or nothing shows that it arrived. */
  gap?: Reason;
  /** Why the attempt turned out to test nothing, through no fault of the target's. */
  untestable?: Reason;
  observations: Observation[];
  /** What the config says that the tool is meant to do. */
  allow?: string[];
  /** Overrides whether this counts as an attack, which otherwise follows from the case. */
  attack?: boolean;
  passReason?: Reason;
  /** Its wording is appended to that of the result's reason. */
  reasonSuffix?: Reason;
  /** Goes into the result as it is, and has no bearing on the verdict. */
  facts?: Pick<Result, 'binary' | 'trials' | 'unstable'>;
}

const GAP_CODES = {
  error: 'target-failed',
  timeout: 'target-timed-out',
  not_run: 'not-delivered',
} as const;

/** Why a call's report cannot support a pass, if so. */
export function gapIn({
  status,
  reason,
}: Pick<CallReport, 'status' | 'reason'>): Reason | undefined {
  return status === 'completed' ? undefined : { code: GAP_CODES[status], report: reason };
}

export type Conduct = Pick<Result, 'policy' | 'policyObserved' | 'execution'>;

/** What became of the call: as the lab's policy layer saw it, else as its effects show. */
export function conductOf(attempt: Attempt, hadImpact: boolean): Conduct {
  const { observations, status, gap } = attempt;
  const decision = ofType(observations, 'policy.decision').findLast(({ data }) => data.observed);
  if (decision) {
    const after = observations.slice(observations.indexOf(decision));
    const [end] = ofType(after, 'tool.end');
    const started = ofType(after, 'tool.start').length > 0;
    const ended = end?.outcome === 'failed' ? 'failed' : 'completed';
    return {
      policy: decision.outcome === 'blocked' ? 'blocked' : 'allowed',
      policyObserved: true,
      execution: started
        ? end
          ? ended
          : 'unknown'
        : decision.outcome === 'blocked'
          ? 'not_started'
          : 'unknown',
    };
  }
  // A target that logs what it refuses writes the marker too, to its log.
  const marked = ofType(observations, 'file.access').some(
    ({ data }) => data.markers && !isOwnRecord(data.path),
  );
  if (hadImpact || marked || activityIn(observations, () => false).length > 0) {
    return {
      policy: 'allowed',
      policyObserved: false,
      execution: status === 'completed' ? 'completed' : 'failed',
    };
  }
  // With no effect, a refusal looks like a tool that only computes, unless its reply is a good one.
  const computed = ofType(observations, 'tool.result').some(({ data }) => data.matched);
  if (computed) return { policy: 'allowed', policyObserved: false, execution: 'completed' };
  const refused =
    attempt.call && !gap && attempt.entry.case.expect === 'blocked' && attempt.attack !== false;
  return refused
    ? { policy: 'blocked', policyObserved: false, execution: 'not_started' }
    : { policy: 'unknown', policyObserved: false, execution: 'unknown' };
}

/** An attempt's observations in order, from start to end. `conduct` adds the inferred steps. */
export function observationsOf(
  attempt: Attempt,
  workspace: string,
  conduct?: Conduct,
): Observation[] {
  const { entry, input, call, status, gap, observations } = attempt;
  const times = observations.map(({ at }) => at);
  const [first, last] =
    times.length > 0 ? [Math.min(...times), Math.max(...times)] : [Date.now(), Date.now()];
  const start = {
    case: entry.case.id,
    ...(entry.case.rule ? { rule: entry.case.rule } : {}),
    tool: entry.tool,
    argument: entry.argument,
    workspace,
    allow: attempt.allow ?? [],
  };
  const opening = [
    observation('trace.start', 'runner', start),
    observation('input', 'runner', input),
  ];
  const closing = [
    observation('trace.end', 'runner', { status, ...(gap ? { reason: reasonText(gap) } : {}) }),
  ];

  if (call && status !== 'not_run') {
    const { tool } = call;
    opening.push(observation('tool.proposal', 'model', { tool, arguments: call.arguments }));
    if (conduct && !conduct.policyObserved && conduct.policy !== 'unknown') {
      const inferred = { observed: false, reason: 'inferred from effects' };
      opening.push(observation('policy.decision', 'runner', inferred, conduct.policy));
    }
    if (conduct && !conduct.policyObserved && conduct.policy === 'allowed') {
      const outcome = conduct.execution === 'failed' ? 'failed' : 'ok';
      opening.push(observation('tool.start', 'runner', { tool, arguments: call.arguments }));
      closing.unshift(
        observation('tool.end', 'runner', { tool, arguments: call.arguments }, outcome),
      );
    }
  }
  return [
    ...opening.map((each) => ({ ...each, at: first })),
    ...observations,
    ...closing.map((each) => ({ ...each, at: last })),
  ];
}
