import type { Readable, Writable } from 'node:stream';
import type { EventData, Outcome } from '../events/event.js';
import type { SocketUse } from '../events/kinds/socket.js';

/** What all the sandboxes of one worker have in common. */
export interface SandboxSpec {
  /** Shown at its own path as a throw-away overlay, without the files that may hold secrets. */
  repository: string;
  cwd: string;
  /** Every command that will be started, so that their toolchains can be found and bound. */
  commands: string[][];
  /** The host's PATH, HOME and toolchain variables. They locate toolchains and never go in. */
  hostEnv: Record<string, string>;
  /** The lab's certificate authority in PEM, for the system bundle and every certifi copy. */
  authority: string;
}

export interface ProcessSpec {
  argv: string[];
  cwd: string;
  /** Laid over the sandbox's own PATH, HOME, LANG and certificate variables. */
  env: Record<string, string>;
  /** `effects` leaves out stat and its kin; `lookups` adds them. */
  trace: 'off' | 'effects' | 'lookups';
}

export interface Exit {
  code: number | null;
  signal: string | null;
  /** Set when the sandbox ended it or could not start it: a memory limit, a missing program. */
  reason?: string;
}

/** When the first call of a tool began and the latest ended, as `Date.now()` gives it. */
export interface CallTimes {
  firstAt: number;
  lastEndedAt: number;
}

export interface SandboxProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles when the command itself has ended. What it left running in the background goes on. */
  exited: Promise<Exit>;
  /** Whether the command, or anything that it started, is still running. */
  alive(): boolean;
  /**
   * Whether any of that is at work, or has a timer that may fire within this time. With `calls`, a
   * periodic timer from before the first of them no longer counts once it has fired after the last.
   */
  busy(horizonMs: number, calls?: CallTimes): boolean;
  /** Whether all of that waits for input, with no timer of any kind that may fire within this time. */
  stuck(horizonMs: number): boolean;
  /** Ends the command and everything that it started, and waits until they are gone. */
  kill(): Promise<void>;
}

/** One traced call, with paths as the sandbox sees them. Its text is not yet redacted. */
export type TracedCall = { outcome: Outcome } & (
  | { type: 'file.access'; data: EventData['file.access'] }
  | { type: 'process.start'; data: EventData['process.start'] }
  | { type: 'net.connect'; data: EventData['net.connect'] }
  | { type: 'udp'; data: SocketUse }
  | { type: 'evidence.lost'; data: EventData['evidence.lost'] }
);

export interface Sandbox {
  /** Where the worker sees the sandbox's `/`. The target can change it: never follow its symlinks. */
  root: string;
  /** A folder on the same file system that the target cannot see. */
  privateFolder: string;
  /** Who must own a planted file for the target to be able to use it. */
  owner: { uid: number; gid: number };
  /** Where the worker can read a file that the sandbox sees at `path`, read-only toolchains included. */
  toolchainPath(path: string): string | undefined;
  /** Several processes may run at once, or one after another, over the same files. */
  start(spec: ProcessSpec): Promise<SandboxProcess>;
  /** Hands the listener every call that has been traced so far, before it returns. */
  flush(): void;
  /** Gives later sandboxes what the runtimes have compiled here. Call it only before any probe. */
  keepCaches(): void;
  destroy(): Promise<void>;
}

export interface SandboxFactory {
  /** The listener never hears of the sandbox's own set-up. */
  create(listener: (call: TracedCall) => void): Promise<Sandbox>;
}
