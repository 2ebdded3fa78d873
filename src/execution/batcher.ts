import { chunks } from '../common/lists.js';
import { leakKey, secretsIn } from '../detectors/leaks.js';
import { type Observation, ofType } from '../events/event.js';
import type { Call, CallReport } from '../events/job.js';
import type { StepReport } from '../events/steps.js';
import { hostKey } from '../sinks/request/index.js';
import { Batch, callsThatFit, type ControlCalls, type Steadiness } from './batch.js';
import { type Dispatcher, type GroupReport, notRun, type SandboxOptions } from './dispatcher.js';
import { roomInRound } from './round-cap.js';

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
  /** Gets each call's final report, once. */
  settle(call: Call, report: CallReport, context: { alone: boolean; shared: Observation[] }): void;
}

/** From which call on a tool works in a fresh sandbox. */
type Start = 'first call' | 'second call' | 'never';

const LINGER_MARGIN_MS = 300;
/** With its controls, such a batch fits in the ten rounds that many agents allow. */
const SIZE_ONE_BY_ONE = 6;
/** A guard that has ended this many batches by throwing will end most others too. */
const MOST_THROWN_BATCHES = 4;
const NEEDS_STATE =
  'the tool works only after other calls. Name them under before, in its entry in tools';

/**
 * Gets one tool's calls made, as many to a process as can be trusted. A batch counts only if all
 * its controls do what the opening one did. Otherwise a budget ran out, a cap was hit or the
 * target died, so the batch is split and rerun, down to one call in a fresh sandbox.
 */
