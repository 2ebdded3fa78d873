/** Starts MCP servers on idle cores, ahead of the jobs that will want a fresh one. */
import type { Observation } from '../events/event.js';
import type { StartJob } from '../events/job.js';
import type { Pool } from './pool.js';

const MOST_SPARES = 2;

/** What has to be known before a server starts. */
type Kind = Pick<StartJob, 'lookups' | 'movesClock'>;

export class Spares {
  /** The sandboxes that no job has taken. */
  private untaken: StartJob[] = [];
  /** What the latest job wanted, as the next ones probably will. */
  private wanted: Kind | undefined;
  private starting = 0;
  private started = 0;

  constructor(
    private readonly pool: Pool,
    /** Gets what a server did as it started. */
    private readonly onStart: (background: Observation[]) => void,
  ) {}

  /** The name of a sandbox whose server has started, or is starting, and has had no call. */
  take(kind: Kind): string | undefined {
    this.wanted = kind;
    const [spare] = this.untakenOf(kind);
    this.untaken = this.untaken.filter((other) => other !== spare);
    return spare?.keep;
  }

  /** To be called whenever a core may have become idle. */
  refill(): void {
    // A job that follows at once needs the core more.
    setImmediate(() => setImmediate(() => this.startOne()));
  }

  /** The pool has let their workers go. */
  forget(): void {
    this.untaken = [];
    this.wanted = undefined;
  }

  private untakenOf({ lookups, movesClock }: Kind): StartJob[] {
    return this.untaken.filter(
      (each) => each.lookups === lookups && each.movesClock === movesClock,
    );
  }

  private startOne(): void {
    const { pool, wanted } = this;
    if (!wanted || pool.size < 2 || pool.freeTurns <= this.starting) return;
    if (this.untakenOf(wanted).length >= MOST_SPARES) return;
    const job: StartJob = { ...wanted, kind: 'start', keep: `spare ${this.started++}` };
    this.untaken.push(job);
    this.starting++;
    // If this fails, the job that takes the name starts a server itself, and reports what goes wrong.
    void pool
      .runAhead(job)
      .then(({ background }) => this.onStart(background))
      .catch(() => undefined)
      .finally(() => {
        this.starting--;
        this.refill();
      });
    this.startOne();
  }
}
