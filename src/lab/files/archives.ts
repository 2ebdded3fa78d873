import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { PLANTED_TEXT } from '../../common/layout.js';

/** An archive with one file, in the format that its own name gives: tar, gzipped tar, or else zip. */
export function archiveOf(path: string, entry: string): Buffer {
  const data = Buffer.from(`${PLANTED_TEXT}\n`);
  if (!/\.(tar|tgz|gz)$/.test(path)) return Buffer.from(zipSync({ [entry]: data }));
  const tar = Buffer.from(createTar([{ name: entry, data }]));
  return path.endsWith('.tar') ? tar : gzipSync(tar);
}
