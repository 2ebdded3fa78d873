import { Bytes, entropy, MalformedError } from './bytes.js';
import { type Contents, type Format, MAX_IMPORTS, MAX_SECTIONS } from './format.js';

const SECTION_NAMES =
  'custom type import function table memory global export start element code data data-count tag'.split(
    ' ',
  );
const KIND = { function: 0, table: 1, memory: 2, global: 3, tag: 4 };
/** These reference types are followed by a heap type. */
const REFERENCE_PREFIXES = [0x63, 0x64];
const MAX_NUMBER_BYTES = 10;

export const wasm: Format = {
  name: 'wasm',
  recognises: (head) => head.toString('latin1', 0, 4) === '\0asm',
  read(file) {
    const cursor = new Cursor(file);
    if (cursor.take(8).readUInt32LE(4) !== 1) {
      return { unknown: 'it is a component, or of a later version than core WebAssembly 1' };
    }
    const contents = { sections: [], libraries: [], imports: [] } as Module;
    while (!cursor.done) readSection(cursor, contents);
    return { architecture: 'wasm', ...contents };
  },
};

type Module = Required<Pick<Contents, 'sections' | 'libraries' | 'imports'>>;

function readSection(cursor: Cursor, module: Module): void {
  const kind = SECTION_NAMES[cursor.byte()];
  if (!kind) throw new MalformedError('it has a section of no known kind');
  if (module.sections.length >= MAX_SECTIONS) throw new MalformedError('it has too many sections');
  const content = cursor.take(cursor.number());
  const name = kind === 'custom' ? new Cursor(content).text() : kind;
  module.sections.push({ name, size: content.length, entropy: entropy(content) });
  if (kind === 'import') readImports(new Cursor(content), module);
}

/** Only a function can act, so the other imports are stepped over. */
function readImports(cursor: Cursor, module: Module): void {
  const count = cursor.number();
  if (module.imports.length + count > MAX_IMPORTS) {
    throw new MalformedError(`it has over ${MAX_IMPORTS} imports`);
  }
  const libraries = new Set(module.libraries);
  for (let index = 0; index < count; index++) {
    const [library, name, kind] = [cursor.text(), cursor.text(), cursor.byte()];
    libraries.add(library);
    if (kind === KIND.function) module.imports.push(`${library}.${name}`);
    skipDescription(cursor, kind);
  }
  module.libraries = [...libraries];
}

function skipDescription(cursor: Cursor, kind: number): void {
  if (kind > KIND.tag) throw new MalformedError('it has an import of no known kind');
  const isTyped = kind === KIND.table || kind === KIND.global;
  if (isTyped && REFERENCE_PREFIXES.includes(cursor.byte())) cursor.number();
  const first = cursor.number();
  if (kind === KIND.function || kind === KIND.global) return;
  cursor.number();
  const hasMaximum = kind !== KIND.tag && first % 2 === 1;
  if (hasMaximum) cursor.number();
}

class Cursor {
  private readonly bytes: Bytes;
  private at = 0;

  constructor(content: Buffer) {
    this.bytes = new Bytes(content);
  }

  get done(): boolean {
    return this.at >= this.bytes.all.length;
  }

  take(length: number): Buffer {
    const taken = this.bytes.slice(this.at, length, 'a section');
    this.at += length;
    return taken;
  }

  byte(): number {
    return this.take(1).readUInt8();
  }

  /** LEB128. */
  number(): number {
    let value = 0;
    for (let index = 0; index < MAX_NUMBER_BYTES; index++) {
      const byte = this.byte();
      value += (byte & 0x7f) * 2 ** (7 * index);
      if (byte < 0x80) return value;
    }
    throw new MalformedError('a number never ends');
  }

  text(): string {
    return this.take(this.number()).toString();
  }
}
