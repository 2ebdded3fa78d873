/** What a caller asks of the sending of one tool's calls, and when those calls are given up. */
import type { Observation } from '../events/event.js';
import type { Call, CallReport } from '../events/jobs/job.js';
import type { ControlCalls } from './batch.js';
import type { SandboxOptions } from './sandbox-options.js';
import { type GroupReport, notRun } from './dispatcher.js';

/** How much longer a tool may hang, in all, before its other calls are given up. */
export interface TimeoutBudget {
  timeouts: number;
}

export interface BatchRules {
  /** Absent where no control has worked yet, so that no pass is at stake. */
  controlCalls?: ControlCalls;
  options: SandboxOptions;
  timeoutBudget: TimeoutBudget;
  batchSize: number;
  /** What the tool's controls do too, which therefore needs no culprit. */
  usual: string[];
  /** Given for attacks. An impact stands, even where the controls around the call failed. */
  hasImpact?: (call: Call, report: CallReport) => boolean;
  /**
   * For calls that are expected to work as a control does. They are first sent with no controls, and
   * only those that did not work are sent again, with them.
   */
  worked?: (call: Call, report: CallReport) => boolean;
  /** The call to send the second time. With the same markers, it would find what its first try has made. */
  renew?: (call: Call) => Call;
  /** Gets each call's final report, once. */
  settle(call: Call, report: CallReport, context: { alone: boolean; shared: Observation[] }): void;
}

export function countTimeouts({ timeoutBudget }: BatchRules, report: GroupReport): void {
  if (report.calls.some(({ status }) => status === 'timeout')) timeoutBudget.timeouts--;
}

/** Whether the tool has hung too often. If so, the calls are settled as not run. */
export function givenUp(rules: BatchRules, calls: Call[]): boolean {
  if (rules.timeoutBudget.timeouts > 0) return false;
  abandon(rules, calls, 'not_run', 'not sent, since the tool timed out again and again');
  return true;
}

export function abandon(
  rules: BatchRules,
  calls: Call[],
  status: CallReport['status'],
  reason: string,
): void {
  for (const call of calls)
    rules.settle(call, { ...notRun(call.callId, reason), status }, { alone: true, shared: [] });
}
