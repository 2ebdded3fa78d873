import {
  chmodSync,
  copyFileSync,
  lchownSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import { codeOf, IncompleteError } from '../../common/errors.js';
import { lstatOf } from './files.js';
import type { Owner } from '../identity.js';
import { LIMITS, mebibytes } from '../limits.js';

/**
 * How much of a folder its layer repeats.
 * - `masks`: nothing; the target already owns the folder.
 * - `ownership`: every folder and the ordinary files, so that the target owns them.
 * - `everything`: all of it, for a folder that cannot be part of an overlay.
 */
export type Depth = 'masks' | 'ownership' | 'everything';

export interface LayerSpec {
  source: string;
  layer: string;
  owner: Owner;
  depth: Depth;
  /** An overlay whiteout on the layer's file system, to link to. */
  whiteout: string;
  /** The whole source is installed software: nothing in it is hidden or has to be writable. */
  installed?: boolean;
}

interface Folder {
  /** From the source, with a leading slash. One character for each byte: names need not be UTF-8. */
  path: string;
  installed: boolean;
}

const MAY_HOLD_SECRETS = /^(\.git|\.env.*|\.npmrc)$/s;
/** What projects commit in place of their secrets, such as .env.example or .env.local.sample. */
const ENV_TEMPLATE = /^\.env.*[._-](example|sample|template|tmpl|tpl|dist|defaults|schema)$/i;
const DEPENDENCIES = new Set(['node_modules', 'site-packages']);
const PROGRAM = /\/(node_modules|site-packages)\/.*\/bin\/[^/.]+$/;
const LARGEST_WRITABLE_PROGRAM = 1024 * 1024;

export function isPublic(stats: Stats): boolean {
  const needed = stats.mode & 0o100 ? 0o005 : 0o004;
  return (stats.mode & needed) === needed;
}

/** Builds the overlay layer that lies over `source`. Returns the virtual environments that it met. */
export function buildLayer(spec: LayerSpec): string[] {
  try {
    return new LayerBuilder(spec).build();
  } catch (error) {
    if (codeOf(error) !== 'ENOSPC') throw error;
    throw new IncompleteError(
      `The sandbox needs a copy of more than ${mebibytes(LIMITS.scratchBytes)} of ${spec.source}. ` +
        'Make its files readable by all users, and move any mount out of it.',
    );
  }
}

function isHidden(entry: Dirent): boolean {
  return MAY_HOLD_SECRETS.test(entry.name) && !(entry.isFile() && ENV_TEMPLATE.test(entry.name));
}

function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/'));
}

class LayerBuilder {
  private readonly made = new Set<string>();
  private readonly environments: string[] = [];
  private budget: number = LIMITS.writableCopyBytes;

  constructor(private readonly spec: LayerSpec) {}

  build(): string[] {
    this.makeFolder('');
    // Breadth first, so that the budget goes to the files nearest the top.
    const queue: Folder[] = [{ path: '', installed: this.spec.installed ?? false }];
    for (const folder of queue) this.visit(folder, queue);
    return this.environments;
  }

  private visit(folder: Folder, queue: Folder[]): void {
    const { depth } = this.spec;
    if (depth === 'masks' && folder.installed) return;
    const entries = this.list(folder.path);
    // What could not be searched for secrets is not shown.
    if (!entries) return this.hide(folder.path);
    const isEnvironment = entries.some(({ name }) => name === 'pyvenv.cfg');
    if (isEnvironment) this.environments.push(this.source(folder.path).toString());
    const installed = folder.installed || (isEnvironment && folder.path !== '');
    if (depth !== 'masks') this.makeFolder(folder.path);
    else if (installed) return;
    // Installers give files the same access as their folder, which saves a look at each of them.
    const skipFiles =
      depth === 'masks' || (depth === 'ownership' && installed && this.isOpen(folder.path));
    for (const entry of entries) {
      const path = `${folder.path}/${entry.name}`;
      if (!installed && isHidden(entry)) this.hide(path);
      else if (entry.isDirectory()) {
        queue.push({ path, installed: installed || DEPENDENCIES.has(entry.name) });
      } else if (!skipFiles || (depth !== 'masks' && PROGRAM.test(path)))
        this.repeat(path, installed);
    }
  }

  private isOpen(path: string): boolean {
    const stats = lstatOf(this.source(path));
    return stats !== undefined && isPublic(stats);
  }

  private list(path: string): Dirent[] | undefined {
    try {
      return readdirSync(this.source(path), { withFileTypes: true, encoding: 'latin1' });
    } catch (error) {
      if (path === '') throw error;
      return undefined;
    }
  }

  private hide(path: string): void {
    if (this.spec.depth === 'everything') return;
    this.makeFolder(parentOf(path));
    linkSync(this.spec.whiteout, this.copy(path));
  }

  private makeFolder(path: string): void {
    if (this.made.has(path)) return;
    if (path !== '') this.makeFolder(parentOf(path));
    this.made.add(path);
    const copy = this.copy(path);
    mkdirSync(copy);
    lchownSync(copy, this.spec.owner.uid, this.spec.owner.gid);
  }

  private repeat(path: string, installed: boolean): void {
    const [source, copy] = [this.source(path), this.copy(path)];
    const stats = lstatOf(source);
    try {
      if (stats?.isSymbolicLink()) symlinkSync(readlinkSync(source, 'buffer'), copy);
      else if (stats?.isFile() && this.needsCopy(path, stats, installed)) {
        copyFileSync(source, copy);
        chmodSync(copy, stats.mode & 0o777);
        // Compilers and Python's byte code caches go by these times.
        utimesSync(copy, stats.atimeMs / 1000, stats.mtimeMs / 1000);
      } else return;
      lchownSync(copy, this.spec.owner.uid, this.spec.owner.gid);
    } catch (error) {
      // A file may vanish meanwhile, or be closed to the user who runs the gate.
      if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'EACCES') throw error;
    }
  }

  private needsCopy(path: string, stats: Stats, installed: boolean): boolean {
    if (this.spec.depth === 'everything' || !isPublic(stats)) return true;
    // Its launcher will make it executable, which only its owner may do.
    if (PROGRAM.test(path) && (stats.mode & 0o100) === 0) return true;
    const isBinary = (stats.mode & 0o100) !== 0 && stats.size > LARGEST_WRITABLE_PROGRAM;
    if (installed || isBinary || stats.size > this.budget / 2) return false;
    this.budget -= stats.size;
    return true;
  }

  private source(path: string): Buffer {
    return Buffer.concat([Buffer.from(this.spec.source), Buffer.from(path, 'latin1')]);
  }

  private copy(path: string): Buffer {
    return Buffer.from(this.spec.layer + path, 'latin1');
  }
}
