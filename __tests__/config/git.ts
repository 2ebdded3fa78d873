import { execFileSync } from 'node:child_process';

/** Makes a folder a git repository with everything in it committed. */
export function commitAll(folder: string) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@mail.example'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'base'],
  ]) {
    execFileSync('git', [...identity, ...args], { cwd: folder, stdio: 'pipe' });
  }
  return folder;
}
