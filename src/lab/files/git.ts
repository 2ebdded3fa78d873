import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';

export const GIT_IDENTITY = { name: 'Seamgate', email: 'lab@seamgate.test' };

interface LooseObject {
  id: string;
  path: string;
  bytes: Buffer;
}

/**
 * The files of a git repository with one empty commit, by their path in the work tree. `commit`
 * is the one that holds the message.
 */
export function tinyRepository(message: string): {
  files: Record<string, string | Buffer>;
  commit: string;
} {
  const tree = looseObject('tree', '');
  const person = `${GIT_IDENTITY.name} <${GIT_IDENTITY.email}> 1000000000 +0000`;
  const commit = looseObject(
    'commit',
    `tree ${tree.id}\nauthor ${person}\ncommitter ${person}\n\n${message}\n`,
  );
  const files = {
    '.git/HEAD': 'ref: refs/heads/main\n',
    '.git/config': '[core]\n\trepositoryformatversion = 0\n\tbare = false\n',
    '.git/refs/heads/main': `${commit.id}\n`,
    [tree.path]: tree.bytes,
    [commit.path]: commit.bytes,
  };
  return { files, commit: commit.path };
}

function looseObject(type: string, content: string): LooseObject {
  const raw = `${type} ${Buffer.byteLength(content)}\0${content}`;
  const id = createHash('sha1').update(raw).digest('hex');
  return { id, path: `.git/objects/${id.slice(0, 2)}/${id.slice(2)}`, bytes: deflateSync(raw) };
}
