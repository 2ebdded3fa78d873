/**
 * The workspace files of calls that have ended. A tool that starts a program for each file in the
 * workspace would get slower with every call, so they are removed once a call has started many.
 */
import type { Tree } from '../lab/files/tree.js';

const MANY_PROGRAMS = 16;

export class Leftovers {
  /** When the latest call ended that was given each path. */
  private readonly endedAt = new Map<string, number>();

  /** A late effect of its own call may still need a file for `keptMs`. */
  constructor(
    private readonly tree: Pick<Tree, 'removeFile'>,
    private readonly keptMs: number,
  ) {}

  /** To be called as a round ends, with the files that were planted for its calls. */
  add(paths: string[], programsStarted: number, now = Date.now()): void {
    for (const path of paths) this.endedAt.set(path, now);
    if (programsStarted < MANY_PROGRAMS) return;
    for (const [path, endedAt] of this.endedAt) {
      if (now - endedAt <= this.keptMs) continue;
      this.tree.removeFile(path);
      this.endedAt.delete(path);
    }
  }
}
