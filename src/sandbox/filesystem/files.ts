import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';

export interface Link {
  path: string;
  target: string;
}

const MAX_LINKS = 40;
const O_PATH = 0o10000000;

export function lstatOf(path: string | Buffer): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The start of a regular file; nothing for a FIFO, a device or a file that is absent. */
export function headOf(path: string, length = 4096): string {
  if (!lstatOf(path)?.isFile()) return '';
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    const buffer = Buffer.alloc(Math.min(length, fstatSync(descriptor).size));
    return buffer.toString('utf8', 0, readSync(descriptor, buffer));
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Resolves an absolute path as a process would whose `/` is `root`, and lists the links it met. */
export function follow(path: string, root = ''): { path: string; links: Link[] } | undefined {
  const links: Link[] = [];
  const remaining = path.split('/');
  let current = '/';
  for (let name = remaining.shift(); name !== undefined; name = remaining.shift()) {
    const next = name === '..' ? dirname(current) : join(current, name);
    const stats = lstatOf(root + next);
    if (!stats) return undefined;
    if (!stats.isSymbolicLink()) {
      current = next;
      continue;
    }
    const target = targetOf(root + next);
    if (target === undefined || links.push({ path: next, target }) > MAX_LINKS) return undefined;
    if (target.startsWith('/')) current = '/';
    remaining.unshift(...target.split('/'));
  }
  return { path: current, links };
}

/** A descriptor for the regular file at exactly this real path, whatever is swapped meanwhile. */
export function pin(path: string): number | undefined {
  try {
    const descriptor = openSync(path, O_PATH | constants.O_NOFOLLOW);
    const isSame = targetOf(`/proc/self/fd/${descriptor}`) === path;
    if (isSame && fstatSync(descriptor).isFile()) return descriptor;
    closeSync(descriptor);
  } catch {
    // It has gone.
  }
  return undefined;
}

/** A file in /proc, whose process may have ended. */
export function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
}

/** The words of a script's `#!` line. */
export function shebangOf(path: string): string[] {
  return (
    /^#!(.*)/
      .exec(headOf(path, 512))?.[1]
      ?.trim()
      .split(/[ \t]+/) ?? []
  );
}

export function targetOf(link: string): string | undefined {
  try {
    return readlinkSync(link);
  } catch {
    return undefined;
  }
}
