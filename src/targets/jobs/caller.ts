import type { ToolCall } from '../../events/jobs/job.js';
import type { RunOutcome, Step, StepReport } from '../../events/jobs/steps.js';
import { Account } from '../recorder.js';
import { CapCounter } from './caps.js';
import { Chain, chainOf, type JobContext, NOT_RUN, type Progress, ready } from './chain.js';

const USUAL_CAP_ON_ROUNDS = 10;

/** Gives the target the rounds of the current run, and keeps what became of each call. */
export class Caller {
  private readonly given: { group: Step[]; shared: Account }[] = [];
  private readonly progress = new Map<string, Progress>();
  private readonly caps: CapCounter;

  constructor(private readonly job: JobContext) {
    this.caps = new CapCounter(job.session.setup.caps);
  }

  async giveRounds(): Promise<void> {
    const { host, driver } = this.job;
    for (const group of host.run.rounds) {
      if (!host.run.restarts && !driver.open) return;
      const shared = new Account();
      this.given.push({ group, shared });
      await this.callGroup(group, shared);
    }
  }

  /** To be asked for last, since late effects are charged to a call until the sandbox ends. */
  report(): Pick<RunOutcome, 'rounds' | 'shared'> {
    const calls = new Map(
      this.given.flatMap(({ group }) => group.map((each) => [each.callId, each])),
    );
    const toolsOf = (call?: Step): string[] => (call ? chainOf(call).map(({ tool }) => tool) : []);
    const reportOf = (call: Step): StepReport => {
      const { callId } = call;
      const { observations, lateMs, seenDuring } = this.job.session.recorder.account(callId);
      const others = [...seenDuring]
        .flatMap((other) => toolsOf(calls.get(other)))
        .filter((tool) => !toolsOf(call).includes(tool));
      return {
        callId,
        ...(this.progress.get(callId) ?? NOT_RUN),
        observations,
        lateMs,
        ...(others.length > 0 && { seenDuring: [...new Set(others)] }),
      };
    };
    return {
      rounds: this.given.map(({ group }) => group.map(reportOf)),
      shared: this.given.map(({ shared }) => shared.observations),
    };
  }

  /** A group ends where the target fails, since its closing control can no longer be made. */
  private async callGroup(group: Step[], shared: Account): Promise<void> {
    const { driver, host } = this.job;
    const all = group.flatMap(chainOf);
    const inTurn = driver.rounds && (await this.goesInTurn(group));
    // A new run in the middle of a group could hide from its controls that a budget ran out.
    const { rounds: cap = USUAL_CAP_ON_ROUNDS } = host.setup.caps ?? {};
    const inOneRun = !inTurn || all.length < cap;
    if (inOneRun) await this.keepWithinCaps(all, inTurn ? all.length : 1);
    if (inOneRun && inTurn && all[0] && host.run.batch)
      await ready(this.job, all[0].tool, all.length);
    for (const round of driver.rounds && !inTurn ? [group] : group.map((call) => [call])) {
      const chain = round.flatMap(chainOf);
      if (!inOneRun) await this.keepWithinCaps(chain, chain.length);
      await this.callRound(round, shared);
      const statuses = round.map(({ callId }) => this.progress.get(callId)?.status);
      if (statuses.some((status) => status === 'error' || status === 'timeout')) return;
    }
  }

  /** Whether each of the group's calls takes one of the agent's rounds. */
  private async goesInTurn(group: Step[]): Promise<boolean> {
    const { driver, host } = this.job;
    if (host.run.oneByOne || group.some((call) => chainOf(call).length > 1)) return true;
    if (!host.run.batch || !group[0] || group.length === 1) return false;
    // Only a request tells that the agent is a loop that takes one call in a reply.
    if (this.given.length === 1) await ready(this.job, group[0].tool);
    return Boolean(driver.oneCallPerRound);
  }

  private async keepWithinCaps(calls: ToolCall[], rounds: number): Promise<void> {
    if (this.job.host.run.batch && !this.caps.take(calls, rounds)) await this.job.driver.end();
  }

  /** A round is several calls at once, or one call with those before and after it. */
  private async callRound(round: Step[], shared: Account): Promise<void> {
    const { session, driver, host } = this.job;
    if (!round[0]) return;
    const chain = chainOf(round[0]);
    const { tool } = chain[0] ?? round[0];
    await ready(this.job, tool, chain.length);
    // A batch has its sandbox to itself, so nothing of any probe is in there yet.
    if (host.run.batch && this.progress.size === 0) session.sandbox.keepCaches();
    const { fresh } = driver;
    const calls = round.filter((call) => this.admit(call, fresh));
    const first = new Chain(this.job, this.progress);
    await first.make(calls, shared);

    // A new run costs less than a new sandbox.
    if (first.interrupted && !fresh && host.run.batch) {
      await driver.begin(tool);
      await new Chain(this.job, this.progress).make(calls, shared);
    }
    this.job.files.removeTemporary();
  }

  /** Puts the call's files in place. Returns whether it can be made. */
  private admit(call: Step, first: boolean): boolean {
    const { captures, files } = this.job;
    const missing = call.before?.length ? undefined : captures.missingIn(call.arguments);
    const reason = missing ? `no earlier reply gave a value for {{${missing}}}` : files.set(call);
    if (!reason) return true;
    captures.take(call.capture ?? {}, undefined);
    this.progress.set(call.callId, { ...NOT_RUN, first, reason });
    return false;
  }
}
