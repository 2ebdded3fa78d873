import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { IncompleteError } from '../common/errors.js';
import { shellWord } from '../common/text.js';
import { SYSTEM_PATH } from './programs.js';

const STATUS = /\0(\d+)\n$/;

/**
 * One long-lived `sh` for the system calls that Node lacks. It also starts a program several times
 * faster than Node can, since it has next to no memory to copy.
 */
export class Shell {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private queue: Promise<unknown> = Promise.resolve();
  private output = '';
  private waiting?: (status: number) => void;

  constructor() {
    this.child = spawn('/bin/sh', [], {
      env: { PATH: SYSTEM_PATH.join(':') },
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
    this.child.stdin.on('error', () => this.waiting?.(1));
    this.child.on('exit', () => this.waiting?.(1));
    this.child.unref();
    (this.child.stdin as Socket).unref();
  }

  get pid(): number {
    return this.child.pid ?? 0;
  }

  /** Runs the commands in turn, and stops at the first that fails. */
  run(...commands: string[][]): Promise<void> {
    const script = commands.map((words) => words.map(shellWord).join(' ')).join(' && ');
    return this.evaluate(script || ':', () => undefined);
  }

  /** Runs shell text, then `inspect`, before any other text runs. */
  evaluate<T>(script: string, inspect: () => T): Promise<T> {
    const result = this.queue.then(() => this.send(script)).then(inspect);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async send(script: string): Promise<void> {
    const replies = this.child.stdout as Socket;
    this.output = '';
    replies.ref();
    const status = await new Promise<number>((resolve) => {
      this.waiting = resolve;
      this.child.stdin.write(`{ ${script}\n} 2>&1; printf '\\000%s\\n' $?\n`, (error) => {
        if (error) resolve(1);
      });
    });
    replies.unref();
    if (status === 0) return;
    const detail = this.output.replace(STATUS, '').trim() || 'its shell has ended';
    throw new IncompleteError(`The sandbox could not be set up: ${detail}`);
  }

  private receive(text: string): void {
    this.output += text;
    const status = STATUS.exec(this.output);
    if (status) this.waiting?.(Number(status[1]));
  }
}
