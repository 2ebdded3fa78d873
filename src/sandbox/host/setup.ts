import { IncompleteError } from '../../common/errors.js';
import { inertText } from '../../common/text.js';
import { type Restriction, restrictionsInForce } from './apparmor.js';
import { diagnose, type Diagnosis } from './doctor.js';
import {
  inUnprivilegedContainer,
  IP,
  REQUIREMENTS,
  type Requirement,
  runOnHost,
} from './requirements.js';
import { findProgram, hostPath, isRoot } from '../programs.js';

export interface SetUpOptions {
  /** Hears of each change to the host, before it is made. */
  log(line: string): void;
  /** The machine is thrown away after the job, so AppArmor's restrictions may be lifted. */
  hostedRunner: boolean;
}

export interface HostChanges {
  /** Puts back each restriction that was lifted. Packages stay. */
  restore(): Promise<void>;
}

const PACKAGE_MANAGERS = [
  { name: 'apt-get', install: ['install', '-y', '--no-install-recommends'], refresh: ['update'] },
  { name: 'dnf', install: ['install', '-y'], refresh: ['makecache'] },
  { name: 'apk', install: ['add'], refresh: ['update'] },
  { name: 'pacman', install: ['-S', '--needed', '--noconfirm'], refresh: ['-Sy'] },
];

const SHOWN_OUTPUT_LINES = 10;

/** Makes the sandbox work on this host, or throws with the remedy. */
export async function setUp(options: SetUpOptions): Promise<HostChanges> {
  if (process.platform === 'linux') await installMissing(options);
  const lifted: Restriction[] = [];
  const changes = { restore: () => restoreAll(lifted, options) };
  try {
    let diagnosis = await diagnose();
    const mayLift = !diagnosis.ok && options.hostedRunner && !inUnprivilegedContainer();
    for (const restriction of mayLift ? await restrictionsInForce() : []) {
      const command = asRoot(restriction.lift);
      options.log(
        `${restriction.effect}. Lifting that on this hosted runner: ${command.join(' ')}`,
      );
      await change(command);
      lifted.push(restriction);
      diagnosis = await diagnose();
      if (diagnosis.ok) break;
    }
    if (!diagnosis.ok) throw failure(diagnosis);
    return changes;
  } catch (error) {
    await changes.restore();
    throw error;
  }
}

async function restoreAll(lifted: Restriction[], { log }: SetUpOptions): Promise<void> {
  for (const { restore } of lifted.splice(0).reverse()) {
    const command = asRoot(restore);
    log(`Putting AppArmor's restriction back: ${command.join(' ')}`);
    await change(command);
  }
}

async function installMissing(options: SetUpOptions): Promise<void> {
  const isMissing = ({ program, folders }: Requirement): boolean =>
    !findProgram(program, folders());
  await installPackages(REQUIREMENTS.filter(isMissing), options);
  await installPackages([IP].filter(isMissing), options).catch(() => {
    options.log('ip could not be installed. Going on without it.');
  });
}

async function installPackages(missing: Requirement[], { log }: SetUpOptions): Promise<void> {
  const manager = PACKAGE_MANAGERS.find(({ name }) => findProgram(name, hostPath()));
  if (missing.length === 0 || !manager) return;
  const names = new Set(missing.map(({ packages }) => packages[manager.name] ?? packages.default));
  const install = asRoot([manager.name, ...manager.install, ...names]);
  log(`Installing ${[...names].join(' and ')}: ${install.join(' ')}`);
  // The package lists are often good enough, and refreshing them takes longer than the rest.
  if ((await runOnHost(install)).ok) return;
  const refresh = asRoot([manager.name, ...manager.refresh]);
  log(`Refreshing the package lists, to try again: ${refresh.join(' ')}`);
  // One unreachable source fails a refresh that is good enough for us.
  await runOnHost(refresh);
  await change(install);
}

function asRoot(argv: string[]): string[] {
  return isRoot() ? argv : ['sudo', '-n', ...argv];
}

async function change(argv: string[]): Promise<void> {
  const { ok, output } = await runOnHost(argv);
  if (ok) return;
  const end = inertText(output.split('\n').slice(-SHOWN_OUTPUT_LINES).join('\n'));
  const byHand = argv.filter((word) => word !== '-n').join(' ');
  throw new IncompleteError(`Set-up failed:\n${end}\nRun \`${byHand}\` yourself, then try again.`);
}

function failure({ checks }: Diagnosis): IncompleteError {
  const problems = checks
    .filter((check) => !check.ok)
    .map(({ detail, remedy }) => `${detail}\n${remedy ?? ''}`);
  return new IncompleteError(`The sandbox cannot start here.\n${problems.join('\n')}`);
}
