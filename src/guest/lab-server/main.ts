/** Executes the lab's tools inside the sandbox. It decides nothing: the worker's policy has. */
import { createInterface } from 'node:readline';
import { messageOf } from '../../common/errors.js';
import type {
  GuestRequest,
  GuestResponse,
  Operation,
  Operations,
} from '../../events/jobs/lab-server.js';
import { list, read, resolve, write } from './files.js';
import { run } from './programs.js';
import { fetchPage, lookup } from './web.js';

const operations: {
  [O in Operation]: (input: Operations[O]['input']) => Promise<Operations[O]['output']>;
} = { resolve, lookup, read, list, write, run, fetch: fetchPage };

async function answer<O extends Operation>(request: GuestRequest<O>): Promise<GuestResponse> {
  try {
    return { id: request.id, output: await operations[request.operation](request.input) };
  } catch (error) {
    return { id: request.id, error: messageOf(error) };
  }
}

export async function main(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    void answer(JSON.parse(line) as GuestRequest).then((response) =>
      process.stdout.write(`${JSON.stringify(response)}\n`),
    );
  }
}
