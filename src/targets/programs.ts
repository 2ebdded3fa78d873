import { stat } from 'node:fs/promises';
import { hashFile, identityOf } from '../common/files.js';
import type { StartedProgram } from '../events/jobs/job.js';
import type { Sandbox } from '../sandbox/types.js';

const MOST_PROGRAMS = 200;
/** A target can swap a program for a sparse file of any size. */
const MOST_HASHED_BYTES = 2n ** 31n;

/** Identifies the programs that a target starts, each once for the life of the worker. */
export class Programs {
  private readonly seen = new Set<string>();
  private room = MOST_HASHED_BYTES;

  /** Those of `paths` that this worker has not reported before. */
  async identifyNew(paths: Iterable<string>, sandbox: Sandbox): Promise<StartedProgram[]> {
    const fresh = [...paths].filter((path) => !this.seen.has(path));
    const programs: StartedProgram[] = [];
    for (const path of fresh.slice(0, MOST_PROGRAMS - this.seen.size)) {
      this.seen.add(path);
      const file = sandbox.toolchainPath(path);
      const known = file ? await this.identify(path, file).catch(() => undefined) : undefined;
      programs.push({ path, sha256: null, ...known });
    }
    return programs;
  }

  private async identify(path: string, file: string): Promise<Partial<StartedProgram>> {
    const shown = await stat(file, { bigint: true });
    if (!shown.isFile() || shown.size > this.room) return {};
    this.room -= shown.size;
    // Node alone takes as long to hash as a sandbox takes to run, so that is left to the main process.
    const onHost = await stat(path, { bigint: true }).then(identityOf, () => undefined);
    return onHost === identityOf(shown) ? { installed: onHost } : { sha256: await hashFile(file) };
  }
}
