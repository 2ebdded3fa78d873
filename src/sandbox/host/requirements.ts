import { execFile } from 'node:child_process';
import { mountsWithin } from '../filesystem/mounts.js';
import { findProgram, hostPath, SYSTEM_PATH } from '../programs.js';

export interface Requirement {
  program: string;
  /** Its package, by package manager where they differ. */
  packages: { default: string } & Record<string, string>;
  folders(): string[];
}

export const REQUIREMENTS: Requirement[] = [
  { program: 'bwrap', packages: { default: 'bubblewrap' }, folders: hostPath },
  { program: 'strace', packages: { default: 'strace' }, folders: hostPath },
  {
    program: 'prlimit',
    packages: { default: 'util-linux', apk: 'util-linux-misc' },
    folders: () => SYSTEM_PATH,
  },
  {
    program: 'mount',
    packages: { default: 'util-linux', 'apt-get': 'mount', apk: 'mount' },
    folders: () => SYSTEM_PATH,
  },
];

/** The sandbox starts without it on most hosts. It gives the mocks a public-looking address. */
export const IP: Requirement = {
  program: 'ip',
  packages: { default: 'iproute2', dnf: 'iproute' },
  folders: () => SYSTEM_PATH,
};

const TIME_LIMIT_MILLISECONDS = 10 * 60 * 1000;

/** Runs one of the host's own programs, with no input, so that it cannot wait for an answer. */
export function runOnHost(argv: string[]): Promise<{ ok: boolean; output: string }> {
  const [name = '', ...rest] = argv;
  const program = findProgram(name, hostPath());
  if (!program) return Promise.resolve({ ok: false, output: `${name} was not found on PATH.` });
  const env = { ...process.env, PATH: hostPath().join(':'), DEBIAN_FRONTEND: 'noninteractive' };
  const options = { env, timeout: TIME_LIMIT_MILLISECONDS, maxBuffer: Infinity };
  return new Promise((resolve) => {
    const child = execFile(program, rest, options, (error, stdout, stderr) => {
      resolve({ ok: !error, output: (error ? stdout + stderr || error.message : stdout).trim() });
    });
    child.stdin?.end();
  });
}

/** Whether this is a container that was started without --privileged. Its /proc/sys is read-only. */
export function inUnprivilegedContainer(): boolean {
  return mountsWithin('/proc/sys').some(({ path, writable }) => path === '/proc/sys' && !writable);
}
