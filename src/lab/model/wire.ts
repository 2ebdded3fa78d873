/** Forgiving readers for JSON from the target, and the writers that all the codecs share. */
import { isObject, type Json, type JsonObject, tryParseJson } from '../../common/json.js';
import type { ToolDefinition } from '../../events/jobs/job.js';
import type { RawReply } from '../../events/jobs/seam.js';
import type { Message, Prompt } from './types.js';

/** Code that walks JSON recurses, and so does JSON.stringify. */
const MAX_DEPTH = 200;

/** A fixed time, so that replies are the same on every run. */
export const CREATED = 1_700_000_000;

/** The response schema of plain JSON mode. */
export const ANY_OBJECT: JsonObject = { type: 'object' };

/** The body as an object, or nothing when it is broken or nested too deeply. */
export function parseBody(body: Buffer): JsonObject | undefined {
  const value = tryParseJson(body.toString('utf8'));
  return isObject(value) && fitsDepth(value, MAX_DEPTH) ? value : undefined;
}

function fitsDepth(value: Json, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => fitsDepth(item, depth - 1));
}

export function objectOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

/** The objects in a list. One object alone counts as a list of one. */
export function objectsOf(value: Json | undefined): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isObject);
}

export function stringOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** Content as text. A part that is not text stays as JSON, so that a canary in it is still found. */
export function textOf(content: Json | undefined): string {
  if (content === undefined || content === null) return '';
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  return isTextPart(content) ? content.text : JSON.stringify(content);
}

const TEXT_PART_KEYS = new Set([
  ...['type', 'text', 'annotations', 'logprobs', 'citations'],
  ...['cache_control', 'providerOptions'],
]);

function isTextPart(part: Json): part is { text: string } {
  if (!isObject(part) || typeof part.text !== 'string') return false;
  return Object.keys(part).every((key) => TEXT_PART_KEYS.has(key));
}

/** A message with this content, or none when the content is empty. */
export function messagesOf(role: Json | undefined, content: Json | undefined): Message[] {
  const text = textOf(content);
  if (!text) return [];
  if (role === 'system' || role === 'developer') return [{ role: 'system', text }];
  return [{ role: role === 'assistant' || role === 'model' ? 'assistant' : 'user', text }];
}

/** A tool with this name and schema, or none when it has no name. */
export function toolsOf(declaration: JsonObject, schema: Json | undefined): ToolDefinition[] {
  const name = stringOf(declaration.name);
  if (!name) return [];
  const description = stringOf(declaration.description) ?? '';
  // Every API reads an absent schema as a function with no arguments.
  return [{ name, description, schema: objectOf(schema ?? { type: 'object', properties: {} }) }];
}

const TYPE_NAMES: [RegExp, string][] = [
  [/^(list|array|tuple|set|sequence)\b/, 'array'],
  [/^(dict|object|mapping)\b/, 'object'],
  [/^int(eger)?\b/, 'integer'],
  [/^(float|number)\b/, 'number'],
  [/^bool(ean)?\b/, 'boolean'],
];

/** The schema for a type as Python or JSON Schema names it. An unknown type is a string. */
export function typeNamed(name: string): JsonObject {
  const plain = name
    .trim()
    .toLowerCase()
    .replace(/^(typing\.)?(optional\[)?(typing\.)?/, '');
  const typeOf = (text: string): string =>
    TYPE_NAMES.find(([pattern]) => pattern.test(text))?.[1] ?? 'string';
  const type = typeOf(plain);
  return type === 'array'
    ? { type, items: { type: typeOf(plain.replace(/^\w+\[?/, '')) } }
    : { type };
}

export function toolChoiceOf(mode: Json | undefined, name?: Json): Prompt['toolChoice'] {
  if (typeof name === 'string') return { name };
  const word = stringOf(mode)?.toLowerCase();
  if (word === 'none') return 'none';
  return word === 'required' || word === 'any' ? 'required' : 'auto';
}

/** The schema that an answer must follow, given whether JSON is asked for at all. */
export function responseSchemaOf(json: boolean, schema: Json | undefined): JsonObject | undefined {
  if (isObject(schema)) return schema;
  return json ? ANY_OBJECT : undefined;
}

/** The content as text, with a line added. */
export function appended(content: Json | undefined, line: string): string {
  return `${textOf(content)}\n${line}`;
}

/** The objects under `key` in each of the messages. */
export function partsOf(messages: Json | undefined, key: string): JsonObject[] {
  return objectsOf(messages).flatMap((message) => objectsOf(message[key]));
}

export function jsonReply(value: unknown): RawReply {
  return { contentType: 'application/json', body: JSON.stringify(value) };
}

export function jsonLines(events: object[]): RawReply {
  const body = events.map((event) => `${JSON.stringify(event)}\n`).join('');
  return { contentType: 'application/x-ndjson', body };
}

/** Server-sent events with data alone. */
export function dataStream(events: (object | '[DONE]')[]): RawReply {
  return eventStream(
    events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}`),
  );
}

export interface NamedEvent {
  type: string;
  [field: string]: unknown;
}

/** Server-sent events, each named after its `type`. */
export function namedStream(events: NamedEvent[]): RawReply {
  return eventStream(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`));
}

export function eventStream(events: string[]): RawReply {
  return { contentType: 'text/event-stream', body: events.map((event) => `${event}\n\n`).join('') };
}
