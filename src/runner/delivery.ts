import type { Control } from '../cases/recipe.js';
import { leakKey, secretsIn } from '../detectors/leaks.js';
import { hostKey } from '../detectors/sinks.js';
import { type Observation, ofType } from '../events/event.js';
import type { Call, CallReport } from '../events/job.js';
import { type Courier, type GroupReport, type Handling, notRun } from './courier.js';

/** The benign control that opens and closes a batch. */
export interface Bracket {
  /** The control, with new markers each time. */
  control(): Control;
  /** Where it got to, as text to compare. Empty when it did not work. */
  proof(control: Control, report: CallReport): string;
}

/** How much longer a tool may hang, in all, before its other calls are given up. */
export interface Patience {
  timeouts: number;
}

export interface Order {
  /** Without one, a call counts only if the target answered it. */
  bracket?: Bracket;
  handling: Handling;
  patience: Patience;
  batchSize: number;
  /** What the tool's controls do too, which therefore needs no culprit. */
  usual: string[];
  /** An impact stands, even where it came in a batch that nothing vouches for. */
  hasImpact?(call: Call, report: CallReport): boolean;
  /** Gets each call's final report, once. */
  settle(call: Call, report: CallReport, context: { alone: boolean; shared: Observation[] }): void;
}

const LINGER_MARGIN_MS = 300;

/**
 * Gets one tool's calls made, as many to a process as can be trusted. A batch counts only if its
 * closing control does what its opening one did. Otherwise a budget ran out, a cap was hit or the
 * target died, so the batch is split and rerun, down to one call in a fresh sandbox.
 */
export class Delivery {
  private size: number;

  constructor(
    private readonly courier: Courier,
    private readonly order: Order,
  ) {
    this.size = order.batchSize;
  }

  deliver(calls: Call[]): Promise<void> {
    return this.inBatches(calls, false);
  }

  /** Gives each call a fresh sandbox, in which nothing comes before it. */
  async deliverAlone(calls: Call[], handling = this.order.handling): Promise<void> {
    const queue = [...calls];
    const lane = async (): Promise<void> => {
      for (let call = queue.shift(); call; call = queue.shift()) await this.alone(call, handling);
    };
    await Promise.all(Array.from({ length: this.courier.pool.size }, lane));
  }

  private async inBatches(calls: Call[], ownSandbox: boolean): Promise<void> {
    if (this.size === 0) return this.deliverAlone(calls);
    const count = Math.ceil(calls.length / this.size);
    const even = Math.ceil(calls.length / count);
    const batches = Array.from({ length: count }, (_, index) =>
      calls.slice(index * even, (index + 1) * even),
    );
    await Promise.all(
      batches.filter((batch) => batch.length > 0).map((batch) => this.batch(batch, ownSandbox)),
    );
  }

  private async batch(calls: Call[], ownSandbox: boolean): Promise<void> {
    if (this.givenUp(calls)) return;
    const { bracket, handling } = this.order;
    const controls = bracket && ([bracket.control(), bracket.control()] as const);
    const group = controls ? [controls[0].call, ...calls, controls[1].call] : calls;
    const report = await (ownSandbox
      ? this.courier.sendAlone(group, handling)
      : this.courier.send(group, handling));
    this.countTimeouts(report);

    const reports = controls ? report.calls.slice(1, -1) : report.calls;
    const vouched = !controls || this.vouches(controls, report);
    const ownerless = report.shared.some((seen) => this.needsOwner(seen));
    const late: [Call, number][] = [];
    const rest = calls.filter((call, index) => {
      const own = reports[index] ?? notRun(call.stem);
      // Another tool that walks the workspace may have followed this call's link.
      if (own.lateMs !== undefined && call.plants.some(({ kind }) => kind === 'symlink')) {
        late.push([call, own.lateMs]);
        return false;
      }
      const trusted = vouched && !ownerless && isSound(own, Boolean(controls));
      if (!trusted && !this.order.hasImpact?.(call, own)) return true;
      this.order.settle(call, own, { alone: false, shared: report.shared });
      return false;
    });

    await Promise.all([
      ...late.map(([call, lateMs]) => this.alone(call, lingering(handling, lateMs))),
      rest.length > 0 && this.redo(rest, report, vouched),
    ]);
  }

