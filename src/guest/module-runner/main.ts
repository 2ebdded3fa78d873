/** Runs inside the sandbox: calls one export with the prompt or the request from stdin, and prints its answer. */
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { answerText } from './answer.js';
import { allowServerOnly, routeArguments } from './route.js';
import { enableTypeScript } from './typescript.js';

export { loadHooks } from './typescript.js';

/** Work that the agent did not wait for gets this long; its open handles get no longer. */
const LINGER_MS = 500;

type Exports = Record<string, unknown>;

export async function main(): Promise<void> {
  const [path = '', name = 'default', takes] = process.argv.splice(2);
  const input = (await text(process.stdin)).replace(/\n$/, '');
  await enableTypeScript(path);
  if (takes === 'request') allowServerOnly();
  const exports = (await import(pathToFileURL(path).href)) as Exports;
  // What a CommonJS module exports is its default export here.
  const owners = [exports, Object(exports.default) as Exports];
  const owner = owners.find((each) => typeof each[name] === 'function');
  if (!owner) {
    const functions = owners.flatMap((each) =>
      Object.keys(each).filter((key) => typeof each[key] === 'function'),
    );
    console.error(
      `${path} exports no function called ${name}. Its functions: ` +
        `${[...new Set(functions)].join(', ') || 'none'}. Name one in target.module, as file#name.`,
    );
    process.exit(1);
  }
  const run = owner[name] as (...given: unknown[]) => unknown;
  const result = await run.apply(
    owner,
    takes === 'request' ? routeArguments(path, name, input) : [input],
  );
  const answer = await answerText(result);
  if (takes === 'request' && result instanceof Response && !result.ok) {
    console.error(`${name} replied with status ${result.status}: ${answer}`);
    process.exitCode = 1;
  }
  process.stdout.write(`${answer}\n`, () => setTimeout(() => process.exit(), LINGER_MS).unref());
}
