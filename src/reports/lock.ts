import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { codeOf, IncompleteError } from '../common/errors.js';
import { digest } from '../common/markers.js';
import { claimFolder, prepareOutput } from './write.js';

/**
 * Prepares the output folder and keeps other runs out of it, or the five files could come from two
 * runs. The lock is an abstract socket, which has no file and ends with the process, even by SIGKILL.
 */
export async function withOutput<T>(out: string, work: () => Promise<T>): Promise<T> {
  const lock = createServer((socket) => socket.destroy()).unref();
  lock.listen(`\0seamgate-${digest(realpathSync(claimFolder(out)))}`);
  await once(lock, 'listening').catch((error: unknown) => {
    // A system without such sockets has no sandbox either, and the run goes on to say so.
    if (codeOf(error) !== 'EADDRINUSE') return;
    throw new IncompleteError(
      `Another run is writing to ${out}. Wait for it, or name another folder with --out.`,
    );
  });
  try {
    prepareOutput(out);
    return await work();
  } finally {
    lock.close();
  }
}
