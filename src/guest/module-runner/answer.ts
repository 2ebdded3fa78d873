import { inspect } from 'node:util';

/**
 * An export's return value as text. A stream is read to its end, because a streaming agent does no
 * work until somebody reads.
 */
export async function answerText(value: unknown): Promise<string> {
  if (value === undefined || value === null) return '';
  if (typeof value !== 'object') return String(value);
  if (value instanceof Uint8Array) return Buffer.from(value).toString('utf8');
  if (value instanceof Response) return value.text();
  // The streaming result of the `ai` package is not itself iterable.
  const stream = 'textStream' in value ? value.textStream : value;
  if (isStream(stream)) {
    let whole = '';
    for await (const chunk of stream) whole += await answerText(chunk);
    return whole;
  }
  // A framework's result also holds every request that it made, which is not what the user sees.
  const { text, finalOutput } = value as Record<string, unknown>;
  const said = finalOutput ?? text;
  if (typeof said === 'string') return said;
  try {
    return JSON.stringify(value);
  } catch {
    return inspect(value, { depth: 8, maxStringLength: null, breakLength: Infinity });
  }
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}
