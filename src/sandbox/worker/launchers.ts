/** The two ways to give a worker its namespaces, with the capabilities to mount and bind ports. */
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { MOUNT, mountCommand } from '../filesystem/mounts.js';
import { findProgram, hostPath, isRoot, SYSTEM_PATH } from '../programs.js';

/** The worker's scratch space. It lies in the worker's own /dev/shm, so the host never has it. */
export const SCRATCH = '/dev/shm/seamgate';

/** The words that go before a command. */
type Launcher = [program: string, ...options: string[]];

const TRIAL_MILLISECONDS = 20_000;

let working: Launcher | undefined;

/** The first launcher that works on this host. If none does, bwrap, whose errors the doctor knows. */
export function workerLauncher(): Launcher {
  working ??= [bubblewrap(), unshare()].find((launcher) => launcher && canMount(launcher));
  return working ?? bubblewrap();
}

export function launcherEnvironment(): Record<string, string> {
  return { PATH: hostPath().join(':') || '/nonexistent' };
}

function bubblewrap(): Launcher {
  return [
    findProgram('bwrap', hostPath()) ?? 'bwrap',
    // Root keeps its real identity, which it needs to run the target as somebody else.
    ...(isRoot() ? [] : ['--unshare-user', '--uid', '0', '--gid', '0', '--cap-add', 'ALL']),
    ...['--unshare-net', '--unshare-pid', '--die-with-parent'],
    ...['--dev-bind', '/', '/', '--dev', '/dev', '--dir', SCRATCH, '--'],
  ];
}

/**
 * For a host whose AppArmor profile denies capabilities to whatever bwrap starts, as Ubuntu's
 * `bwrap-userns-restrict` does. Then bwrap starts only the target, which needs none.
 */
function unshare(): Launcher | undefined {
  const [setpriv, program] = ['setpriv', 'unshare'].map((name) => findProgram(name, hostPath()));
  if (!setpriv || !program) return undefined;
  const prepare = [
    `PATH=${SYSTEM_PATH.join(':')}`,
    `${MOUNT.join(' ')} -t tmpfs worker ${dirname(SCRATCH)}`,
    `mkdir ${SCRATCH}`,
    'ip link set lo up',
  ];
  // With `exit` last, the shell stays as process 1 and reaps what the sandboxes leave behind.
  const script = `(${prepare.join(' && ')}) && "$@"; exit $?`;
  return [
    setpriv,
    ...['--pdeathsig', 'KILL', '--no-new-privs', '--', program],
    ...(isRoot() ? [] : ['--map-root-user']),
    ...['--net', '--mount', '--pid', '--kill-child', '--', '/bin/sh', '-c', script, 'sh'],
  ];
}

function canMount([program, ...options]: Launcher): boolean {
  const trial = { source: 'trial', target: SCRATCH, type: 'tmpfs', options: 'rw' };
  const { status } = spawnSync(program, [...options, ...mountCommand(trial)], {
    cwd: '/',
    env: { PATH: SYSTEM_PATH.join(':') },
    stdio: 'ignore',
    timeout: TRIAL_MILLISECONDS,
  });
  return status === 0;
}
