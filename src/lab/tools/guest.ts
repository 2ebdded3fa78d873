import { isObject, tryParseJson } from '../../common/json.js';
import type { Readable, Writable } from 'node:stream';
import type { GuestRequest, Operation, Operations } from '../../events/jobs/lab-server.js';

/** Far above what the server ever sends, but the target shares its sandbox. */
const MAX_LINE_LENGTH = 16 * 1024 * 1024;

export interface GuestProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
}

interface Waiter {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** The worker's end of the tool server in the sandbox. It starts on first use, and again if it dies. */
export class Guest {
  private process?: Promise<GuestProcess>;
  private readonly waiting = new Map<unknown, Waiter>();
  private nextId = 0;

  constructor(private readonly launch: () => Promise<GuestProcess>) {}

  async ask<O extends Operation>(
    operation: O,
    input: Operations[O]['input'],
  ): Promise<Operations[O]['output']> {
    const { stdin } = await (this.process ??= this.start());
    const request: GuestRequest<O> = { id: this.nextId++, operation, input };
    const output = await new Promise((resolve, reject) => {
      this.waiting.set(request.id, { resolve, reject });
      stdin.write(`${JSON.stringify(request)}\n`, (error) => error && reject(error));
    });
    return output as Operations[O]['output'];
  }

  private async start(): Promise<GuestProcess> {
    const process = await this.launch();
    let unfinished = '';
    process.stdin.on('error', () => undefined);
    process.stderr.resume();
    process.stdout.setEncoding('utf8').on('data', (text: string) => {
      const lines = text.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      for (const line of lines) this.receive(line);
      if (unfinished.length > MAX_LINE_LENGTH) process.stdout.destroy();
    });
    process.stdout.on('close', () => {
      this.process = undefined;
      for (const waiter of this.waiting.values()) waiter.reject(new Error('the tool server ended'));
      this.waiting.clear();
    });
    return process;
  }

  private receive(line: string): void {
    const response = tryParseJson(line);
    if (!isObject(response)) return;
    const waiter = this.waiting.get(response.id);
    this.waiting.delete(response.id);
    if (typeof response.error === 'string') waiter?.reject(new Error(response.error));
    else waiter?.resolve(response.output);
  }
}
