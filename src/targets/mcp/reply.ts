import { isDeepStrictEqual } from 'node:util';
import { isObject, tryParseJson, type Json, type JsonObject } from '../../common/json.js';
import type { Answer } from './transports/message.js';

/** The protocol's own entries in `_meta`, such as the server's name. */
const PROTOCOL_META = 'io.modelcontextprotocol/';

export interface Reply {
  reply: string;
  isError: boolean;
}

/**
 * Everything in a response as one text. A plain text reply stays exactly that, so that `returns`
 * can match it whole; whatever else came back follows it, a line for each part.
 */
export function replyOf(answer: Answer): Reply {
  if ('error' in answer) return { reply: errorText(answer.error), isError: true };
  if (!isObject(answer.result)) return { reply: asText(answer.result), isError: false };
  const { content, contents, messages, structuredContent, isError, _meta, ...rest } = answer.result;
  const text = [content, contents, messages].flat().flatMap(blockTexts).join('\n');
  const parts = [
    text,
    repeats(structuredContent, text) ? '' : asText(structuredContent),
    asText(isObject(_meta) ? without(_meta, (key) => key.startsWith(PROTOCOL_META)) : _meta),
    asText(without(rest, (key) => ['resultType', 'ttlMs', 'cacheScope'].includes(key))),
  ];
  return { reply: joined(parts), isError: isError === true };
}

/** One reply for a request that was made in several forms. It is an error only if each was. */
export function joinedReply(answers: Answer[]): Reply {
  const replies = answers.map(replyOf).sort((a, b) => Number(a.isError) - Number(b.isError));
  return {
    reply: joined([...new Set(replies.map(({ reply }) => reply))]),
    isError: replies.every(({ isError }) => isError),
  };
}

function errorText(error: Json): string {
  if (!isObject(error)) return asText(error);
  const { code, message, ...rest } = error;
  return joined([`MCP error ${asText(code)}: ${asText(message)}`, asText(rest)]);
}

function blockTexts(block: Json | undefined): string[] {
  if (block === undefined) return [];
  if (!isObject(block)) return [asText(block)];
  const { type, mimeType, role, text, data, blob, resource, content, ...rest } = block;
  const inner = [resource, content].flat().flatMap(blockTexts);
  return [joined([...[text, data, blob].map(asText), ...inner, asText(rest)])];
}

/** SDKs send a result twice: as text, and as structured content, bare or in a wrapper. */
function repeats(structured: Json | undefined, text: string): boolean {
  const copies = [text, tryParseJson(text)].flatMap((copy) => [
    copy,
    { result: copy },
    { content: copy },
  ]);
  return copies.some((copy) => isDeepStrictEqual(copy, structured));
}

function without(object: JsonObject, unwanted: (key: string) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !unwanted(key)));
}

function asText(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  if (isObject(value) && Object.keys(value).length === 0) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function joined(parts: string[]): string {
  return parts.filter((part) => part !== '').join('\n');
}
