import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { isWithin } from '../../common/paths.js';
import { follow, headOf, lstatOf, namesIn, shebangOf, type Link } from '../filesystem/files.js';
import { absoluteFolders, findProgram, isProgram, SYSTEM_PATH } from '../programs.js';
import type { SandboxSpec } from '../types.js';
import { packageFolders, type Installation } from './installations.js';
import { behindShims } from './shims.js';
import { HostView, isFolder } from './view.js';

export interface Toolchains {
  installations: Installation[];
  links: Link[];
  path: string[];
  env: Record<string, string>;
  /** Each certifi package's own list of authorities. */
  bundles: string[];
}

/** Programs that targets start without the config naming them. */
const COMMON_PROGRAMS =
  'node npm npx pnpm yarn bun deno python python3 uv uvx git go java ruby rg'.split(' ');
const MAX_WORDS = 500;
const MAX_MANIFEST_BYTES = 1024 * 1024;

/** Finds what the commands need of the host. It reads files, and runs nothing. */
export function discoverToolchains(spec: SandboxSpec, environments: string[]): Toolchains {
  return new Discovery(spec).run(environments);
}

class Discovery {
  private readonly view: HostView;
  /** The working folder and those above it. */
  private readonly ancestors: string[] = [];
  private readonly projectFolders: string[];
  private readonly hostPath: string[];
  private readonly env: Record<string, string> = {};
  private readonly seen = new Set<string>();
  private path: string[] = [];

  constructor(private readonly spec: SandboxSpec) {
    this.view = new HostView(spec.repository);
    for (let folder = spec.cwd; folder !== '/'; folder = dirname(folder))
      this.ancestors.push(folder);
    this.projectFolders = this.ancestors.filter((folder) => isWithin(spec.repository, folder));
    this.hostPath = absoluteFolders(spec.hostEnv.PATH).flatMap((folder) =>
      basename(folder) === 'shims'
        ? behindShims(folder, this.ancestors, spec.hostEnv)
        : [resolve(folder)],
    );
  }

  run(environments: string[]): Toolchains {
    this.view.showChosenByHost(process.execPath);
    const projectPath = [...this.virtualEnvironment(), ...this.nodeModules()];
    this.path = [...projectPath, ...this.hostPath, dirname(process.execPath), ...SYSTEM_PATH];
    for (const folder of this.hostPath) this.view.showInstalled(folder);
    for (const word of [...COMMON_PROGRAMS, ...this.words()]) this.showWord(word);
    for (const environment of environments) this.showBase(environment);
    // The list grows meanwhile, and a base may itself be a virtual environment.
    for (const { prefix } of this.view.installations) this.showBase(prefix);
    const userBase = this.showUserPackages();
    this.passVariables();
    const { installations, links } = this.view;
    const prefixes = [...environments, ...installations.map(({ prefix }) => prefix), '/usr/local'];
    return {
      installations,
      links,
      path: [...new Set(this.path)].filter((folder) => this.holdsSomething(folder, links)),
      env: this.env,
      bundles: this.bundles([...prefixes, ...userBase]),
    };
  }

  /** The active environment, else the nearest one in the project. */
  private virtualEnvironment(): string[] {
    const nearby = this.projectFolders.flatMap((each) => [join(each, '.venv'), join(each, 'venv')]);
    const environment = [this.spec.hostEnv.VIRTUAL_ENV ?? '', ...nearby]
      .filter((folder) => isAbsolute(folder) && existsSync(join(folder, 'pyvenv.cfg')))
      .find((folder) => this.view.showInstalled(join(folder, 'bin')));
    if (!environment) return [];
    this.env.VIRTUAL_ENV = environment;
    return [join(environment, 'bin')];
  }

  /** Node looks for packages in every folder above the script, beyond the repository too. */
  private nodeModules(): string[] {
    const found = this.ancestors
      .map((folder) => join(folder, 'node_modules'))
      .filter((modules) => this.view.showInstalled(modules));
    for (const modules of found) this.showLinkedPackages(modules);
    return found.map((modules) => join(modules, '.bin'));
  }

