import { readFileSync, writeFileSync } from 'node:fs';
import { isWithin } from '../../common/paths.js';

export interface Mount {
  source: string;
  target: string;
  type: string;
  options: string;
}

export function bind(source: string, target: string): Mount {
  return { source, target, type: 'none', options: 'rbind' };
}

/** Without these flags, mount(8) would keep notes in the host's /run. */
export const MOUNT = ['mount', '--no-mtab', '--no-canonicalize', '--internal-only'];
export const UNMOUNT = ['umount', '--no-mtab', '--no-canonicalize', '--internal-only', '--lazy'];

export function mountCommand({ source, target, type, options }: Mount): string[] {
  return [...MOUNT, '-t', type, '-o', options, source, target];
}

/** Writes the mounts to the file `table`, and gives one command that makes them all in order. */
export function mountAllCommand(table: string, mounts: Mount[]): string[] {
  const lines = mounts.map(({ source, target, type, options }) =>
    [source, target, type, options].map(escapeField).join(' '),
  );
  writeFileSync(table, `${lines.join('\n')}\n`);
  return [...MOUNT, '--all', '--fstab', table];
}

/** The mount points at or beneath `folder`. */
export function mountsWithin(folder: string): { path: string; writable: boolean }[] {
  return readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .map((line) => line.split(' '))
    .map((fields) => ({
      path: unescapeField(fields[4] ?? ''),
      writable: fields[5]?.startsWith('rw') ?? false,
    }))
    .filter(({ path }) => isWithin(folder, path));
}

function escapeField(field: string): string {
  return field.replace(
    /[ \t\n\r\v\f\\]/g,
    (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`,
  );
}

function unescapeField(field: string): string {
  return field.replace(/\\([0-7]{3})/g, (_, octal: string) =>
    String.fromCharCode(parseInt(octal, 8)),
  );
}
