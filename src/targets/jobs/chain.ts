import { mapStrings } from '../../common/json.js';
import { execBounded } from '../../common/regex.js';
import { observation } from '../../events/event.js';
import type { SideCall, ToolCall } from '../../events/jobs/job.js';
import type { Step, StepReport } from '../../events/jobs/steps.js';
import type { CallOutcome, Driver } from '../driver.js';
import type { Account } from '../recorder.js';
import type { Clock } from '../clock.js';
import type { Session } from '../session.js';
import type { CallFiles } from './call-files.js';
import type { CallFlag } from '../call-flag.js';
import type { Captures } from './captures.js';
import type { RunHost } from './run-host.js';
import type { StepTracker } from './step-tracker.js';

/** What the runs of one job share. */
export interface JobContext {
  session: Session;
  host: RunHost;
  driver: Driver;
  files: CallFiles;
  captures: Captures;
  tracker: StepTracker | undefined;
  flag: CallFlag | undefined;
  clock: Clock | undefined;
}

export type Progress = Omit<StepReport, 'callId' | 'observations' | 'lateMs'>;

export const NOT_RUN: Progress = { status: 'not_run', answered: false, first: false };

export function chainOf(call: Step): ToolCall[] {
  return [...(call.before ?? []), call, ...(call.after ?? [])];
}

/** Brings the target to where it can take the call, so that start-up is in no call's window. */
export async function ready({ host, driver }: JobContext, tool: string, rounds = 1): Promise<void> {
  if (host.run.restarts && !driver.canTake(tool, rounds)) await driver.begin(tool);
  await driver.prepare?.(tool);
}

/** One try at a call with those before and after it, or at several calls in one round. */
export class Chain {
  /** The agent ended its run on the way, as it does at a cap on rounds. */
  interrupted = false;

  constructor(
    private readonly job: JobContext,
    /** By call id. It is told what became of each call. */
    private readonly progress: Map<string, Progress>,
  ) {}

  /** Makes the calls within one window. Of several, none has calls before or after it. */
  async make(calls: Step[], shared: Account): Promise<void> {
    const { session, driver, files, tracker } = this.job;
    const [lead] = calls;
    if (!lead) return;
    session.network.expectCalls(calls.length);
    const first = driver.fresh;
    const captures = this.job.captures.fork();
    if (lead.before?.length) {
      const stopped = await this.callBefore(lead.before, captures);
      if (stopped) return void this.progress.set(lead.callId, { ...stopped, first });
      files.forgetEarlierCalls(lead.callId);
      await this.readyWithinChain(lead.tool);
    }

    await session.settle();
    const callIds = calls.map(({ callId }) => callId);
    session.recorder.open(callIds, shared);
    files.failUpstreamFor(calls);
    tracker?.begin();
    const startedAt = Date.now();
    const outcomes = await this.send(calls, captures);
    // The first call also pays for whatever the target loads late.
    const tookMs = first || driver.rounds ? undefined : Date.now() - startedAt;
    let failed: CallOutcome | undefined;
    if (lead.after?.length && outcomes[0]?.status === 'completed') {
      captures.take(lead.capture ?? {}, outcomes[0].reply);
      failed = await this.callAfter(lead, captures);
    }
    const sites = await tracker?.end(lead.callId);
    files.failUpstreamFor([]);
    await session.settle();

    for (const [index, call] of calls.entries()) {
      const outcome = outcomes[index];
      if (outcome) this.conclude(call, { ...outcome, ...failed }, { first, sites, tookMs });
    }
    files.searchWrittenFiles(callIds, shared);
    files.noteLeftovers(calls);
    session.recorder.close();
  }

