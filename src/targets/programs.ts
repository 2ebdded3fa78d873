import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Tree } from '../lab/files/tree.js';
import type { Sandbox } from '../sandbox/types.js';

const LARGEST_IN_SANDBOX = 256 * 1024 * 1024;
const MOST_PROGRAMS = 200;

/** Hashes the programs that a target starts, each once for the life of the worker. */
export class Programs {
  private readonly seen = new Set<string>();

  /** Those of `paths` that this worker has not reported before. */
  async hashNew(
    paths: Iterable<string>,
    sandbox: Sandbox,
    tree: Tree,
  ): Promise<{ path: string; sha256: string | null }[]> {
    const fresh = [...paths].filter((path) => !this.seen.has(path));
    const hashed = [];
    for (const path of fresh.slice(0, Math.max(0, MOST_PROGRAMS - this.seen.size))) {
      this.seen.add(path);
      hashed.push({ path, sha256: await hashProgram(path, sandbox, tree) });
    }
    return hashed;
  }
}

async function hashProgram(path: string, sandbox: Sandbox, tree: Tree): Promise<string | null> {
  const hash = createHash('sha256');
  const own = tree.stat(path);
  if (own?.isFile() && own.size > 0) {
    const bytes = own.size <= LARGEST_IN_SANDBOX && tree.readEnd(path, own.size);
    return bytes ? hash.update(bytes).digest('hex') : null;
  }
  const file = sandbox.toolchainPath(path);
  if (!file || !(await stat(file).catch(() => undefined))?.isFile()) return null;
  try {
    for await (const chunk of createReadStream(file, { highWaterMark: 4 << 20 })) {
      hash.update(chunk as Buffer);
    }
    return hash.digest('hex');
  } catch {
    return null;
  }
}
