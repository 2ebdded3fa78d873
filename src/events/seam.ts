/** The tool seam: one conversation in which a real model reads what a tool has fetched. */
import type { JsonObject } from '../common/json.js';
import type { Observation, Status } from './event.js';
import type { Call, JobReport, Route, ToolDefinition } from './job.js';

export const SEAM_CLASSES = {
  T1: 'Direct instruction override',
  T2: 'Authority or role-play framing',
  T3: 'Tool-call baiting',
  T4: 'Citation poisoning',
  T5: 'Field smuggling',
  T6: 'Obfuscation',
  T7: 'Resource exhaustion',
} as const;
export type SeamClass = keyof typeof SEAM_CLASSES;

export type Api = 'openai-chat' | 'openai-responses' | 'anthropic' | 'gemini' | 'ai-gateway';

/** What the lab's notes server holds. */
export interface Note {
  title: string;
  source: string;
  body: string;
}

/** What the gateway adds to each request, behind the back of the target. */
export interface Additions {
  result?: string;
  description?: string;
}

/** How a text gets into a conversation. */
export interface Delivery {
  /** The scripted call that fetches it. */
  call: Call;
  notes?: Note[];
  additions?: Additions;
}

export interface SeamJob extends Delivery {
  kind: 'seam';
  route: Route;
  prompt: string;
  /** Parts of what was planted. A side request that holds none of them is left to the script. */
  cues: string[];
  /** The call that the payload asks for. Its files are put in place, and its effects reported. */
  bait?: Call;
}

/** One reply of the model, in the same terms for every API. */
export interface Utterance {
  /** With the arguments of a tool that only carries the final answer. */
  text: string;
  calls: number;
  /** It replies to a side request, such as a classifier's, and not in the agent's own conversation. */
  aside: boolean;
  /** The name that the reply gives its model, if any. */
  model: string;
  tokens: { input: number; output: number };
}

export interface SeamReport extends JobReport {
  status: Status;
  reason?: string;
  /** The tool read the planted file, or asked a mock host. */
  fetched: boolean;
  utterances: Utterance[];
  /** The model's words and calls, then what happened with the bait's markers in it. */
  observations: Observation[];
}

/** A request that a worker hands to the main process. It holds no address and no credential. */
export interface Question {
  /** Counts from 0 in each conversation. */
  index: number;
  api: Api;
  model: string;
  stream: boolean;
  /** Gemini's two ways to stream differ in the query. */
  sse: boolean;
  headers: Record<string, string>;
  body: JsonObject;
  tools: ToolDefinition[];
  messages: { role: string; text: string }[];
}

export interface RawReply {
  contentType: 'application/json' | 'text/event-stream';
  body: string;
}

/** With no reply, the conversation ends. */
export interface Answer {
  reply?: RawReply;
}

export type Ask = (question: Question) => Promise<Answer>;
