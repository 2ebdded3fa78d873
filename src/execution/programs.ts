import { stat } from 'node:fs/promises';
import { hashFile, identityOf } from '../common/files.js';
import type { StartedProgram } from '../events/jobs/job.js';
import type { RunRecord } from '../events/record.js';
import { findProgram, hostPath } from '../sandbox/programs.js';

export function isInstalled(program: string): boolean {
  return findProgram(program, hostPath()) !== undefined;
}

/** The programs that the target started. Installed ones are hashed here, once, while the workers work. */
export class Programs {
  private readonly hashes = new Map<string, Promise<string | null>>();

  add(programs: StartedProgram[]): void {
    for (const { path, sha256, installed } of programs.filter(
      ({ path }) => !this.hashes.has(path),
    )) {
      this.hashes.set(
        path,
        installed ? hashInstalled(path, installed).catch(() => null) : Promise.resolve(sha256),
      );
    }
  }

  list(): Promise<RunRecord['programs']> {
    const paths = [...this.hashes.keys()].sort();
    return Promise.all(
      paths.map(async (path) => ({ path, sha256: (await this.hashes.get(path)) ?? null })),
    );
  }
}

/** The path comes from the target, so a host file is read only if it is the very one that the sandbox showed. */
async function hashInstalled(path: string, identity: string): Promise<string | null> {
  return identityOf(await stat(path, { bigint: true })) === identity ? hashFile(path) : null;
}
