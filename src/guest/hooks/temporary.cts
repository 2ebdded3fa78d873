/** What a program is given in temporary files. They are often gone when the call ends. */
const { lstatSync, readFileSync } = require('node:fs') as typeof import('node:fs');

const MOST_FILES = 64;
const LARGEST_BYTES = 1024 * 1024;
/** A path with a marker may be a probe's, and lead to a file whose reading counts. */
const OWN_PATH = /^\/tmp\/(?!.*(\.\.|sg[0-9a-f]{12}))/is;

/** The latest that the target has made. */
const paths: string[] = [];

function noteWritten(path: unknown): void {
  if (typeof path !== 'string' || !OWN_PATH.test(path) || paths.includes(path)) return;
  if (paths.push(path) > MOST_FILES) paths.shift();
}

/** The contents of those that a command names. */
function inputOf(words: unknown[]): string[] {
  const texts = words.flat().filter((word) => typeof word === 'string');
  return paths
    .filter((path) => texts.some((text) => text.includes(path)) && isSmallFile(path))
    .map((path) => readFileSync(path, 'latin1'));
}

function isSmallFile(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats !== undefined && stats.isFile() && stats.size <= LARGEST_BYTES;
}

export = { noteWritten, inputOf };
