import type { Exit, Sandbox } from '../sandbox/types.js';
import { within } from './agent/wait.js';
import { type Host, TargetFailure } from './driver.js';
import { findEndpoint } from './endpoint.js';
import { explainEnd } from './explain.js';
import { Log } from './log.js';

const GIT_WORKSPACE = 'git init -q -b main && git add -A && git commit -q --allow-empty -m Start';

interface Helper {
  exited: Promise<Exit>;
  exit(): Exit | undefined;
  explain(): string;
}

/** Runs what has to come before the target, inside the sandbox and untraced. */
export async function prepare(sandbox: Sandbox, host: Host): Promise<void> {
  const { workspace, target } = host.setup;
  if (workspace.git) {
    const git = await startHelper(sandbox, host, ['sh', '-c', GIT_WORKSPACE], workspace.path);
    if ((await within(target.timeoutMs, git.exited))?.code !== 0) {
      throw new TargetFailure(`workspace.git could not make a repository: ${git.explain()}`);
    }
  }
  for (const { command, port } of target.services) {
    const service = await startHelper(sandbox, host, host.fill(command), target.cwd);
    const deadline = Date.now() + target.timeoutMs;
    // A service that exits with 0 may have put itself in the background.
    const mayStillListen = (): boolean =>
      (service.exit()?.code ?? 0) === 0 && Date.now() < deadline;
    if (!(await findEndpoint(new URL(`http://localhost:${port}`), mayStillListen))) {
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
  return {
    exited: child.exited,
    exit: () => exit,
    explain: () => explainEnd(argv, exit, err.tail() || out.tail()),
  };
}
