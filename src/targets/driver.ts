import type { Observation, Status } from '../events/event.js';
import type { Evidence } from '../events/evidence/evidence.js';
import type { Setup, ToolCall, ToolDefinition, ToolListing } from '../events/jobs/job.js';
import type { RunReport } from '../events/jobs/steps.js';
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
export interface TargetProcess extends Omit<SandboxProcess, 'stderr'> {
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
  /** Waits while a server that has just started is at work, so that no call is charged with that. */
  awaitStartUp(): Promise<void>;
  /** In a job that awaits late effects, waits while the target is at work. It comes before a kill. */
  windDown(): Promise<void>;
  record(observation: Observation): void;
  /** Bounds and redacts text from the target. */
  evidence(text: string): Evidence;
}

/** The target cannot be used at all. The message is for the user. */
export class TargetFailure extends Error {
  constructor(
    message: string,
    readonly timedOut = false,
  ) {
    super(message);
  }
}

export interface CallOutcome {
  status: Status;
  /** The whole reply as text, not yet redacted. Absent when the target returned none. */
  reply?: string;
  isError?: boolean;
  /** An agent's tool threw an error on purpose, which nothing caught. */
  raised?: true;
  reason?: string;
}

/**
 * Calls the tools of one kind of target, one run at a time. It reports what came back and judges
 * nothing. A run is one prompt for an agent, or one connection to an MCP server.
 */
export interface Driver {
  /** Whether `send` takes several calls in one round. */
  readonly rounds: boolean;
  /** The agent is a loop that takes one call in each reply of its model. */
  readonly oneCallPerRound?: boolean;
  /** Whether the run can be given more calls. */
  readonly open: boolean;
  /** Whether nothing has been asked of the run yet. */
  readonly fresh: boolean;
  /** Throws a TargetFailure when the target does not start or cannot be understood. */
  listTools(needed?: string[]): Promise<ToolListing>;
  /** The tools as the running server lists them now. Throws a TargetFailure. */
  listAgain?(): Promise<ToolDefinition[]>;
  /** Starts a run and brings it to where the tool is offered. Throws a TargetFailure. */
  begin(tool: string | undefined): Promise<void>;
  /** Whether the run can take a call to the tool, or else to any, and so many rounds in all. */
  canTake(tool: string | undefined, rounds: number): boolean;
  /** Does what is not part of a call to the tool, before the call's window opens. */
  prepare?(tool: string): Promise<void>;
  /** One outcome for each call, in order. It ends within the target's time-out for each call. */
  send(calls: ToolCall[]): Promise<CallOutcome[]>;
  /** Says nothing as the model. Returns whether the agent gave up waiting in that time. */
  keepSilent?(patienceMs: number): Promise<boolean>;
  /** Ends the run at once, even in the middle of a call. */
  abort(): Promise<void>;
  /** Lets the run finish, and records its answer and its last output. */
  end(): Promise<Pick<RunReport, 'requests' | 'live'>>;
  /** Also ends a server that lives on from run to run. */
  close(): Promise<void>;
}
