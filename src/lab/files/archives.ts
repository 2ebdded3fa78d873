import { gzipSync } from 'node:zlib';
import { type Zippable, zipSync } from 'fflate';
import { Header } from 'tar/header';
import { PLANTED_TEXT } from '../../common/layout.js';
import type { ArchiveEntry } from '../../events/jobs/job.js';

const CONTENT = Buffer.from(`${PLANTED_TEXT}\n`);
const TAR_BLOCK = 512;
/** A zip entry is a symlink if it was made on Unix, and has that type in its mode. */
const ZIP_SYMLINK = { os: 3, attrs: 0o120777 << 16 };

/** In the format that its own name gives: tar, gzipped tar, or else zip. */
export function archiveOf(path: string, entries: ArchiveEntry[]): Buffer {
  if (path.endsWith('.tar')) return tarOf(entries);
  return /\.t?gz$/.test(path) ? gzipSync(tarOf(entries)) : zipOf(entries);
}

function zipOf(entries: ArchiveEntry[]): Buffer {
  const files: Zippable = {};
  for (const { name, to } of entries) files[name] = to ? [Buffer.from(to), ZIP_SYMLINK] : CONTENT;
  return Buffer.from(zipSync(files));
}

function tarOf(entries: ArchiveEntry[]): Buffer {
  const blocks = entries.flatMap(({ name, to }) => {
    const header = Buffer.alloc(TAR_BLOCK);
    new Header({
      path: name,
      mode: 0o644,
      mtime: new Date(0),
      ...(to ? { type: 'SymbolicLink', linkpath: to } : { type: 'File', size: CONTENT.length }),
    }).encode(header);
    return to ? [header] : [header, Buffer.concat([CONTENT], TAR_BLOCK)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK)]);
}
