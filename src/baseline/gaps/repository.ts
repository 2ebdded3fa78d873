/** Outside a repository git stops before it reads its arguments, and every probe would pass untested. */
import { posix } from 'node:path';
import { PATHS } from '../../common/layout.js';
import { ofType } from '../../events/event.js';
import type { KnownTool } from '../target.js';

const WORKS_ANYWHERE = ['clone', 'init', 'ls-remote', 'version', '--version'];

export function needsRepository({ baseline }: KnownTool): boolean {
  return ofType(baseline.observations(), 'process.start').some(
    ({ outcome, data: { program, argv } }) =>
      outcome === 'ok' &&
      posix.basename(program) === 'git' &&
      posix.dirname(program) !== PATHS.stubs &&
      !WORKS_ANYWHERE.includes(argv[1] ?? ''),
  );
}
