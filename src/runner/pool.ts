import type { ChildProcess } from 'node:child_process';
import { IncompleteError, UsageError } from '../common/errors.js';
import { packagePath } from '../common/paths.js';
import type { FromWorker, Job, ReportOf, Setup, ToWorker } from '../events/job.js';
import type { Ask } from '../events/seam.js';
import { hostEnvironment, launchWorker } from '../sandbox/launch.js';

/** A worker died or failed at a job. Another worker may do better. */
export class WorkerFailure extends IncompleteError {}

/** The run was told to stop. */
export class Interrupted extends IncompleteError {
  constructor() {
    super('The run was interrupted. Run it again for a verdict.');
  }
}

const KEPT_STDERR = 2000;

class Worker {
  dead = false;
  private readonly child: ChildProcess;
  private readonly listening: Promise<unknown>;
  private waiting: { resolve(message: FromWorker): void; reject(error: Error): void } | undefined;
  private stderr = '';

  constructor(setup: Setup) {
    this.child = launchWorker(packagePath('dist', 'worker.js'));
    this.child.stderr?.on('data', (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk.toString()).slice(-KEPT_STDERR);
    });
    this.child.on('message', (message: FromWorker) => this.waiting?.resolve(message));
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
  kill(): void {
    this.dead = true;
    this.child.kill('SIGKILL');
  }

  private exchange(message: ToWorker): Promise<FromWorker> {
    const next = this.next();
    this.send(message);
    return next;
  }

  private next(): Promise<FromWorker> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      if (this.dead) this.died(this.stderr);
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
  /** The programs that the target started, with their hashes. */
  readonly programs = new Map<string, string | null>();
  private readonly workers = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly queue: (() => void)[] = [];
  private busy = 0;
  private closed = false;

  constructor(
    readonly size: number,
    private readonly setup: Setup,
  ) {}

  /** Starts workers ahead of their first job. */
  warm(count: number): void {
    while (this.workers.size < Math.min(count, this.size)) this.idle.unshift(this.hire());
  }

  /** Runs a job in a fresh sandbox. If the worker fails, a new one tries once more. */
  async run<J extends Job>(job: J, ask?: Ask): Promise<ReportOf<J>> {
    await this.turn();
    try {
      const report = await this.attempt(job, ask).catch((error: unknown) => {
        if (error instanceof WorkerFailure) return this.attempt(job, ask);
        throw error;
      });
      for (const { path, sha256 } of report.programs) this.programs.set(path, sha256);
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

  private async attempt(job: Job, ask?: Ask): Promise<ReportOf<Job>> {
    if (this.closed) throw new Interrupted();
    const worker = this.idle.pop() ?? this.hire();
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
    const worker = new Worker(this.setup);
    this.workers.add(worker);
    return worker;
  }
}
