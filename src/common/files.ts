import { createHash } from 'node:crypto';
import { createReadStream, type BigIntStats } from 'node:fs';

export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 2 * 2 ** 20 }))
    hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** The same for one file, by whatever path or mount it is reached. */
export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}
