import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Source {
  npm?: string;
  pypi?: string;
  /** What must be installed beside it for that release to start. */
  beside?: string[];
}

const HOME = process.env.SEAMGATE_BENCH_DIR ?? join(tmpdir(), 'seamgate-advisories');

/** Installs one release in a folder of its own, once, and runs none of its code in doing so. */
export function install({ npm, pypi, beside = [] }: Source, version: string): string {
  const folder = join(HOME, [npm ?? pypi, version, ...beside].join('_').replace(/[^\w.-]/g, '-'));
  const done = join(folder, '.installed');
  if (existsSync(done)) return folder;
  mkdirSync(folder, { recursive: true });
  const run = (program: string, ...args: string[]): void => {
    execFileSync(program, args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  };
  if (npm) {
    writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
    run('npm', 'install', '--ignore-scripts', '--loglevel=error', `${npm}@${version}`, ...beside);
  } else {
    run('python3', '-m', 'venv', '.venv');
    const options = ['--quiet', '--disable-pip-version-check', '--only-binary=:all:'];
    run('.venv/bin/pip', 'install', ...options, `${pypi}==${version}`, ...beside);
  }
  writeFileSync(done, '');
  return folder;
}
