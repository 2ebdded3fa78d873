/** Code may choose a function by its name, as in `getattr(self, f"do_{action}")` or `this["on_" + action]`. */
import type { Use } from './names.js';

const MOST_LOOKUPS = 20;
/** The groups are the start of the function's name, and the value that completes it. */
const BY_NAME =
  /(?:\bgetattr\([\w.()]+, ?|\bglobals\(\)(?:\[|\.get\()|\w\[)f?["'`](_?[a-z]\w*_)(?:["'] ?\+ ?|\$?\{)([\w.]+)/g;

/** For each such value, the words that make the name of a function that the code defines. */
export function* dispatchedWords(source: string): Generator<Use> {
  for (const [, start, subject] of [...source.matchAll(BY_NAME)].slice(0, MOST_LOOKUPS)) {
    const defined = source.matchAll(new RegExp(String.raw`(?<![\w.])${start}(\w+)(?=[(:])`, 'g'));
    yield [subject, [...defined].map(([, word = '']) => word)];
  }
}
