import { text } from 'node:stream/consumers';
import { messageOf } from '../../common/errors.js';
import { PATHS } from '../../common/layout.js';
import { packagePath } from '../../common/paths.js';
import { createSandboxFactory } from '../factory.js';

const WITNESS = `${PATHS.workspace}/trial`;

/** The doctor's worker: it starts one traced sandbox, and says on stderr why it could not. */
export async function main(): Promise<void> {
  try {
    await tryOneSandbox();
  } catch (error) {
    process.stderr.write(`${messageOf(error)}\n`);
    process.exit(1);
  }
  process.exit(0);
}

async function tryOneSandbox(): Promise<void> {
  const folder = packagePath('dist');
  const argv = ['/bin/sh', '-c', `: > ${WITNESS}`];
  const factory = await createSandboxFactory({
    repository: folder,
    cwd: folder,
    commands: [argv],
    hostEnv: {},
    authority: '',
  });
  const written = new Set<string>();
  const sandbox = await factory.create((call) => {
    if (call.type === 'file.access') written.add(call.data.path);
  });
  const command = await sandbox.start({ argv, cwd: folder, env: {}, trace: 'effects' });
  const [exit, complaint] = await Promise.all([command.exited, text(command.stderr)]);
  sandbox.flush();
  if (exit.code !== 0) throw new Error(complaint.trim() || (exit.reason ?? 'The command failed.'));
  if (!written.has(WITNESS)) throw new Error('strace did not see what the command did.');
}
