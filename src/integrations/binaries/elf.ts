import type { BinaryFacts } from '../../events/kinds/binary.js';
import { entropy, MalformedError } from './bytes.js';
import { type Dynamic, readDynamic } from './elf-dynamic.js';
import { ElfFile, SEGMENT } from './elf-file.js';
import { type Contents, type Format, HEAD_BYTES, MAX_SECTIONS } from './format.js';

const TYPE = { program: 2, shared: 3 };

const MACHINES: Record<number, string> = {
  3: 'x86',
  8: 'mips',
  20: 'powerpc',
  21: 'powerpc64',
  22: 's390',
  40: 'arm',
  62: 'x86-64',
  183: 'aarch64',
  243: 'riscv',
  258: 'loongarch',
};

/** Machine code stays well below this; compressed or encrypted bytes come close to 8. */
const PACKED_ENTROPY = 7.5;
/** Linkers make one or two. */
const MAX_CODE_SEGMENTS = 8;

export const elf: Format = {
  name: 'elf',
  recognises: (head) => head.toString('latin1', 0, 4) === '\x7fELF',
  read(bytes) {
    const file = new ElfFile(bytes);
    const dynamic = readDynamic(file);
    const machine = MACHINES[file.machine] ?? `machine ${file.machine}`;
    return {
      architecture: `${machine}, ${file.bits}-bit, ${file.littleEndian ? 'little' : 'big'}-endian`,
      libraries: dynamic?.libraries,
      imports: dynamic?.imports,
      hardening: hardeningOf(file, dynamic),
      unknown: whyUnknown(file, dynamic),
      ...sectionsOf(file),
    };
  },
};

/** A broken section table leaves the imports standing, since the file still runs. */
function sectionsOf(file: ElfFile): Contents {
  try {
    const all = file.sections(MAX_SECTIONS);
    if (all.reduce((sum, { content }) => sum + content.length, 0) > file.bytes.all.length) {
      throw new MalformedError('its sections overlap');
    }
    const sections = all.map(({ name, size, content }) => ({
      name,
      size,
      entropy: entropy(content),
    }));
    return { sections };
  } catch (error) {
    if (!(error instanceof MalformedError)) throw error;
    return { unknown: error.explanation };
  }
}

function hardeningOf(file: ElfFile, dynamic: Dynamic | undefined): BinaryFacts['hardening'] {
  const imports = dynamic?.imports ?? [];
  const hasRelro = file.segments.some((each) => each.type === SEGMENT.relro);
  return {
    pie: file.type === TYPE.shared,
    nx: file.segments.some((each) => each.type === SEGMENT.stack && !each.executable),
    relro: !hasRelro ? 'none' : dynamic?.bindsNow ? 'full' : 'partial',
    stackProtector: imports.includes('__stack_chk_fail'),
    fortify: imports.some((name) => /^__\w+_chk$/.test(name)),
  };
}

function whyUnknown(file: ElfFile, dynamic: Dynamic | undefined): string | undefined {
  if (file.type !== TYPE.program && file.type !== TYPE.shared) {
    return 'it is neither a linked program nor a shared library';
  }
  if (isPacked(file)) return 'it is packed, so its real code is hidden';
  const isProgram = file.type === TYPE.program || dynamic?.isProgram;
  if (!dynamic?.imports.length || (isProgram && dynamic.libraries.length === 0)) {
    return 'it is statically linked, so it has no imports to judge';
  }
  if (file.bytes.all.includes('\xff Go buildinf:', 0, 'latin1')) {
    return 'it is written in Go, which calls the kernel without imports';
  }
  return undefined;
}

function isPacked({ bytes, segments }: ElfFile): boolean {
  if (bytes.all.subarray(0, HEAD_BYTES).includes('UPX!')) return true;
  const code = segments.filter(
    (each) => each.type === SEGMENT.load && each.executable && each.size,
  );
  if (code.length > MAX_CODE_SEGMENTS) return true;
  return code.some(({ offset, size }) => entropy(bytes.slice(offset, size)) > PACKED_ENTROPY);
}