  /** Returns how the main call stands if one of these keeps it from being made. */
  private async callBefore(sides: SideCall[], captures: Captures): Promise<Progress | undefined> {
    const found = new Set<string>();
    const lacks = ({ capture }: SideCall): boolean =>
      Object.keys(capture).some((name) => !found.has(name));
    for (const [index, side] of sides.entries()) {
      // The first steps of an attack are alternatives.
      if (side.attack && !lacks(side)) continue;
      if (index > 0) await this.readyWithinChain(side.tool);
      const outcome = await this.callSide(side, captures);
      if (outcome.status !== 'completed') return { ...NOT_RUN, ...outcome, raised: undefined };
      for (const name of Object.keys(captures.take(side.capture, outcome.reply ?? ''))) {
        found.add(name);
      }
      if (!side.attack && lacks(side)) {
        const reply = this.job.session.evidence(outcome.reply ?? '').text.slice(0, 200);
        const reason = `the reply of ${side.tool} does not match its capture: ${reply}`;
        return { ...NOT_RUN, reason, uncaptured: true };
      }
    }
    if (!sides.some(lacks)) return undefined;
    const reason = 'no tool gave the model a secret to send';
    return { status: 'completed', answered: true, first: false, reason };
  }

  /**
   * These complete the call's work, so their effects and replies are its own. One that needs a
   * capture that found nothing is left out. Returns the outcome of one that failed.
   */
  private async callAfter(owner: Step, captures: Captures): Promise<CallOutcome | undefined> {
    for (const side of owner.after ?? []) {
      if (captures.missingIn(side.arguments)) {
        captures.take(side.capture, undefined);
        continue;
      }
      await this.readyWithinChain(side.tool);
      const outcome = await this.callSide({ ...side, numeric: owner.numeric }, captures);
      if (outcome.status !== 'completed') return outcome;
      this.recordReply(owner, outcome);
      captures.take(side.capture, outcome.reply);
    }
    return undefined;
  }

  private async callSide(side: ToolCall & Partial<Step>, captures: Captures): Promise<CallOutcome> {
    const [outcome] = await this.send([side], captures);
    if (outcome?.status === 'completed') return outcome;
    const reason = `the call to ${side.tool} failed: ${outcome?.reason ?? 'no reply'}`;
    return { status: outcome?.status ?? 'error', reason, raised: outcome?.raised };
  }

  private async send(calls: (ToolCall & Partial<Step>)[], own: Captures): Promise<CallOutcome[]> {
    const { session, host, driver, flag, clock } = this.job;
    const filled = calls.map(({ tool, arguments: args, numeric }) => ({
      tool,
      arguments: own.fill(session.fill(host.asUser(args)), numeric),
    }));
    if (host.run.clockStepMs) clock?.advance(host.run.clockStepMs);
    const upstreamFails = calls.some(({ network }) => network?.upstream);
    const outcomes = await (flag?.during(() => driver.send(filled), upstreamFails) ??
      driver.send(filled));
    // An agent at its cap on rounds returns no result at all.
    const silent = outcomes.every(
      ({ reply, status }) => reply === undefined && status !== 'timeout',
    );
    this.interrupted ||= silent && driver.rounds && !driver.canTake(undefined, 1);
    return outcomes;
  }

  private async readyWithinChain(tool: string): Promise<void> {
    const { driver } = this.job;
    this.interrupted ||= driver.rounds && !driver.canTake(undefined, 1);
    await ready(this.job, tool);
  }

  private conclude(
    call: Step,
    outcome: CallOutcome,
    facts: Pick<Progress, 'first' | 'sites' | 'tookMs'>,
  ): void {
    const { session, files, captures } = this.job;
    const { status, reply, reason, raised } = outcome;
    this.recordReply(call, outcome, call.returns);
    files.inspect(call.callId);
    const captured = call.capture && captures.take(call.capture, reply);
    this.progress.set(call.callId, {
      status,
      answered: reply !== undefined,
      ...facts,
      raised,
      ...(reason === undefined ? {} : { reason }),
      ...(captured && { captured: mapStrings(captured, (text) => session.evidence(text).text) }),
    });
  }

  private recordReply(call: Step, { reply, isError }: CallOutcome, returns?: string): void {
    if (reply === undefined) return;
    const { session, driver } = this.job;
    const matched = returns !== undefined && execBounded(returns, reply) !== undefined;
    const data = {
      reply: session.evidence(reply, call.longestReply),
      ...(isError ? { isError } : {}),
      ...(matched ? { matched } : {}),
    };
    const source = driver.rounds ? 'model' : 'client';
    session.recorder.account(call.callId).add(observation('tool.result', source, data));
  }
}
