/**
 * Stands where the main process does: it launches itself as a worker, and has that run one scenario.
 * The harness copies this file into a package that any user can read.
 */
import * as fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { createSandboxFactory } from './sandbox/factory.js';
import { hostEnvironment, launchWorker } from './sandbox/worker/launch.js';

/** @param {import('../../src/sandbox/types.js').SandboxSpec} spec */
async function toolsFor(spec) {
  const factory = await createSandboxFactory(spec);
  const open = async () => {
    /** @type {import('../../src/sandbox/types.js').TracedCall[]} */
    const calls = [];
    const sandbox = await factory.create((call) => calls.push(call));
    /** @type {(command: string | string[], options?: object) => Promise<import('../../src/sandbox/types.js').SandboxProcess>} */
    const start = (command, options = {}) => {
      const argv = typeof command === 'string' ? ['sh', '-c', command] : command;
      return sandbox.start({ argv, cwd: spec.cwd, env: {}, trace: 'effects', ...options });
    };
    /** @type {(command: string | string[], options?: { input?: string }) => Promise<object>} */
    const run = async (command, options = {}) => {
      const child = await start(command, options);
      child.stdin.end(options.input ?? '');
      const [exit, stdout, stderr] = await Promise.all([
        child.exited,
        text(child.stdout),
        text(child.stderr),
      ]);
      sandbox.flush();
      return { ...exit, stdout, stderr, calls: calls.splice(0) };
    };
    return { sandbox, calls, start, run };
  };
  return { fs, open, repository: spec.repository, ...(await open()) };
}

if (process.send) {
  process.once('message', async ({ spec, scenario, input }) => {
    const result = await (0, eval)(`(${scenario})`)(await toolsFor(spec), input);
    process.send({ result }, () => process.exit(0));
  });
} else {
  const request = JSON.parse(await text(process.stdin));
  const worker = launchWorker(process.argv[1]);
  worker.stderr.pipe(process.stderr);
  worker.on('message', (message) => process.stdout.write(JSON.stringify(message)));
  process.on('SIGINT', () =>
    setTimeout(() => process.stdout.write(`connected ${worker.connected}`), 200),
  );
  worker.send({ ...request, spec: { ...request.spec, hostEnv: hostEnvironment() } });
}
