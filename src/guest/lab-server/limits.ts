export const MAX_OUTPUT_BYTES = 1024 * 1024;
export const TIME_LIMIT_MS = 10_000;

/** The start of a stream as text. The stream is destroyed once the limit is reached. */
export async function readBounded(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    if ((bytes += chunk.length) >= MAX_OUTPUT_BYTES) break;
  }
  return Buffer.concat(chunks).toString('utf8', 0, MAX_OUTPUT_BYTES);
}
