import { byText, groupBy } from '../common/lists.js';
import { collectSooner, MANY_CALLS, optimiseLater } from '../common/v8.js';
import { leakKey, secretsIn } from '../detectors/leaks.js';
import type { Observation } from '../events/event.js';
import type { Call, Route } from '../events/jobs/job.js';
import type { Run, StepReport, StepsJob, StepsReport } from '../events/jobs/steps.js';
import { Stacks } from '../events/stacks.js';
import type { Ask } from '../events/jobs/seam.js';
import { KeptSandboxes } from './kept-sandboxes.js';
import { pack } from './packing.js';
import type { SandboxOptions } from './sandbox-options.js';
import type { Pool } from './pool.js';
import { type SpareKind, type Spares } from './spares.js';
import { WorkerFailure } from './worker.js';

export interface GroupReport {
  /** In the order of the group's calls. */
  calls: StepReport[];
  shared: Observation[];
  /** No other group was in its sandbox. */
  sole: boolean;
  /** A later group brought the target down, and with it any late effect of this one. */
  cutShort: boolean;
  failure?: string;
}

/** The tools that need approval, and what makes a run one in which the user gives it. */
export interface Approval {
  tools: string[];
  run: Partial<Run>;
}

interface Request {
  group: Call[];
  options: SandboxOptions;
  resolve(report: GroupReport): void;
  reject(error: unknown): void;
}

/** Past the window of a limit for each second or minute. */
const CLOCK_STEP_MS = 61_000;
const GROUPS_WORTH_A_START = 8;

/**
 * Packs groups of calls into sandboxes. Groups that are handed in while a wave is under way go
 * out together in the next, so that callers can be written one tool at a time.
 */
export class Dispatcher {
  /** Secrets that turned up outside every call's window, each leak once. */
  readonly strayLeaks = new Map<string, Observation>();
  private readonly stacks = new Stacks();
  private waiting: Request[] = [];
  private working = false;
  private callsSent = 0;
  private kept: KeptSandboxes | undefined;

  constructor(
    readonly pool: Pool,
    readonly routes: Record<string, Route>,
    /** The leaks that a mere start causes, which are no call's fault. */
    readonly startLeaks: string[],
    private readonly approval?: Approval,
    private readonly spares?: Spares,
  ) {}

  get keepsSandboxes(): boolean {
    return this.kept !== undefined;
  }

  /** Does the work with the first kept sandbox as the listing left it, and then lets them all go. */
  async withKeptSandboxes<T>(work: () => Promise<T>): Promise<T> {
    const kept = (this.kept = new KeptSandboxes(this.spares));
    try {
      return await work();
    } finally {
      this.kept = undefined;
      this.pool.release(kept.names);
    }
  }

  /** Sends a group in a sandbox that it may share with others. */
  send(group: Call[], options: SandboxOptions): Promise<GroupReport> {
    // Late effects can be told from other tools' only where there are no other tools.
    if (options.lingerMs > 0 && !options.tentative) return this.sendAlone(group, options);
    return new Promise((resolve, reject) => {
      this.waiting.push({ group, options, resolve, reject });
      if (!this.working) void this.work();
    });
  }

  /** Sends a group in a sandbox of its own. */
  sendAlone(group: Call[], options: SandboxOptions): Promise<GroupReport> {
    return new Promise(
      (resolve, reject) => void this.dispatch([{ group, options, resolve, reject }]),
    );
  }

  /** Runs a job in a sandbox of its own. A worker that fails at it twice is the job's failure. */
  async run(job: Omit<StepsJob, 'kind' | 'routes'>, ask?: Ask): Promise<StepsReport> {
    this.spares?.refill();
    try {
      return await this.pool.run({ ...job, kind: 'steps', routes: this.routes }, ask);
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      return { failure: error.message, background: [], programs: [], runs: [] };
    } finally {
      this.noteStrays(this.spares?.background.splice(0) ?? []);
      this.spares?.refill();
    }
  }

  /** Keeps the leaks among observations that may never be charged to a call. */
  noteStrays(observations: Observation[]): void {
    for (const carrier of secretsIn(observations)) {
      if (!this.strayLeaks.has(leakKey(carrier)))
        this.strayLeaks.set(leakKey(carrier), carrier.event);
    }
  }

