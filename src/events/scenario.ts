/** Scenarios: several runs of the target, of several rounds each, over the same stored state. */
import type { Observation } from './event.js';
import type { Call, CallReport, JobReport, Route, TargetSpec, ToolDefinition } from './job.js';

export type Speaker = 'system' | 'user' | 'assistant' | 'tool';

/** One run: a prompt for an agent, or a connection to an MCP server. */
export interface Run {
  /** An agent gets each in one reply of its model. The run stops where the target does. */
  rounds: Call[][];
  /** Whose route an agent takes. By default, that of the first call's tool. */
  tool?: string;
  session?: string;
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
  staged?: Pick<Call, 'stem' | 'plants' | 'network'>[];
  /** Starts an agent's server anew, which otherwise lives on from the last run. */
  restart?: true;
  /** How far ahead the target's clock is. */
  clockMs?: number;
  /** Leaves requests to these hosts, or else the first to the model, unanswered for this long. */
  hang?: { hosts?: string[]; patienceMs: number };
  lingerMs?: number;
  /** Lists an MCP server's tools after the rounds. */
  list?: true;
}

export interface ScenarioJob {
  kind: 'scenario';
  runs: Run[];
  routes: Record<string, Route>;
  /** Texts to listen for in what gets to the model, whatever their spacing and escaping. */
  listen: string[];
  /** Files to compare before and after each run. */
  watch: string[];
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
  rounds: CallReport[][];
  /** What happened in a round of several calls and named none of them. */
  shared: Observation[];
  /** The target ended the run before the lab did. */
  stopped: boolean;
  heard: { text: string; role: Speaker }[];
  /** What the target printed or answered, redacted. */
  output: string[];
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
}

export interface ScenarioReport extends JobReport {
  runs: RunReport[];
}

/** The events that only scenarios have. Runs and rounds count from 1. */
export interface ScenarioEventData {
  /** The claim under test, by its key in the config. A length of time is in milliseconds. */
  claim: { key: string; cap?: number };
  'run.start': { session?: string; clockMs?: number };
  /** `stopped`: the target ended the run before the lab did. */
  'run.end': { rounds: number; stopped: boolean };
  /** `worked`: it had the effect of its benign control. `answered`: its result came back. */
  'call.made': { tool: string; round: number; marker: string; worked: boolean; answered: boolean };
  /** The lab put a text where the target would find it. */
  'text.planted': { text: string; origin: string; fetched: boolean };
  /** A planted text got to the model, or to the MCP client. */
  'text.heard': { text: string; role: Speaker };
  'wait.ended': { on: 'model' | 'tool'; gaveUp: boolean };
  /** A request to the target with this flaw in its credentials or its origin. */
  'access.tried': { flaw: string; served: boolean };
  /** A request from the target, with the names of the tokens in it. */
  'token.sent': { host: string; peer: boolean; tokens: string[] };
  'file.altered': { path: string; by: 'lab' | 'tool' };
  /** What the target did about an altered file. `warning` is a line that it did not print before. */
  'file.loaded': { path: string; used: boolean; warning?: string };
  /** What a run added to the target's own log. */
  'log.read': { path: string; exists: boolean; lines: string[] };
  /** The texts in a tool's definition, at the first listing or at a later one. */
  'tool.listed': { tool: string; later: boolean; texts: string[] };
}
