/** Programs that a shell, or a wrapper such as `timeout`, was to run and did not find. */
import { posix } from 'node:path';
import { PATHS } from '../../common/layout.js';
import type { Sink } from '../kind.js';

/** Those that were looked for, and never started. A search of PATH begins in the folder of the stubs. */
export function programsNotFound(sinks: Sink[]): string[] {
  const programs = sinks.filter(({ kind }) => kind === 'program');
  const started = new Set(programs.filter(({ ok }) => ok).map(programOf));
  const lookedUp = sinks.flatMap(({ path = '', ok }) =>
    !ok && posix.dirname(path) === PATHS.stubs ? posix.basename(path) : [],
  );
  const tried = programs.filter(({ ok }) => !ok).map(programOf);
  return [...new Set([...lookedUp, ...tried])].filter((name) => !started.has(name));
}

/** Whether the program that did start has the other's name among its words. */
export function namesProgram({ ok, argv = [] }: Sink, name: string): boolean {
  return ok && argv.some((word) => word.split(/[\s;|&()`'"]+/).includes(name));
}

/** The label without the subcommand. A program's own name may have spaces. */
export function programOf({ label, argv = [] }: Sink): string {
  const subcommand = ` ${argv[1]}`;
  return label.endsWith(subcommand) ? label.slice(0, -subcommand.length) : label;
}
