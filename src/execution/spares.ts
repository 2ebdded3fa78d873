/** Starts the target on idle cores, ahead of the jobs that will want a fresh one. */
import type { Observation } from '../events/event.js';
import type { StartJob } from '../events/job.js';
import { SANDBOXES_FOR_A_WAVE } from './packing.js';
import type { Pool } from './pool.js';

const MOST_SPARES = 2;
/** A run of one probe has no more, and would only be slowed by further starts. */
const FEW_JOBS = 2;
/** An agent waits for its model meanwhile. Any agent allows a model this long. */
const AGENT_WAIT_MS = 3000;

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
  private readonly deferred: SpareKind[] = [];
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

  /** Says which kinds the jobs need that are being held back, in place of those it said before. */
  awaitedBy(kinds: SpareKind[]): void {
    this.awaited = kinds;
    this.refill();
  }

  /** Asks for as many as a large plan takes, to be started once `noteSlack` is called. */
  expectProbes(): void {
    this.deferred.push(...Array.from({ length: SANDBOXES_FOR_A_WAVE }, () => FOR_PROBES));
  }

  /** A long baseline has too few calls left to keep two cores busy. */
  noteSlack(): void {
    this.expect(...this.deferred.splice(0));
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
  }

  /** Starts no more until a job wants one, and lets the untaken ones go. */
  stop(): void {
    this.drop(this.untaken);
    [this.expected, this.awaited] = [[], []];
    this.wanted = undefined;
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
    // If this fails, the job that takes the name starts the target itself, and reports what goes wrong.
    void pool
      .runAhead(spare.job)
      .then(({ background }) => this.background.push(...background))
      .catch(() => undefined)
      .finally(() => {
        spare.readyAt = Date.now();
        this.starting--;
        this.refill();
      });
    this.startOne();
  }
}

function isSame(a: SpareKind, b: SpareKind): boolean {
  return a.lookups === b.lookups && a.movesClock === b.movesClock;
}
