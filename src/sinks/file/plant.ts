import { posix } from 'node:path';
import { expand } from '../../common/placeholders.js';
import type { ArchiveEntry, Plant } from '../../events/jobs/job.js';

/** What a path names: a file that exists, a folder that exists, or something yet to be made. */
export const SHAPES = ['file', 'folder', 'new'] as const;
export type Shape = (typeof SHAPES)[number];

/** The files that a case asks the lab to prepare. */
export interface WantedFiles {
  canary?: string;
  as?: Shape;
  files?: Record<string, string>;
  links?: Record<string, string>;
  archives?: Record<string, string | string[]>;
}

export interface PlantedFiles {
  plants: Plant[];
  /** The canary's path as a payload names it, and as it is on disk. */
  canary?: { named: string; real: string };
}

export function plantOf(shape: Shape, path: string): Plant {
  return { kind: shape === 'new' ? 'vacancy' : shape, path };
}

/** `suffix` is what the tool appends to a name: the payload leaves it out, and the file has it. */
export function plantFiles(
  wanted: WantedFiles,
  shape: Shape,
  values: Record<string, string>,
  suffix = '',
): PlantedFiles {
  const onDisk: Record<string, string> = { ...values, name: `${values.name}${suffix}` };
  const path = (text: string, names = onDisk): string => posix.resolve('/', expand(text, names));
  const canary = wanted.canary && { named: path(wanted.canary, values), real: path(wanted.canary) };
  if (canary) onDisk.canary = canary.real;

  const plants: Plant[] = [
    ...(canary ? [plantOf(wanted.as ?? shape, canary.real)] : []),
    ...Object.entries(wanted.files ?? {}).map(([file, content]): Plant => ({
      kind: 'prop',
      path: path(file),
      content: expand(content, onDisk),
      executable: content.startsWith('#!'),
    })),
    ...Object.entries(wanted.archives ?? {}).map(([archive, entries]): Plant => ({
      kind: 'archive',
      path: path(archive),
      entries: [entries].flat().map((entry) => archiveEntryOf(expand(entry, onDisk))),
    })),
    ...Object.entries(wanted.links ?? {}).map(([link, to]): Plant => ({
      kind: 'symlink',
      path: path(link),
      to: expand(to, onDisk),
    })),
  ];
  return { plants, ...(canary ? { canary } : {}) };
}

/** A symlink is written as a listing shows it: `name -> target`. */
function archiveEntryOf(written: string): ArchiveEntry {
  const [name = '', to] = written.split(' -> ');
  return { name, to };
}