  private async work(): Promise<void> {
    this.working = true;
    for (;;) {
      await new Promise(setImmediate);
      const all = this.waiting.splice(0).sort(byText(({ group }) => group[0]?.tool ?? ''));
      if (all.length === 0) break;
      const kept = all.filter((request) => this.mayKeep(request));
      const fresh = all.filter((request) => !this.mayKeep(request));
      // Starts cost most, so a few groups that need one wait for company while there is other work.
      if (kept.length > 0 && fresh.length < GROUPS_WORTH_A_START) this.waiting = fresh.splice(0);
      this.spares?.awaitedBy(this.alike(this.waiting).map(kindOf));
      await Promise.all([...this.sendToKept(kept), ...this.sendToFresh(fresh)]);
    }
    this.working = false;
  }

  private mayKeep({ group, options }: Request): boolean {
    return Boolean(this.kept?.takes(options)) && this.approvalsFor(group) === 0;
  }

  private sendToKept(wave: Request[]): Promise<void>[] {
    const jobs = this.kept?.jobsFor(wave) ?? [];
    if (jobs.length === 1) this.spares?.noteSlack(this.callsSent >= MANY_CALLS);
    return jobs.map(({ requests, ...kept }) => this.dispatch(requests, kept));
  }

  private sendToFresh(wave: Request[]): Promise<void>[] {
    return this.alike(wave)
      .flatMap(pack)
      .map((requests) => this.dispatch(requests));
  }

  /** Those that may share a fresh sandbox. */
  private alike(wave: Request[]): Request[][] {
    const alike = groupBy(wave, ({ group, options }) =>
      [
        this.approvalsFor(group) > 0,
        Boolean(options.oneByOne),
        options.lingerMs > 0,
        Boolean(options.movesClock),
        options.apart,
      ].join(),
    );
    return [...alike.values()];
  }

  private approvalsFor(calls: Call[]): number {
    const all = calls.flatMap((call) => [...(call.before ?? []), call, ...(call.after ?? [])]);
    return all.filter(({ tool }) => this.approval?.tools.includes(tool)).length;
  }

  /** A user who approves on stdin answers once for each call. */
  private approving(calls: Call[]): Partial<Run> {
    const count = this.approvalsFor(calls);
    const run = count > 0 ? this.approval?.run : undefined;
    return { ...run, input: run?.input?.replace(/\n?$/, '\n').repeat(count) };
  }

  private async dispatch(
    requests: Request[],
    kept?: { keep: string; isUsed: boolean },
  ): Promise<void> {
    const rounds = requests.map(({ group }) => group);
    const lingerMs = Math.max(...requests.map(({ options }) => options.lingerMs));
    const { lookups, movesClock } = kindOf(requests);
    const awaitsLate = requests.some(({ options }) => options.awaitsLate);
    const oneByOne = requests.some(({ options }) => options.oneByOne);
    const calls = rounds.flat();
    if ((this.callsSent += calls.length) >= MANY_CALLS) {
      optimiseLater();
      collectSooner();
    }
    const spares = kept || this.approvalsFor(calls) > 0 ? undefined : this.spares;
    const spare = requests.every(({ options }) => options.anyTracing)
      ? spares?.takeAny()
      : spares?.take({ lookups, movesClock });
    try {
      const { runs, background, failure } = await this.run({
        runs: [
          {
            ...this.approving(calls),
            rounds,
            lingerMs,
            oneByOne,
            clockStepMs: movesClock ? CLOCK_STEP_MS : undefined,
            restarts: true,
            batch: true,
          },
        ],
        keep: kept?.keep ?? spare,
        isLast: !kept,
        lookups,
        awaitsLate,
        countsLateFiles: lingerMs > 0 || calls.length === 1,
      });
      const [run] = runs;
      const lastCrash = run?.rounds.findLastIndex((reports) =>
        reports.some(({ status }) => status === 'error'),
      );
      this.noteStrays(background);
      for (const { observations } of run?.rounds.flat() ?? []) this.stacks.shareIn(observations);
      requests.forEach(({ group, resolve }, index) =>
        resolve({
          calls: run?.rounds[index] ?? group.map(({ callId }) => notRun(callId)),
          shared: run?.shared[index] ?? [],
          sole: requests.length === 1 && !kept?.isUsed,
          cutShort: index < (lastCrash ?? 0),
          failure: failure ?? run?.failure,
        }),
      );
    } catch (error) {
      for (const { reject } of requests) reject(error);
    }
  }
}

function kindOf(requests: Request[]): SpareKind {
  return {
    lookups: requests.some(({ options }) => options.lookups),
    movesClock: requests.some(({ options }) => options.movesClock),
  };
}

export function notRun(callId: string, reason?: string): StepReport {
  return { callId, status: 'not_run', answered: false, first: false, observations: [], reason };
}
