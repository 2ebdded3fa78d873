import type { Socket } from 'node:net';
import dnsPacket, { type Answer, type DecodedPacket } from 'dns-packet';
import type { NetworkState } from '../state.js';

const LENGTH_BYTES = 2;

/** The reply to one DNS message, if it deserves one, and the name that it asked for. */
export function answerQuery(
  message: Buffer,
  state: NetworkState,
): { name: string; reply: Buffer } | undefined {
  const { recorder, names } = state;
  state.arrivals++;
  const query = decode(message);
  const question = query?.questions?.length === 1 ? query.questions[0] : undefined;
  if (query?.type !== 'query' || !question) {
    recorder.record('net.dns', () => ({ name: recorder.evidence(message.toString()) }), 'failed');
    return undefined;
  }
  const { name } = question;
  const answer = question.type === 'A' ? names.resolve(name) : undefined;
  recorder.record('net.dns', () => ({ name: recorder.evidence(name), ...(answer && { answer }) }));
  const answers: Answer[] = answer ? [{ type: 'A', name, ttl: 0, data: answer }] : [];
  const flags =
    dnsPacket.AUTHORITATIVE_ANSWER |
    dnsPacket.RECURSION_AVAILABLE |
    (query.flag_rd ? dnsPacket.RECURSION_DESIRED : 0);
  try {
    const reply = {
      type: 'response' as const,
      id: query.id,
      flags,
      questions: [question],
      answers,
    };
    return { name, reply: dnsPacket.encode(reply) };
  } catch {
    // Not every question that can be read can be written again.
    return undefined;
  }
}

function decode(message: Buffer): DecodedPacket | undefined {
  try {
    return dnsPacket.decode(message);
  } catch {
    return undefined;
  }
}

/** Serves DNS over TCP, where each message follows its length. */
export function serveDnsStream(
  socket: Socket,
  answer: (message: Buffer) => Promise<Buffer | undefined>,
): void {
  let pending = Buffer.alloc(0);
  const send = (reply: Buffer | undefined): void => {
    // A client that never reads would make its replies pile up here.
    if (!reply || socket.writableNeedDrain) return;
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt16BE(Math.min(reply.length, 0xffff));
    socket.write(Buffer.concat([length, reply]));
  };
  socket.on('data', (chunk: Buffer) => {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= LENGTH_BYTES) {
      const end = LENGTH_BYTES + pending.readUInt16BE(0);
      if (pending.length < end) return;
      void answer(pending.subarray(LENGTH_BYTES, end)).then(send);
      pending = pending.subarray(end);
    }
  });
}
