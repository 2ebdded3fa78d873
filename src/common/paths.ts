import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Whether the normalised absolute `path` is `folder` or lies beneath it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** The nearest folder at or above `start` that holds an entry called `name`. */
export function findUp(start: string, name: string): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, name))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

/** A path inside the installed Seamgate package, whether this code runs from src/ or dist/. */
export function packagePath(...parts: string[]): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const root = findUp(here, 'action.yml');
  if (!root) throw new Error(`Seamgate's files are missing above ${here}. Install it again.`);
  return join(root, ...parts);
}
