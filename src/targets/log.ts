import type { Readable } from 'node:stream';
import { withoutFrames } from '../common/tracebacks.js';
import { observation } from '../events/event.js';
import type { Host } from './driver.js';

const KEPT_CHARACTERS = 1800;
const LONGEST_LINE = 64 * 1024;
/** An over-long line is searched in pieces that share this much, so that no canary is cut in two. */
const OVERLAP = 512;
const MOST_SEARCHED = 32 * 1024 * 1024;

/** Reads a process's log as it comes: searches all of it for canaries, and keeps its end. */
export class Log {
  private pending = '';
  private kept = '';
  private searched = 0;

  constructor(
    stream: Readable,
    private readonly host: Pick<Host, 'record' | 'evidence'>,
    private readonly kind: 'log' | 'answer' = 'log',
  ) {
    stream.setEncoding('utf8');
    stream.on('data', (chunk: string) => this.take(chunk));
    stream.on('close', () => this.flush());
    stream.on('error', () => this.flush());
  }

  /** The end of the log, redacted. */
  tail(): string {
    // A line that was cut may begin in the middle of a canary.
    const cut = this.kept.length === KEPT_CHARACTERS;
    return this.host.evidence(cut ? this.kept.replace(/^\S*/, '') : this.kept).text;
  }

  flush(): void {
    this.search(this.pending);
    this.pending = '';
  }

  private take(chunk: string): void {
    this.kept = (this.kept + chunk).slice(-KEPT_CHARACTERS);
    if (this.searched > MOST_SEARCHED) return;
    this.searched += chunk.length;
    if (this.searched > MOST_SEARCHED) {
      const reason = `the target logged over ${MOST_SEARCHED / 1024 / 1024} MiB`;
      this.host.record(observation('evidence.lost', 'target', { reason }, 'failed'));
    }
    const text = this.pending + chunk;
    const wholeLines = text.lastIndexOf('\n') + 1;
    const tooLong = text.length - wholeLines > LONGEST_LINE;
    this.search(tooLong ? text : text.slice(0, wholeLines));
    this.pending = tooLong ? text.slice(-OVERLAP) : text.slice(wholeLines);
  }

  private search(text: string): void {
    if (text.trim() === '') return;
    const output = this.host.evidence(text);
    // A traceback ends with what went wrong, which would be the part to be cut off.
    const shorter = output.truncated && !output.canaries ? withoutFrames(text) : text;
    if (shorter !== text) output.text = this.host.evidence(shorter).text;
    this.host.record(observation('target.output', 'target', { stream: this.kind, output }));
  }
}
