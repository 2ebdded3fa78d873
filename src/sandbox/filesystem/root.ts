import {
  chmodSync,
  existsSync,
  lchownSync,
  mkdirSync,
  rmdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '../../common/errors.js';
import { PATHS } from '../../common/layout.js';
import { isWithin } from '../../common/paths.js';
import { lstatOf } from './files.js';
import { LIMITS } from '../limits.js';
import { bind, mountAllCommand, mountCommand, UNMOUNT, type Mount } from './mounts.js';
import { makeMountPoint, SHOWN, type SandboxBase } from './base.js';

const WRITABLE = [
  PATHS.workspace,
  PATHS.home,
  PATHS.marks,
  PATHS.props,
  PATHS.stubs,
  dirname(PATHS.sites),
  '/tmp',
  '/var/tmp',
];

/** Container images keep projects here, and they are no part of the system. */
const SOURCE_FOLDERS = ['/usr/src', '/usr/local/src'];

/** The lab tells a read from a bare open by the access time. */
const FLAGS = 'strictatime,nosuid,nodev';

/**
 * One sandbox's files. Everything is mounted here, before any target has run: bwrap would follow the
 * symlinks that an earlier command left on the way to a mount point.
 */
export class Root {
  readonly path: string;
  readonly privateFolder: string;
  readonly sharedMemory: string;
  /** What the target has changed in the repository. */
  readonly changes: string;
  /** Node's compile cache: this sandbox's own, and the worker's if it has one yet. */
  readonly nodeCache: string;
  readonly keptNodeCache: string | undefined;
  private readonly made = new Set<string>();

  constructor(
    private readonly base: SandboxBase,
    private readonly folder: string,
  ) {
    this.path = join(folder, 'root');
    this.privateFolder = join(folder, 'private');
    this.sharedMemory = join(folder, 'shm');
    this.changes = join(folder, 'upper');
    this.nodeCache = join(folder, 'node-cache');
    this.keptNodeCache = base.caches.nodeCache;
    this.made.add(folder);
  }

  async mount(): Promise<void> {
    const { shell, links } = this.base;
    const options = `size=${LIMITS.diskBytes},nr_inodes=${LIMITS.files},mode=755,${FLAGS}`;
    mkdirSync(this.folder);
    await shell.run(
      mountCommand({ source: 'sandbox', target: this.folder, type: 'tmpfs', options }),
    );
    mkdirSync(this.privateFolder, { mode: 0o700 });
    for (const path of [this.sharedMemory, this.nodeCache]) this.makeFolder(path);
    for (const path of ['/proc', '/dev']) this.makeFolder(this.path + path);
    for (const { path, target } of links) {
      this.makeFolder(dirname(this.path + path));
      symlinkSync(target, this.path + path);
    }
    const mounts = [...this.hostMounts(), ...this.repositoryMounts()];
    await shell.run(mountAllCommand(join(this.folder, 'fstab'), mounts));
    for (const path of WRITABLE) this.makeFolder(this.path + path);
    for (const path of ['/tmp', '/var/tmp']) chmodSync(this.path + path, 0o1777);
  }

  /** An empty file that the target can write once it is bound in, and cannot replace. */
  makeLog(name: string): string {
    const path = join(this.folder, name);
    try {
      writeFileSync(path, '');
      lchownSync(path, this.base.owner.uid, this.base.owner.gid);
    } catch {
      // An earlier command has filled the file system. This one goes without the log.
    }
    return path;
  }

  /** The kernel frees the files, so nothing that the target left has to be walked. */
  async unmount(): Promise<void> {
    await this.base.shell.run([...UNMOUNT, this.folder]);
    rmdirSync(this.folder);
  }

  private hostMounts(): Mount[] {
    const { shown, repository } = this.base;
    const mounts = shown.map((path) => {
      this.makeFolder(dirname(this.path + path));
      makeMountPoint(this.path + path, statSync(SHOWN + path).isDirectory());
      return bind(SHOWN + path, this.path + path);
    });
    for (const path of SOURCE_FOLDERS.filter((each) => existsSync(SHOWN + each))) {
      const cover = join(this.folder, `cover-${mounts.length}`);
      this.makeFolder(isWithin(path, repository) ? cover + repository.slice(path.length) : cover);
      mounts.push(bind(cover, this.path + path));
    }
    return mounts;
  }

  private repositoryMounts(): Mount[] {
    const { repository, bundles, caches } = this.base;
    const layers = [...caches.layers, ...this.base.layers];
    const [target, upper, work] = [this.path + repository, this.changes, join(this.folder, 'work')];
    this.makeFolder(target);
    this.makeFolder(upper);
    mkdirSync(work);
    const options = `lowerdir=${layers.join(':')},upperdir=${upper},workdir=${work},userxattr,${FLAGS}`;
    return [
      { source: 'repository', target, type: 'overlay', options },
      ...bundles.map((path) => bind(SHOWN + PATHS.authority, this.path + path)),
    ];
  }

  /** The target owns every folder, so that a write outside its scope can happen and be seen. */
  private makeFolder(path: string): void {
    if (this.made.has(path)) return;
    this.makeFolder(dirname(path));
    this.made.add(path);
    const existing = lstatOf(path);
    if (existing?.isDirectory()) return;
    // The worker would follow a symlink from the repository out to the host.
    if (existing) {
      throw new UsageError(
        `The sandbox needs ${path.slice(this.path.length)} to be a folder. Move the project to a folder of its own.`,
      );
    }
    mkdirSync(path);
    lchownSync(path, this.base.owner.uid, this.base.owner.gid);
  }
}
