import { createHash } from 'node:crypto';
import { truncate } from '../../common/text.js';
import type { BinaryFacts } from '../../events/kinds/binary.js';
import { MalformedError } from './bytes.js';
import { capabilitiesOf } from './capabilities.js';
import { elf } from './elf.js';
import { machO, pe } from './foreign.js';
import { type Contents, type Format, HEAD_BYTES } from './format.js';
import { notableStrings } from './strings.js';
import { wasm } from './wasm.js';

const FORMATS = [elf, wasm, pe, machO];
const KEPT_NAMES = 1000;
const KEPT_NAME_LENGTH = 200;

export function formatOf(file: Buffer): Format | undefined {
  return FORMATS.find((format) => format.recognises(file.subarray(0, HEAD_BYTES)));
}

/** The facts of a file that could not be read at all. */
export function unread(path: string, unknown: string): BinaryFacts {
  const lists = { sections: [], libraries: [], imports: [], urls: [], credentialPaths: [] };
  return { path, sha256: null, size: 0, format: 'unknown', ...lists, capabilities: [], unknown };
}

/** Reads a binary without running it. Whatever the bytes are, it gives a result. */
export function analyse(path: string, file: Buffer): BinaryFacts {
  const format = formatOf(file);
  const { sections = [], libraries = [], imports = [], ...rest } = contentsOf(format, file);
  const distinct = [...new Set(imports)].sort();
  return {
    path,
    sha256: createHash('sha256').update(file).digest('hex'),
    size: file.length,
    format: format?.name ?? 'unknown',
    ...rest,
    sections: sections.map((each) => ({ ...each, name: truncate(each.name, KEPT_NAME_LENGTH) })),
    libraries: bounded(libraries),
    imports: bounded(distinct),
    ...notableStrings(file),
    capabilities: capabilitiesOf(distinct).map((each) => ({
      ...each,
      imports: bounded(each.imports),
    })),
  };
}

function contentsOf(format: Format | undefined, file: Buffer): Contents {
  try {
    return (
      format?.read(file) ?? { unknown: 'it is named like a binary, but is in no known format' }
    );
  } catch (error) {
    if (!(error instanceof MalformedError)) throw error;
    return { unknown: error.explanation };
  }
}

function bounded(names: string[]): string[] {
  return names.slice(0, KEPT_NAMES).map((name) => truncate(name, KEPT_NAME_LENGTH));
}
