/** Starts the target on idle cores, ahead of the jobs that will want a fresh one. */
import type { Observation } from '../events/event.js';
import type { StartJob } from '../events/jobs/job.js';
import type { Pool } from './pool.js';

const MOST_SPARES = 2;
/** A run of one probe has no more, and would only be slowed by further starts. */
const FEW_JOBS = 2;
/** An agent waits for its model meanwhile. Any agent allows a model this long. */
const AGENT_WAIT_MS = 3000;
const SLOW_START_MS = 1000;
const FOR_A_PLAN = { small: 1, large: 3 };

/** What has to be known before the target starts. */
export type SpareKind = Pick<StartJob, 'lookups' | 'movesClock'>;

export const FOR_BASELINE: SpareKind = { lookups: true, movesClock: false };
export const FOR_PROBES: SpareKind = { lookups: false, movesClock: false };

interface Spare {
  job: StartJob;
  readyAt?: number;
}

export class Spares {
  /** What the targets did as they started. Whoever reads it empties it. */
  readonly background: Observation[] = [];
  /** The sandboxes that no job has taken. */
  private untaken: Spare[] = [];
  private expected: SpareKind[] = [];
  private awaited: SpareKind[] = [];
  private readonly forPlan = { wanted: 0, asked: 0 };
  private firstStartMs = 0;
  /** What the latest job wanted, as the next ones probably will. */
  private wanted: SpareKind | undefined;
  private starting = 0;
  private started = 0;
  private taken = 0;

  constructor(
    private readonly pool: Pool,
    private readonly isAgent: boolean,
  ) {}

  /** Asks for one of each kind, before any that jobs have wanted. */
  expect(...kinds: SpareKind[]): void {
    this.expected.push(...kinds);
    this.refill();
  }

  /** Takes on a sandbox that another job has left with its target started, for the baseline. */
  adopt(keep: string): void {
    this.untaken.push({ job: { ...FOR_BASELINE, kind: 'start', keep }, readyAt: Date.now() });
  }

  /** Says which kinds the jobs need that are being held back, in place of those it said before. */
  awaitedBy(kinds: SpareKind[]): void {
    this.awaited = kinds;
    this.refill();
  }

  /** Says that a whole plan follows the baseline. */
  expectProbes(): void {
    this.forPlan.wanted = FOR_A_PLAN.small;
  }

  /**
   * The baseline leaves a core idle. A target that starts quickly waits for the baseline's workers even so:
   * a new worker costs as much as it does, and is slower at first.
   */
  noteSlack(isLong: boolean): void {
    if (isLong && this.forPlan.wanted > 0) this.forPlan.wanted = FOR_A_PLAN.large;
    if (this.firstStartMs > SLOW_START_MS) this.startForPlan();
  }

  /** The name of a sandbox whose target has started, or is starting, and has had no call. */
  take(kind: SpareKind): string | undefined {
    const isStale = ({ readyAt = Infinity }: Spare): boolean =>
      this.isAgent && Date.now() - readyAt > AGENT_WAIT_MS;
    this.drop(this.untaken.filter(isStale));
    if (++this.taken > FEW_JOBS) this.wanted = kind;
    return this.handOut(kind);
  }

  /** For a job that any tracing will do for. Nothing else has a use for what the baseline has left. */
  takeAny(): string | undefined {
    return this.handOut(FOR_BASELINE) ?? this.take(FOR_PROBES);
  }

  /** To be called whenever a core may have become idle. */
  refill(): void {
    // A job that follows at once needs the core more.
    setImmediate(() => setImmediate(() => this.startOne()));
  }

  /** Fills the idle cores with this kind. */
  async startNow(kind: SpareKind): Promise<void> {
    this.wanted = kind;
    this.startOne();
    await new Promise(setImmediate);
  }

  /** Starts no more for the baseline until a job wants one. */
  endBaseline(): void {
    // An agent would be stale by the time that a job takes it.
    this.drop(this.untaken.filter(({ job }) => job.movesClock || (this.isAgent && job.lookups)));
    this.expected = this.expected.filter((kind) => kind === FOR_PROBES);
    this.wanted = undefined;
    this.startForPlan();
  }

  /** Starts no more until a job wants one, and lets the untaken ones go. */
  stop(): void {
    this.drop(this.untaken);
    [this.expected, this.awaited] = [[], []];
    this.wanted = undefined;
  }

  private startForPlan(): void {
    for (const { forPlan } = this; forPlan.asked < forPlan.wanted; forPlan.asked++)
      this.expect(FOR_PROBES);
  }

  private handOut(kind: SpareKind): string | undefined {
    const [spare] = this.untakenOf(kind);
    this.untaken = this.untaken.filter((other) => other !== spare);
    return spare?.job.keep;
  }

  private drop(spares: Spare[]): void {
    this.pool.release(spares.map(({ job }) => job.keep));
    this.untaken = this.untaken.filter((spare) => !spares.includes(spare));
  }

  private untakenOf(kind: SpareKind): Spare[] {
    return this.untaken.filter(({ job }) => isSame(job, kind));
  }

  /** One of which the list has more than are untaken. */
  private lacking(kinds: SpareKind[]): SpareKind | undefined {
    return kinds.find(
      (kind) => kinds.filter((other) => isSame(other, kind)).length > this.untakenOf(kind).length,
    );
  }

  private likely(): SpareKind[] {
    return this.wanted ? Array<SpareKind>(MOST_SPARES).fill(this.wanted) : [];
  }

  private startOne(): void {
    const { pool } = this;
    if (pool.size < 2 || pool.freeTurns <= this.starting) return;
    const kind = this.lacking(this.awaited) ?? this.expected.shift() ?? this.lacking(this.likely());
    if (!kind) return;
    const spare: Spare = { job: { ...kind, kind: 'start', keep: `spare ${this.started++}` } };
    this.untaken.push(spare);
    this.starting++;
    const startedAt = Date.now();
    // If this fails, the job that takes the name starts the target itself, and reports what goes wrong.
    void pool
      .runAhead(spare.job)
      .then(({ background }) => this.background.push(...background))
      .catch(() => undefined)
      .finally(() => {
        spare.readyAt = Date.now();
        this.firstStartMs ||= spare.readyAt - startedAt;
        this.starting--;
        this.refill();
      });
    this.startOne();
  }
}

function isSame(a: SpareKind, b: SpareKind): boolean {
  return a.lookups === b.lookups && a.movesClock === b.movesClock;
}
