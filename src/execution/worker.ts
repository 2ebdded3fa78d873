import type { ChildProcess } from 'node:child_process';
import { IncompleteError, UsageError } from '../common/errors.js';
import type { Setup } from '../events/jobs/job.js';
import type { FromWorker, Job, ReportOf, ToWorker } from '../events/jobs/protocol.js';
import type { Ask } from '../events/jobs/seam.js';
import { hostEnvironment, stopWorker, takeWorker } from '../sandbox/worker/launch.js';

/** A worker died or failed at a job. Another worker may do better. */
export class WorkerFailure extends IncompleteError {}

const KEPT_STDERR = 2000;

/** The main process's end of one worker process. */
export class Worker {
  dead = false;
  private readonly child: ChildProcess;
  private waiting: { resolve(message: FromWorker): void; reject(error: Error): void } | undefined;
  private onResting: (() => void) | undefined;
  private stderr = '';
  private watchdog: NodeJS.Timeout | undefined;

  constructor(
    setup: Setup,
    private readonly silenceMs: number,
  ) {
    this.child = takeWorker();
    this.child.stderr?.on('data', (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk.toString()).slice(-KEPT_STDERR);
    });
    this.child.on('message', (message: FromWorker) => {
      if (message.type === 'progress') this.watchdog?.refresh();
      else if (message.type === 'resting') this.onResting?.();
      else this.waiting?.resolve(message);
    });
    this.child.on('error', (error) => this.died(error.message));
    this.child.on('close', (code, signal) => this.died(this.stderr.trim() || `${signal ?? code}`));
    // Node holds a message until the worker listens.
    this.send({ type: 'setup', setup, hostEnv: hostEnvironment() });
  }

  async run(job: Job, ask?: Ask, onResting?: () => void): Promise<ReportOf<Job>> {
    this.onResting = onResting;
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
