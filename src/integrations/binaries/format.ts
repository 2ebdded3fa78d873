import type { BinaryFacts } from '../../events/kinds/binary.js';

/** What the reader of one format finds. */
export type Contents = Partial<
  Pick<BinaryFacts, 'architecture' | 'sections' | 'libraries' | 'imports' | 'hardening' | 'unknown'>
>;

export interface Format {
  name: BinaryFacts['format'];
  /** Decides from the first HEAD_BYTES of a file, or all of a shorter one. */
  recognises(head: Buffer): boolean;
  /** May throw a MalformedError. */
  read(file: Buffer): Contents;
}

export const HEAD_BYTES = 4096;
export const MAX_SECTIONS = 200;
export const MAX_IMPORTS = 50_000;
