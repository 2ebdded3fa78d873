import type { ChildProcess } from 'node:child_process';
import { IncompleteError, UsageError } from '../common/errors.js';
import { packagePath } from '../common/paths.js';
import type { Setup } from '../events/job.js';
import type { FromWorker, Job, ReportOf, ToWorker } from '../events/protocol.js';
import type { Ask } from '../events/seam.js';
import { hostEnvironment, launchWorker, stopWorker } from '../sandbox/launch.js';
import { Programs } from './programs.js';

/** A worker died or failed at a job. Another worker may do better. */
export class WorkerFailure extends IncompleteError {}

/** The run was told to stop. */
export class Interrupted extends IncompleteError {
  constructor() {
    super('The run was interrupted. Run it again for a verdict.');
  }
}

const KEPT_STDERR = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Every wait in a job ends by itself long before this, so a worker that is silent for so long is stuck. */
function longestSilence({ target }: Setup): number {
  return Math.min(LONGEST_TIMER_MS, 120_000 + 10 * target.timeoutMs);
}

class Worker {
  dead = false;
  private readonly child: ChildProcess;
  private readonly listening: Promise<unknown>;
  private waiting: { resolve(message: FromWorker): void; reject(error: Error): void } | undefined;
  private stderr = '';
  private watchdog: NodeJS.Timeout | undefined;

  constructor(
    setup: Setup,
    private readonly silenceMs: number,
  ) {
    this.child = launchWorker(packagePath('dist', 'worker.js'));
    this.child.stderr?.on('data', (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk.toString()).slice(-KEPT_STDERR);
    });
    this.child.on('message', (message: FromWorker) => {
      if (message.type === 'progress') this.watchdog?.refresh();
      else this.waiting?.resolve(message);
    });
    this.child.on('error', (error) => this.died(error.message));
    this.child.on('close', (code, signal) => this.died(this.stderr.trim() || `${signal ?? code}`));
    this.listening = this.next().then(() => {
      this.send({ type: 'setup', setup, hostEnv: hostEnvironment() });
    });
    this.listening.catch(() => undefined);
  }

  async run(job: Job, ask?: Ask): Promise<ReportOf<Job>> {
    await this.listening;
    let message = await this.exchange({ type: 'job', job });
    while (ask && message.type === 'question') {
      const answer = await ask(message.question).catch((error: unknown) => {
        this.kill();
        throw error;
      });
      message = await this.exchange({ type: 'answer', answer });
    }
    if (message.type === 'report') return message.report;
    // Its sandbox may be in any state.
    this.kill();
    if (message.type !== 'error') throw new WorkerFailure('A worker answered out of turn.');
    throw message.usage ? new UsageError(message.message) : new WorkerFailure(message.message);
  }

  /** Its namespaces end with it, and so does every process and mount in them. */
  kill(cause = 'it was stopped'): void {
    this.dead = true;
    stopWorker(this.child);
    if (this.child.connected) this.child.disconnect();
    this.child.stderr?.destroy();
    this.died(cause);
  }

  private exchange(message: ToWorker): Promise<FromWorker> {
    const next = this.next();
    this.send(message);
    return next;
  }

  private next(): Promise<FromWorker> {
    this.watchdog = setTimeout(() => {
      this.kill(`it was stuck for ${Math.round(this.silenceMs / 1000)} s`);
    }, this.silenceMs);
    return new Promise<FromWorker>((resolve, reject) => {
      this.waiting = { resolve, reject };
      if (this.dead) this.died(this.stderr);
    }).finally(() => {
      clearTimeout(this.watchdog);
      this.watchdog = undefined;
    });
  }

  private send(message: ToWorker): void {
    this.child.send(message, () => undefined);
  }

  private died(cause: string): void {
    this.dead = true;
    this.waiting?.reject(new WorkerFailure(`A worker ended unexpectedly: ${cause}`));
  }
}

/** Runs jobs on up to `size` workers, which start when they are needed and are replaced when they die. */
export class Pool {
  readonly programs = new Programs();
  private readonly workers = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly queue: (() => void)[] = [];
  private busy = 0;
  private closed = false;

  constructor(
    readonly size: number,
    private readonly setup: Setup,
    private readonly silenceMs = longestSilence(setup),
  ) {}

  /** Starts workers ahead of their first job. */
  warm(count: number): void {
    while (!this.closed && this.workers.size < Math.min(count, this.size))
      this.idle.unshift(this.hire());
  }

  /** Runs a job in a fresh sandbox. If the worker fails, a new one tries once more. */
  async run<J extends Job>(job: J, ask?: Ask): Promise<ReportOf<J>> {
    await this.turn();
    try {
      const report = await this.attempt(job, ask, 'any').catch((error: unknown) => {
        if (error instanceof WorkerFailure) return this.attempt(job, ask, 'new');
        throw error;
      });
      this.programs.add(report.programs);
      return report as ReportOf<J>;
    } finally {
      const next = this.queue.shift();
      if (next) next();
      else this.busy--;
    }
  }

  /** Ends the idle workers, so that the next job goes by the setup as it now stands. */
  dismiss(): void {
    for (const worker of this.idle.splice(0)) {
      worker.kill();
      this.workers.delete(worker);
    }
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

  /** Whatever killed one worker may have killed the idle ones too, so a second try takes a new one. */
  private async attempt(
    job: Job,
    ask: Ask | undefined,
    which: 'any' | 'new',
  ): Promise<ReportOf<Job>> {
    if (this.closed) throw new Interrupted();
    const worker = (which === 'any' && this.idle.pop()) || this.hire();
    try {
      return await worker.run(job, ask);
    } catch (error) {
      throw this.closed ? new Interrupted() : error;
    } finally {
      if (worker.dead) this.workers.delete(worker);
      else this.idle.push(worker);
    }
  }

  private hire(): Worker {
    const worker = new Worker(this.setup, this.silenceMs);
    this.workers.add(worker);
    return worker;
  }
}
