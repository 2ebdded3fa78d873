import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADDRESSES } from '../common/layout.js';
import type { Setup } from '../events/job.js';
import type { Exit, Sandbox } from '../sandbox/types.js';
import { type Host, TargetFailure } from './driver.js';
import { explainEnd } from './explain.js';
import { Log } from './log.js';

const GIT_WORKSPACE = 'git init -q -b main && git add -A && git commit -q --allow-empty -m Start';

interface Helper {
  exit(): Exit | undefined;
  explain(): string;
}

/** Runs what has to come before the target, inside the sandbox and untraced. */
export async function prepare(sandbox: Sandbox, host: Host): Promise<void> {
  const { workspace, target } = host.setup;
  if (workspace.git) {
    const git = await startHelper(sandbox, host, ['sh', '-c', GIT_WORKSPACE], workspace.path);
    await until(() => git.exit() !== undefined, target);
    if (git.exit()?.code !== 0) {
      throw new TargetFailure(`workspace.git could not make a repository: ${git.explain()}`);
    }
  }
  for (const { command, port } of target.services) {
    const service = await startHelper(sandbox, host, host.fill(command), target.cwd);
    // A service that exits with 0 may have put itself in the background.
    const failed = (): boolean => (service.exit()?.code ?? 0) !== 0;
    await until(async () => failed() || (await isListening(port)), target);
    if (!(await isListening(port))) {
      throw new TargetFailure(`A service did not listen on port ${port}: ${service.explain()}`);
    }
  }
}

async function startHelper(
  sandbox: Sandbox,
  host: Host,
  argv: string[],
  cwd: string,
): Promise<Helper> {
  const env = host.fill(host.setup.target.env);
  const child = await sandbox.start({ argv, cwd, env, trace: 'off' });
  const unrecorded = {
    record: (): void => undefined,
    evidence: (text: string) => host.evidence(text),
  };
  const [out, err] = [new Log(child.stdout, unrecorded), new Log(child.stderr, unrecorded)];
  let exit: Exit | undefined;
  void child.exited.then((ended) => (exit = ended));
  return { exit: () => exit, explain: () => explainEnd(argv, exit, err.tail() || out.tail()) };
}

async function until(
  done: () => boolean | Promise<boolean>,
  target: Setup['target'],
): Promise<void> {
  const deadline = Date.now() + target.timeoutMs;
  while (Date.now() < deadline && !(await done())) await sleep(10);
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, ADDRESSES.local);
    socket.once('error', () => resolve(false));
    socket.once('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}
