/** The text of the code that a command runs. It only suggests what to try. */
import { join, relative } from 'node:path';
import { isWithin } from '../common/paths.js';
import { isAside } from './definitions.js';
import { installedPackages } from './installed.js';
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
  const installed = installedPackages(project, command)
    .flatMap(({ code }) => code)
    .flatMap((root) => (root.endsWith('.py') ? [root] : codeIn(project, root)));
  const paths = new Set([...namedFiles(command), ...installed, ...own]);
  return [...paths]
    .slice(0, MOST_FILES)
    .map((path) => project.text(path))
    .join('\n');
}

/** Of the installed package with this name, if there is one. */
export function librarySource(project: Project, name: string): string {
  const folders = [project.sitePackages(), project.nearest('node_modules')];
  return folders
    .flatMap((folder) => (folder ? codeIn(project, join(folder, name)) : []))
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

function codeIn(project: Project, folder: string): string[] {
  return project.tree
    .sourcesIn(join(project.folder, folder))
    .filter((path) => CODE.test(path) && !isAside(path))
    .map((path) => join(folder, path));
}
