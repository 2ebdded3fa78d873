import { chunks } from '../common/lists.js';
import { leakKey, secretsIn } from '../detectors/leaks.js';
import { type Observation, ofType } from '../events/event.js';
import type { Call, CallReport } from '../events/jobs/job.js';
import { hostKey } from '../sinks/request/index.js';
import { Batch, callsThatFit, type Steadiness } from './batch.js';
import { abandon, type BatchRules, countTimeouts, givenUp } from './batch-rules.js';
import type { SandboxOptions } from './sandbox-options.js';
import { type Dispatcher, type GroupReport, notRun } from './dispatcher.js';
import { roomInRound } from './round-cap.js';
import { SingleCalls } from './single-calls.js';

const LINGER_MARGIN_MS = 300;
/** With its controls, such a batch fits in the ten rounds that many agents allow. */
const SIZE_ONE_BY_ONE = 6;
/** A guard that has ended this many batches by throwing will end most others too. */
const MOST_THROWN_BATCHES = 4;

/**
 * Gets one tool's calls made, as many to a process as can be trusted. A batch counts only if all
 * its controls do what the opening one did. Otherwise a budget ran out, a cap was hit or the
 * target died, so the batch is split and rerun, down to one call in a fresh sandbox.
 */
export class Batcher {
  readonly singles: SingleCalls;
  private size: number;
  private oneByOne = false;
  private thrownBatches = 0;
  /** Whether the first call that timed out was only waiting for the tool's own rate limit. */
  private throttles: Promise<boolean> | undefined;

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly rules: BatchRules,
  ) {
    this.singles = new SingleCalls(dispatcher, rules);
    this.size = rules.batchSize;
  }

  async send(calls: Call[]): Promise<void> {
    const { worked, controlCalls, renew = (call): Call => call } = this.rules;
    if (!worked || !controlCalls || this.size === 0) return this.inBatches(calls, false);
    const rest = await Promise.all(
      evenBatches(calls, this.size).map((batch) => this.withoutControls(batch, worked)),
    );
    await this.inBatches(rest.flat().map(renew), false);
  }

  private async inBatches(calls: Call[], ownSandbox: boolean): Promise<void> {
    if (this.size === 0) return this.singles.send(calls);
    await Promise.all(evenBatches(calls, this.size).map((batch) => this.batch(batch, ownSandbox)));
  }

  /** Returns the calls that are not settled. */
  private async withoutControls(
    calls: Call[],
    worked: NonNullable<BatchRules['worked']>,
  ): Promise<Call[]> {
    if (givenUp(this.rules, calls)) return [];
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
    if (givenUp(this.rules, calls)) return;
    const { controlCalls, hasImpact } = this.rules;
    const options = { ...this.rules.options, oneByOne: this.oneByOne };
    const batch = new Batch(calls, controlCalls);
    const report = await (ownSandbox
      ? this.dispatcher.sendAlone(batch.group, options)
      : this.dispatcher.send(batch.group, options));
    const stalledAt = report.calls.findIndex(({ status }) => status === 'timeout');
    const stalled = batch.group[stalledAt];
    const isThrottled = stalled && (await (this.throttles ??= this.answersAlone(stalled, options)));
    if (!isThrottled) countTimeouts(this.rules, report);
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
        disputed.push(this.singles.sendOne(call, lingering(options, own.lateMs)));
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
    const round = { tool, tooMany: group.length };
    const room = await roomInRound(this.dispatcher, round, controlCalls, options);
    if (room === undefined || group.length <= room) return false;
    this.oneByOne = room === 1;
    this.size = Math.min(this.size, this.oneByOne ? SIZE_ONE_BY_ONE : callsThatFit(room, room));
    return true;
  }

  private async redo(calls: Call[], report: GroupReport, steadiness: Steadiness): Promise<void> {
    // What other tools used up, or broke, is no reason to split this one's batch.
    if (!report.sole) return this.inBatches(calls, true);
    if (report.failure && report.calls.every(({ status }) => status === 'not_run')) {
      return abandon(this.rules, calls, 'error', report.failure);
    }

    const broken = report.calls.filter(({ status }) => status === 'error' || status === 'timeout');
    const culprit =
      broken.length === 1 ? calls.find(({ callId }) => callId === broken[0]?.callId) : undefined;
    if (culprit) {
      const others = calls.filter((call) => call !== culprit);
      await Promise.all([this.singles.send([culprit]), this.inBatches(others, true)]);
      return;
    }
    if (broken.some(({ raised }) => raised) && ++this.thrownBatches >= MOST_THROWN_BATCHES) {
      this.size = 0;
      return this.singles.send(calls);
    }
    // Halving would wait out the time-out at every step.
    if (broken.some(({ status }) => status === 'timeout')) return this.singles.send(calls);

    // With neither a control nor a reply to show for it, no smaller batch would count either.
    const mute = !this.rules.controlCalls && !report.calls.some(({ answered }) => answered);
    if (mute) return this.singles.send(calls);

    // A refusal that comes and goes could fall between the controls of a batch of any size.
    const half = steadiness === 'fitful' ? 0 : Math.floor(calls.length / 2);
    if (steadiness !== 'steady' && broken.length === 0) this.size = Math.min(this.size, half);
    if (half === 0) return this.singles.send(calls);
    await this.inBatches(calls.slice(0, half), true);
    await this.inBatches(calls.slice(half), true);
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
