import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { PATHS } from '../../common/layout.js';
import { isWithin, packagePath } from '../../common/paths.js';
import { Caches } from './caches.js';
import { baseEnvironment } from '../process/environment.js';
import { sharedEtc, writeEtc } from './etc.js';
import { lstatOf, type Link } from './files.js';
import { targetOwner, type Owner } from '../identity.js';
import { SCRATCH } from '../worker/launchers.js';
import { buildLayer, isPublic, type Depth } from './layer.js';
import { LIMITS } from '../limits.js';
import { bind, MOUNT, mountAllCommand, mountCommand, mountsWithin, type Mount } from './mounts.js';
import { seccompFilter } from '../process/seccomp.js';
import type { Shell } from '../shell.js';
import { discoverToolchains } from '../toolchains/discover.js';
import type { Installation } from '../toolchains/installations.js';
import { pathsOf } from '../toolchains/view.js';
import type { SandboxSpec } from '../types.js';

/** A read-only copy of `/`, with only what sandboxes see of the host, and the synthetic /etc. */
export const SHOWN = join(SCRATCH, 'shown');
export const SECCOMP_FILTER = join(SCRATCH, 'seccomp');
const LAB_PLACES = ['/tmp', '/var/tmp', ...Object.values(PATHS)];
const READ_ONLY = 'ro,nosuid,nodev';
const WHITEOUT = join(SCRATCH, 'whiteout');

/** What a worker prepares once, so that each sandbox costs only a few mounts. */
export interface SandboxBase {
  shell: Shell;
  owner: Owner;
  repository: string;
  /** The layers of the repository's overlay, topmost first. */
  layers: string[];
  /** The paths that each sandbox takes from SHOWN. None lies within another. */
  shown: string[];
  links: Link[];
  bundles: string[];
  env: Record<string, string>;
  caches: Caches;
}

export async function prepareBase(
  spec: SandboxSpec,
  shell: Shell,
  copyRepository: boolean,
): Promise<SandboxBase> {
  const owner = targetOwner();
  const options = `size=${LIMITS.scratchBytes},nr_inodes=0,mode=755`;
  const space = { source: 'scratch', target: SCRATCH, type: 'tmpfs', options };
  await shell.run(mountCommand(space), ['mknod', WHITEOUT, 'c', '0', '0']);
  writeFileSync(SECCOMP_FILTER, seccompFilter());

  const { repository } = spec;
  const layer = join(SCRATCH, 'layer');
  const depth = copyRepository ? 'everything' : depthFor(repository, owner);
  const environments = buildLayer({ source: repository, layer, owner, depth, whiteout: WHITEOUT });
  const toolchains = discoverToolchains(spec, environments);

  const mounts = new HostMounts(owner);
  const layers = depth === 'everything' ? [layer] : [layer, mounts.alias(repository)];
  writeEtc(SHOWN, spec.authority);
  for (const path of sharedEtc()) mounts.show(realpathSync(path), path);
  mounts.show(realpathSync(packagePath('dist')), PATHS.guest);
  for (const path of outermost(toolchains.installations.flatMap(pathsOf))) mounts.show(path, path);

  const shown = outermost([
    '/etc',
    PATHS.guest,
    ...toolchains.installations.flatMap((each) => rootsOf(each, repository)),
  ]);
  const links = placeLinks(toolchains.links, shown);
  await mounts.apply(shell);
  const { bundles } = toolchains;
  return {
    shell,
    owner,
    repository,
    layers,
    shown,
    links,
    bundles,
    env: baseEnvironment(toolchains),
    caches: new Caches(repository, owner),
  };
}

function depthFor(repository: string, owner: Owner): Depth {
  // An overlay does not look into mounts, and an ordinary user cannot even make one over them.
  if (mountsWithin(repository).some(({ path }) => path !== repository)) return 'everything';
  // Root's `nobody` also stands for every user that this namespace does not know.
  return owner.uid === 0 && statSync(repository).uid === 0 ? 'masks' : 'ownership';
}

/** One mount brings a prefix's parts along, unless the prefix also holds places that are written. */
function rootsOf(installation: Installation, repository: string): string[] {
  const isShared = [repository, ...LAB_PLACES].some((path) => isWithin(installation.prefix, path));
  if (!isShared) return [installation.prefix];
  // A mount would follow a part that is a symlink, to wherever it leads on the host.
  return pathsOf(installation).filter((path) => !lstatOf(path)?.isSymbolicLink());
}

function outermost(paths: string[]): string[] {
  const distinct = [...new Set(paths)];
  return distinct.filter(
    (path) => !distinct.some((other) => other !== path && isWithin(other, path)),
  );
}

/** Makes the links that lie in read-only places, and returns the rest for each sandbox to make. */
function placeLinks(links: Link[], shown: string[]): Link[] {
  const isReadOnly = ({ path }: Link): boolean => shown.some((root) => isWithin(root, path));
  for (const { path, target } of links.filter(isReadOnly)) {
    mkdirSync(dirname(SHOWN + path), { recursive: true });
    symlinkSync(target, SHOWN + path);
  }
  const isInTheWay = ({ path }: Link): boolean => LAB_PLACES.some((place) => isWithin(path, place));
  return links.filter((link) => !isReadOnly(link) && !isInTheWay(link));
}

export function makeMountPoint(path: string, isFolder: boolean): void {
  mkdirSync(isFolder ? path : dirname(path), { recursive: true });
  if (!isFolder && !existsSync(path)) writeFileSync(path, '');
}

class HostMounts {
  private readonly mounts: Mount[] = [];

  constructor(private readonly owner: Owner) {}

  /** A second name for a host folder, free of the commas and colons that overlay options reserve. */
  alias(folder: string): string {
    const alias = join(SCRATCH, `alias-${this.mounts.length}`);
    mkdirSync(alias);
    this.mounts.push(bind(folder, alias));
    return alias;
  }

  show(source: string, path: string): void {
    const stats = lstatOf(source);
    if (!stats) return;
    const target = SHOWN + path;
    makeMountPoint(stats.isSymbolicLink() ? dirname(target) : target, !stats.isFile());
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else if (this.owner.uid === 0 || isPublic(stats)) this.mounts.push(bind(source, target));
    else if (stats.isFile()) copyForAll(source, target);
    else this.showPrivate(source, target);
  }

  /** Root installed it with a strict umask, and the target is not root. */
  private showPrivate(source: string, target: string): void {
    const layer = join(SCRATCH, `layer-${this.mounts.length}`);
    const { owner } = this;
    buildLayer({ source, layer, owner, depth: 'ownership', whiteout: WHITEOUT, installed: true });
    const options = `lowerdir=${layer}:${this.alias(source)}`;
    this.mounts.push({ source: 'toolchain', target, type: 'overlay', options });
  }

  async apply(shell: Shell): Promise<void> {
    const mounts = [...this.mounts, bind(SHOWN, SHOWN)].map((mount) => ({
      ...mount,
      options: `${mount.options},${READ_ONLY}`,
    }));
    await shell.run(mountAllCommand(join(SCRATCH, 'fstab'), mounts));
    // `ro` does not reach the mounts that a recursive bind brings along.
    const writable = mountsWithin(SHOWN).filter((mount) => mount.writable);
    await shell.run(
      ...writable.map(({ path }) => [...MOUNT, '-o', `remount,bind,${READ_ONLY}`, path]),
    );
  }
}

function copyForAll(source: string, target: string): void {
  copyFileSync(source, target);
  chmodSync(target, 0o755);
}
