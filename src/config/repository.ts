import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { codeOf, messageOf, UsageError } from '../common/errors.js';
import { findUp, isWithin } from '../common/paths.js';
import { inertLine } from '../common/text.js';
import { LIMITS } from './reader/limits.js';

/** The real path of something whose last parts need not exist. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The git work tree that encloses a file, else the file's folder. */
export function repositoryOf(file: string): string {
  const folder = realPath(dirname(resolve(file)));
  return findUp(folder, '.git') ?? folder;
}

/** Whether a real path is among the repository's files. `.git` is not: it may hold a token. */
export function isInRepository(repository: string, path: string): boolean {
  return isWithin(repository, path) && !relative(repository, path).split('/').includes('.git');
}

/** A path as the user would type it from the current folder. */
export function shownPath(file: string): string {
  const path = resolve(file);
  return inertLine(isWithin(process.cwd(), path) ? relative(process.cwd(), path) || '.' : path);
}

/** Reads an ordinary file of bounded size that really lies in the repository. */
export function readRepositoryFile(file: string, repository = repositoryOf(file)): Buffer {
  const refuse = (problem: string): never => {
    throw new UsageError(`${shownPath(file)}: ${problem}`);
  };
  const real = realPath(resolve(file));
  if (!isInRepository(repository, real) || leavesCurrentCheckout(resolve(file), real)) {
    refuse('a symlink leads outside the repository. Put the file itself there.');
  }
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO would wait for a writer for ever.
    descriptor = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) refuse('this is not an ordinary file. Name a YAML or JSON file.');
    if (stats.size > LIMITS.bytes) refuse(TOO_LARGE);
    return readFileSync(descriptor);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const known = READ_PROBLEMS[codeOf(error) ?? ''];
    return refuse(known ?? `cannot read this file: ${inertLine(messageOf(error))}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export const TOO_LARGE = `the file is over the limit of ${LIMITS.bytes / 2 ** 20} MiB. Shorten it.`;

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file.',
  ELOOP: 'this symlink leads to no file. Put the file itself there.',
  EACCES: 'this user may not read the file. Check its permissions.',
};

/** A folder on the way may be a symlink too, and would then choose another repository. */
function leavesCurrentCheckout(path: string, real: string): boolean {
  const checkout = findUp(process.cwd(), '.git');
  return checkout !== undefined && isWithin(checkout, path) && !isWithin(checkout, real);
}