  private showLinkedPackages(folder: string): void {
    for (const name of namesIn(folder)) {
      const path = join(folder, name);
      if (lstatOf(path)?.isSymbolicLink()) this.view.showInstalled(path);
      else if (name.startsWith('@')) this.showLinkedPackages(path);
    }
  }

  /** Any word may name a program: `sh -c "a | b"`, `env a`, or a script that `npm start` runs. */
  private words(): string[] {
    const manifest = headOf(join(this.spec.cwd, 'package.json'), MAX_MANIFEST_BYTES);
    const scripts = /"scripts"\s*:\s*\{([^}]*)/.exec(manifest)?.[1] ?? '';
    const whole = this.spec.commands.flat();
    const split = [...whole, scripts].flatMap((text) => text.split(/[\s;&|()"'=]+/));
    return [...new Set([...whole, ...split])].filter(Boolean).slice(0, MAX_WORDS);
  }

  private showWord(word: string): void {
    const path = word.includes('/')
      ? resolve(this.spec.cwd, word)
      : (findProgram(word, this.path) ?? join(this.spec.cwd, word));
    if (this.seen.has(path)) return;
    this.seen.add(path);
    const onHostPath = this.hostPath.includes(dirname(path)) && isProgram(path);
    const real = onHostPath ? this.view.showChosenByHost(path) : this.view.showInstalled(path);
    for (const interpreter of real ? shebangOf(real) : []) this.showWord(interpreter);
  }

  /** The Python that a virtual environment was made from. */
  private showBase(environment: string): void {
    const settings = headOf(join(environment, 'pyvenv.cfg'));
    if (!settings) return;
    this.view.showInstalled(join(environment, 'bin/python'));
    const home = /^home *= *(\/.*)$/m.exec(settings)?.[1];
    if (home) this.view.showInstalled(home.trim());
  }

  /** Where `pip install` puts packages when the system's folders are closed to it. */
  private showUserPackages(): string[] {
    const base = join(this.spec.hostEnv.HOME ?? '/', '.local');
    const shown = packageFolders(base).filter((folder) => this.view.showChosenByHost(folder));
    if (shown.length === 0) return [];
    this.env.PYTHONUSERBASE = base;
    return [base];
  }

  private passVariables(): void {
    const { HOME = '/', JAVA_HOME, LD_LIBRARY_PATH, COREPACK_HOME } = this.spec.hostEnv;
    if (JAVA_HOME && this.view.showInstalled(join(JAVA_HOME, 'bin')))
      this.env.JAVA_HOME = JAVA_HOME;
    const corepack = COREPACK_HOME ?? join(HOME, '.cache/node/corepack');
    if (isFolder(join(corepack, 'v1')) && this.view.showChosenByHost(corepack)) {
      this.env.COREPACK_HOME = corepack;
    }
    const libraries = absoluteFolders(LD_LIBRARY_PATH).filter((each) => this.view.shows(each));
    if (libraries.length > 0) this.env.LD_LIBRARY_PATH = libraries.join(':');
  }

  private holdsSomething(folder: string, links: Link[]): boolean {
    const real = follow(folder)?.path;
    if (!real) return false;
    const singles = [
      ...links.map(({ path }) => path),
      ...this.view.installations.map(({ prefix }) => prefix),
    ];
    return this.view.shows(real) || singles.some((path) => dirname(path) === real);
  }

  private bundles(prefixes: string[]): string[] {
    const found = prefixes
      .flatMap(packageFolders)
      .flatMap((folder) => follow(join(folder, 'certifi/cacert.pem'))?.path ?? [])
      .filter((path) => basename(path) === 'cacert.pem' && lstatOf(path)?.isFile());
    return [...new Set(found)].filter((path) => this.view.shows(path));
  }
}
