import { isObject, type Json, type JsonObject } from '../../../common/json.js';

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
export const TOO_LARGE = 'The MCP server sent a message of over 16 MiB.';

const MAX_DEPTH = 100;

/** A JSON-RPC response as the server sent it. */
export type Answer = { result: Json } | { error: Json };

export type Capability = 'tools' | 'resources' | 'prompts';

/** The part of a connection that asks the server something. */
export interface Requester {
  readonly timeoutMs: number;
  offers(capability: Capability): boolean;
  request(method: string, params: JsonObject): Promise<Answer>;
}

/** What came back cannot be the answer to the request, and no answer will follow. */
export class BrokenReply extends Error {}

export class TimedOut extends Error {}

/** The answer's result, or an empty one where it has none that is an object. */
export function resultOf(answer: Answer): JsonObject {
  return 'result' in answer && isObject(answer.result) ? answer.result : {};
}

export function isMessage(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  const answers = 'result' in value || 'error' in value;
  return 'jsonrpc' in value ? answers || typeof value.method === 'string' : false;
}

/**
 * A copy that recursive code can walk. Whatever lies deeper than the limit becomes one string of
 * all its text, so a canary cannot hide down there.
 */
export function limitDepth(value: Json, depth = MAX_DEPTH): Json {
  if (typeof value !== 'object' || value === null) return value;
  if (depth === 0) return flatten(value);
  if (Array.isArray(value)) return value.map((item) => limitDepth(item, depth - 1));
  const entries = Object.entries(value).map(([key, item]) => [key, limitDepth(item, depth - 1)]);
  return Object.fromEntries(entries) as JsonObject;
}

function flatten(value: Json): string {
  const words: string[] = [];
  const waiting: Json[] = [value];
  for (const item of waiting) {
    if (typeof item !== 'object' || item === null) words.push(String(item));
    else if (Array.isArray(item)) for (const each of item) waiting.push(each);
    else for (const entry of Object.entries(item)) waiting.push(...entry);
  }
  return words.join(' ');
}
