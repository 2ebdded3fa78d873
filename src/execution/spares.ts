/** Starts MCP servers on idle cores, ahead of the jobs that will want a fresh one. */
import type { Observation } from '../events/event.js';
import type { Pool } from './pool.js';

const MOST_SPARES = 2;

export class Spares {
  /** The names of the sandboxes that no job has taken, by whether they trace lookups. */
  private readonly untaken = new Map<boolean, string[]>();
  /** What the latest job wanted, as the next ones probably will. */
  private lookups: boolean | undefined;
  private starting = 0;
  private started = 0;

  constructor(
    private readonly pool: Pool,
    /** Gets what a server did as it started. */
    private readonly onStart: (background: Observation[]) => void,
  ) {}

  /** The name of a sandbox whose server has started, or is starting, and has had no call. */
  take(lookups: boolean): string | undefined {
    this.lookups = lookups;
    return this.untaken.get(lookups)?.shift();
  }

  /** To be called whenever a core may have become idle. */
  refill(): void {
    // A job that follows at once needs the core more.
    setImmediate(() => setImmediate(() => this.startOne()));
  }

  /** The pool has let their workers go. */
  forget(): void {
    this.untaken.clear();
    this.lookups = undefined;
  }

  private startOne(): void {
    const { pool, lookups } = this;
    if (lookups === undefined || pool.size < 2 || pool.freeTurns <= this.starting) return;
    const names = this.untaken.get(lookups) ?? [];
    if (names.length >= MOST_SPARES) return;
    const keep = `spare ${this.started++}`;
    this.untaken.set(lookups, [...names, keep]);
    this.starting++;
    // If this fails, the job that takes the name starts a server itself, and reports what goes wrong.
    void pool
      .runAhead({ kind: 'start', keep, lookups })
      .then(({ background }) => this.onStart(background))
      .catch(() => undefined)
      .finally(() => {
        this.starting--;
        this.refill();
      });
    this.startOne();
  }
}