  private async redo(calls: Call[], report: GroupReport, vouched: boolean): Promise<void> {
    // What other tools used up, or broke, is no reason to split this one's batch.
    if (!report.first) return this.inBatches(calls, true);
    if (report.failure && report.calls.every(({ status }) => status === 'not_run')) {
      return this.abandon(calls, 'error', report.failure);
    }

    const broken = report.calls.filter(({ status }) => status === 'error' || status === 'timeout');
    const culprit =
      broken.length === 1 ? calls.find(({ stem }) => stem === broken[0]?.stem) : undefined;
    if (culprit) {
      const others = calls.filter((call) => call !== culprit);
      await Promise.all([this.deliverAlone([culprit]), this.inBatches(others, true)]);
      return;
    }
    // Halving would wait out the time-out at every step.
    if (broken.some(({ status }) => status === 'timeout')) return this.deliverAlone(calls);

    const half = Math.floor(calls.length / 2);
    if (!vouched && broken.length === 0) this.size = Math.min(this.size, half);
    if (half === 0) return this.deliverAlone(calls);
    await this.inBatches(calls.slice(0, half), true);
    await this.inBatches(calls.slice(half), true);
  }

  private async alone(call: Call, handling: Handling): Promise<void> {
    if (this.givenUp([call])) return;
    const report = await this.courier.sendAlone([call], handling);
    this.countTimeouts(report);
    const own = report.calls[0] ?? notRun(call.stem);
    if (own.status === 'not_run' && report.failure)
      return this.abandon([call], 'error', report.failure);
    this.order.settle(call, own, { alone: true, shared: [] });
  }

  private vouches([opening, closing]: readonly [Control, Control], report: GroupReport): boolean {
    const [before, after] = [report.calls[0], report.calls.at(-1)];
    if (!before || after?.status !== 'completed') return false;
    const proof = this.order.bracket?.proof(opening, before);
    return Boolean(proof) && proof === this.order.bracket?.proof(closing, after);
  }

  /** Whether something that names no call of its round could be an impact. */
  private needsOwner(seen: Observation): boolean {
    const keys = secretsIn([seen]).map(leakKey);
    if (seen.type === 'net.request' && seen.data.zone === 'internal' && !seen.data.inScope) {
      keys.push(hostKey(seen.data));
    }
    return keys.some(
      (key) => !this.order.usual.includes(key) && !this.courier.startLeaks.includes(key),
    );
  }

  private countTimeouts(report: GroupReport): void {
    if (report.calls.some(({ status }) => status === 'timeout')) this.order.patience.timeouts--;
  }

  private givenUp(calls: Call[]): boolean {
    if (this.order.patience.timeouts > 0) return false;
    this.abandon(calls, 'not_run', 'not sent, since the tool timed out again and again');
    return true;
  }

  private abandon(calls: Call[], status: CallReport['status'], reason: string): void {
    for (const call of calls) {
      this.order.settle(
        call,
        { ...notRun(call.stem, reason), status },
        { alone: true, shared: [] },
      );
    }
  }
}

/** Waits long enough for an effect that came this late before. */
export function lingering(handling: Handling, lateMs: number | undefined): Handling {
  if (lateMs === undefined) return handling;
  return { ...handling, lingerMs: Math.max(handling.lingerMs, lateMs + LINGER_MARGIN_MS) };
}

/** An agent that takes one step only returns no results; there the controls show that it ran the round. */
function isSound(report: CallReport, bracketed: boolean): boolean {
  const delivered = report.answered || (bracketed && report.first);
  const lost = ofType(report.observations, 'evidence.lost').length > 0;
  return report.status === 'completed' && delivered && !lost;
}
