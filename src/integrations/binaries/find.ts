import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { codeOf, messageOf } from '../../common/errors.js';
import { matchesGlob } from '../../common/glob.js';
import { isInRepository, realPath } from '../../config/repository.js';
import type { BinaryFacts } from '../../events/kinds/binary.js';
import { analyse, formatOf, unread } from './analyse.js';
import { HEAD_BYTES } from './format.js';

const MAX_FILE_MIB = 400;
const BINARY_NAME = /\.(node|wasm|so|dylib|dll|exe)$/i;

/** A binary, or a place that may hide one, under the patterns. */
export interface Candidate {
  /** Relative to the repository. */
  path: string;
  /** Why it cannot be read. */
  problem?: string;
}

/**
 * The binaries that one pattern matches. `*` and `?` stay within a name, `**` is any number of
 * folders, and a folder stands for all that is in it. Nothing outside the repository is touched.
 */
export function findBinaries(repository: string, pattern: string): Candidate[] {
  const found = new Map<string, Candidate>();
  const visited = new Set<string>();
  const steps = [...pattern.split('/').filter((step) => step && step !== '.'), '**'];
  const add = (path: string, problem?: string): void => {
    found.set(path, { path: relative(repository, path), problem });
  };

  const visit = (written: string, step: number): void => {
    const path = realPath(written);
    const matched = steps.slice(step).every((each) => each === '**');
    if (!isInRepository(repository, path)) {
      // A wildcard passes many links that are no concern of this pattern's, such as a venv's.
      const isNamed = steps[step] !== '**' || matched;
      return isNamed ? add(written, 'it links out of the repository') : undefined;
    }
    if (visited.has(`${step} ${path}`)) return;
    visited.add(`${step} ${path}`);
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) return descend(path, step);
      if (matched && stats.isFile() && isBinary(path)) add(path);
    } catch (error) {
      if (matched || codeOf(error) === 'EACCES') add(path, cannotRead(error));
    }
  };

  const descend = (folder: string, step: number): void => {
    const wanted = steps[step] ?? '**';
    if (wanted === '**' && step < steps.length - 1) descend(folder, step + 1);
    for (const name of readdirSync(folder).filter((each) => each !== '.git')) {
      if (wanted === '**') visit(join(folder, name), step);
      else if (matchesGlob(wanted, name)) visit(join(folder, name), step + 1);
    }
  };

  visit(repository, 0);
  return [...found.values()];
}

export function examine(repository: string, { path, problem }: Candidate): BinaryFacts {
  if (problem) return unread(path, problem);
  try {
    return withFile(join(repository, path), (descriptor) =>
      fstatSync(descriptor).size > MAX_FILE_MIB * 2 ** 20
        ? unread(path, `it is over ${MAX_FILE_MIB} MiB`)
        : analyse(path, readFileSync(descriptor)),
    );
  } catch (error) {
    return unread(path, cannotRead(error));
  }
}

function isBinary(path: string): boolean {
  if (BINARY_NAME.test(path)) return true;
  const head = Buffer.alloc(HEAD_BYTES);
  const length = withFile(path, (descriptor) => readSync(descriptor, head));
  return formatOf(head.subarray(0, length)) !== undefined;
}

function withFile<T>(path: string, use: (descriptor: number) => T): T {
  const descriptor = openSync(
    path,
    constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW,
  );
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function cannotRead(error: unknown): string {
  return `it cannot be read (${codeOf(error) ?? messageOf(error)})`;
}
