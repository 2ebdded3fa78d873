import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { packagePath } from '../../common/paths.js';
import { launcherEnvironment, workerLauncher } from './launchers.js';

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

let ahead: ChildProcess | undefined;

/** Starts the first worker while the rest of the program loads. Unless it is taken, it keeps nothing from ending. */
export function launchWorkerAhead(): void {
  ahead = launchWorker(workerScript()).on('error', () => undefined);
  for (const handle of handlesOf(ahead)) handle?.unref();
}

/** The worker that was started ahead, or a new one. */
export function takeWorker(): ChildProcess {
  const worker = ahead;
  ahead = undefined;
  if (!worker || !isRunning(worker)) return launchWorker(workerScript());
  for (const handle of handlesOf(worker)) handle?.ref();
  return worker;
}

/**
 * Starts `node script` with an IPC channel, in network, process and mount namespaces of its own.
 * Whatever it starts or mounts ends with it, and it ends with this process.
 */
export function launchWorker(script: string): ChildProcess {
  // Where the program is missing, the caller hears of it through the child's `error` event.
  const [program, ...options] = workerLauncher();
  return spawn(program, [...options, process.execPath, script], {
    cwd: '/',
    env: launcherEnvironment(),
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // It sends a call stack once, however many observations share it.
    serialization: 'advanced',
    // In a session of its own, a terminal's Ctrl-C reaches only the main process.
    detached: true,
  });
}

/** Just after its start a worker does not yet die with its launcher, so their whole group is ended. */
export function stopWorker(worker: ChildProcess): void {
  if (isRunning(worker)) process.kill(-worker.pid, 'SIGKILL');
}

function isRunning(worker: ChildProcess): worker is ChildProcess & { pid: number } {
  return worker.pid !== undefined && worker.exitCode === null && worker.signalCode === null;
}

function workerScript(): string {
  return packagePath('dist', 'worker.js');
}

function handlesOf(worker: ChildProcess): ({ ref(): void; unref(): void } | null | undefined)[] {
  return [worker, worker.channel, worker.stderr as Socket | null];
}
