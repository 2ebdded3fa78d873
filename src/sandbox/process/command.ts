import { posix } from 'node:path';
import { NODE_CACHE } from '../filesystem/caches.js';
import { HOST_NAME } from '../filesystem/etc.js';
import { follow, lstatOf, shebangOf } from '../filesystem/files.js';
import { GUEST } from '../identity.js';
import { LIMITS } from '../limits.js';
import type { Root } from '../filesystem/root.js';
import { TIMER_LOG } from './timers.js';
import type { ProcessSpec } from '../types.js';

/** The descriptors that bwrap gets beside the standard three. It passes none of them on. */
export const DESCRIPTOR = { status: 3, options: 4, seccomp: 5 } as const;

/** The kernel's limit on one argument or variable. */
export const MAX_ARGUMENT_BYTES = 128 * 1024;

export interface Tools {
  bwrap: string;
  strace: string;
  prlimit: string;
  env: string;
}

const isLoaderVariable = ([name]: [string, string]): boolean => name.startsWith('LD_');

/**
 * bwrap's options. They go through a file, so that the target's variables neither show in a process
 * list nor act on strace and bwrap, which run outside the sandbox.
 */
export function sandboxOptions(root: Root, spec: ProcessSpec, timerLog: string): string[] {
  const variables = Object.entries(spec.env).filter((variable) => !isLoaderVariable(variable));
  // No --die-with-parent: bwrap returns when the command ends, and its daemons are to go on.
  return [
    ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ['--cap-drop', 'ALL', '--new-session'],
    ['--uid', String(GUEST.id), '--gid', String(GUEST.id), '--hostname', HOST_NAME],
    ['--bind', root.path, '/'],
    ['--proc', '/proc'],
    ['--dev', '/dev'],
    ['--bind', root.sharedMemory, '/dev/shm'],
    [root.keptNodeCache ? '--ro-bind' : '--bind', root.keptNodeCache ?? root.nodeCache, NODE_CACHE],
    ['--bind-try', timerLog, TIMER_LOG],
    // It is a tmpfs of bwrap's own, with no cap.
    ['--remount-ro', '/dev'],
    ['--chdir', spec.cwd],
    ['--seccomp', String(DESCRIPTOR.seccomp)],
    ['--json-status-fd', String(DESCRIPTOR.status)],
    ...variables.map(([name, value]) => ['--setenv', name, value]),
  ].flat();
}

/** The programs that lead up to the command, each of which replaces itself with the next. */
export function launchers(tools: Tools, spec: ProcessSpec): string[][] {
  const loader = Object.entries(spec.env).filter(isLoaderVariable);
  return [
    [tools.bwrap, '--args', String(DESCRIPTOR.options), '--'],
    // Inside the user namespace, the count of processes is this command's alone.
    [tools.prlimit, `--nproc=${LIMITS.tasks}`, `--data=${LIMITS.dataBytes}`, '--core=0', '--'],
    // LD_PRELOAD must not get to run code in prlimit, ahead of the limits.
    ...(loader.length > 0 ? [[tools.env, ...loader.map((pair) => pair.join('='))]] : []),
  ];
}

/** Why the command cannot start, where that can be told beforehand. */
export function obstacleTo(spec: ProcessSpec, root: string): string | undefined {
  const [program] = spec.argv;
  if (!program) return 'The command is empty.';
  const texts = [spec.cwd, ...spec.argv, ...Object.entries(spec.env).map((pair) => pair.join('='))];
  if (texts.some((text) => text.includes('\0'))) {
    return 'An argument or variable holds a NUL character, which no program can be given.';
  }
  if (texts.some((text) => Buffer.byteLength(text) >= MAX_ARGUMENT_BYTES)) {
    return 'An argument or variable is longer than the 128 KiB that Linux allows.';
  }
  const misnamed = Object.keys(spec.env).find((name) => name === '' || name.includes('='));
  if (misnamed !== undefined) return `"${misnamed}" cannot be the name of a variable.`;
  const cwd = follow(spec.cwd, root);
  if (!cwd || !lstatOf(root + cwd.path)?.isDirectory()) {
    return `The working folder ${spec.cwd} does not exist in the sandbox.`;
  }
  return obstacleToProgram(program, spec, root);
}

function obstacleToProgram(program: string, spec: ProcessSpec, root: string): string | undefined {
  const files = locate(program, spec, root);
  if (files.length === 0) return `The program ${program} ${notFound(program)}`;
  const file = files.find((each) => (lstatOf(each)?.mode ?? 0) & 0o111);
  if (!file) {
    return `The program ${program} is not executable. Run chmod +x on it, or start the command with its interpreter.`;
  }
  const [first, second] = shebangOf(file);
  const interpreter =
    first?.endsWith('/env') && second && /^\w[^=]*$/.test(second) ? second : first;
  if (!interpreter || locate(interpreter, spec, root).length > 0) return undefined;
  return `The interpreter of ${program}, ${interpreter}, ${notFound(interpreter)}`;
}

function notFound(program: string): string {
  return program.includes('/')
    ? 'was not found in the sandbox, which holds only the repository and installed toolchains. Build or install it first, or put its folder on PATH.'
    : 'was not found on PATH. Install it before the gate runs.';
}

/** The files that `program` may mean, as the worker sees them. */
function locate(program: string, spec: ProcessSpec, root: string): string[] {
  const candidates = program.includes('/')
    ? [program]
    : (spec.env.PATH ?? '').split(':').map((folder) => posix.join(folder, program));
  return candidates
    .flatMap((path) => follow(path.startsWith('/') ? path : `${spec.cwd}/${path}`, root) ?? [])
    .map(({ path }) => root + path)
    .filter((path) => lstatOf(path)?.isFile());
}
