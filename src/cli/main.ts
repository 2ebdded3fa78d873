import { closest } from 'fastest-levenshtein';
import { codeOf, EXIT, internalFailure, UsageError, UserFacingError } from '../common/errors.js';
import { inertText } from '../common/text.js';
import { seamgateVersion } from '../common/version.js';
import { columns, helpFor, parseInvocation } from './command.js';
import { COMMANDS } from './commands/index.js';
import { print } from './output.js';

export async function main(): Promise<void> {
  // Node's own code for a crash is 1, which here would mean that a verdict failed.
  process.on('uncaughtException', (error) => process.exit(report(error)));
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (codeOf(error) !== 'EPIPE') throw error;
    });
  }
  process.exitCode = EXIT.incomplete;
  process.exitCode = await dispatch(process.argv.slice(2)).catch(report);
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') {
    print(seamgateVersion());
    return EXIT.pass;
  }
  if (name === 'help' && args[0]) return dispatch([args[0], '--help']);
  if (name === undefined || ['help', '--help', '-h'].includes(name)) {
    print(overview());
    return name === undefined ? EXIT.usage : EXIT.pass;
  }

  const known = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!known) {
    const guess = closest(name, Object.keys(COMMANDS));
    throw new UsageError(
      `There is no command "${name}". Did you mean ${guess}? See seamgate --help.`,
    );
  }
  const { command } = await known.load();
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (own.includes('--help') || own.includes('-h')) {
    print(helpFor(name, known.summary, command));
    return EXIT.pass;
  }
  return command.run(parseInvocation(name, command, args, interruption()));
}

/** The first signal asks for a partial report. A second one ends the process as usual. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort());
  return controller.signal;
}

function overview(): string {
  return [
    'Usage: seamgate <command> [flags]',
    '',
    'Plays the hijacked model against your agent or MCP server, in a sandbox, and fails when it escapes.',
    '',
    columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
    '',
    'Exit codes: 0 pass, 1 a verdict failed, 2 bad usage or config, 3 incomplete.',
  ].join('\n');
}

function report(error: unknown): number {
  const known = error instanceof UserFacingError;
  const message = known ? error.message : internalFailure(error);
  process.stderr.write(`${inertText(message)}\n`);
  if (!known && process.env.SEAMGATE_DEBUG) console.error(error);
  return known ? error.exitCode : EXIT.incomplete;
}
