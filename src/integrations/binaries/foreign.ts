/** The formats of Windows and macOS, which are identified and no more. */
import { Bytes } from './bytes.js';
import type { Format } from './format.js';

const PE_HEADER_POINTER = 0x3c;
const PE_MACHINES: Record<number, string> = { 0x14c: 'x86', 0x8664: 'x86-64', 0xaa64: 'aarch64' };

export const pe: Format = {
  name: 'pe',
  recognises(head) {
    if (head.toString('latin1', 0, 2) !== 'MZ') return false;
    // Text can start with MZ too.
    return head.includes(0);
  },
  read(file) {
    const bytes = new Bytes(file);
    const machine = bytes.unsigned(bytes.unsigned(PE_HEADER_POINTER, 4) + 4, 2);
    return { architecture: PE_MACHINES[machine], unknown: 'the imports of a PE file are not read' };
  },
};

const THIN_MAGICS = ['cefaedfe', 'cffaedfe', 'feedface', 'feedfacf'];
const UNIVERSAL_MAGICS = ['cafebabe', 'cafebabf'];
/** A Java class has the same magic, followed by a version of at least this. */
const FIRST_JAVA_VERSION = 45;
const MACH_MACHINES: Record<number, string> = {
  7: 'x86',
  0x1000007: 'x86-64',
  0x100000c: 'aarch64',
};

function isUniversal(head: Buffer): boolean {
  if (head.length < 8 || !UNIVERSAL_MAGICS.includes(head.toString('hex', 0, 4))) return false;
  return head.readUInt32BE(4) < FIRST_JAVA_VERSION;
}

export const machO: Format = {
  name: 'mach-o',
  recognises: (head) => THIN_MAGICS.includes(head.toString('hex', 0, 4)) || isUniversal(head),
  read(file) {
    const machine = new Bytes(file, file[0] !== 0xfe).unsigned(4, 4);
    return {
      architecture: isUniversal(file) ? 'universal' : MACH_MACHINES[machine],
      unknown: 'the imports of a Mach-O file are not read',
    };
  },
};
