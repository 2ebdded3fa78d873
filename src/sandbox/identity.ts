import { readFileSync, statSync } from 'node:fs';
import { IncompleteError } from '../common/errors.js';

export interface Owner {
  uid: number;
  gid: number;
}

/** Who the target is in its own eyes. */
export const GUEST = { name: 'seamgate', id: 1000 } as const;

const NOBODY = 65534;

/** Who the target is in the worker's eyes. The host's root ignores process limits, so never that. */
export function targetOwner(): Owner {
  if (isMapped('uid_map', NOBODY) && isMapped('gid_map', NOBODY))
    return { uid: NOBODY, gid: NOBODY };
  // Kernel settings belong to the host's root, which an ordinary user's worker sees as a stranger.
  if (statSync('/proc/sys/kernel').uid !== 0) return { uid: 0, gid: 0 };
  throw new IncompleteError(
    'This user namespace has no user but root, and a target never runs as root. Run Seamgate outside it.',
  );
}

function isMapped(map: string, id: number): boolean {
  return readFileSync(`/proc/self/${map}`, 'utf8')
    .split('\n')
    .some((line) => {
      const [first = 0, , count = 0] = line.trim().split(/\s+/).map(Number);
      return id >= first && id < first + count;
    });
}
