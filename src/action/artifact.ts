import { randomBytes } from 'node:crypto';
import { messageOf } from '../common/errors.js';
import type { RunRecord } from '../events/record.js';

const CATEGORY_LENGTH = 100;

/** Such as `seamgate-support-agent`, or `seamgate-support-agent-shard-2-of-4`. */
export function artifactName({ name, selection }: Pick<RunRecord, 'name' | 'selection'>): string {
  const category = name.replace(/[^\w.-]+/g, '-').slice(0, CATEGORY_LENGTH);
  const { shard } = selection;
  return `seamgate-${category}${shard ? `-shard-${shard.index}-of-${shard.total}` : ''}`;
}

/** Returns the name that the artifact got, which has a suffix if the wanted one was taken. */
export async function uploadArtifact(
  name: string,
  files: string[],
  folder: string,
): Promise<string> {
  const { default: client } = await import('@actions/artifact');
  try {
    await client.uploadArtifact(name, files, folder);
    return name;
  } catch (error) {
    // The library gives a plain Error for a name that this workflow run has already used.
    if (!messageOf(error).includes('(409)')) throw error;
    const unique = `${name}-${randomBytes(4).toString('hex')}`;
    await client.uploadArtifact(unique, files, folder);
    return unique;
  }
}
