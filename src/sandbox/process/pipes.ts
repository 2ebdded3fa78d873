import { closeSync, constants, fchownSync, fstatSync, openSync, readSync } from 'node:fs';
import { IncompleteError } from '../../common/errors.js';
import type { Owner } from '../identity.js';
import type { Shell } from '../shell.js';

export interface Pipe {
  read: number;
  write: number;
}

export type StandardPipes = Record<'stdin' | 'stdout' | 'stderr', Pipe>;

/**
 * Node's own "pipes" are sockets, which a target cannot open again as /dev/stderr, and a FIFO would
 * hang a target that opens /dev/stdin after its input has ended. Node cannot call pipe(2), but a
 * shell does for each here-document, and both ends of that pipe can be opened through /proc.
 */
export async function openPipes(shell: Shell, owner: Owner): Promise<StandardPipes> {
  const take = (descriptor: number): Pipe => takePipe(`/proc/${shell.pid}/fd/${descriptor}`, owner);
  const pipes = await shell.evaluate(`exec 3<<E 4<<E 5<<E${'\n\nE'.repeat(3)}`, () => ({
    stdin: take(3),
    stdout: take(4),
    stderr: take(5),
  }));
  await shell.evaluate('exec 3<&- 4<&- 5<&-', () => undefined);
  return pipes;
}

function takePipe(path: string, owner: Owner): Pipe {
  const read = openSync(path, constants.O_RDONLY);
  if (!fstatSync(read).isFIFO()) {
    closeSync(read);
    throw new IncompleteError('The sandbox needs /bin/sh to be dash, ash, or bash 5.1 or later.');
  }
  // The here-document's one empty line.
  readSync(read, Buffer.alloc(1));
  fchownSync(read, owner.uid, owner.gid);
  return { read, write: openSync(path, constants.O_WRONLY) };
}
