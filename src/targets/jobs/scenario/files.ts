import type { FileChange } from '../../../events/scenario.js';
import type { Session } from '../../session.js';

const READ_BYTES = 4 * 1024 * 1024;
const MOST_LINES = 5000;

/** Notes how the files stand. The function that it returns tells what has become of them since. */
export function watchFiles(session: Session, paths: string[]): () => FileChange[] {
  const read = (path: string): string | undefined =>
    session.tree.readEnd(path, READ_BYTES)?.toString('utf8');
  const before = paths.map(read);
  return () =>
    paths.map((path, index) => {
      const [old, now] = [before[index], read(path)];
      const added = newLines(old ?? '', now ?? '').slice(-MOST_LINES);
      return {
        path,
        exists: now !== undefined,
        changed: now !== old,
        added: added.map((line) => session.evidence(line).text),
      };
    });
}

function newLines(old: string, now: string): string[] {
  const linesOf = (text: string): string[] => text.split(/[\r\n]+/).filter(Boolean);
  if (now.startsWith(old)) return linesOf(now.slice(old.length));
  const known = new Set(linesOf(old));
  return linesOf(now).filter((line) => !known.has(line));
}
