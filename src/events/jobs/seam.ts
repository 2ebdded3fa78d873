/** The tool seam: one conversation in which a real model reads what a tool has fetched. */
import type { JsonObject } from '../../common/json.js';
import type { ToolDefinition } from './job.js';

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

/** A request that a worker hands to the main process. It holds no address and no credential. */
export interface Question {
  /** Counts from 0 in each conversation. */
  index: number;
  /** The `api` of a codec. */
  api: string;
  model: string;
  stream: boolean;
  /** Gemini's two ways to stream differ in the query. */
  sse: boolean;
  headers: Record<string, string>;
  body: JsonObject;
  tools: ToolDefinition[];
  messages: { role: string; text: string }[];
  /** The tools are described in the prompt, and not declared. */
  prompted?: boolean;
}

/** Amazon's framing of a stream. It is binary, so a body of this type is held in base64. */
export const AWS_EVENT_STREAM = 'application/vnd.amazon.eventstream';

export const REPLY_TYPES = [
  'application/json',
  'text/event-stream',
  'application/x-ndjson',
  AWS_EVENT_STREAM,
] as const;

/** A model's reply, in the wire format of its API. */
export interface RawReply {
  contentType: (typeof REPLY_TYPES)[number];
  body: string;
}

/** With no reply, the conversation ends. */
export interface Answer {
  reply?: RawReply;
}

export type Ask = (question: Question) => Promise<Answer>;
