import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  type Stats,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { posix } from 'node:path';
import { codeOf } from '../../common/errors.js';

const { O_CREAT, O_DIRECTORY, O_EXCL, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const FOLDER = O_RDONLY | O_DIRECTORY | O_NOFOLLOW;

/**
 * The sandbox's files, as the worker may touch them. The target can swap any folder for a symlink
 * at any moment, so each path is walked one descriptor at a time and no link is ever followed.
 */
export class Tree {
  constructor(
    private readonly root: string,
    private readonly owner: { uid: number; gid: number },
  ) {}

  /** Opens a folder, making it and its parents where they are missing. The caller closes it. */
  makeFolder(path: string): number {
    return this.walk(path, true);
  }

  /** Replaces whatever is at `path` with a new file, and returns it open. The caller closes it. */
  makeFile(path: string, content: string | Buffer, mode = 0o644): number {
    return this.inParent(path, true, (entry) => {
      if (lstatSync(entry, { throwIfNoEntry: false })) unlinkSync(entry);
      const file = openSync(entry, O_WRONLY | O_CREAT | O_EXCL | O_NOFOLLOW);
      try {
        fchmodSync(file, mode);
        fchownSync(file, this.owner.uid, this.owner.gid);
        writeFileSync(file, content);
        return file;
      } catch (error) {
        closeSync(file);
        throw error;
      }
    });
  }

  write(path: string, content: string | Buffer, mode?: number): void {
    closeSync(this.makeFile(path, content, mode));
  }

  /** Does nothing if the target has removed it, or put a folder in its place. */
  removeFile(path: string): void {
    attempt(() => this.inParent(path, false, (entry) => unlinkSync(entry)));
  }

  symlink(path: string, to: string): void {
    this.inParent(path, true, (entry) => {
      symlinkSync(to, entry);
      lchownSync(entry, this.owner.uid, this.owner.gid);
    });
  }

  stat(path: string): Stats | undefined {
    return attempt(() =>
      this.inParent(path, false, (entry) => lstatSync(entry, { throwIfNoEntry: false })),
    );
  }

  /**
   * Text that differs once the entry has been changed, moved or removed. Unlike the rest, this follows
   * links on the way, for speed. It tells nothing but whether to look properly.
   */
  version(path: string): string {
    const stats = attempt(() => lstatSync(this.root + path));
    return [stats?.dev, stats?.ino, stats?.mode, stats?.isFile() && stats.ctimeMs].join();
  }

  /** The last `limit` bytes of a regular file. */
  readEnd(path: string, limit: number): Buffer | undefined {
    return attempt(() =>
      this.inParent(path, false, (entry) => {
        const file = openSync(entry, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | constants.O_NOATIME);
        try {
          const stats = fstatSync(file);
          if (!stats.isFile()) return undefined;
          const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit));
          return bytes.subarray(
            0,
            readSync(file, bytes, 0, bytes.length, stats.size - bytes.length),
          );
        } finally {
          closeSync(file);
        }
      }),
    );
  }

  list(path: string): string[] {
    const folder = attempt(() => this.walk(path, false));
    if (folder === undefined) return [];
    try {
      return readdirSync(entryOf(folder, '.'));
    } finally {
      closeSync(folder);
    }
  }

  private inParent<T>(path: string, create: boolean, use: (entry: string) => T): T {
    const normal = posix.resolve('/', path);
    const parent = this.walk(posix.dirname(normal), create);
    try {
      return use(entryOf(parent, posix.basename(normal)));
    } finally {
      closeSync(parent);
    }
  }

  private walk(path: string, create: boolean): number {
    let folder = openSync(this.root, FOLDER);
    for (const name of posix.resolve('/', path).split('/').filter(Boolean)) {
      const parent = folder;
      try {
        folder = this.enter(entryOf(parent, name), create);
      } finally {
        closeSync(parent);
      }
    }
    return folder;
  }

  private enter(entry: string, create: boolean): number {
    try {
      return openSync(entry, FOLDER);
    } catch (error) {
      if (!create || codeOf(error) !== 'ENOENT') throw error;
    }
    mkdirSync(entry);
    const folder = openSync(entry, FOLDER);
    fchownSync(folder, this.owner.uid, this.owner.gid);
    return folder;
  }
}

/** Node has no openat(); this is its equivalent. */
function entryOf(folder: number, name: string): string {
  return `/proc/self/fd/${folder}/${name}`;
}

/** Whatever the target has made of a path, a failure to look there means "nothing there". */
function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return undefined;
  }
}
