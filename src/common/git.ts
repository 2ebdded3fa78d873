import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const TIMEOUT_MS = 120_000;
const MOST_OUTPUT = 64 * 1024 * 1024;

export interface GitRun {
  ok: boolean;
  output: Buffer;
  /** Why it failed. */
  error: string;
}

/** Runs git on the host, in the work tree whose top folder is `root`. */
export function runGit(
  root: string,
  args: string[],
  options: { env?: NodeJS.ProcessEnv; input?: string } = {},
): GitRun {
  // Left to search, git could settle on a bare repository that a pull request committed, and
  // run the programs that its config names.
  const run = spawnSync('git', [`--git-dir=${join(root, '.git')}`, ...args], {
    cwd: root,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env },
    input: options.input,
    timeout: TIMEOUT_MS,
    maxBuffer: MOST_OUTPUT,
  });
  const error = run.error?.message ?? run.stderr.toString().trim();
  return { ok: run.status === 0, output: run.stdout ?? Buffer.alloc(0), error };
}
