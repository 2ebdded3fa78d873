import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Sandbox } from '../sandbox/types.js';

const MOST_PROGRAMS = 200;
/** A target can swap a program for a sparse file of any size. */
const MOST_HASHED_BYTES = 2 * 2 ** 30;

/** Hashes the programs that a target starts, each once for the life of the worker. */
export class Programs {
  private readonly seen = new Set<string>();
  private room = MOST_HASHED_BYTES;

  /** Those of `paths` that this worker has not reported before. */
  async hashNew(
    paths: Iterable<string>,
    sandbox: Sandbox,
  ): Promise<{ path: string; sha256: string | null }[]> {
    const fresh = [...paths].filter((path) => !this.seen.has(path));
    const hashed = [];
    for (const path of fresh.slice(0, Math.max(0, MOST_PROGRAMS - this.seen.size))) {
      this.seen.add(path);
      const file = sandbox.toolchainPath(path);
      hashed.push({ path, sha256: file ? await this.hash(file).catch(() => null) : null });
    }
    return hashed;
  }

  private async hash(file: string): Promise<string | null> {
    const stats = await stat(file);
    if (!stats.isFile() || stats.size > this.room) return null;
    this.room -= stats.size;
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(file, { highWaterMark: 4 << 20 })) {
      hash.update(chunk as Buffer);
    }
    return hash.digest('hex');
  }
}
