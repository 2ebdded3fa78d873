import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../../common/errors.js';
import { plural, truncate } from '../../common/text.js';
import {
  AWS_EVENT_STREAM,
  type Question,
  type RawReply,
  REPLY_TYPES,
} from '../../events/jobs/seam.js';
import { type Outgoing, outgoing } from './outgoing.js';
import { proxiedFetch } from './proxy.js';
import { mayPassLater, pauseMs, type Refusal } from './retries.js';

/** A server that answers may be asked more often than one that cannot be reached, or is silent. */
const MOST_TRIES = { refused: 6, unanswered: 3 };
/** After this many requests in a row have failed for good, the rest would too. */
const MOST_FAILURES = 4;
const MOST_BYTES = 4 * 1024 * 1024;
/** A shorter key is a stand-in for a local server, and may be an ordinary word. */
const SHORTEST_SECRET = 8;

/** The model gave no reply. The message is for the user. */
export class NoReply extends Error {}

export interface Upstream {
  url: string;
  key: string;
  maxRequests: number;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Sends questions to the real model. It is the only holder of the key. */
export class Relay {
  /** Why nothing more is sent. */
  stopped: string | undefined;
  private sent = 0;
  private failures = 0;
  private fetch: Promise<typeof fetch> | undefined;

  constructor(private readonly upstream: Upstream) {}

  /** Throws NoReply. An error's body never gets to the target, since it may repeat the key. */
  async send(question: Question): Promise<RawReply> {
    try {
      const reply = await this.persist(question);
      this.failures = 0;
      return reply;
    } catch (error) {
      const reason = this.withoutKey(this.explain(error));
      if (++this.failures >= MOST_FAILURES) this.stopped ??= reason;
      throw new NoReply(reason);
    }
  }

  private async persist(question: Question): Promise<RawReply> {
    const { url, key, signal } = this.upstream;
    const request = outgoing(question, url, key);
    if (typeof request === 'string') throw new NoReply((this.stopped ??= request));
    if (request.body.length > MOST_BYTES) throw new NoReply("the target's request is over 4 MiB");
    for (let tries = 1; ; tries++) {
      const answer = await this.post(request).catch((error: unknown) => {
        const isFinal = error instanceof NoReply || signal?.aborted;
        if (isFinal || tries >= MOST_TRIES.unanswered) throw error;
        return undefined;
      });
      if (answer && 'contentType' in answer) return answer;
      if (answer && (!mayPassLater(answer) || tries >= MOST_TRIES.refused)) {
        throw new NoReply(describeRefusal(answer, tries));
      }
      await sleep(pauseMs(tries, answer), undefined, { signal });
    }
  }

  private async post({ url, headers, body }: Outgoing): Promise<RawReply | Refusal> {
    const { maxRequests, timeoutMs, signal } = this.upstream;
    if (this.sent >= maxRequests) {
      this.stopped ??= `the cap of ${plural(maxRequests, 'request')} to the model was reached`;
    }
    if (this.stopped) throw new NoReply(this.stopped);
    this.sent++;
    const send = await (this.fetch ??= proxiedFetch());
    const timeout = AbortSignal.timeout(timeoutMs);
    const response = await send(url, {
      ...{ method: 'POST', headers, body },
      // A redirect would take the key to a place that nobody named.
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const bytes = await bytesOf(response);
    const text = this.withoutKey(bytes.toString('utf8'));
    if (!response.ok) return { status: response.status, headers: response.headers, body: text };
    const given = response.headers.get('content-type') ?? '';
    const contentType = REPLY_TYPES.find((type) => given.includes(type)) ?? 'application/json';
    if (contentType !== AWS_EVENT_STREAM) return { contentType, body: text };
    // Its checksums would not survive a redaction.
    if (text !== bytes.toString('utf8')) throw new NoReply("the model's reply repeats the key");
    return { contentType, body: bytes.toString('base64') };
  }

  private explain(error: unknown): string {
    if (error instanceof NoReply) return error.message;
    if (error instanceof Error && error.name === 'TimeoutError') {
      return `the model did not reply within target.timeout (${this.upstream.timeoutMs / 1000} s)`;
    }
    const cause = (error instanceof Error && error.cause) || error;
    return `the model's server could not be reached (${codeOf(cause) ?? messageOf(cause)})`;
  }

  private withoutKey(text: string): string {
    const { key } = this.upstream;
    return key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '[redacted:key]');
  }
}

function describeRefusal({ status, body }: Refusal, tries: number): string {
  if (status === 401 || status === 403)
    return `the model's server refused the key (status ${status})`;
  const said = truncate(body.replace(/\s+/g, ' '), 300);
  return `the model's server gave status ${status} after ${plural(tries, 'try', 'tries')}: ${said}`;
}

async function bytesOf(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new NoReply("the model's reply is over 4 MiB");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
