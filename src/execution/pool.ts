import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { IncompleteError } from '../common/errors.js';
import type { Config } from '../config/types.js';
import type { JobReport, Setup, StartJob } from '../events/jobs/job.js';
import type { Job, ReportOf } from '../events/jobs/protocol.js';
import type { Ask } from '../events/jobs/seam.js';
import type { GateOptions } from '../config/options.js';
import { Programs } from './programs.js';
import { Worker, WorkerFailure } from './worker.js';

/** The run was told to stop. */
export class Interrupted extends IncompleteError {
  constructor() {
    super('The run was interrupted. Run it again for a verdict.');
  }
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Every wait in a job ends by itself long before this, so a worker that is silent for so long is stuck. */
function longestSilence({ target }: Setup): number {
  return Math.min(LONGEST_TIMER_MS, 120_000 + 10 * target.timeoutMs);
}

/**
 * Runs up to `size` jobs at a time, on workers that start when they are needed and are replaced when
 * they die. As many jobs again may be resting: they only wait for late effects, and use no CPU.
 */
export class Pool {
  readonly programs = new Programs();
  private readonly workers = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly queue: (() => void)[] = [];
  /** By the name of the sandbox that it keeps. Such a worker is never among the idle ones. */
  private readonly keepers = new Map<string, Worker>();
  /** The latest job under each such name, for which the next has to wait. */
  private readonly keptJobs = new Map<string, Promise<unknown>>();
  private busy = 0;
  private resting = 0;
  private closed = false;

  constructor(
    readonly size: number,
    private readonly setup: Setup,
    private readonly silenceMs = longestSilence(setup),
  ) {}

  /** How many jobs can be under way at once. */
  get capacity(): number {
    return 2 * this.size;
  }

  get freeTurns(): number {
    return this.closed ? 0 : this.size - this.busy;
  }

  /** Starts workers ahead of their first job. */
  warm(count: number): void {
    while (!this.closed && this.workers.size < Math.min(count, this.size))
      this.idle.unshift(this.startWorker());
  }

  /** Runs a job in a fresh sandbox, or a kept one. If the worker fails, a new one tries once more. */
  run<J extends Job>(job: J, ask?: Ask): Promise<ReportOf<J>> {
    const name = keptName(job);
    if (name === undefined) return this.runInTurn(job, ask);
    const start = (): Promise<ReportOf<J>> => this.runInTurn(job, ask);
    const report = this.keptJobs.get(name)?.then(start, start) ?? start();
    this.keptJobs.set(name, report);
    return report;
  }

  /** Starts the target for a later job. It takes no turn, so that it holds up no other job. */
  runAhead(job: StartJob): Promise<JobReport> {
    const report = this.attempt(job, undefined, 'any').then((made) => {
      this.programs.add(made.programs);
      return made;
    });
    this.keptJobs.set(job.keep, report);
    return report;
  }

  /** Frees the workers that keep these sandboxes, once their jobs are done. Each ends its own before its next job. */
  release(names: string[]): void {
    for (const name of names) {
      const free = (): void => {
        const keeper = this.keepers.get(name);
        if (keeper && this.keepers.delete(name)) this.idle.push(keeper);
      };
      void this.keptJobs.get(name)?.then(free, free);
    }
  }

  private async runInTurn<J extends Job>(job: J, ask?: Ask): Promise<ReportOf<J>> {
    await this.turn();
    let isResting = false;
    const rest = (): void => {
      if (isResting || this.resting >= this.size) return;
      isResting = true;
      this.resting++;
      this.passTurn();
    };
    try {
      const report = await this.attempt(job, ask, 'any', rest).catch((error: unknown) => {
        if (error instanceof WorkerFailure) return this.attempt(job, ask, 'new');
        throw error;
      });
      this.programs.add(report.programs);
      return report as ReportOf<J>;
    } finally {
      if (isResting) this.resting--;
      else this.passTurn();
    }
  }

  /** Ends the workers, so that the next job goes by the setup as it now stands. */
  dismiss(): void {
    this.keepers.clear();
    this.keptJobs.clear();
    this.idle.length = 0;
    for (const worker of this.workers) worker.kill();
    this.workers.clear();
  }

  /** Ends every worker. Jobs that are under way or waiting end as interrupted. */
  close(): void {
    this.closed = true;
    for (const worker of this.workers) worker.kill();
  }

  private async turn(): Promise<void> {
    if (this.busy < this.size) this.busy++;
    else await new Promise<void>((resolve) => this.queue.push(resolve));
  }

  private passTurn(): void {
    const next = this.queue.shift();
    if (next) next();
    else this.busy--;
  }

  /** Whatever killed one worker may have killed the idle ones too, so a second try takes a new one. */
  private async attempt(
    job: Job,
    ask: Ask | undefined,
    which: 'any' | 'new',
    onResting?: () => void,
  ): Promise<ReportOf<Job>> {
    if (this.closed) throw new Interrupted();
    const name = keptName(job);
    const keeper = name === undefined ? undefined : this.keepers.get(name);
    if (name !== undefined) this.keepers.delete(name);
    const worker = (which === 'any' && (keeper ?? this.idle.pop())) || this.startWorker();
    try {
      return await worker.run(job, ask, onResting);
    } catch (error) {
      throw this.closed ? new Interrupted() : error;
    } finally {
      if (worker.dead) this.workers.delete(worker);
      else if (name !== undefined && !('isLast' in job && job.isLast))
        this.keepers.set(name, worker);
      else this.idle.push(worker);
    }
  }

  private startWorker(): Worker {
    const worker = new Worker(this.setup, this.silenceMs);
    this.workers.add(worker);
    return worker;
  }
}

function keptName(job: Job): string | undefined {
  return 'keep' in job ? job.keep : undefined;
}

/** Lends a pool of workers, which ends with the work or with the signal. */
export async function withPool<T>(
  config: Config,
  options: Pick<GateOptions, 'jobs' | 'signal'>,
  work: (pool: Pool) => Promise<T>,
): Promise<T> {
  const { database } = config.setup.target;
  if (database) database.sharedFolder = mkdtempSync(join(tmpdir(), 'seamgate-'));
  const pool = new Pool(options.jobs ?? availableParallelism(), config.setup);
  const close = (): void => pool.close();
  options.signal?.addEventListener('abort', close);
  if (options.signal?.aborted) close();
  try {
    // They start while the cases are read, and the second while the first lists the tools.
    if (!options.signal?.aborted) pool.warm(2);
    return await work(pool);
  } finally {
    options.signal?.removeEventListener('abort', close);
    close();
    if (database?.sharedFolder) rmSync(database.sharedFolder, { recursive: true, force: true });
  }
}
