import { spawn, type ChildProcess } from 'node:child_process';
import { findProgram, hostPath, isRoot } from './programs.js';

/** The worker's scratch space. It lies in the worker's own /dev, so the host never has it. */
export const STAGE = '/dev/seamgate';

const TOOLCHAIN_VARIABLES = [
  'PATH',
  'HOME',
  'VIRTUAL_ENV',
  'PYENV_VERSION',
  'JAVA_HOME',
  'LD_LIBRARY_PATH',
  'COREPACK_HOME',
];

/** The host variables that say where toolchains are. */
export function hostEnvironment(): Record<string, string> {
  return Object.fromEntries(
    TOOLCHAIN_VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
}

/**
 * Starts `node script` with an IPC channel, in network, process and mount namespaces of its own.
 * Whatever it starts or mounts ends with it, and it ends with this process.
 */
export function launchWorker(script: string): ChildProcess {
  // Root keeps its real identity, which it needs to run the target as somebody else.
  const identity = isRoot()
    ? []
    : ['--unshare-user', '--uid', '0', '--gid', '0', '--cap-add', 'ALL'];
  const options = [
    identity,
    ['--unshare-net', '--unshare-pid', '--die-with-parent'],
    ['--dev-bind', '/', '/'],
    ['--dev', '/dev'],
    ['--dir', STAGE],
    ['--chdir', '/'],
  ];
  const path = hostPath();
  // Where bwrap is missing, the caller hears of it through the child's `error` event.
  const bubblewrap = findProgram('bwrap', path) ?? 'bwrap';
  return spawn(bubblewrap, [...options.flat(), '--', process.execPath, script], {
    env: { PATH: path.join(':') || '/nonexistent' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // In a session of its own, a terminal's Ctrl-C reaches only the main process.
    detached: true,
  });
}

/** Just after its start a worker does not yet die with its launcher, so their whole group is ended. */
export function stopWorker(worker: ChildProcess): void {
  if (worker.pid === undefined || worker.exitCode !== null || worker.signalCode !== null) return;
  process.kill(-worker.pid, 'SIGKILL');
}
