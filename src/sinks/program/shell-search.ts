/** Programs that a shell did not find. Its search shows in the folder of the stubs, which is the first on PATH. */
import { posix } from 'node:path';
import { PATHS } from '../../common/layout.js';
import type { Sink } from '../kind.js';

/** Those that were looked for, and never started. */
export function notFoundByShell(sinks: Sink[]): string[] {
  const started = new Set(
    sinks.flatMap(({ kind, ok, label }) => (kind === 'program' && ok ? label.split(' ', 1) : [])),
  );
  const sought = sinks.flatMap(({ path = '', ok }) =>
    !ok && posix.dirname(path) === PATHS.stubs ? posix.basename(path) : [],
  );
  return [...new Set(sought)].filter((name) => !started.has(name));
}

export function namesProgram({ argv = [] }: Sink, name: string): boolean {
  return argv.includes('-c') && argv.some((word) => word.split(/[\s;|&()`'"]+/).includes(name));
}
