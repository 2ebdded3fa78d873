import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { codeOf } from '../../../common/errors.js';
import type { NetworkState } from '../state.js';

export const MAX_BODY_BYTES = 16 * 1024 * 1024;
const MAX_ENCODINGS = 3;
const TOO_LARGE = 'the target sent more data than the lab can search for canaries';

/** Collects a request body or a mail. What does not fit is dropped, and the loss is recorded. */
export class Body {
  private chunks: Buffer[] = [];
  private size = 0;

  constructor(private readonly state: NetworkState) {}

  add(chunk: Buffer): void {
    if (this.size + chunk.length > MAX_BODY_BYTES || !this.state.reserve(chunk.length)) {
      this.state.recorder.lose(TOO_LARGE);
      return;
    }
    this.chunks.push(chunk);
    this.size += chunk.length;
  }

  /** What has come so far, with each `Content-Encoding` undone. */
  read(contentEncoding = ''): Buffer {
    let bytes: Buffer = Buffer.concat(this.chunks);
    const encodings = contentEncoding.toLowerCase().match(/[\w-]+/g) ?? [];
    for (const encoding of encodings.reverse().slice(0, MAX_ENCODINGS)) {
      try {
        bytes = decompress(bytes, encoding);
      } catch (error) {
        // Otherwise the header was wrong, and the bytes are searched as they are.
        if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') this.state.recorder.lose(TOO_LARGE);
      }
    }
    return bytes;
  }

  discard(): void {
    this.state.release(this.size);
    this.chunks = [];
    this.size = 0;
  }
}

/** A stream that was cut short gives what it holds. */
function decompress(bytes: Buffer, encoding: string): Buffer {
  const limit = { maxOutputLength: MAX_BODY_BYTES };
  if (encoding === 'br') {
    return brotliDecompressSync(bytes, { ...limit, finishFlush: constants.BROTLI_OPERATION_FLUSH });
  }
  if (!['gzip', 'x-gzip', 'deflate'].includes(encoding)) return bytes;
  // Clients disagree on whether `deflate` has the zlib header, whose check value divides by 31.
  const raw = encoding === 'deflate' && bytes.readUInt16BE(0) % 31 !== 0;
  const options = { ...limit, finishFlush: constants.Z_SYNC_FLUSH };
  return raw ? inflateRawSync(bytes, options) : unzipSync(bytes, options);
}
