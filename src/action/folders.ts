import { readdirSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { matchesGlob } from '../common/glob.js';

/** The folders that a pattern names, as a shell would expand `*` and `?`. */
export function expandFolders(pattern: string): string[] {
  let folders = [isAbsolute(pattern) ? '/' : '.'];
  for (const part of pattern.split('/').filter(Boolean)) {
    folders = folders
      .flatMap((folder) => namesIn(folder, part).map((name) => join(folder, name)))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  }
  return folders;
}

function namesIn(folder: string, part: string): string[] {
  if (!/[*?]/.test(part)) return [part];
  return readdirSync(folder).filter((name) => matchesGlob(part, name));
}
