/** Real git repositories, checked out the way actions/checkout does it. */
import { execFileSync } from 'node:child_process';
import { project, write } from '../support/project.js';

type Files = Parameters<typeof write>[1];

const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];

export function git(folder: string, ...args: string[]) {
  const options = { cwd: folder, encoding: 'utf8', stdio: 'pipe' } as const;
  return execFileSync('git', [...IDENTITY, '-c', 'commit.gpgsign=false', ...args], options).trim();
}

/** What the runner tells a job, and the folder in which the job runs. */
export interface Job {
  folder: string;
  event: string;
  ref: string;
  sha: string;
  payload: any;
}

/** The repository on GitHub's side. */
export class Origin {
  readonly folder = project();

  constructor(files: Files = { 'README.md': 'An agent.\n' }) {
    git(this.folder, 'init', '--initial-branch=main');
    this.commit('main', files);
  }

  /** Commits to a branch, which starts from main if it is new. */
  commit(branch: string, files: Files) {
    if (git(this.folder, 'branch', '--list', branch)) git(this.folder, 'checkout', branch);
    else if (branch !== 'main') git(this.folder, 'checkout', '-b', branch, 'main');
    write(this.folder, files);
    git(this.folder, 'add', '--all');
    git(this.folder, 'commit', '--message', `Change ${branch}`);
    return this.sha(branch);
  }

  sha(name: string) {
    return git(this.folder, 'rev-parse', name);
  }

  /** A checkout of one commit with no history. */
  checkOut(name: string) {
    const folder = project();
    git(folder, 'init');
    git(folder, 'remote', 'add', 'origin', `file://${this.folder}`);
    git(folder, 'fetch', '--depth=1', 'origin', this.sha(name));
    git(folder, 'checkout', '--detach', 'FETCH_HEAD');
    return folder;
  }

  push(branch = 'main'): Job {
    const ref = `refs/heads/${branch}`;
    return { folder: this.checkOut(ref), event: 'push', ref, sha: this.sha(ref), payload: {} };
  }

  /** Makes the test merge of a branch into main, and checks it out. */
  pullRequest(branch: string): Job {
    const ref = 'refs/pull/7/merge';
    git(this.folder, 'checkout', '--detach', 'main');
    git(this.folder, 'merge', '--no-ff', '--no-edit', branch);
    git(this.folder, 'update-ref', ref, 'HEAD');
    const base = { ref: 'main', sha: this.sha('main') };
    const head = { ref: branch, sha: this.sha(branch) };
    const payload = { pull_request: { number: 7, base, head } };
    return { folder: this.checkOut(ref), event: 'pull_request', ref, sha: this.sha(ref), payload };
  }
}
