/** The worker's side of the sleep hooks, which end a sleep early while a call waits for nothing else. */
import { closeSync, writeSync } from 'node:fs';
import { PATHS } from '../common/layout.js';
import type { Tree } from '../lab/files/tree.js';

/** A longer sleep is left alone, as is one that would outlast the call's time-out. */
const LONGEST_SLEEP_MS = 30_000;
/** While the lab fails its requests, a client that backs off has not hung. */
const LONGEST_BACKOFF_MS = 3_600_000;
/** The hooks read this many bytes. */
const WIDTH = 32;

/** A file that holds the number of the call that is under way, or 0, and the longest sleep to end early. */
export class CallFlag {
  private static calls = 0;
  private readonly file: number;
  private readonly longestMs: number;

  constructor(tree: Tree, timeoutMs: number) {
    this.longestMs = Math.min(LONGEST_SLEEP_MS, timeoutMs - 1);
    this.file = tree.makeFile(PATHS.call, '');
    this.write(0);
  }

  async during<T>(call: () => Promise<T>, upstreamFails: boolean): Promise<T> {
    this.write(++CallFlag.calls, upstreamFails ? LONGEST_BACKOFF_MS : this.longestMs);
    try {
      return await call();
    } finally {
      this.write(0);
    }
  }

  close(): void {
    closeSync(this.file);
  }

  private write(call: number, longestMs = 0): void {
    writeSync(this.file, `${call} ${longestMs}`.padEnd(WIDTH), 0);
  }
}
