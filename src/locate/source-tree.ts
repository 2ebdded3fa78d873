import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Dirent,
} from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { byText } from '../common/lists.js';
import { isWithin } from '../common/paths.js';

export interface SourceFile {
  /** Relative to the repository, with symlinks resolved. */
  path: string;
  text: string;
  lines: string[];
}

const LIMITS = { fileBytes: 32 << 20, totalBytes: 256 << 20, entries: 100_000 };

const PRIVATE = /(^|\/)(\.git|\.npmrc|\.env[^/]*)(\/|$)/;
const DEPENDENCY =
  /(^|\/)(node_modules|site-packages|dist-packages|\.?venv|\.yarn|\.tox|vendor|lib\/python\d[\d.]*)(\/|$)/;
const GENERATED =
  /(^|\/)(dist|build|out|target|\.next|\.output|\.mastra)\/|\.(min|bundle)\.[cm]?js$/;
const SOURCE = /\.([cm]?[jt]sx?|py|go|rs|java|kts?|scala|cs|fs|rb|php|swift|exs?|c|cc|cpp|sh)$/;

export function isDependency(path: string): boolean {
  return DEPENDENCY.test(path);
}

/** Whether a path looks like a build's output. Such a file is seldom committed. */
export function isGenerated(path: string): boolean {
  return GENERATED.test(path);
}

/** Read access to the repository for paths that the target chose. */
export class SourceTree {
  private readonly files = new Map<string, SourceFile | undefined>();
  private listing?: string[];
  private bytesLeft = LIMITS.totalBytes;

  constructor(readonly root: string) {}

  /** A regular file that really lies in the repository, and that the sandbox does not hide. */
  read(path: string): SourceFile | undefined {
    const absolute = resolve(this.root, path);
    if (!this.files.has(absolute)) this.files.set(absolute, this.load(absolute));
    return this.files.get(absolute);
  }

  /** The repository's own source files, shallowest first. */
  sources(): string[] {
    return (this.listing ??= this.walk(this.root));
  }

  /** Those of one folder, such as an installed package, relative to it. */
  sourcesIn(folder: string): string[] {
    const real = existsSync(folder) && realpathSync.native(folder);
    return real && this.isOpen(real) ? this.walk(real) : [];
  }

  private load(absolute: string): SourceFile | undefined {
    if (!this.isOpen(absolute)) return undefined;
    try {
      const real = realpathSync.native(absolute);
      if (!this.isOpen(real)) return undefined;
      const status = statSync(real);
      if (!status.isFile() || status.size > Math.min(LIMITS.fileBytes, this.bytesLeft)) return;
      this.bytesLeft -= status.size;
      const text = readFileSync(real, 'utf8');
      const lines = text.replace(/^\uFEFF|(\r\n?|\n)$/g, '').split(/\r\n?|\n/);
      return { path: relative(this.root, real), text, lines };
    } catch {
      return undefined;
    }
  }

  private isOpen(absolute: string): boolean {
    return isWithin(this.root, absolute) && !PRIVATE.test(relative(this.root, absolute));
  }

  private walk(top: string): string[] {
    const found: string[] = [];
    const folders = [''];
    let seen = 0;
    for (const folder of folders) {
      const entries = this.entries(join(top, folder));
      if (folder !== '' && entries.some((entry) => entry.name === 'pyvenv.cfg')) continue;
      for (const entry of entries) {
        const path = join(folder, entry.name);
        if (++seen > LIMITS.entries) return found;
        if (entry.name.startsWith('.') || isDependency(path)) continue;
        if (entry.isDirectory()) folders.push(path);
        else if (entry.isFile() && SOURCE.test(path) && !path.endsWith('.d.ts')) found.push(path);
      }
    }
    return found;
  }

  private entries(folder: string): Dirent[] {
    try {
      const entries = readdirSync(folder, { withFileTypes: true });
      return entries.sort(byText(({ name }) => name));
    } catch {
      return [];
    }
  }
}
