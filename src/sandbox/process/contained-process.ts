import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants } from 'node:os';
import { createInterface, type Interface } from 'node:readline';
import { Readable, Writable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { DESCRIPTOR } from './command.js';
import { headOf, readOrEmpty } from '../filesystem/files.js';
import type { Owner } from '../identity.js';
import { LIMITS, mebibytes } from '../limits.js';
import { Namespace } from './namespace.js';
import type { StandardPipes } from './pipes.js';
import { SECCOMP_FILTER } from '../filesystem/base.js';
import { hasOnlyIdleTimers, parseTimers } from './timers.js';
import type { CallTimes, Exit, SandboxProcess } from '../types.js';
import { monotonicMs } from './waiting.js';

const WATCHDOG_MILLISECONDS = 200;
const MOST_TIMER_BYTES = 1024 * 1024;

export interface Launch {
  /** The whole command line, from strace or bwrap on. */
  argv: string[];
  options: string[];
  /** A free path outside the sandbox, for the options. */
  optionsFile: string;
  /** The file that the command sees as TIMER_LOG. */
  timerLog: string;
  pipes: StandardPipes;
  owner: Owner;
  /** Hands over what has been traced, so that a command's calls are heard before its end. */
  drain(): void;
}

/** A command in the sandbox, from bwrap's start until the last of its descendants is gone. */
export class ContainedProcess implements SandboxProcess {
  readonly stdin: Socket;
  readonly stdout: Socket;
  readonly stderr: Socket;
  readonly exited: Promise<Exit>;
  /** Settles when nothing of it is left, strace included. */
  readonly gone: Promise<void>;
  /** Settles once there is a namespace to kill, or there never will be. */
  readonly started: Promise<void>;
  private readonly timerLog: string;
  /** That of strace, where the command is traced. */
  private readonly outermostPid: number | undefined;
  private namespace?: Namespace;
  private reason?: string;
  private killed = false;

  constructor(launch: Launch) {
    const { pipes } = launch;
    this.timerLog = launch.timerLog;
    const child = spawnOutermost(launch);
    this.outermostPid = child.pid;
    this.stdin = new Socket({ fd: pipes.stdin.write, readable: false });
    this.stdout = new Socket({ fd: pipes.stdout.read, writable: false });
    this.stderr = new Socket({ fd: pipes.stderr.read, writable: false });
    // A pipe has no half-close, and a target is free not to read its input.
    this.stdin.on('error', () => undefined).on('finish', () => this.stdin.destroy());

    const status = createInterface({ input: child.stdio[DESCRIPTOR.status] as Readable });
    const ended = new Promise<void>((resolve) => {
      child.on('exit', () => resolve()).on('error', () => resolve());
    });
    this.started = reported(status, 'child-pid').then((pid) => {
      if (pid !== undefined) this.namespace = new Namespace(pid);
    });
    this.exited = reported(status, 'exit-code').then(async (code) => {
      // Lets its last words arrive first.
      await nextTurn();
      launch.drain();
      return this.exitFor(code);
    });
    const watchdog = setInterval(() => this.checkMemory(), WATCHDOG_MILLISECONDS).unref();
    this.gone = Promise.all([ended, this.exited]).then(async () => {
      // Without strace, nothing of ours waits for the daemons.
      for (let pause = 1; this.alive(); pause = Math.min(pause * 2, 20)) await sleep(pause);
      clearInterval(watchdog);
      this.stdin.destroy();
    });
  }

  alive(): boolean {
    return this.namespace?.alive() ?? false;
  }

  busy(horizonMs: number, calls?: CallTimes): boolean {
    const mayIgnore = (thread: string): boolean => {
      const now = Date.now();
      const timers = parseTimers(headOf(this.timerLog, MOST_TIMER_BYTES), now - monotonicMs());
      return hasOnlyIdleTimers(
        timers.filter((each) => each.thread === thread),
        calls,
        now,
        horizonMs,
      );
    };
    return this.alive() && (this.waitsForTracer() || !this.namespace?.isIdle(horizonMs, mayIgnore));
  }

  stuck(horizonMs: number): boolean {
    const { namespace } = this;
    return Boolean(namespace?.isIdle(horizonMs, () => false) && !namespace.mayHaveAlarm());
  }

  /** Killing bwrap instead would miss a command that it is just about to start. */
  async kill(): Promise<void> {
    await this.started;
    this.killed ||= this.alive();
    this.namespace?.kill();
    await this.gone;
  }

  /** Lets go of the pipes, with whatever nobody has read from them. */
  close(): void {
    for (const stream of [this.stdin, this.stdout, this.stderr]) stream.destroy();
  }

  /** A thread that strace has stopped looks asleep, for as long as a busy machine keeps strace waiting. */
  private waitsForTracer(): boolean {
    return /^\d+ \(.*\) R/s.test(readOrEmpty(`/proc/${this.outermostPid}/stat`));
  }

  private checkMemory(): void {
    if (!this.namespace?.alive() || !this.namespace.holdsMoreThan(LIMITS.memoryBytes)) return;
    this.reason = `It used more than the sandbox's ${mebibytes(LIMITS.memoryBytes)} of memory.`;
    this.namespace.kill();
  }

  private exitFor(code: number | undefined): Exit {
    if (code === undefined) {
      if (this.killed) return { code: null, signal: 'SIGKILL' };
      return {
        code: null,
        signal: null,
        reason: 'The sandbox could not start. Run `seamgate doctor`.',
      };
    }
    // bwrap reports a signal as a shell does.
    const signal = Object.entries(constants.signals).find(
      ([, number]) => number === code - 128,
    )?.[0];
    const exit = signal ? { code: null, signal } : { code, signal: null };
    return this.reason ? { ...exit, reason: this.reason } : exit;
  }
}

/** A command that never started. */
export function unstarted(reason: string): SandboxProcess {
  return {
    stdin: new Writable({ write: (_chunk, _encoding, done) => done() }),
    stdout: Readable.from([], { objectMode: false }),
    stderr: Readable.from([], { objectMode: false }),
    exited: Promise.resolve({ code: 127, signal: null, reason }),
    alive: () => false,
    busy: () => false,
    stuck: () => false,
    kill: () => Promise.resolve(),
  };
}

function spawnOutermost({ argv, options, optionsFile, pipes, owner }: Launch): ChildProcess {
  writeFileSync(optionsFile, options.map((option) => `${option}\0`).join(''));
  const standard = [pipes.stdin.read, pipes.stdout.write, pipes.stderr.write];
  const files = [openSync(optionsFile, 'r'), openSync(SECCOMP_FILTER, 'r')];
  unlinkSync(optionsFile);
  const [program = '', ...rest] = argv;
  try {
    // bwrap's --clearenv would leave its own environment readable in /proc/1/environ.
    return spawn(program, rest, {
      env: {},
      stdio: [...standard, 'pipe', ...files],
      ...(owner.uid === 0 ? {} : owner),
    });
  } finally {
    for (const descriptor of [...standard, ...files]) closeSync(descriptor);
  }
}

/** A number from bwrap's status lines; nothing if they end without it. */
function reported(status: Interface, key: string): Promise<number | undefined> {
  const pattern = new RegExp(`"${key}": *(\\d+)`);
  return new Promise((resolve) => {
    status.on('close', () => resolve(undefined));
    status.on('line', (line) => {
      const value = pattern.exec(line)?.[1];
      if (value !== undefined) resolve(Number(value));
    });
  });
}
