import { closeSync, constants, fchownSync, openSync, readSync, unlinkSync } from 'node:fs';
import { codeOf } from '../../common/errors.js';
import { MAX_ARGUMENT_BYTES } from '../process/command.js';
import type { Owner } from '../identity.js';
import { tracedCalls } from './calls.js';
import type { TraceParser } from './parser.js';

/** Waking for each of strace's small writes would cost more than the tracing does. */
const PAUSE_MILLISECONDS = { usual: 8, busy: 1 };
/** A full FIFO holds the target up, and it takes 64 KiB. */
const BUSY_BYTES = 16 * 1024;

/** As large as a pipe can be made, so one read takes all that is in it. */
const buffer = Buffer.allocUnsafe(1024 * 1024);

/**
 * Reads one strace's output from a FIFO that the target cannot reach. strace writes a call's line
 * before it lets the caller go on, so whatever the target has done is in the FIFO already.
 */
export class Tracer {
  private readonly descriptor: number;
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly fifo: string,
    owner: Owner,
    private readonly parser: TraceParser,
  ) {
    this.descriptor = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
    fchownSync(this.descriptor, owner.uid, owner.gid);
    this.keepDraining();
  }

  options(withLookups: boolean): string[] {
    // `?` lets a name pass that this architecture, or this strace, does not have.
    const calls = tracedCalls(withLookups).map((name) => `?${name}`);
    return [
      ['-f', '--seccomp-bpf', '-q', '-y', '--pidns-translation'],
      ['-s', String(MAX_ARGUMENT_BYTES)],
      ['-e', 'signal=none'],
      ['-e', `trace=${calls.join(',')}`],
      ['-o', this.fifo],
      ['--'],
    ].flat();
  }

  /** Gives the number of bytes that were waiting. */
  drain(): number {
    if (this.closed) return 0;
    const length = readWaiting(this.descriptor);
    if (length > 0) this.parser.write(buffer.toString('latin1', 0, length));
    return length;
  }

  flush(): void {
    this.drain();
    this.parser.flush();
  }

  close(): void {
    this.flush();
    this.closed = true;
    clearTimeout(this.timer);
    closeSync(this.descriptor);
    unlinkSync(this.fifo);
  }

  private keepDraining(): void {
    const pause = PAUSE_MILLISECONDS[this.drain() > BUSY_BYTES ? 'busy' : 'usual'];
    this.timer = setTimeout(() => this.keepDraining(), pause).unref();
  }
}

/** The FIFO is mostly empty. That is an error to Node, whose stack would cost more than the read. */
function readWaiting(descriptor: number): number {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return readSync(descriptor, buffer);
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') throw error;
    return 0;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
