/** The installed package that a command starts, if it starts one. Paths are relative to the project's folder. */
import { join, relative } from 'node:path';
import { isAside } from './definitions.js';
import type { Project } from './project.js';

export interface InstalledPackage {
  /** Its folders, and its modules that are single files. */
  code: string[];
  readme: string;
}

const NODE_PACKAGE = /^(.*node_modules\/)((?:@[^/]+\/)?[^./][^/]*)\//;
/** A server is often a thin program around its makers' package of tools. */
const HOLDS_TOOLS = /^(?!@modelcontextprotocol\/)@.*\/.*(mcp|tool)/;

export function installedPackages(project: Project, command: string[]): InstalledPackage[] {
  return [...nodePackages(project, command), ...pythonPackages(project, command)];
}

function nodePackages(project: Project, command: string[]): InstalledPackage[] {
  // A program that is given a script, as tsx is, only runs it.
  const isRunner = command.some((word) => /\.[cm]?[jt]sx?$/.test(word));
  const paths = isRunner
    ? command.slice(1)
    : command.map((word) => programOf(project, word, command));
  return paths.flatMap((path) => {
    const [, modules, name = ''] = NODE_PACKAGE.exec(path) ?? [];
    if (modules === undefined) return [];
    const folder = modules + name;
    const siblings = Object.keys(Object(project.json(`${folder}/package.json`).dependencies))
      .filter((other) => HOLDS_TOOLS.test(other) && other.split('/')[0] === name.split('/')[0])
      .map((other) => modules + other);
    return { code: [folder, ...siblings], readme: `${folder}/README.md` };
  });
}

/** A file of the package that the word stands for: as a link in `.bin`, or as a name that npx is given. */
function programOf(project: Project, word: string, [program]: string[]): string {
  if (program === 'npx')
    return project.nearest(`node_modules/${word.replace(/(?<=.)@.*/, '')}/package.json`) ?? word;
  const file = word.includes('node_modules/.bin/') && project.tree.read(join(project.folder, word));
  return file ? relative(project.folder, join(project.repository, file.path)) : word;
}

/** A distribution may have several top-level modules, and a name that is none of theirs. */
function pythonPackages(project: Project, command: string[]): InstalledPackage[] {
  const [program = ''] = command;
  const packages = project.sitePackages();
  const script = packages && !/python[\d.]*$/.test(program) ? project.text(program) : '';
  const module = (/^from (\w+)/m.exec(script) ?? / -m (\w+)/.exec(command.join(' ')))?.[1];
  if (!packages || !module) return [];
  for (const name of project.list(packages).filter((each) => each.endsWith('.dist-info'))) {
    const record = project.text(join(packages, name, 'RECORD'));
    const modules = new Set(record.match(/^\w+(?:\.py(?=,)|(?=\/.*\.py,))/gm));
    if (!modules.has(module) && !modules.has(`${module}.py`)) continue;
    const code = [...modules]
      .filter((each) => !isAside(`${each}/`))
      .map((each) => join(packages, each));
    return [{ code, readme: join(packages, name, 'METADATA') }];
  }
  // No installer has recorded it.
  return [{ code: [join(packages, module)], readme: join(packages, module, 'README.md') }];
}
