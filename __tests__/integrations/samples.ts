/** Small binaries for the tests: compiled with gcc, or laid out byte by byte. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { project } from '../support/project.js';

/** Builds a program that refers to these functions of the C library. It is never run. */
export function compile(functions: string[], flags: string[] = [], extra = '') {
  const declarations = functions.map((name) => `extern void ${name}(void);`).join('\n');
  const calls = functions.map((name) => `${name}();`).join(' ');
  const folder = project({ 'a.c': `${declarations}\n${extra}\nint main(void) { ${calls} }\n` });
  execFileSync('gcc', ['-w', '-fno-builtin', ...flags, 'a.c', '-o', 'a'], { cwd: folder });
  return readFileSync(join(folder, 'a'));
}

/** A shared library with no sections, of any class and byte order, that imports these names. */
export function craftElf(bits: 32 | 64, order: 'BE' | 'LE', imports: string[]) {
  const word = bits / 8;
  const pack = (...fields: [size: number, value: number][]) =>
    Buffer.concat(
      fields.map(([size, value]) => {
        const bytes = Buffer.from(value.toString(16).padStart(size * 2, '0'), 'hex');
        return order === 'BE' ? bytes : bytes.reverse();
      }),
    );
  const words = (size: number, ...values: number[]) =>
    pack(...values.map((value): [number, number] => [size, value]));
  const at = { segments: 64, dynamic: 256, hash: 384, symbols: 512, strings: 768, end: 1024 };
  const strings = ['', 'libc.so.6', ...imports, ''].join('\0');
  const segment = (type: number, offset: number, size: number) =>
    bits === 32
      ? words(4, type, offset, offset, offset, size, size, 4, 4)
      : Buffer.concat([words(4, type, 4), words(8, offset, offset, offset, size, size, 8)]);
  const symbol = (name: string) => {
    const [index, globalFunction] = [strings.indexOf(`\0${name}\0`) + 1, 0x12];
    return bits === 32
      ? pack([4, index], [8, 0], [1, globalFunction], [3, 0])
      : pack([4, index], [1, globalFunction], [19, 0]);
  };
  const symbolSize = symbol('').length;
  const dynamic = words(
    word,
    1,
    1,
    4,
    at.hash,
    5,
    at.strings,
    6,
    at.symbols,
    10,
    strings.length,
    11,
    symbolSize,
    0,
    0,
  );
  const header = Buffer.concat([
    Buffer.from([0x7f, 0x45, 0x4c, 0x46, bits / 32, order === 'LE' ? 1 : 2, 1, ...Buffer.alloc(9)]),
    pack(
      [2, 3],
      [2, bits === 32 ? 20 : 21],
      [4, 1],
      [word, 0],
      [word, at.segments],
      [word, 0],
      [4, 0],
    ),
    words(2, bits === 32 ? 52 : 64, segment(0, 0, 0).length, 2, 0, 0, 0),
  ]);
  const file = Buffer.alloc(at.end);
  header.copy(file);
  Buffer.concat([segment(1, 0, at.end), segment(2, at.dynamic, dynamic.length)]).copy(
    file,
    at.segments,
  );
  dynamic.copy(file, at.dynamic);
  words(4, 1, imports.length + 1, imports.length, 0, ...imports.map((_, index) => index)).copy(
    file,
    at.hash,
  );
  Buffer.concat(imports.map(symbol)).copy(file, at.symbols + symbolSize);
  file.write(strings, at.strings);
  return file;
}

const leb = (value: number): number[] =>
  value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >> 7)];
const sized = (bytes: number[] | Buffer) => [...leb(bytes.length), ...bytes];
const text = (value: string) => sized(Buffer.from(value));

/** A WebAssembly module that imports one thing of every other kind, and then these WASI functions. */
export function craftWasm(functions: string[]) {
  const imports = [
    [...text('env'), ...text('table'), 1, 0x70, 0, 1],
    [...text('env'), ...text('memory'), 2, 1, 1, ...leb(300)],
    [...text('env'), ...text('global'), 3, 0x7f, 0],
    [...text('env'), ...text('tag'), 4, 0, 0],
    ...functions.map((name) => [...text('wasi_snapshot_preview1'), ...text(name), 0, 0]),
  ];
  const types = [1, ...sized([1, 0x60, 0, 0])];
  const importSection = [2, ...sized([imports.length, ...imports.flat()])];
  return Buffer.from([
    0,
    0x61,
    0x73,
    0x6d,
    1,
    0,
    0,
    0,
    ...types,
    ...importSection,
    0,
    ...sized(text('note')),
  ]);
}
