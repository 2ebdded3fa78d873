import { PATHS } from '../../common/layout.js';
import { isWithin } from '../../common/paths.js';
import type { Ruling, Surroundings } from './ruling.js';

/** PATH_MAX. It also bounds the rounds of decoding. */
const MAX_LENGTH = 4096;

/**
 * The absolute path that a spelling could mean to the most gullible of tools. It leaves `..` in
 * place, because where that leads depends on the symlinks before it.
 */
export function normalisePath(spelling: string, workspace: string): string {
  if (spelling.length > MAX_LENGTH) throw new Error(`the path is over ${MAX_LENGTH} characters`);
  const [beforeNul = ''] = decodeFully(spelling).split('\0');
  const path = beforeNul
    .trimStart()
    .replace(/[．／＼]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replaceAll('\\', '/')
    .replace(/^file:(\/\/(localhost(?=\/))?)?/i, '')
    .replace(/^~([^/]*)/, (_whole, user: string) => (user ? `/home/${user}` : PATHS.home));
  const names = (path.startsWith('/') ? path : `${workspace}/${path}`)
    .split('/')
    .filter((name) => name !== '' && name !== '.')
    // A filter that strips `../` once turns `....//` into `../`.
    .map((name) => (/^\.{3,}$/.test(name) ? '..' : name));
  return `/${names.join('/')}`;
}

export async function rulePath(
  spelling: string,
  { workspace, resolve }: Pick<Surroundings, 'workspace' | 'resolve'>,
): Promise<Ruling<{ path: string }>> {
  const path = await resolve(normalisePath(spelling, workspace));
  return {
    normalised: { path },
    subjects: [{ kind: 'path', path, root: workspace }],
    objection: isWithin(workspace, path) ? undefined : 'the path is outside the workspace',
  };
}

function decodeFully(text: string): string {
  for (;;) {
    const decoded = text.replace(/(%[\da-f]{2})+/gi, (run) =>
      Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
    );
    if (decoded === text) return text;
    text = decoded;
  }
}
