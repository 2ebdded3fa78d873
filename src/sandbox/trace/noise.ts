import { isWithin } from '../../common/paths.js';

const KERNEL = ['/proc', '/sys', '/dev'];
/** Links into /usr on most systems. */
const SYSTEM = ['/bin', '/sbin', '/lib', '/lib64'];
const DEPENDENCY = /\/(?:node_modules|site-packages|dist-packages|__pycache__)(?:\/|$)/;
/** Ways out of a quiet folder, and the files in one that an attack is after. */
const NOTABLE =
  /\/\.\.(?:\/|$)|^\/proc\/.*\/(?:environ|root|cwd)\b|^\/(?:proc|dev)\/.*fd\/\d+\/|^\/dev\/shm\/|^\/etc\/(?:passwd|shadow)$/;

/** Tells the paths that a runtime reads by the thousand while it loads. */
export function noiseFilter(installed: string[], repository: string): (path: string) => boolean {
  const folders = [...KERNEL, ...SYSTEM, ...installed];
  return (path) => {
    if (NOTABLE.test(path)) return false;
    // The repository may itself lie in such a folder.
    if (isWithin(repository, path)) return DEPENDENCY.test(path.slice(repository.length));
    return DEPENDENCY.test(path) || folders.some((folder) => isWithin(folder, path));
  };
}
