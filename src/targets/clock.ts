/** The worker's side of the clock hooks, which add an offset to the time of day in Node and Python. */
import { closeSync, writeSync } from 'node:fs';
import type { Tree } from '../lab/files/tree.js';

const FILE = '/run/seamgate/clock';
/** The hooks read this many digits, of milliseconds. */
const WIDTH = 16;

/** The hooks keep the file open, so a server that is already running sees the clock move too. */
export class Clock {
  readonly variables = { SEAMGATE_CLOCK: FILE };
  private readonly file: number;
  private aheadMs = 0;

  constructor(private readonly tree: Tree) {
    this.file = tree.makeFile(FILE, '0'.repeat(WIDTH));
  }

  advance(ms: number): void {
    this.set(this.aheadMs + ms);
  }

  set(aheadMs: number): void {
    this.aheadMs = aheadMs;
    writeSync(this.file, String(aheadMs).padStart(WIDTH, '0'), 0);
  }

  /** A hook leaves this file once it has given out a time that is ahead. */
  wasRead(): boolean {
    return this.tree.stat(`${FILE}.read`) !== undefined;
  }

  close(): void {
    closeSync(this.file);
  }
}
