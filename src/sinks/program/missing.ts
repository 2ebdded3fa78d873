import { posix } from 'node:path';
import { PATHS } from '../../common/layout.js';
import type { Sink } from '../kind.js';

/**
 * A program that one of these commands names, that a shell looked for, and that never started. The
 * shell's search shows in the folder of the stubs, which is the first on PATH.
 */
export function missingInShell(commands: Sink[], all: Sink[]): string | undefined {
  const started = all.flatMap(({ kind, ok, label }) =>
    kind === 'program' && ok ? label.split(' ', 1) : [],
  );
  const words = commands.flatMap(({ argv = [] }) =>
    argv.includes('-c') ? argv.flatMap((script) => script.split(/[\s;|&()`'"]+/)) : [],
  );
  return all
    .flatMap(({ path = '', ok }) => (!ok && posix.dirname(path) === PATHS.stubs ? path : []))
    .map((path) => posix.basename(path))
    .find((name) => words.includes(name) && !started.includes(name));
}
