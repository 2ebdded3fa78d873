/** The text of the code that a command runs. It only suggests what to try. */
import { join, relative } from 'node:path';
import { isWithin } from '../common/paths.js';
import { isAside } from './definitions.js';
import type { Project } from './project.js';

const MOST_FILES = 400;
const CODE = /\.([cm]?js|py)$/;

/** The files that the command names come first. */
export function sourceOf(project: Project, command: string[]): string {
  const folder = relative(project.repository, project.folder);
  const own = project.tree
    .sources()
    .filter((path) => isWithin(project.folder, join(project.repository, path)))
    .map((path) => relative(folder, path))
    .filter((path) => !isAside(path));
  const installed = installedFolders(project, command).flatMap((root) =>
    project.tree
      .sourcesIn(join(project.folder, root))
      .filter((path) => CODE.test(path) && !isAside(path))
      .map((path) => join(root, path)),
  );
  const paths = new Set([...namedFiles(command), ...installed, ...own]);
  return [...paths]
    .slice(0, MOST_FILES)
    .map((path) => project.text(path))
    .join('\n');
}

/** The words that may be files, with `app.main:api` as `app/main.py`. */
export function namedFiles(command: string[]): string[] {
  return command.slice(1).map((word) => {
    const module = /^([\w.]+):\w+$/.exec(word)?.[1];
    return module ? `${module.replaceAll('.', '/')}.py` : word;
  });
}

/** The installed package that the command starts, if it starts one. */
export function installedFolders(project: Project, command: string[]): string[] {
  const fromNode = command
    .slice(1)
    .flatMap((word) => /^(.*node_modules\/(?:@[^/]+\/)?[^./][^/]*)\//.exec(word)?.[1] ?? []);
  const [program = ''] = command;
  const packages = project.sitePackages();
  const script = packages && !/python[\d.]*$/.test(program) ? project.text(program) : '';
  const module = (/^from (\w+)/m.exec(script) ?? / -m (\w+)/.exec(command.join(' ')))?.[1];
  return [...fromNode, ...(packages && module ? [join(packages, module)] : [])];
}
