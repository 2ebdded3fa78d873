import { accessSync, constants, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { IncompleteError } from '../common/errors.js';

export const SYSTEM_PATH = [
  '/usr/local/sbin',
  '/usr/local/bin',
  '/usr/sbin',
  '/usr/bin',
  '/sbin',
  '/bin',
];

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(name: string, folders: string[]): string | undefined {
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

export function absoluteFolders(searchPath = ''): string[] {
  return searchPath.split(':').filter(isAbsolute);
}

/** `npx` puts the repository's own programs on PATH, and those must never run on the host. */
export function hostPath(): string[] {
  return absoluteFolders(process.env.PATH).filter((folder) => !folder.includes('/node_modules/'));
}

export function requireProgram(name: string, folders: string[]): string {
  const path = findProgram(name, folders);
  if (path) return path;
  throw new IncompleteError(`The sandbox needs ${name}, which is missing. Run \`seamgate setup\`.`);
}
