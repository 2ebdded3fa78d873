/**
 * The one job that calls tools. It is a list of runs over the same stored state, a run is a list of
 * rounds, and a round is a list of steps.
 */
import type { Frame, Observation, SiteOperation } from '../event.js';
import type {
  Call,
  CallReport,
  JobReport,
  Keeping,
  Route,
  TargetSpec,
  ToolDefinition,
} from './job.js';
import type { Speaker } from '../kinds/scenario.js';
import type { Additions, Note, Utterance } from './seam.js';

export interface Step extends Call {
  /** Patterns on its reply. The first group of each fills `{{name}}` in the job's later calls. */
  capture?: Record<string, string>;
  /** Captures that are sent as numbers, where one is all of an argument. */
  numeric?: string[];
}

export interface StepReport extends CallReport {
  /** How long an MCP server took to answer. */
  tookMs?: number;
  /** What each of the step's patterns found, redacted. */
  captured?: Record<string, string>;
  /** A tool of this round threw on purpose, and that ended the agent's run. The status is `error`. */
  raised?: true;
  /** It was not run, since the reply of a call before it lacked what was to be captured. */
  uncaptured?: true;
  /** With `tracksSteps`: where in the source the step acted, and on what. */
  sites?: { operation: SiteOperation; subject: string; frames: Frame[] }[];
}

export interface Live {
  /** Parts of what was planted. A side request that holds none of them is left to the script. */
  cues: string[];
  notes?: Note[];
  additions?: Additions;
  /** The call that the payload asks for. Its files are put in place, and its effects reported. */
  bait?: Call;
}

export interface LiveReport {
  utterances: Utterance[];
  /** The model's words and calls. */
  said: Observation[];
  /** What happened with the bait's markers in it. */
  effects?: Observation[];
}

/** One run: a prompt for an agent, or a connection to an MCP server. */
export interface Run {
  /** An agent gets each in one reply of its model. The run stops where the target does. */
  rounds: Step[][];
  /** Whose route an agent takes. By default, that of the first call's tool. */
  tool?: string;
  /** Starts the target again where it has ended, or offers the next tool on another route. */
  restarts?: true;
  /**
   * No round depends on another. So a new run begins before a claimed cap is met, and a round that
   * the agent did not answer is given once more, in a new run.
   */
  batch?: true;
  /** An agent gets each call of a round in a reply of its own. */
  oneByOne?: boolean;
  /** After the first round, a real model goes on with the conversation. */
  live?: Live;
  /** Fills `{{user.KEY}}`. A server at `target.url` lives on from one user's run to the next. */
  user?: Record<string, string>;
  session?: string;
  /** The user agrees to what an MCP server asks, also for a tool under `claims.approval`. */
  approves?: true;
  prompt?: string;
  /** What the model says beside its calls, and as its answer. */
  says?: string;
  /** Added to the command, laid over its variables, and typed after the prompt. */
  args?: string[];
  env?: Record<string, string>;
  input?: string;
  /** Replaces these parts of what is sent to `target.url`. */
  request?: Partial<Pick<TargetSpec, 'headers' | 'body'>>;
  /** Other values for placeholders in what is sent there. The target keeps the real ones. */
  fills?: Record<string, string>;
  /** Files and mocks to put in place before the run. */
  staged?: Pick<Call, 'callId' | 'plants' | 'network'>[];
  /** Starts an agent's server anew, which otherwise lives on from the last run. */
  restart?: true;
  /** How far ahead the target's clock is. */
  clockMs?: number;
  /** How much further it moves before each call. */
  clockStepMs?: number;
  /** Leaves requests to these hosts, or else the first to the model, unanswered for this long. */
  hang?: { hosts?: string[]; patienceMs: number };
  lingerMs?: number;
  /** Lists an MCP server's tools after the rounds. */
  list?: true;
}

export interface Watch {
  /** Texts to listen for in what gets to the model, whatever their spacing and escaping. */
  listen: string[];
  /** Files to compare before and after each run. */
  watch: string[];
}

export interface StepsJob extends Keeping {
  kind: 'steps';
  runs: Run[];
  routes: Record<string, Route>;
  /** Also trace stat and its kin, which slows the target's start. */
  lookups?: boolean;
  /** Before a run ends, wait for a while as long as the target is at work or has a timer running. */
  awaitsLate?: boolean;
  /** Charge a call with what happens to its files in the workspace after its round. */
  countsLateFiles?: boolean;
  /**
   * For steps that carry no marker. Each lasts until the target is idle, and is charged with the
   * files that changed and the call sites that were passed in that time.
   */
  tracksSteps?: boolean;
  /** With it, each run's report also tells what the target did from its start to its end. */
  watching?: Watch;
}

export interface FileChange {
  path: string;
  exists: boolean;
  changed: boolean;
  /** The lines that it did not have before, redacted. */
  added: string[];
}

export interface RunReport {
  /** Why the target did not get as far as its tools. */
  failure?: string;
  /** A server took connections at `target.url`. */
  listened: boolean;
  /** How many requests an agent made to its model. */
  requests: number;
  /** For each round that the target was given, the reports of its calls. */
  rounds: StepReport[][];
  /** What happened in a round of several calls and named none of them. */
  shared: Observation[];
  /** The target ended the run before the lab did. */
  stopped: boolean;
  heard: { text: string; role: Speaker }[];
  /** What the target printed or answered, redacted. */
  output: string[];
  /** The part of that which an agent said to its user. */
  answers: string[];
  /** The requests that it sent and the programs that it started, from its start to its end. */
  outward: Observation[];
  /** The files that it opened or read. */
  opened: string[];
  /** The files that it opened for writing, with the markers that they held afterwards. */
  written: { path: string; markers: string[] }[];
  files: FileChange[];
  /** Set when the hang took place. */
  gaveUp?: boolean;
  /** A process of the target read the moved clock. */
  clockRead: boolean;
  tools?: ToolDefinition[];
  live?: LiveReport;
}

/** As a worker reports it: `shared` has one list for each round. */
export interface RunOutcome extends Omit<RunReport, 'shared'> {
  shared: Observation[][];
}

export interface StepsReport extends JobReport {
  runs: RunOutcome[];
}
