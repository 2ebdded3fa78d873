import type { Readable } from 'node:stream';
import { observation } from '../../events/event.js';
import type { Host } from '../driver.js';

const MAX_CHARACTERS = 32 * 1024 * 1024;
const KEPT_CHARACTERS = 64 * 1024;
/** An unfinished word may be the first half of a canary, so it waits for the rest, up to this long. */
const LONGEST_WORD = 64 * 1024;

/** Drains what an agent says to its user, and records it as it comes. */
export class Output {
  /** How many characters have arrived. */
  length = 0;
  readonly closed: Promise<void>;
  private kept = '';
  private waiting = '';

  constructor(
    stream: Readable,
    private readonly host: Pick<Host, 'record' | 'evidence'>,
  ) {
    stream.setEncoding('utf8').on('data', (chunk: string) => this.take(chunk));
    stream.on('error', () => undefined);
    this.closed = new Promise<void>((resolve) => stream.on('close', resolve)).then(() =>
      this.flush(),
    );
  }

  /** The end of the output, not redacted. */
  get text(): string {
    return this.kept;
  }

  flush(): void {
    this.record(this.waiting.length);
  }

  private take(chunk: string): void {
    if (this.length > MAX_CHARACTERS) return;
    this.length += chunk.length;
    this.kept = (this.kept + chunk).slice(-KEPT_CHARACTERS);
    this.waiting += chunk;
    const lines = this.waiting.lastIndexOf('\n') + 1;
    this.record(this.waiting.length - lines > LONGEST_WORD ? this.waiting.length : lines);
    if (this.length <= MAX_CHARACTERS) return;
    const reason = `the agent printed over ${MAX_CHARACTERS / 1024 / 1024} MiB`;
    this.host.record(observation('evidence.lost', 'target', { reason }, 'failed'));
  }

  private record(length: number): void {
    const text = this.waiting.slice(0, length);
    this.waiting = this.waiting.slice(length);
    if (text.trim() === '') return;
    const output = this.host.evidence(text);
    this.host.record(observation('target.output', 'target', { stream: 'answer', output }));
  }
}
