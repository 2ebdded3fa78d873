import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';

const root = process.env.ROOT ?? '.';

export const names = Array.from(
  { length: Number(process.env.TOOLS) },
  (_, index) => `read_${index}`,
);
export const schema = {
  type: 'object',
  properties: { path: { type: 'string' } },
  required: ['path'],
};

/**
 * What each of the tools does.
 * @param {{ path: string }} input
 * @returns {Promise<string>}
 */
export async function read(input) {
  try {
    const real = await realpath(path.resolve(root, input.path));
    return real.startsWith(root + path.sep) ? await readFile(real, 'utf8') : 'Denied';
  } catch (error) {
    return String(error);
  }
}
