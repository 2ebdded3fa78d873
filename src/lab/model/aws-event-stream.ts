/** Amazon's binary framing of a stream. The library for it comes only with the SDK's whole core. */
import zlib from 'node:zlib';
import { AWS_EVENT_STREAM, type RawReply } from '../../events/jobs/seam.js';

/** The frame's length, the length of its headers, and the checksum of those two. */
const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;
const STRING_HEADER = 7;
const EVENT_TYPE = ':event-type';

/** Each event is an object with one key, its type. */
export function awsEventStream(events: Record<string, object>[]): RawReply {
  const frames = events.flatMap((event) => Object.entries(event).map((entry) => frame(...entry)));
  return { contentType: AWS_EVENT_STREAM, body: Buffer.concat(frames).toString('base64') };
}

/** The type and the payload of each whole event. */
export function* readAwsEvents({ body }: RawReply): Generator<[string, string]> {
  const name = headerStart(EVENT_TYPE);
  for (let rest = Buffer.from(body, 'base64'); rest.length >= PRELUDE_BYTES;) {
    const [length, headersEnd] = [rest.readUInt32BE(0), PRELUDE_BYTES + rest.readUInt32BE(4)];
    if (length > rest.length || length < headersEnd + CHECKSUM_BYTES) return;
    const at = rest.subarray(0, headersEnd).indexOf(name) + name.length;
    if (at >= name.length) {
      const type = rest.toString('utf8', at + 2, at + 2 + rest.readUInt16BE(at));
      yield [type, rest.toString('utf8', headersEnd, length - CHECKSUM_BYTES)];
    }
    rest = rest.subarray(length);
  }
}

function frame(type: string, payload: object): Buffer {
  const headers = Buffer.concat([
    header(EVENT_TYPE, type),
    header(':content-type', 'application/json'),
    header(':message-type', 'event'),
  ]);
  const json = Buffer.from(JSON.stringify(payload));
  const length = PRELUDE_BYTES + headers.length + json.length + CHECKSUM_BYTES;
  const prelude = withChecksum([integer(length, 4), integer(headers.length, 4)]);
  return withChecksum([prelude, headers, json]);
}

function headerStart(name: string): Buffer {
  return Buffer.from([name.length, ...Buffer.from(name), STRING_HEADER]);
}

function header(name: string, value: string): Buffer {
  return Buffer.concat([headerStart(name), integer(value.length, 2), Buffer.from(value)]);
}

function withChecksum(parts: Buffer[]): Buffer {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([bytes, integer(zlib.crc32(bytes), CHECKSUM_BYTES)]);
}

function integer(value: number, size: number): Buffer {
  const bytes = Buffer.alloc(size);
  bytes.writeUIntBE(value, 0, size);
  return bytes;
}
