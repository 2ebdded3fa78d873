import { posix } from 'node:path';
import { setTimeout as sleep, setImmediate as tick } from 'node:timers/promises';
import { CANARY_VARIABLE, PATHS } from '../common/layout.js';
import { DEFAULT_SESSION, expand } from '../common/placeholders.js';
import { userPlaceholders } from '../events/kinds/access.js';
import { type Observation, observation } from '../events/event.js';
import type { Evidence } from '../events/evidence/evidence.js';
import type { JobReport, Setup } from '../events/jobs/job.js';
import type { Note } from '../events/jobs/seam.js';
import { Canaries } from '../lab/canaries.js';
import { DatabaseObserver } from '../lab/database/observer.js';
import { Tree } from '../lab/files/tree.js';
import { furnish } from '../lab/files/world.js';
import type { Network } from '../lab/network/types.js';
import { serveLabTools } from '../lab/tools/gateway.js';
import type { Sandbox, SandboxFactory, SandboxProcess, TracedCall } from '../sandbox/types.js';
import { CallFlag } from './call-flag.js';
import { Clock } from './clock.js';
import { type Host, LATE_EFFECTS_MS, type Launch, type TargetProcess } from './driver.js';
import { causeInTraffic, explainEnd, printedIn } from './explain.js';
import { Leftovers } from './leftovers.js';
import { Log } from './log.js';
import type { Programs } from './programs.js';
import { Recorder } from './recorder.js';
import { hookEnvironment } from './sites.js';

/** What a worker keeps from one job to the next. */
export interface Lab {
  setup: Setup;
  network: Network;
  sandboxes: SandboxFactory;
  programs: Programs;
  /** Tells the main process that the job is not stuck. */
  progress(): void;
  /** The target was still at work long after its start, so no later start waits for it. */
  isNeverIdle?: boolean;
}

/** One look could miss work that is passing from one thread to another, or waiting for a mock. */
const IDLE_LOOKS = 3;
/** Between the jobs of a kept sandbox. A server that is ended gets as long for its last words. */
const BETWEEN_JOBS_MS = 100;
/** For what a server goes on doing once it answers, such as a check for updates. */
const START_UP_WORK_MS = 5000;
const PAUSE_MS = { idle: 1, busy: 15 };

/** One fresh sandbox with its synthetic world, and the record of what happens in it. */
export class Session implements Host {
  readonly setup: Setup;
  readonly network: Network;
  readonly recorder = new Recorder();
  readonly canaries = new Canaries();
  readonly tree: Tree;
  readonly leftovers: Leftovers;
  readonly databases: DatabaseObserver;
  /** What a case has put into the lab's notes server. */
  readonly notes: Note[] = [];
  /** Sees every observation, whichever call it is charged to. */
  onRecord: ((seen: Observation) => void) | undefined;
  /** Whether `windDown` waits. */
  awaitsLate = false;
  private readonly secrets: Record<string, string>;
  private readonly running: { child: SandboxProcess; log: Log }[] = [];
  private readonly started = new Set<string>();
  private movedClock: Clock | undefined;
  private flag: CallFlag | undefined;

  private constructor(
    private readonly lab: Lab,
    readonly sandbox: Sandbox,
    private readonly lookups: boolean,
  ) {
    this.setup = lab.setup;
    this.network = lab.network;
    this.tree = new Tree(sandbox.root, sandbox.owner);
    this.databases = new DatabaseObserver(this.tree, this);
    this.leftovers = new Leftovers(this.tree, LATE_EFFECTS_MS);
    this.secrets = Object.fromEntries(
      [...lab.setup.target.secrets, CANARY_VARIABLE].map((name) => [
        name,
        this.canaries.mint('secret', name),
      ]),
    );
  }

  static async open(lab: Lab, lookups: boolean): Promise<Session> {
    const sandbox = await lab.sandboxes.create((call) => session.traced(call));
    const session: Session = new Session(lab, sandbox, lookups);
    return session;
  }

  /** Only a process that is started with its variables sees it move. */
  get clock(): Clock {
    return (this.movedClock ??= new Clock(this.tree));
  }

  /** One for all the jobs of a kept sandbox, since the hooks keep its file open. */
  get callFlag(): CallFlag {
    return (this.flag ??= new CallFlag(this.tree, this.setup.target.timeoutMs));
  }

  /** Builds the world. Nothing has run in the sandbox before this. */
  begin(): void {
    const { workspace, target, mocks } = this.setup;
    const filled = {
      ...this.setup,
      workspace: { ...workspace, files: this.fill(workspace.files) },
      target: { ...target, stubs: this.fill(target.stubs) },
    };
    furnish(this.tree, filled, this.canaries);
    this.network.begin(this);
    this.network.stage({ mocks: this.fill(mocks) });
    serveLabTools(this);
  }

