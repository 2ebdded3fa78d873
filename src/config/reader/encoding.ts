import { isUtf8 } from 'node:buffer';
import { Source } from './problems.js';

/** How a file was saved, so that it can be written back in the same way. */
export interface Encoding {
  charset: 'utf8' | 'utf16le' | 'utf16be';
  byteOrderMark: boolean;
  newline: string;
}

const BYTE_ORDER_MARK = '\uFEFF';

/** The text of a file, with no byte order mark and with `\n` between its lines. */
export function decode(name: string, bytes: Buffer): { source: Source; encoding: Encoding } {
  const charset = charsetOf(bytes);
  const whole = charset === 'utf8' ? bytes.toString() : decodeUtf16(bytes, charset);
  const source = new Source(name, whole.replace(/^\uFEFF+/, '').replace(/\r{0,2}\n|\r/g, '\n'));
  const damaged = charset === 'utf8' && !isUtf8(bytes) ? source.text.indexOf('\uFFFD') : -1;
  const offset = damaged >= 0 ? damaged : source.text.indexOf('\0');
  if (offset >= 0) {
    source.fail([{ offset, message: 'This is not UTF-8 or UTF-16 text. Save the file as UTF-8.' }]);
  }
  const newline = /\r\n|\r|\n/.exec(whole)?.[0] ?? '\n';
  const byteOrderMark = whole.startsWith(BYTE_ORDER_MARK);
  return { source, encoding: { charset, byteOrderMark, newline } };
}

export function encode(text: string, { charset, byteOrderMark, newline }: Encoding): Buffer {
  const whole = (byteOrderMark ? BYTE_ORDER_MARK : '') + text.replaceAll('\n', newline);
  if (charset === 'utf8') return Buffer.from(whole);
  const bytes = Buffer.from(whole, 'utf16le');
  return charset === 'utf16be' ? bytes.swap16() : bytes;
}

/** As YAML defines it: by the byte order mark, else by the zero byte of a first ASCII character. */
function charsetOf(bytes: Buffer): Encoding['charset'] {
  if (bytes.length % 2 === 1) return 'utf8';
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf16be';
  return 'utf8';
}

function decodeUtf16(bytes: Buffer, charset: Encoding['charset']): string {
  return (charset === 'utf16be' ? Buffer.from(bytes).swap16() : bytes).toString('utf16le');
}