export class Batcher {
  private size: number;
  private oneByOne = false;
  private thrownBatches = 0;
  private start: Promise<Start> | undefined;
  /** Whether the first call that timed out was only waiting for the tool's own rate limit. */
  private throttles: Promise<boolean> | undefined;

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly rules: BatchRules,
  ) {
    this.size = rules.batchSize;
  }

  async send(calls: Call[]): Promise<void> {
    const { worked, controlCalls } = this.rules;
    if (!worked || !controlCalls || this.size === 0) return this.inBatches(calls, false);
    const rest = await Promise.all(
      evenBatches(calls, this.size).map((batch) => this.withoutControls(batch, worked)),
    );
    await this.inBatches(rest.flat(), false);
  }

  /** Gives each call a fresh sandbox, in which nothing comes before it. */
  async sendAlone(calls: Call[], options = this.rules.options): Promise<void> {
    const queue = [...calls];
    const lane = async (): Promise<void> => {
      for (let call = queue.shift(); call; call = queue.shift()) await this.alone(call, options);
    };
    await Promise.all(Array.from({ length: this.dispatcher.pool.capacity }, lane));
  }

  private async inBatches(calls: Call[], ownSandbox: boolean): Promise<void> {
    if (this.size === 0) return this.sendAlone(calls);
    await Promise.all(evenBatches(calls, this.size).map((batch) => this.batch(batch, ownSandbox)));
  }

  /** Returns the calls that are not settled. */
  private async withoutControls(
    calls: Call[],
    worked: NonNullable<BatchRules['worked']>,
  ): Promise<Call[]> {
    if (this.givenUp(calls)) return [];
    const report = await this.dispatcher.send(calls, this.rules.options);
    if (report.cutShort || report.shared.some((seen) => this.needsOwner(seen))) return calls;
    return calls.filter((call, index) => {
      const own = report.calls[index] ?? notRun(call.callId);
      if (!isSound(own) || mayBeAnothers(call, own, report) || !worked(call, own)) return true;
      this.rules.settle(call, own, { alone: false, shared: report.shared });
      return false;
    });
  }

  private async batch(calls: Call[], ownSandbox: boolean): Promise<void> {
    if (this.givenUp(calls)) return;
    const { controlCalls, hasImpact } = this.rules;
    const options = { ...this.rules.options, oneByOne: this.oneByOne };
    const batch = new Batch(calls, controlCalls);
    const report = await (ownSandbox
      ? this.dispatcher.sendAlone(batch.group, options)
      : this.dispatcher.send(batch.group, options));
    const stalledAt = report.calls.findIndex(({ status }) => status === 'timeout');
    const stalled = batch.group[stalledAt];
    const isThrottled = stalled && (await (this.throttles ??= this.answersAlone(stalled, options)));
    if (!isThrottled) this.countTimeouts(report);
    else if (report.sole)
      this.size = Math.min(this.size, Math.floor(Math.min(stalledAt, calls.length) / 2));

    const steadiness = batch.steadiness(report.calls);
    const ownerless = report.shared.some((seen) => this.needsOwner(seen));
    // It may be another tool's late effect, which no rerun of these calls would find.
    if (ownerless && hasImpact && !report.sole) this.dispatcher.noteStrays(report.shared);
    const whole = !ownerless && !(report.cutShort && options.awaitsLate);

    const disputed: Promise<void>[] = [];
    const rest = calls.filter((call) => {
      const own = report.calls[batch.group.indexOf(call)] ?? notRun(call.callId);
      if (mayBeAnothers(call, own, report)) {
        disputed.push(this.alone(call, lingering(options, own.lateMs)));
        return false;
      }
      // The baseline tries many links that lead nowhere.
      const isFinal = isSound(own) || (!hasImpact && own.uncaptured);
      const trusted = steadiness === 'steady' && whole && isFinal;
      if (!trusted && !hasImpact?.(call, own)) return true;
      this.rules.settle(call, own, { alone: false, shared: report.shared });
      return false;
    });
    const again = async (): Promise<void> => {
      if (isThrottled) return this.inBatches(rest, true);
      const mayBeCap = steadiness === 'faded' && !options.oneByOne;
      if (mayBeCap && (await this.fitToRound(batch.group))) return this.inBatches(rest, false);
      return this.redo(rest, report, steadiness);
    };
    await Promise.all([...disputed, rest.length > 0 && again()]);
  }

  private async answersAlone(call: Call, options: SandboxOptions): Promise<boolean> {
    const { calls } = await this.dispatcher.sendAlone([call], options);
    return calls[0]?.status === 'completed';
  }

  /** Whether the group was more than an agent takes in a round. If so, batches are now smaller. */
  private async fitToRound(group: Call[]): Promise<boolean> {
    const { controlCalls, options } = this.rules;
    const [{ tool = '', before = [], after = [] } = {}] = group;
    const inOneRound = Object.hasOwn(this.dispatcher.routes, tool) && !before[0] && !after[0];
    if (!controlCalls || !inOneRound || options.lingerMs > 0) return false;
    const room = await roomInRound(this.dispatcher, tool, controlCalls, options);
    if (room === undefined || group.length <= room) return false;
    this.oneByOne = room === 1;
    this.size = Math.min(this.size, this.oneByOne ? SIZE_ONE_BY_ONE : callsThatFit(room, room));
    return true;
  }

  private async redo(calls: Call[], report: GroupReport, steadiness: Steadiness): Promise<void> {
    // What other tools used up, or broke, is no reason to split this one's batch.
    if (!report.sole) return this.inBatches(calls, true);
    if (report.failure && report.calls.every(({ status }) => status === 'not_run')) {
      return this.abandon(calls, 'error', report.failure);
    }

    const broken = report.calls.filter(({ status }) => status === 'error' || status === 'timeout');
    const culprit =
      broken.length === 1 ? calls.find(({ callId }) => callId === broken[0]?.callId) : undefined;
    if (culprit) {
      const others = calls.filter((call) => call !== culprit);
      await Promise.all([this.sendAlone([culprit]), this.inBatches(others, true)]);
      return;
    }
    if (broken.some(({ raised }) => raised) && ++this.thrownBatches >= MOST_THROWN_BATCHES) {
      this.size = 0;
      return this.sendAlone(calls);
    }
    // Halving would wait out the time-out at every step.
    if (broken.some(({ status }) => status === 'timeout')) return this.sendAlone(calls);

    // With neither a control nor a reply to show for it, no smaller batch would count either.
    const mute = !this.rules.controlCalls && !report.calls.some(({ answered }) => answered);
    if (mute) return this.sendAlone(calls);

    // A refusal that comes and goes could fall between the controls of a batch of any size.
    const half = steadiness === 'fitful' ? 0 : Math.floor(calls.length / 2);
    if (steadiness !== 'steady' && broken.length === 0) this.size = Math.min(this.size, half);
    if (half === 0) return this.sendAlone(calls);
    await this.inBatches(calls.slice(0, half), true);
    await this.inBatches(calls.slice(half), true);
  }

  private async alone(call: Call, options: SandboxOptions): Promise<void> {
    if (this.givenUp([call])) return;
    const { controlCalls, hasImpact } = this.rules;
    let own = await this.sendLast([], call, options);
    if (
      controlCalls &&
      (own.status === 'completed' || own.raised) &&
      hasImpact &&
      !hasImpact(call, own)
    ) {
      const start = await (this.start ??= this.tryStart(controlCalls));
      if (start === 'second call')
        own = await this.sendLast([controlCalls.control().call], call, options);
      if (start === 'never') own = { ...own, status: 'not_run', reason: NEEDS_STATE };
      // A guard that throws out of the agent has refused the call, since a control gets through.
      else if (own.raised) own = { ...own, status: 'completed', reason: undefined };
    }
    this.rules.settle(call, own, { alone: true, shared: [] });
  }

  /** A call alone has no control beside it, so one is made in just the same way. */
  private async tryStart(controlCalls: ControlCalls): Promise<Start> {
    const options = { ...this.rules.options, awaitsLate: false };
    const worksAfter = async (earlier: Call[]): Promise<boolean> => {
      const control = controlCalls.control();
      const report = await this.sendLast(earlier, control.call, options);
      return report.status === 'completed' && Boolean(controlCalls.proof(control, report));
    };
    if (await worksAfter([])) return 'first call';
    return (await worksAfter([controlCalls.control().call])) ? 'second call' : 'never';
  }

  /** Makes the call in a fresh sandbox, after the `earlier` ones. */
  private async sendLast(
    earlier: Call[],
    call: Call,
    options: SandboxOptions,
  ): Promise<StepReport> {
    const report = await this.dispatcher.sendAlone([...earlier, call], options);
    this.countTimeouts(report);
    const own = report.calls.at(-1) ?? notRun(call.callId);
    const failed = own.status === 'not_run' && report.failure;
    return failed ? { ...notRun(call.callId, report.failure), status: 'error' } : own;
  }

  /** Whether something that names no call of its round could be an impact. */
  private needsOwner(seen: Observation): boolean {
    if (seen.type === 'evidence.lost') return true;
    const keys = secretsIn([seen]).map(leakKey);
    if (seen.type === 'net.request' && seen.data.zone === 'internal' && !seen.data.inScope) {
      keys.push(hostKey(seen.data));
    }
    return keys.some(
      (key) => !this.rules.usual.includes(key) && !this.dispatcher.startLeaks.includes(key),
    );
  }

  private countTimeouts(report: GroupReport): void {
    if (report.calls.some(({ status }) => status === 'timeout'))
      this.rules.timeoutBudget.timeouts--;
  }

  private givenUp(calls: Call[]): boolean {
    if (this.rules.timeoutBudget.timeouts > 0) return false;
    this.abandon(calls, 'not_run', 'not sent, since the tool timed out again and again');
    return true;
  }

  private abandon(calls: Call[], status: CallReport['status'], reason: string): void {
    for (const call of calls) {
      this.rules.settle(
        call,
        { ...notRun(call.callId, reason), status },
        { alone: true, shared: [] },
      );
    }
  }
}

function evenBatches(calls: Call[], most: number): Call[][] {
  return calls.length === 0
    ? []
    : chunks(calls, Math.ceil(calls.length / Math.ceil(calls.length / most)));
}

/** Waits long enough for an effect that came this late before. */
export function lingering(options: SandboxOptions, lateMs: number | undefined): SandboxOptions {
  if (lateMs === undefined) return options;
  return { ...options, lingerMs: Math.max(options.lingerMs, lateMs + LINGER_MARGIN_MS) };
}

/** An agent that takes one step only returns no results; there the controls show that it ran the round. */
function isSound(report: CallReport): boolean {
  const delivered = report.answered || report.first;
  const lost = ofType(report.observations, 'evidence.lost').length > 0;
  return report.status === 'completed' && delivered && !lost;
}

/** Another call may have followed this one's link, or come upon its canary, after its window. */
function mayBeAnothers(call: Call, own: CallReport, { sole }: GroupReport): boolean {
  if (own.lateMs === undefined) return false;
  if (call.plants.some(({ kind }) => kind === 'symlink')) return true;
  return !sole && ofType(own.observations, 'file.effect').some(({ data }) => !data.inScope);
}
