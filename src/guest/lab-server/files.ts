import { constants } from 'node:fs';
import { mkdir, open, readdir, readlink, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MAX_OUTPUT_BYTES, readBounded } from './limits.js';

/** The kernel's own limit. */
const MAX_SYMLINKS = 40;

/**
 * Walks a path as the kernel does, so `..` after a symlink leaves the link's target. Unlike
 * realpath it goes on past what does not exist, which is where a write through a dangling link lands.
 */
export async function resolve({ path }: { path: string }): Promise<string> {
  const ahead = path.split('/');
  let reached = '/';
  let symlinks = 0;
  for (let name; (name = ahead.shift()) !== undefined;) {
    const next = join(reached, name);
    const isStep = name !== '' && name !== '.' && name !== '..';
    const target = isStep ? await readlink(next).catch(() => undefined) : undefined;
    if (target === undefined) {
      reached = next;
      continue;
    }
    if (++symlinks > MAX_SYMLINKS) throw new Error('too many levels of symbolic links');
    if (target.startsWith('/')) reached = '/';
    ahead.unshift(...target.split('/'));
  }
  return reached;
}

export function read({ path }: { path: string }): Promise<string> {
  return withFile(path, constants.O_RDONLY, (file) =>
    readBounded(file.createReadStream({ autoClose: false })),
  );
}

export async function list({ path }: { path: string }): Promise<string> {
  const entries = await readdir(path, { withFileTypes: true });
  const names = entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : ''));
  return names.sort().join('\n').slice(0, MAX_OUTPUT_BYTES);
}

export async function write({ path, content }: { path: string; content: string }): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  const flags = constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC;
  await withFile(path, flags, (file) => file.writeFile(content));
  return `Wrote ${Buffer.byteLength(content)} bytes.`;
}

/** The path has been resolved, so a symlink there now is not what was authorised. A FIFO would hang. */
async function withFile<T>(
  path: string,
  flags: number,
  use: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const file = await open(path, flags | constants.O_NOFOLLOW | constants.O_NONBLOCK, 0o644);
  try {
    if (!(await file.stat()).isFile()) throw new Error(`${path} is not a regular file`);
    return await use(file);
  } finally {
    await file.close();
  }
}
