import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isObject, stringsIn, tryParseJson, type JsonObject } from '../common/json.js';
import { repositoryOf } from '../config/repository.js';
import { SourceTree } from './source-tree.js';

const VIRTUAL_ENVIRONMENTS = ['.venv', 'venv', 'env'];

/** The folder in which the target runs. Paths are relative to it. */
export class Project {
  readonly tree: SourceTree;
  readonly manifest: JsonObject;

  /** `folder` is absolute and real. */
  constructor(
    readonly folder: string,
    readonly repository = repositoryOf(join(folder, 'seamgate.yml')),
  ) {
    this.tree = new SourceTree(this.repository);
    this.manifest = this.json('package.json');
  }

  has(path: string): boolean {
    return existsSync(join(this.folder, path));
  }

  text(path: string): string {
    return this.tree.read(join(this.folder, path))?.text.replace(/^\uFEFF/, '') ?? '';
  }

  json(path: string): JsonObject {
    const value = tryParseJson(this.text(path));
    return isObject(value) ? value : {};
  }

  script(name: string): string | undefined {
    return stringsIn(isObject(this.manifest.scripts) && this.manifest.scripts[name])[0];
  }

  /** The nearest `name` in this folder or above it in the repository, as in a monorepo. */
  nearest(name: string): string | undefined {
    const depth = relative(this.repository, this.folder).split('/').filter(Boolean).length;
    const paths = Array.from({ length: depth + 1 }, (_, up) => '../'.repeat(up) + name);
    return paths.find((path) => this.has(path));
  }

  virtualEnvironment(): string | undefined {
    const found = VIRTUAL_ENVIRONMENTS.map((name) => this.nearest(`${name}/pyvenv.cfg`));
    return found.find(Boolean)?.replace(/\/pyvenv\.cfg$/, '');
  }

  pythonProgram(name: string): string {
    const environment = this.virtualEnvironment();
    return environment ? `${environment}/bin/${name}` : name;
  }

  /** The entries of a folder, or none. */
  list(path: string): string[] {
    try {
      return readdirSync(join(this.folder, path)).sort();
    } catch {
      return [];
    }
  }

  /** Where the virtual environment keeps its packages. */
  sitePackages(): string | undefined {
    const environment = this.virtualEnvironment();
    const [python] = environment ? this.list(`${environment}/lib`) : [];
    return python && `${environment}/lib/${python}/site-packages`;
  }
}
