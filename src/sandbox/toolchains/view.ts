import { dirname, join } from 'node:path';
import { SYSTEM_FOLDERS } from '../../common/layout.js';
import { isWithin } from '../../common/paths.js';
import { follow, lstatOf, type Link } from '../filesystem/files.js';
import { installationOf, type Installation } from './installations.js';

/** The sandbox has its own of these. */
const RESERVED = ['/dev', '/proc', '/sys', '/etc', '/run'];

/** What a sandbox shows of the host, read-only and at the host's own paths. */
export class HostView {
  readonly installations: Installation[] = [];
  /** The symlinks on the way to what is shown, where they lie in nothing that is shown. */
  private readonly crossed = new Map<string, string>();

  constructor(private readonly repository: string) {
    for (const path of SYSTEM_FOLDERS) this.showChosenByHost(path);
  }

  get links(): Link[] {
    return [...this.crossed]
      .filter(([path]) => !this.shows(path))
      .map(([path, target]) => ({ path, target }));
  }

  /** Whether the real path `path` can be seen. */
  shows(path: string): boolean {
    return (
      isWithin(this.repository, path) ||
      this.installations.flatMap(pathsOf).some((shown) => isWithin(shown, path))
    );
  }

  /**
   * Shows `path` only if it is part of an installation, so it is safe for a path that the repository
   * chose. Gives its real path when it can be seen.
   */
  showInstalled(path: string): string | undefined {
    return this.show(path, installationOf);
  }

  /** Shows `path` with its installation, or else alone. Never for a path that the repository chose. */
  showChosenByHost(path: string): string | undefined {
    const followed = follow(path);
    if (followed?.links.some((link) => isWithin(this.repository, link.path))) {
      return this.showInstalled(path);
    }
    return this.show(path, (real) =>
      SYSTEM_FOLDERS.includes(real) ? { prefix: real } : (installationOf(real) ?? { prefix: real }),
    );
  }

  private show(path: string, choose: typeof installationOf): string | undefined {
    const followed = follow(path);
    if (!followed || RESERVED.some((folder) => isWithin(folder, followed.path))) return undefined;
    if (!this.shows(followed.path)) {
      const installation = choose(followed.path);
      if (!installation) return undefined;
      this.add(installation);
    }
    for (const link of followed.links) {
      if (RESERVED.some((folder) => isWithin(folder, link.path))) continue;
      this.crossed.set(link.path, link.target);
      // A virtual environment's `python` is a link that leads out of it, to its base.
      const holder = this.shows(link.path) ? undefined : installationOf(dirname(link.path));
      if (holder) this.add(holder);
    }
    return followed.path;
  }

  private add(installation: Installation): void {
    if (this.installations.some(({ prefix }) => prefix === installation.prefix)) return;
    this.installations.push(installation);
  }
}

export function pathsOf({ prefix, parts }: Installation): string[] {
  return parts?.map((part) => join(prefix, part)) ?? [prefix];
}

export function isFolder(path: string): boolean {
  return lstatOf(follow(path)?.path ?? '')?.isDirectory() ?? false;
}
