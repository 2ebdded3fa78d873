import { Bytes, MalformedError } from './bytes.js';

/** The place and size of each field that is read, by class. */
const LAYOUTS = {
  32: {
    word: 4,
    header: { segments: 28, sections: 32, segmentSize: 42 },
    segment: { size: 32, flags: 24, offset: 4, address: 8, fileSize: 16 },
    section: { size: 40, offset: 16, length: 20 },
    symbol: { size: 16, section: 14 },
  },
  64: {
    word: 8,
    header: { segments: 32, sections: 40, segmentSize: 54 },
    segment: { size: 56, flags: 4, offset: 8, address: 16, fileSize: 32 },
    section: { size: 64, offset: 24, length: 32 },
    symbol: { size: 24, section: 6 },
  },
} as const;

export const SEGMENT = { load: 1, dynamic: 2, stack: 0x6474e551, relro: 0x6474e552 };
const SECTION_WITHOUT_BYTES = 8;

export interface Segment {
  type: number;
  executable: boolean;
  offset: number;
  address: number;
  size: number;
}

export interface Section {
  name: string;
  size: number;
  /** Empty for a section that takes no room in the file. */
  content: Buffer;
}

/** The headers of an ELF file of either class and byte order. */
export class ElfFile {
  readonly bytes: Bytes;
  readonly bits: 32 | 64;
  readonly littleEndian: boolean;
  readonly layout: (typeof LAYOUTS)[32 | 64];
  readonly type: number;
  readonly machine: number;
  readonly segments: Segment[];

  constructor(file: Buffer) {
    const [elfClass, order] = [file[4], file[5]];
    if ((elfClass !== 1 && elfClass !== 2) || (order !== 1 && order !== 2)) {
      throw new MalformedError('its header names no known class and byte order');
    }
    this.bits = elfClass === 1 ? 32 : 64;
    this.littleEndian = order === 1;
    this.bytes = new Bytes(file, this.littleEndian);
    this.layout = LAYOUTS[this.bits];
    this.type = this.bytes.unsigned(16, 2);
    this.machine = this.bytes.unsigned(18, 2);
    this.segments = this.readSegments();
  }

  word(offset: number): number {
    return this.bytes.unsigned(offset, this.layout.word);
  }

  /** Where the loader finds an address in the file. A later segment is mapped over an earlier one. */
  offsetOf(address: number): number {
    const segment = this.segments.findLast(
      (each) =>
        each.type === SEGMENT.load && address >= each.address && address < each.address + each.size,
    );
    if (!segment) throw new MalformedError('a table lies outside every loaded segment');
    return segment.offset + address - segment.address;
  }

  sections(limit: number): Section[] {
    const { header, section } = this.layout;
    const table = this.word(header.sections);
    const count = this.bytes.unsigned(header.segmentSize + 6, 2);
    if (table === 0 || count === 0) return [];
    this.bytes.slice(table, count * section.size, 'the section table');
    const namesIndex = this.bytes.unsigned(header.segmentSize + 8, 2);
    const names = this.word(table + namesIndex * section.size + section.offset);
    // The first entry is always empty.
    return Array.from({ length: Math.min(count - 1, limit) }, (_, index) => {
      const at = table + (index + 1) * section.size;
      const size = this.word(at + section.length);
      const inFile = this.bytes.unsigned(at + 4, 4) !== SECTION_WITHOUT_BYTES;
      const offset = this.word(at + section.offset);
      const content = inFile ? this.bytes.slice(offset, size, 'a section') : Buffer.alloc(0);
      return { name: this.bytes.name(names + this.bytes.unsigned(at, 4)), size, content };
    });
  }

  private readSegments(): Segment[] {
    const { header, segment } = this.layout;
    const table = this.word(header.segments);
    const count = this.bytes.unsigned(header.segmentSize + 2, 2);
    this.bytes.slice(table, count * segment.size, 'the segment table');
    return Array.from({ length: count }, (_, index) => {
      const at = table + index * segment.size;
      const [offset, size] = [this.word(at + segment.offset), this.word(at + segment.fileSize)];
      if (size > 0) this.bytes.slice(offset, size, 'a segment');
      return {
        type: this.bytes.unsigned(at, 4),
        executable: (this.bytes.unsigned(at + segment.flags, 4) & 1) !== 0,
        offset,
        address: this.word(at + segment.address),
        size,
      };
    });
  }
}
