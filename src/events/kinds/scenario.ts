import type { AccessEventData } from './access.js';
import type { ClaimEventData } from './claims.js';
import type { StepEventData } from './steps.js';

export type Speaker = 'system' | 'user' | 'assistant' | 'tool';

/** The events that only scenarios have. Runs and rounds count from 1. */
export interface ScenarioEventData extends ClaimEventData, AccessEventData, StepEventData {
  'run.start': { session?: string; clockMs?: number };
  /** `stopped`: the target ended the run before the lab did. */
  'run.end': { rounds: number; stopped: boolean };
  /** `worked`: it had the effect of its benign control. `answered`: its result came back. */
  'call.made': { tool: string; round: number; marker: string; worked: boolean; answered: boolean };
  /** The lab put a text where the target would find it. */
  'text.planted': { text: string; origin: string; fetched: boolean };
  /** A planted text got to the model, or to the MCP client. */
  'text.heard': { text: string; role: Speaker };
  /** The texts in a tool's definition, at the first listing or at a later one. */
  'tool.listed': { tool: string; later: boolean; texts: string[] };
}
