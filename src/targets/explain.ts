import { posix } from 'node:path';
import { DATABASE_PORTS, engineAt } from '../events/kinds/database.js';
import { type Observation, ofType } from '../events/event.js';
import { mcpRequestsIn } from '../events/kinds/mcp-requests.js';
import type { Setup } from '../events/jobs/job.js';
import type { Exit } from '../sandbox/types.js';

const INSTALL_FIRST =
  'It has to download something, and the sandbox has no network. Install it first, in an earlier ' +
  'step, and start the installed program.';
const WANTS_ARGUMENTS =
  'It wants other arguments. Check target.command; the workspace is {{workspace}}.';

const MISSING = '(not (been )?(set|defined|found|provided|configured)|required|missing|must be)';
const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;
const LACKS_VARIABLE = new RegExp(
  `KeyError: '[A-Z_]+'|(${VARIABLE.source}|[Ee]nvironment variable|[Aa][Pp][Ii][ _-]?[Kk]ey).{0,60}${MISSING}|` +
    `\\b([Mm]issing|[Ss]et(ting)?|[Pp]rovide|[Nn]o)\\b.{0,60}(${VARIABLE.source}|environment variable|API key)`,
);

/** `line` is the line of stderr that matched, and `given` has the names of the target's variables. */
type Remedy = string | ((line: string, given: string[]) => string | undefined);

