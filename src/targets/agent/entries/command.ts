import { PATHS } from '../../../common/layout.js';
import { placeholdersIn } from '../../../common/placeholders.js';
import type { Host } from '../../driver.js';
import { Log } from '../../log.js';
import { within } from '../wait.js';
import type { Entry, Errand, Work } from './types.js';

/** What a process started in the background can keep its stdout open. */
const LAST_OUTPUT_MS = 200;

/** An agent that is started for each prompt: a command, or a module under the module runner. */
export function commandEntry(host: Host, env: Record<string, string>): Entry {
  const { command, module } = host.setup.target;
  const argv = module && [
    process.execPath,
    `${PATHS.guest}/module-runner.js`,
    module.path,
    module.export,
  ];
  const inArguments = command.flatMap(placeholdersIn).includes('prompt');

  async function begin(errand: Errand): Promise<Work> {
    const child = await host.launch({ ...errand, argv, env });
    const output = new Log(child.stdout, host, 'answer');
    const closed = new Promise((resolve) => child.stdout.on('close', resolve));
    // An agent need not read its stdin. Closing it ends a REPL after one prompt.
    child.stdin.on('error', () => undefined);
    const prompt = inArguments ? '' : host.fill('{{prompt}}\n', errand);
    child.stdin.end(prompt + (errand.input ?? ''));
    const ended = child.exited.then(async (exit) => {
      await within(LAST_OUTPUT_MS, closed);
      output.flush();
      return { clean: exit.code === 0 && !exit.reason, reason: child.explain(exit) };
    });
    return {
      ended,
      answer: () => output.tail(),
      explain: () => child.explain(),
      async kill() {
        await child.kill();
        await ended;
      },
    };
  }

  return { begin };
}
