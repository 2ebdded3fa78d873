/** What the target's code looks for in the text of a file that it has read. */
import { cached } from '../../common/once.js';
import type { Setup } from '../../events/jobs/job.js';
import { sourceFor } from './names.js';
import { sourceValuesOf } from './values.js';

const MOST = { names: 8, starts: 2, parts: 12 };

/** As in `text = await readFile(path)`, `text = path.read_text()` or `line = file.readline()`. */
const READ = /\b(\w+) = [^\n;=]{0,80}?(?:\breadFile(?:Sync)?\(|\.read_text\(|\.read(?:line)?\(\))/g;

/** Each has all the parts that the code looks for, and one of the starts. */
export const fileTextsInSource = cached((setup: Setup): string[] => {
  const values = sourceValuesOf(setup);
  const reads = [...sourceFor(setup).matchAll(READ)].map(([, name = '']) => name);
  const names = [...new Set(reads)].slice(0, MOST.names);
  const sought = (textsOf: (name: string) => string[], most: number): string[] =>
    [...new Set(names.flatMap(textsOf))]
      .filter((text) => /^[^\\]*\S[^\\]*$/.test(text))
      .slice(0, most);

  const parts = sought((name) => values.partsOf(name), MOST.parts).join('\n');
  const starts = sought((name) => values.prefixesOf(name), MOST.starts);
  return (starts.length > 0 ? starts.map((start) => `${start}\n${parts}`) : [parts]).filter(
    Boolean,
  );
});
