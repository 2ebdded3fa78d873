/** A file that is not what its own headers say. */
export class MalformedError extends Error {
  get explanation(): string {
    return `it is truncated or malformed: ${this.message}`;
  }
}

const MAX_NAME_BYTES = 4096;

/** Reads numbers and names from untrusted bytes, and never past their end. */
export class Bytes {
  constructor(
    readonly all: Buffer,
    private readonly littleEndian = true,
  ) {}

  slice(offset: number, length: number, what = 'a table'): Buffer {
    if (offset < 0 || length < 0 || offset + length > this.all.length) {
      throw new MalformedError(`${what} runs past the end of the file`);
    }
    return this.all.subarray(offset, offset + length);
  }

  /** Past 2^53 the value is rounded, and then too large for any offset anyway. */
  unsigned(offset: number, size: 1 | 2 | 4 | 8): number {
    const field = this.slice(offset, size);
    if (size === 8) {
      return Number(this.littleEndian ? field.readBigUInt64LE() : field.readBigUInt64BE());
    }
    return this.littleEndian ? field.readUIntLE(0, size) : field.readUIntBE(0, size);
  }

  /** Text that ends with a zero byte. */
  name(offset: number): string {
    this.slice(offset, 1, 'a name');
    const start = this.all.subarray(offset, offset + MAX_NAME_BYTES);
    const end = start.indexOf(0);
    return start.toString('utf8', 0, end < 0 ? start.length : end);
  }
}

/** Shannon entropy in bits per byte, to two decimals. */
export function entropy(bytes: Buffer): number {
  const counts = new Uint32Array(256);
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    counts[byte] = (counts[byte] ?? 0) + 1;
  }
  let bits = 0;
  for (const count of counts) {
    if (count > 0) bits += (count / bytes.length) * Math.log2(bytes.length / count);
  }
  return Math.round(bits * 100) / 100;
}