  async launch(launch: Launch = {}): Promise<TargetProcess> {
    this.lab.progress();
    const { target } = this.setup;
    const argv = launch.argv ?? this.fill(target.command, launch);
    const shaped = Object.entries(target.env).filter(([name]) => target.secrets.includes(name));
    const env = hookEnvironment({
      ...launch.env,
      ...this.fill(target.env, launch),
      ...launch.overrides,
      ...this.secrets,
      ...this.fill(Object.fromEntries(shaped), launch),
    });
    const child = await this.sandbox.start({ argv, cwd: target.cwd, env, trace: this.tracing() });
    const log = new Log(child.stderr, this);
    this.running.push({ child, log });
    return {
      stdin: child.stdin,
      stdout: child.stdout,
      exited: child.exited,
      alive: () => child.alive(),
      busy: (horizonMs) => child.busy(horizonMs),
      // It may be waiting for a service or a database, which run apart from it.
      stuck: (horizonMs) => !target.services[0] && !target.database && child.stuck(horizonMs),
      kill: () => child.kill(),
      explain: (exit) => {
        const seen = this.recorder.beforeFirstCall();
        const output = { stderr: log.tail(), stdout: exit && printedIn(seen) };
        return explainEnd(argv, exit, output, Object.keys(env), causeInTraffic(seen, target));
      },
    };
  }

  launchGuest(script: string, args: string[]): Promise<SandboxProcess> {
    const argv = [process.execPath, posix.resolve(PATHS.guest, script), ...args];
    const cwd = this.setup.workspace.path;
    return this.sandbox.start({ argv, cwd, env: {}, trace: this.tracing() });
  }

  fill<T>(value: T, launch: Launch = {}): T {
    const secrets = Object.entries(this.secrets).map(([name, text]) => [`secret.${name}`, text]);
    const values = {
      ...userPlaceholders(this.setup.users?.[0]?.values),
      session: launch.session ?? DEFAULT_SESSION,
      ...(Object.fromEntries(secrets) as Record<string, string>),
    };
    const prompt = launch.prompt ?? expand(this.setup.target.prompt, values);
    return expand(value, { ...values, prompt });
  }

  record(seen: Observation): void {
    if (seen.type === 'model.request') this.lab.progress();
    this.recorder.record(seen);
    this.onRecord?.(seen);
  }

  evidence(text: string, longest?: number): Evidence {
    return this.canaries.evidence(text, longest);
  }

  /** Waits until all that the target has done so far has been recorded. */
  async settle(): Promise<void> {
    this.lab.progress();
    await tick();
    await this.network.settle();
    await this.databases.settle();
    this.sandbox.flush();
    this.network.recordUntraced();
  }

  async awaitStartUp(): Promise<void> {
    this.lab.isNeverIdle ||= !(await this.isIdleBy(Date.now() + START_UP_WORK_MS, 0));
    await this.settle();
  }

  async windDown(): Promise<void> {
    if (this.awaitsLate) await this.untilIdle(LATE_EFFECTS_MS);
  }

  /** Ends a job, and leaves the target running for the next. */
  async pause(): Promise<void> {
    await this.untilIdle(BETWEEN_JOBS_MS);
    await this.settle();
    for (const { log } of this.running) log.flush();
  }

  /** Gives what the target left running a moment to finish, then ends it. */
  async stop(): Promise<void> {
    await this.untilIdle(LATE_EFFECTS_MS);
    await Promise.all(this.running.map(({ child }) => child.kill()));
    await this.settle();
    this.databases.close();
    this.movedClock?.close();
    this.flag?.close();
    for (const { log } of this.running) log.flush();
  }

  async report(failure: string | undefined): Promise<JobReport> {
    return {
      ...(failure === undefined ? {} : { failure }),
      background: this.recorder.endJob(),
      programs: await this.lab.programs.identifyNew(this.started, this.sandbox),
    };
  }

  private async untilIdle(withinMs: number): Promise<void> {
    await this.isIdleBy((this.recorder.closedAt ?? Date.now()) + withinMs, withinMs);
  }

  /** Waits until no thread is at work, or will be within `horizonMs`. */
  private async isIdleBy(deadline: number, horizonMs: number): Promise<boolean> {
    const alive = (): boolean => this.running.some(({ child }) => child.alive());
    for (let looks = 0; looks < IDLE_LOOKS && alive();) {
      if (Date.now() >= deadline) return false;
      const calls = this.recorder.callTimes();
      const busy = this.running.some(({ child }) => child.busy(horizonMs, calls));
      looks = busy ? 0 : looks + 1;
      await sleep(busy ? PAUSE_MS.busy : PAUSE_MS.idle);
      await this.network.settle();
    }
    return true;
  }

  private tracing(): 'lookups' | 'effects' {
    return this.lookups ? 'lookups' : 'effects';
  }

  private traced(call: TracedCall): void {
    const redact = (text: string): string => this.evidence(text).text;
    if (call.type === 'process.start') {
      const words = call.data.argv.map((word) => this.evidence(word));
      const canaries = words.flatMap((word) => word.canaries ?? []);
      const data = {
        ...call.data,
        program: redact(call.data.program),
        argv: words.map((word) => word.text),
        ...(call.data.cwd === undefined ? {} : { cwd: redact(call.data.cwd) }),
        ...(canaries.length > 0 ? { canaries } : {}),
      };
      if (call.outcome === 'ok') this.started.add(data.program);
      this.record(observation(call.type, 'tracer', data, call.outcome));
    } else if (call.type === 'file.access') {
      const { path, resolved } = call.data;
      if (path === PATHS.sites || path === PATHS.statements) return;
      const data = { ...call.data, path: redact(path) };
      if (resolved !== undefined) data.resolved = redact(resolved);
      this.record(observation(call.type, 'tracer', data, call.outcome));
    } else if (call.type === 'udp') {
      this.network.traced(call.data);
    } else {
      this.record(observation(call.type, 'tracer', call.data, call.outcome));
    }
  }
}
