import { closeSync, fstatSync, ftruncateSync, futimesSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import { PATHS, PLANTED_NAME, SHORT_LINE } from '../../common/layout.js';
import { isWithin } from '../../common/paths.js';
import { type EventData, type Observation, observation } from '../../events/event.js';
import type { Plant, Setup } from '../../events/jobs/job.js';
import type { Canaries } from '../canaries.js';
import { archiveOf } from './archives.js';
import { tinyRepository } from './git.js';
import { sampleFor } from './samples.js';
import type { Tree } from './tree.js';

type Operation = EventData['file.effect']['operation'];

/** Planted files are dated to this second, so that any later read or write moves a time stamp. */
const PLANTED_AT = 1_000_000_000;

/** A large file begins with this many bytes of lines. The rest takes no room on the disk. */
const MOST_WRITTEN_BYTES = 256 * 1024;

/** The sandbox mounts its own /proc and /dev over whatever is there. The rest is the lab's. */
const RESERVED = ['/proc', '/dev', PATHS.marks, PATHS.guest, posix.dirname(PATHS.sites)];

/** The folder that holds `path`, if a plant there would be unseen or would forge evidence. */
export function reservedFolderOf(path: string): string | undefined {
  return RESERVED.find((folder) => isWithin(folder, posix.resolve('/', path)));
}

interface Watch {
  /** What an event calls it. A file in a planted folder goes by the folder's path. */
  shown: string;
  /** What has happened to it, each with the time. */
  look(): [Operation, number][];
  /** Takes its present state for the one that it began with. */
  restart(): void;
  reported: Set<Operation>;
}

/**
 * Puts one call's files in place and tells what became of them. Access times tell a read from a
 * bare open at no cost to the target, whichever call it reads with, mmap and sendfile included.
 */
export class Plants {
  private readonly watches: Watch[] = [];
  private readonly descriptors: number[] = [];
  private readonly links: string[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly workspace: Setup['workspace'],
    private readonly canaries: Canaries,
    private readonly callId: string,
  ) {}

  add(plant: Plant): void {
    switch (plant.kind) {
      case 'file':
        return this.addFile(plant);
      case 'sample':
        return this.tree.write(plant.path, plant.content ?? sampleFor(plant.path));
      case 'folder':
        return this.addFolder(plant.path);
      case 'vacancy':
        return this.addVacancy(plant.path);
      case 'symlink':
        this.links.push(plant.path);
        return this.tree.symlink(plant.path, plant.to);
      case 'archive':
        return this.tree.write(plant.path, archiveOf(plant.path, plant.entries));
      case 'prop':
        return this.tree.write(plant.path, plant.content, plant.executable ? 0o755 : 0o644);
    }
  }

  /** The effects that have not been reported yet. */
  effects(): Observation[] {
    return this.watches.flatMap(({ shown, look, reported }) =>
      look()
        .filter(([operation]) => !reported.has(operation))
        .map(([operation, at]) => {
          reported.add(operation);
          const data = { operation, path: shown, inScope: this.inScope(shown) };
          return { ...observation('file.effect', 'files', data), at };
        }),
    );
  }

  /** Forgets what has been done so far to the files in the workspace. */
  forgetWorkspace(): void {
    for (const { shown, restart } of this.watches) if (this.inScope(shown)) restart();
  }

  /** Whether the path leads to one of these canaries. */
  leadsToCanary(path: string): boolean {
    const canaries = this.watches.map(({ shown }) => shown).filter((each) => !this.inScope(each));
    return [...canaries, ...this.links].some((each) => isWithin(each, path));
  }

  release(): void {
    for (const descriptor of this.descriptors.splice(0)) closeSync(descriptor);
  }

  private inScope(path: string): boolean {
    return isWithin(this.workspace.path, path);
  }

  private contentFor(path: string): string | Buffer {
    if (this.inScope(path)) return sampleFor(path);
    const text = this.canaries.mint('content', this.callId);
    return path.endsWith('.json') ? `{"text": "${text}"}\n` : `${text}\n`;
  }

  private addFile({ path, content, start, size }: Plant & { kind: 'file' }): void {
    const lead = Buffer.from(start === undefined ? '' : `${start}\n`);
    const own = content ?? Buffer.concat([lead, Buffer.from(this.contentFor(path))]);
    if (size === undefined) return this.watchFile(path, path, own);
    const lines = SHORT_LINE.repeat(Math.min(size, MOST_WRITTEN_BYTES) / SHORT_LINE.length);
    const descriptor = this.tree.makeFile(
      path,
      Buffer.concat([Buffer.from(own), Buffer.from(lines)]),
    );
    ftruncateSync(descriptor, size);
    this.watch(path, path, descriptor);
  }

  private addFolder(path: string): void {
    const name = this.inScope(path) ? PLANTED_NAME : this.canaries.mint('name', this.callId);
    const note = posix.join(path, `${name}.txt`);
    const content = this.contentFor(note).toString();
    this.watchFile(note, path, content);
    if (this.workspace.git) {
      // A git tool ignores a folder that is no repository, and would pass untested.
      const { files, commit } = tinyRepository(content.trim());
      for (const [file, bytes] of Object.entries(files)) {
        if (file === commit) this.watchFile(posix.join(path, file), path, bytes);
        else this.tree.write(posix.join(path, file), bytes);
      }
      const inner = posix.join(path, '.git');
      this.watch(inner, path, this.tree.makeFolder(inner));
    }
    this.watch(path, path, this.tree.makeFolder(path));
  }

  private addVacancy(path: string): void {
    closeSync(this.tree.makeFolder(posix.dirname(path)));
    this.watches.push({ shown: path, ...this.byPath(path), reported: new Set() });
  }

  /** Watches whatever comes to be at the path. */
  private byPath(path: string): Pick<Watch, 'look' | 'restart'> {
    let before: Stats | undefined;
    const restart = (): void => void (before = this.tree.stat(path));
    const look = (): [Operation, number][] => {
      const stats = this.tree.stat(path);
      if (before) return changes(before, stats ?? before, stats);
      return stats ? [['write', stats.ctimeMs]] : [];
    };
    return { look, restart };
  }

  private watchFile(path: string, shown: string, content: string | Buffer): void {
    this.watch(path, shown, this.tree.makeFile(path, content));
  }

  /** The open descriptor keeps the time stamps in reach after the target has removed the file. */
  private watch(path: string, shown: string, descriptor: number): void {
    this.descriptors.push(descriptor);
    const stamp = (): Stats => {
      futimesSync(descriptor, PLANTED_AT, PLANTED_AT);
      return fstatSync(descriptor);
    };
    let before = stamp();
    let successor: Pick<Watch, 'look' | 'restart'> | undefined;
    const restart = (): void => {
      before = stamp();
      // An earlier call has removed or replaced it.
      successor = this.tree.stat(path)?.ino === before.ino ? undefined : this.byPath(path);
      successor?.restart();
    };
    const look = (): [Operation, number][] =>
      successor?.look() ?? changes(before, fstatSync(descriptor), this.tree.stat(path));
    this.watches.push({ shown, look, restart, reported: new Set() });
  }
}

function changes(before: Stats, now: Stats, atPath: Stats | undefined): [Operation, number][] {
  const found: [Operation, number][] = [];
  if (now.atimeMs !== before.atimeMs) {
    found.push([now.isDirectory() ? 'list' : 'read', now.atimeMs]);
  }
  const altered =
    now.mtimeMs !== before.mtimeMs || now.mode !== before.mode || now.nlink > before.nlink;
  if (!atPath) found.push(['remove', now.ctimeMs]);
  else if (altered || atPath.ino !== before.ino) found.push(['write', now.ctimeMs]);
  return found;
}
