export type Speaker = 'system' | 'user' | 'assistant' | 'tool';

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
