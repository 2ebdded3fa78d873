import { existsSync, lstatSync, statSync } from 'node:fs';
import { dirname, isAbsolute, normalize, relative, resolve } from 'node:path';
import { fixedPlaceholders, PATHS } from '../common/layout.js';
import { isWithin } from '../common/paths.js';
import { DEFAULT_SESSION, expand } from '../common/placeholders.js';
import type { Complaint } from './reader/document.js';
import { type Path, quoted } from './reader/problems.js';
import { isInRepository, realPath, repositoryOf } from './repository.js';

/** Resolves the paths in a config, and complains of each that leaves its place. */
export class Places {
  readonly complaints: Complaint[] = [];
  readonly repository: string;
  readonly workspace: string;
  private readonly folder: string;

  constructor(
    configFile: string,
    workspace: string | undefined,
    /** The values of further placeholders. */
    private readonly values: Record<string, string> = {},
  ) {
    this.repository = repositoryOf(configFile);
    this.folder = realPath(dirname(configFile));
    this.workspace = this.findWorkspace(workspace);
  }

  /** Fills in the placeholders that hold for the whole run. */
  expand<T>(value: T): T {
    return expand(value, { ...fixedPlaceholders(this.repository, this.workspace), ...this.values });
  }

  /** For a path that is only ever opened inside the sandbox. */
  absolute(written: string): string {
    return resolve(this.folder, written);
  }

  /** The real path of something that must exist in the repository. */
  existing(path: Path, written: string, kind?: 'file' | 'folder'): string {
    const real = this.inRepository(path, written);
    if (!isInRepository(this.repository, real)) return real;
    if (!existsSync(real)) {
      this.complain(path, `${quoted(written)} does not exist. Paths are relative to this file.`);
    } else if (kind && statSync(real).isDirectory() !== (kind === 'folder')) {
      this.complain(path, `${quoted(written)} is not a ${kind}. Name one.`);
    }
    return real;
  }

  /** A file in the repository that Seamgate writes on the host, where no symlink may lead it. */
  output(path: Path, written: string): string {
    const real = this.inRepository(path, written);
    if (isInRepository(this.repository, real) && real !== this.absolute(written)) {
      this.complain(path, `${quoted(written)} goes through a symlink. Name the real place.`);
    }
    return real;
  }

  /** A glob over the repository's files, made relative to the repository. */
  glob(path: Path, written: string): string {
    return relative(this.repository, this.inRepository(path, written)) || '.';
  }

  /** The workspace and the home exist only in the sandbox. */
  cwd(template: string): string {
    const written = expand(template, { session: DEFAULT_SESSION });
    const path = resolve(this.folder, written);
    const isSynthetic = [this.workspace, PATHS.home].some(
      (place) => path === place || (isWithin(place, path) && !isWithin(this.repository, path)),
    );
    return isSynthetic ? path : this.existing(['target', 'cwd'], written, 'folder');
  }

  workspaceFiles(files: Record<string, string>): Record<string, string> {
    const placed = new Map<string, string>();
    for (const [written, content] of Object.entries(files)) {
      const name = normalize(this.expand(written));
      const inside = isWithin(this.workspace, name) ? name.slice(this.workspace.length + 1) : name;
      const problem =
        fileNameProblem(inside) ?? (placed.has(inside) ? 'It is given twice.' : undefined);
      if (problem) this.complain(['workspace', 'files', written], problem);
      placed.set(inside, this.expand(content));
    }
    for (const name of placed.keys()) {
      const parent = parentsOf(name).find((each) => placed.has(each));
      if (parent)
        this.complain(
          ['workspace', 'files', name],
          `${quoted(parent)} is a file, so it cannot hold this one.`,
        );
    }
    return Object.fromEntries(placed);
  }

  complain(path: Path, message: string): void {
    this.complaints.push({ path, message });
  }

  private findWorkspace(written: string | undefined): string {
    if (written === undefined) return PATHS.workspace;
    const expanded = expand(written, {
      ...fixedPlaceholders(this.repository, PATHS.workspace),
      session: DEFAULT_SESSION,
    });
    const path = resolve(this.folder, expanded);
    if (path === PATHS.workspace || isWithin(PATHS.home, dirname(path))) return path;
    const real = this.inRepository(['workspace', 'path'], expanded, ' or beneath {{home}}');
    if (isInRepository(this.repository, real) && existsSync(real)) {
      this.existing(['workspace', 'path'], expanded, 'folder');
    }
    return real;
  }

  private inRepository(path: Path, written: string, orElse = ''): string {
    const real = realPath(resolve(this.folder, written));
    if (/^~(\/|$)/.test(written)) {
      this.complain(path, '"~" means something only to a shell. Did you mean {{home}}?');
    } else if (written.includes('\\') && !existsSync(real)) {
      this.complain(path, 'Write paths with / between their parts.');
    } else if (!isInRepository(this.repository, real) || isDanglingLink(real)) {
      const problem = `${quoted(written)} leads outside the repository's files.`;
      this.complain(path, `${problem} Name a path inside the repository${orElse}.`);
    }
    return real;
  }
}

/** Where a link that leads nowhere today would lead in the sandbox cannot be checked. */
function isDanglingLink(path: string): boolean {
  if (existsSync(path)) return false;
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return isDanglingLink(dirname(path));
  }
}

function fileNameProblem(name: string): string | undefined {
  const parts = name.split('/');
  if (isAbsolute(name) || parts.includes('..')) {
    return 'This file would lie outside the workspace. Give a relative path with no "..".';
  }
  if (name === '.' || parts.includes('')) return 'This names a folder. Name a file in it.';
  if (parts.includes('.git'))
    return 'Files cannot go into .git. Set workspace.git to get a repository.';
  if (name.length > 1024 || parts.some((part) => Buffer.byteLength(part) > 255)) {
    return 'This name is too long for a file. Shorten it.';
  }
  return undefined;
}

function parentsOf(name: string): string[] {
  return [...name.slice(0, 1024).matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}
