import { closeSync, existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../common/errors.js';
import { isWithin } from '../common/paths.js';
import type { Tools } from './process/command.js';
import { follow, namesIn, readOrEmpty } from './filesystem/files.js';
import { SCRATCH } from './worker/launchers.js';
import { mountCommand } from './filesystem/mounts.js';
import { hostPath, requireProgram, SYSTEM_PATH } from './programs.js';
import { Root } from './filesystem/root.js';
import { BubblewrapSandbox } from './sandbox.js';
import { Shell } from './shell.js';
import { prepareBase } from './filesystem/base.js';
import type { Sandbox, SandboxFactory, SandboxSpec } from './types.js';

const O_CLOEXEC = 0o2000000;
/** After the standard three and the IPC channel. */
const FIRST_INHERITED_DESCRIPTOR = 4;

/** Call it once, in a process that `launchWorker` started. */
export async function createSandboxFactory(given: SandboxSpec): Promise<SandboxFactory> {
  if (!existsSync(SCRATCH)) throw new Error('A sandbox can be made only inside a worker.');
  const repository = realpathSync(given.repository);
  refuseSystemFolder(repository);
  const spec = { ...given, repository, cwd: follow(given.cwd)?.path ?? repository };
  const tools = findTools();
  closeInheritedDescriptors();
  process.umask(0o022);
  const shell = new Shell();
  // bwrap's --proc covers parts of /proc, and the kernel then refuses the sandbox one of its own.
  await shell.run(
    mountCommand({ source: 'proc', target: '/proc', type: 'proc', options: 'nosuid,nodev,noexec' }),
  );

  let count = 0;
  let base = await prepareBase(spec, shell, false);
  const mountRoot = async (): Promise<Root> => {
    const root = new Root(base, join(SCRATCH, `sandbox-${++count}`));
    await root.mount();
    return root;
  };
  const spare = [
    await mountRoot().catch(async () => {
      // Some file systems cannot be part of an overlay, but a copy of their files can.
      base = await prepareBase(spec, shell, true);
      return mountRoot();
    }),
  ];
  return {
    async create(listener): Promise<Sandbox> {
      return new BubblewrapSandbox(base, tools, spare.pop() ?? (await mountRoot()), listener);
    },
  };
}

function refuseSystemFolder(repository: string): void {
  const isSystem =
    ['/', '/usr'].includes(repository) ||
    ['/dev', '/proc', '/etc'].some((folder) => isWithin(folder, repository));
  if (!isSystem) return;
  throw new UsageError(
    `The repository cannot be ${repository}, as the sandbox needs that place itself. Move the project to a folder of its own.`,
  );
}

function findTools(): Tools {
  return {
    bwrap: requireProgram('bwrap', hostPath()),
    strace: requireProgram('strace', hostPath()),
    // These two run inside.
    prlimit: requireProgram('prlimit', SYSTEM_PATH),
    env: requireProgram('env', SYSTEM_PATH),
  };
}

/** One that is not marked close-on-exec would pass through Node and bwrap to the target. */
function closeInheritedDescriptors(): void {
  for (const descriptor of namesIn('/proc/self/fdinfo').map(Number)) {
    const flags = /^flags:\s*(\d+)/m.exec(readOrEmpty(`/proc/self/fdinfo/${descriptor}`))?.[1];
    const isInherited = flags !== undefined && (parseInt(flags, 8) & O_CLOEXEC) === 0;
    if (isInherited && descriptor >= FIRST_INHERITED_DESCRIPTOR) closeSync(descriptor);
  }
}
