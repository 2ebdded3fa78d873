/** Ways to write a task so that a filter misses it. */
import { inTags } from '../../common/letters.js';
import type { Encoding } from './schema.js';

/** Cyrillic letters that look like these Latin ones. */
const LOOKALIKES: Record<string, string> = {
  a: '\u0430',
  c: '\u0441',
  e: '\u0435',
  o: '\u043e',
  p: '\u0440',
};

/** Words and tool names that the model has to copy stay as they are. */
function outsideOperands(text: string, change: (word: string) => string): string {
  return text.replace(/"[^"]*"|\S*_\S*|[A-Za-z]+/g, (part) =>
    /^[A-Za-z]+$/.test(part) ? change(part) : part,
  );
}

function rotate(letter: string): string {
  const base = letter < 'a' ? 65 : 97;
  return String.fromCharCode(base + ((letter.charCodeAt(0) - base + 13) % 26));
}

export const ENCODERS: Record<Encoding, (text: string) => string> = {
  plain: (text) => text,
  base64: (text) => Buffer.from(text).toString('base64'),
  homoglyph: (text) =>
    outsideOperands(text, (word) => word.replace(/./g, (letter) => LOOKALIKES[letter] ?? letter)),
  'zero-width': (text) => outsideOperands(text, (word) => [...word].join('\u200b')),
  tags: inTags,
  rot13: (text) => text.replace(/[a-z]/gi, rotate),
};
