import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lstatOf, namesIn } from '../filesystem/files.js';

/** Software that was installed on the host, and the entries of its folder that make it up. */
export interface Installation {
  prefix: string;
  /** Absent when the whole of `prefix` is meant. */
  parts?: string[];
}

interface Kind {
  matches(prefix: string): boolean;
  parts: string[];
}

const has =
  (...paths: string[]) =>
  (prefix: string): boolean =>
    paths.every((path) => existsSync(join(prefix, path)));

/**
 * A prefix is known by files that only an installer leaves, and only the named parts of it are
 * shown. So a virtual environment made in a project's folder does not bring the project along, nor
 * does a prefix bring its `etc`, where registry tokens are kept.
 */
const KINDS: Kind[] = [
  { matches: has('pyvenv.cfg', 'bin/python'), parts: ['bin', 'lib', 'lib64', 'pyvenv.cfg'] },
  { matches: has('conda-meta/history'), parts: ['bin', 'lib', 'libexec', 'share', 'ssl'] },
  { matches: hasPythonLibrary, parts: ['bin', 'lib', 'lib64'] },
  { matches: has('bin/node', 'include/node'), parts: ['bin', 'lib'] },
  { matches: has('bin/node', 'lib/node_modules'), parts: ['bin', 'lib'] },
  { matches: has('bin/go', 'pkg/tool'), parts: ['bin', 'pkg', 'src', 'lib', 'go.env', 'VERSION'] },
  { matches: has('bin/java', 'release'), parts: ['bin', 'lib', 'conf', 'jre', 'release'] },
  { matches: has('bin/ruby', 'lib/ruby'), parts: ['bin', 'lib'] },
  { matches: has('bin/postgres', 'bin/initdb'), parts: ['bin', 'lib', 'share'] },
  { matches: has('dotnet', 'host/fxr'), parts: ['dotnet', 'host', 'shared', 'sdk', 'packs'] },
];

/** The installation that the real path `path` belongs to. */
export function installationOf(path: string): Installation | undefined {
  for (let prefix = path; prefix !== '/'; prefix = dirname(prefix)) {
    const installation = installationAt(prefix);
    const part = path.slice(prefix.length + 1).split('/')[0] ?? '';
    if (installation && (part === '' || installation.parts?.includes(part))) return installation;
  }
  // The outermost one, since pnpm keeps the real packages deep inside it.
  const modules = /^.*?\/node_modules(?=\/|$)/s.exec(path)?.[0];
  return modules && lstatOf(modules)?.isDirectory() ? { prefix: modules } : undefined;
}

function installationAt(prefix: string): Installation | undefined {
  const parts = new Set(KINDS.filter((kind) => kind.matches(prefix)).flatMap((kind) => kind.parts));
  if (parts.size === 0) return undefined;
  // ~/.local/share holds the user's own data.
  if (basename(prefix) === '.local') parts.delete('share');
  return { prefix, parts: [...parts].filter((part) => lstatOf(join(prefix, part))) };
}

function hasPythonLibrary(prefix: string): boolean {
  return pythonLibraries(prefix).some(has('os.py'));
}

/** The `lib/python3.x` folders of a prefix. */
function pythonLibraries(prefix: string): string[] {
  return namesIn(join(prefix, 'lib'))
    .filter((name) => /^(python|pypy)\d/.test(name))
    .map((name) => join(prefix, 'lib', name));
}

export function packageFolders(prefix: string): string[] {
  return pythonLibraries(prefix)
    .flatMap((library) => [join(library, 'site-packages'), join(library, 'dist-packages')])
    .filter((folder) => existsSync(folder));
}
