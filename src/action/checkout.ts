import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { findUp } from '../common/paths.js';

const GIT_TIMEOUT_MS = 120_000;

export interface GitResult {
  ok: boolean;
  /** What git printed, or why it failed. */
  text: string;
}

/** The git work tree around a folder. Without one, or without git, every question has no answer. */
export class Checkout {
  private readonly root: string | undefined;

  constructor(folder: string) {
    this.root = findUp(resolve(folder), '.git');
  }

  git(args: string[], env: NodeJS.ProcessEnv = {}): GitResult {
    if (!this.root) return { ok: false, text: 'the folder is not a git checkout' };
    // Left to search, git could settle on a bare repository that a pull request committed, and
    // run the programs that its config names.
    const run = spawnSync('git', [`--git-dir=${join(this.root, '.git')}`, ...args], {
      cwd: this.root,
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...env },
      encoding: 'utf8',
      timeout: GIT_TIMEOUT_MS,
    });
    if (run.status === 0) return { ok: true, text: run.stdout.trim() };
    return { ok: false, text: run.error?.message ?? run.stderr.trim() };
  }

  /** The id of the commit that a name stands for, if the checkout holds it. */
  commit(name: string): string | undefined {
    const { ok, text } = this.git([
      'rev-parse',
      '--verify',
      '--end-of-options',
      `${name}^{commit}`,
    ]);
    return ok ? text : undefined;
  }

  /** Read from the commit itself, since a shallow checkout hides them from `rev-parse`. */
  parentsOfHead(): string[] {
    const [header = ''] = this.git(['cat-file', 'commit', 'HEAD']).text.split('\n\n');
    return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
  }

  isShallow(): boolean {
    return this.git(['rev-parse', '--is-shallow-repository']).text === 'true';
  }

  /** Whether every tracked file is as it was committed. */
  isUnchanged(): boolean {
    const { ok, text } = this.git(['status', '--porcelain', '--untracked-files=no']);
    return ok && text === '';
  }
}