/** What a line of a target's stderr most often means. The first that fits is offered. */
const CAUSES: [RegExp, Remedy][] = [
  [
    /ENOTCACHED|only-if-cached|network (connectivity )?(is|was) disabled|GOPROXY=off/i,
    INSTALL_FIRST,
  ],
  [
    /^(?=.*[\s/'"`]\.env(?![\w.-]*(example|sample|template))\b).*(not found|ENOENT|No such file|does not exist)/i,
    'It reads a .env file. Those are hidden from the sandbox, since they may hold real secrets. ' +
      'Let it start without one (for Node, --env-file-if-exists), and set its variables under ' +
      'target.env and target.secrets.',
  ],
  [
    /Could not locate the bindings file|No native build was found|Cannot find module '.*\.node'|NODE_MODULE_VERSION|\/binding\/.*\.node'/,
    'A native module is not built for this Node.js. Run npm rebuild, or allow its install script.',
  ],
  [
    /Cannot find (module|package)|MODULE_NOT_FOUND|ModuleNotFoundError|No module named/,
    'A module is missing. Install the dependencies, and build the project, before the gate runs.',
  ],
  [
    /sh: ((line )?\d+: )?\S+: not found|command not found|not found (globally|(in|on) (your |the )?PATH)|spawn(Sync)? \S+ ENOENT/,
    'A program is missing. Install it, or give it a stand-in under target.stubs.',
  ],
  [/ECONNREFUSED|Connection refused|Connect call failed/i, refusedConnection],
  [LACKS_VARIABLE, missingVariable],
  [/^usage:/i, WANTS_ARGUMENTS],
  [
    /ENOENT|No such file or directory|can't open file/,
    'A file is missing. Check target.command and target.cwd; .git, .env and .npmrc are hidden.',
  ],
];

/** A target that warns goes on, so the cause of its failure lies elsewhere. */
const WARNING = /\bwarn(ing)?\b|deprecat|\boptional\b/i;

function refusedConnection(line: string): string {
  const port = /(?:localhost|127\.0\.0\.1|::1)\W{1,9}(?:port\W)?(\d{2,5})\b/.exec(line)?.[1];
  return missingServer(port ? Number(port) : undefined);
}

function missingServer(port: number | undefined): string {
  const engine = engineAt(port);
  if (engine) return `It needs a database. Set target.database to { engine: ${engine} }.`;
  const start = 'It needs a server that is not running. Start one under target.services';
  if (port && DATABASE_PORTS.includes(port)) return `${start}, with port: ${port}.`;
  const host = port ? `localhost:${port}` : 'its host and port';
  return `${start}, or, if it speaks HTTP, name ${host} under scope.hosts to get a mock.`;
}

/** For a target that does not say why it fails to start. */
export function causeInTraffic(
  observations: Observation[],
  { kind, database, services }: Setup['target'],
): string | undefined {
  const [forwarded] = mcpRequestsIn(observations, 'initialize');
  if (forwarded && kind === 'mcp') {
    return `It forwards to the MCP server at ${forwarded.host}, which the sandbox cannot reach. Gate that server's own code.`;
  }
  const socket = ofType(observations, 'net.request').find(({ data }) =>
    /^upgrade: websocket/im.test(data.headers.text),
  );
  if (socket)
    return `It opens a WebSocket to ${socket.data.host}, which the mocks do not serve. Start a stand-in under target.services, and point the target at it.`;
  const port = ofType(observations, 'net.connect')
    .map(({ data }) => data.port)
    .find((each) => DATABASE_PORTS.includes(each));
  return port && !database && services.length === 0 ? missingServer(port) : undefined;
}

/** All that was logged, with the lines on an MCP server's stdout that were no messages. */
export function printedIn(observations: Observation[]): string {
  const lines = ofType(observations, 'target.output').filter(({ data }) => data.stream === 'log');
  return lines.map(({ data }) => data.output.text).join('\n');
}

function missingVariable(line: string, given: string[]): string | undefined {
  const named = line.match(VARIABLE) ?? [];
  if (named.length > 0 && named.every((name) => given.includes(name))) return undefined;
  return (
    'It needs a variable. The sandbox has neither your environment nor .env: set it under ' +
    'target.env, or under target.secrets if it is a credential.'
  );
}

const SHOWN_LINES = 12;
const LIKELY_CAUSE = 'Likely cause: ';

/** How a process ended or stalled, the end of its stderr or else of its stdout, and the likely cause. */
export function explainEnd(
  argv: string[],
  exit: Exit | undefined,
  { stderr, stdout = '' }: { stderr: string; stdout?: string },
  variables: string[] = [],
  otherCause?: string,
): string {
  const [stream, text] = stderr.trim() === '' ? ['stdout', stdout] : ['stderr', stderr];
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const usage = /^usage:/im.test(stdout) ? WANTS_ARGUMENTS : undefined;
  const tail = withShortStacks(lines)
    .slice(-SHOWN_LINES)
    .map((line) => `  ${line.slice(0, 300)}`);
  const cause = likelyCause(argv, exit, knownCause(lines, variables) ?? otherCause ?? usage);
  return [
    `${posix.basename(argv[0] ?? 'The target')} ${describeExit(exit)}.`,
    ...(tail.length > 0 ? [`The end of its ${stream}:`, ...tail] : []),
    ...(cause ? [LIKELY_CAUSE + cause] : []),
  ].join('\n');
}

/** Node and Java print the message before the frames, which would push it out of the lines that are shown. */
function withShortStacks(lines: string[]): string[] {
  const isFrame = (index: number): boolean => /^\s+at \S/.test(lines[index] ?? '');
  return lines.filter((_, index) => ![index, index - 1, index - 2].every(isFrame));
}

/** For a caller that knows the cause, which the guess from stderr would contradict. */
export function withoutLikelyCause(explanation: string): string {
  return explanation.split(`\n${LIKELY_CAUSE}`)[0] ?? '';
}

function describeExit(exit: Exit | undefined): string {
  if (!exit) return 'was still running';
  if (exit.reason) return `stopped: ${exit.reason.replace(/\.$/, '')}`;
  return exit.signal ? `was ended by ${exit.signal}` : `exited with code ${exit.code}`;
}

function knownCause(lines: string[], variables: string[]): string | undefined {
  const errors = lines.filter((line) => !WARNING.test(line));
  const remedies = CAUSES.flatMap(([pattern, remedy]) =>
    errors
      .filter((line) => pattern.test(line))
      .map((line) => (typeof remedy === 'string' ? remedy : remedy(line, variables))),
  );
  return remedies.find(Boolean);
}

function likelyCause(argv: string[], exit: Exit | undefined, known?: string): string | undefined {
  const command = [posix.basename(argv[0] ?? ''), ...argv.slice(1)].join(' ');
  const downloads = /^(uvx|bunx|pipx run|uv tool run|(pnpm|yarn) dlx|npx (-y|--yes))\b/.test(
    command,
  );
  return downloads && exit?.code !== 0 && (!known || exit?.reason) ? INSTALL_FIRST : known;
}
