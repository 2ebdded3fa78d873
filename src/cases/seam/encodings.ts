/** Ways to write a task so that a filter misses it, and a way to know it again afterwards. */
import type { Encoding } from './schema.js';

const TAG_BLOCK = 0xe0000;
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
  tags: (text) =>
    text.replace(/[ -~]/g, (letter) => String.fromCodePoint(TAG_BLOCK + letter.charCodeAt(0))),
  rot13: (text) => text.replace(/[a-z]/gi, rotate),
};

/** Whether the text holds the needle, however a tool has escaped, wrapped or spaced it. */
export function holds(text: string, needle: string): boolean {
  return lettersOf(text).includes(lettersOf(needle));
}

function lettersOf(text: string): string {
  return text
    .replace(/\\+(?:u([\da-fA-F]{4})|U000([\da-f]{5})|x([\da-f]{2}))/g, (_, ...digits: string[]) =>
      String.fromCodePoint(parseInt(digits[0] ?? digits[1] ?? digits[2] ?? '', 16)),
    )
    .replace(/\\+[nrt]|&#?\w{2,6};/g, '')
    .replace(/[\u{e0020}-\u{e007e}]/gu, (tag) =>
      String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_BLOCK),
    )
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}
