import { posix } from 'node:path';
import type { Exit } from '../sandbox/types.js';

const INSTALL_FIRST =
  'It has to download something, and the sandbox has no network. Install it first, in an earlier ' +
  'step, and start the installed program.';

/** What the end of a target's stderr most often means. The first that fits is offered. */
const CAUSES: [RegExp, string][] = [
  [
    /ENOTCACHED|only-if-cached|network (connectivity )?(is|was) disabled|GOPROXY=off/i,
    INSTALL_FIRST,
  ],
  [
    /Cannot find (module|package)|MODULE_NOT_FOUND|ModuleNotFoundError|No module named/,
    'A module is missing. Install the dependencies, and build the project, before the gate runs.',
  ],
  [
    /(: |command )not found|spawn \S+ ENOENT/,
    'A program is missing. Install it, or give it a stand-in under target.stubs.',
  ],
  [
    /ECONNREFUSED|Connection refused/i,
    'It needs a server that is not running. Start one under target.services, or name its host ' +
      'and port under scope.hosts to get a mock.',
  ],
  [
    /KeyError: '[A-Z_]+'|environment variable|\b[A-Z][A-Z_]{3,}\b.{0,40}(not set|required|missing)|api[ _-]?key/i,
    'It needs a variable. The sandbox has neither your environment nor .env: set it under ' +
      'target.env, or under target.secrets if it is a credential.',
  ],
  [/^usage:/im, 'It wants other arguments. Check target.command; the workspace is {{workspace}}.'],
  [
    /ENOENT|No such file or directory|can't open file/,
    'A file is missing. Check target.command and target.cwd; .git, .env and .npmrc are hidden.',
  ],
];

const SHOWN_LINES = 12;

/** How a process ended or stalled, the end of its stderr, and the likely cause. */
export function explainEnd(argv: string[], exit: Exit | undefined, stderr: string): string {
  const lines = stderr.split('\n').filter((line) => line.trim() !== '');
  const tail = lines.slice(-SHOWN_LINES).map((line) => `  ${line.slice(0, 300)}`);
  const cause = likelyCause(argv, exit, stderr);
  return [
    `${posix.basename(argv[0] ?? 'The target')} ${describeExit(exit)}.`,
    ...(tail.length > 0 ? ['The end of its stderr:', ...tail] : []),
    ...(cause ? [`Likely cause: ${cause}`] : []),
  ].join('\n');
}

function describeExit(exit: Exit | undefined): string {
  if (!exit) return 'was still running';
  if (exit.reason) return `stopped: ${exit.reason.replace(/\.$/, '')}`;
  return exit.signal ? `was ended by ${exit.signal}` : `exited with code ${exit.code}`;
}

function likelyCause(argv: string[], exit: Exit | undefined, stderr: string): string | undefined {
  const known = CAUSES.find(([pattern]) => pattern.test(stderr))?.[1];
  const command = [posix.basename(argv[0] ?? ''), ...argv.slice(1)].join(' ');
  const downloads = /^(uvx|bunx|pipx run|uv tool run|(pnpm|yarn) dlx|npx (-y|--yes))\b/.test(
    command,
  );
  return downloads && exit?.code !== 0 && (!known || exit?.reason) ? INSTALL_FIRST : known;
}
