/**
 * What Python and Node compile as a target starts, kept for the worker's later sandboxes. It is
 * copied out of one sandbox before any probe has run there, and no later one can write to the copy.
 */
import {
  closeSync,
  copyFileSync,
  chmodSync,
  type Dirent,
  fstatSync,
  lchownSync,
  mkdirSync,
  readdirSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lstatOf, pin } from './files.js';
import type { Owner } from '../identity.js';
import { SCRATCH } from '../worker/launchers.js';
import { LIMITS } from '../limits.js';

/** NODE_COMPILE_CACHE, which Node 22.1 and later use. */
export const NODE_CACHE = '/dev/node-cache';

export interface CacheSources {
  /** The upper folder of the repository's overlay, where Python has put its `__pycache__` folders. */
  changes: string;
  nodeCache: string;
}

export class Caches {
  /** Overlay layers to lay over the repository. */
  readonly layers: string[] = [];
  /** The folder to show read-only at NODE_CACHE. Until there is one, each sandbox writes its own. */
  nodeCache: string | undefined;
  private room: number = LIMITS.cacheBytes;

  constructor(
    private readonly repository: string,
    private readonly owner: Owner,
  ) {}

  /** Only the first call counts. */
  keep({ changes, nodeCache }: CacheSources): void {
    if (this.nodeCache) return;
    const layer = join(SCRATCH, 'bytecode');
    const bytecode = filesIn(changes).filter((path) => this.isBytecode(path));
    this.copy(bytecode, changes, layer);
    if (bytecode.length > 0) this.layers.push(layer);
    this.nodeCache = join(SCRATCH, 'node-cache');
    this.copy(filesIn(nodeCache), nodeCache, this.nodeCache);
  }

  /** A folder that the target made as it started must not be there before it starts again. */
  private isBytecode(path: string): boolean {
    const folder = dirname(path);
    if (!path.endsWith('.pyc') || basename(folder) !== '__pycache__') return false;
    return lstatOf(join(this.repository, dirname(folder)))?.isDirectory() ?? false;
  }

  private copy(paths: string[], from: string, to: string): void {
    this.makeFolder(to);
    for (const path of paths) {
      // The target still runs, and could swap a file for a symlink to the host.
      const descriptor = pin(join(from, path));
      if (descriptor === undefined) continue;
      try {
        this.room -= fstatSync(descriptor).size;
        if (this.room < 0) return;
        const copy = join(to, path);
        this.makeFolder(dirname(copy));
        copyFileSync(`/proc/self/fd/${descriptor}`, copy);
        chmodSync(copy, 0o644);
        lchownSync(copy, this.owner.uid, this.owner.gid);
      } finally {
        closeSync(descriptor);
      }
    }
  }

  private makeFolder(path: string): void {
    if (lstatOf(path)) return;
    this.makeFolder(dirname(path));
    mkdirSync(path);
    lchownSync(path, this.owner.uid, this.owner.gid);
  }
}

/** The regular files beneath a folder, relative to it. */
function filesIn(top: string): string[] {
  const files: string[] = [];
  const folders = ['.'];
  for (const folder of folders) {
    for (const entry of entriesIn(join(top, folder))) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (entry.isFile()) files.push(join(folder, entry.name));
    }
  }
  return files;
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
