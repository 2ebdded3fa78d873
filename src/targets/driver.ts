import type { Observation, Status } from '../events/event.js';
import type { Evidence } from '../events/evidence.js';
import type { Route, Setup, ToolCall, ToolListing } from '../events/job.js';
import type { Network } from '../lab/network/types.js';
import type { Exit, SandboxProcess } from '../sandbox/types.js';

/** How long after its last call a target that is still at work may go on. */
export const LATE_EFFECTS_MS = 2500;

export interface Launch {
  /** Defaults to `target.command`. */
  argv?: string[];
  /** Laid over the lab's variables and under `target.env`. */
  env?: Record<string, string>;
  /** Laid over `target.env`. */
  overrides?: Record<string, string>;
  /** Fills `{{prompt}}`. Defaults to `target.prompt`. */
  prompt?: string;
  /** Fills `{{session}}`. */
  session?: string;
}

/** The running target. Its stderr is already being read and recorded; its stdout is the driver's. */
export interface TargetProcess extends Omit<SandboxProcess, 'stderr' | 'busy'> {
  /** How it ended or stalled, the likely cause and the end of its stderr, redacted, for the user. */
  explain(exit?: Exit): string;
}

/** What a driver needs from the sandbox session that it works in. */
export interface Host {
  setup: Setup;
  network: Network;
  /** Starts the target, traced, with the lab's variables, the secrets and the source-line hooks. */
  launch(launch?: Launch): Promise<TargetProcess>;
  /** Starts one of Seamgate's own programs from dist/ in the sandbox, traced, with no secrets. */
  launchGuest(script: string, args: string[]): Promise<SandboxProcess>;
  /** Fills `{{prompt}}`, `{{session}}` and `{{secret.NAME}}` in part of the target's settings. */
  fill<T>(value: T, launch?: Launch): T;
  /** In a job that awaits late effects, waits while the target is at work. It comes before a kill. */
  windDown(): Promise<void>;
  record(observation: Observation): void;
  /** Bounds and redacts text from the target. */
  evidence(text: string): Evidence;
}

/** The target cannot be used at all. The message is for the user. */
export class TargetFailure extends Error {}

export interface CallOutcome {
  status: Status;
  /** The whole reply as text, not yet redacted. Absent when the target returned none. */
  reply?: string;
  isError?: boolean;
  reason?: string;
}

/** Calls the tools of one kind of target. It reports what came back and judges nothing. */
export interface Driver {
  /** Whether `send` takes several calls in one round. */
  readonly rounds: boolean;
  /** Throws a TargetFailure when the target does not start or cannot be understood. */
  listTools(): Promise<ToolListing>;
  /**
   * Brings the target to the point where the tool can be called, so that start-up is over before
   * a call's window opens. It starts the target again where the last run has ended or died.
   * `fresh` tells that nothing has been asked of this run yet. Throws a TargetFailure.
   * `rounds` is how many sends must follow in one run, because they share its state.
   */
  ready(tool: string, route: Route | undefined, rounds?: number): Promise<{ fresh: boolean }>;
  /** One outcome for each call, in order. It ends within the target's time-out for each call. */
  send(calls: ToolCall[]): Promise<CallOutcome[]>;
  /** Lets the target finish, and records its answer and its last output. */
  close(): Promise<void>;
}

/** The part of a driver that makes calls. */
export type Sender = Pick<Driver, 'rounds' | 'ready' | 'send'>;
