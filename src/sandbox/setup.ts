import { IncompleteError } from '../common/errors.js';
import { inertText } from '../common/text.js';
import { diagnose, type Diagnosis } from './doctor.js';
import { APPARMOR_SETTING, isRestrictedByAppArmor, REQUIREMENTS, runOnHost } from './host.js';
import { findProgram, hostPath, isRoot } from './programs.js';

export interface SetUpOptions {
  /** Hears of each change to the host, before it is made. */
  log(line: string): void;
  /** The machine is thrown away after the job, so a kernel setting may be changed. */
  hostedRunner: boolean;
}

export interface HostChanges {
  /** Puts back the kernel setting, if one was changed. Packages stay. */
  restore(): Promise<void>;
}

const PACKAGE_MANAGERS = [
  { name: 'apt-get', install: ['install', '-y', '--no-install-recommends'], refresh: ['update'] },
  { name: 'dnf', install: ['install', '-y'], refresh: ['makecache'] },
  { name: 'apk', install: ['add'], refresh: ['update'] },
  { name: 'pacman', install: ['-S', '--needed', '--noconfirm'], refresh: ['-Sy'] },
];

const SHOWN_OUTPUT_LINES = 10;
const NO_CHANGES: HostChanges = { restore: () => Promise.resolve() };

/** Makes the sandbox work on this host, or throws with the remedy. */
export async function setUp(options: SetUpOptions): Promise<HostChanges> {
  if (process.platform === 'linux') await installMissing(options);
  const diagnosis = await diagnose();
  if (diagnosis.ok) return NO_CHANGES;
  if (!options.hostedRunner || !(await isRestrictedByAppArmor())) throw failure(diagnosis);

  const changes = await liftRestriction(options);
  const second = await diagnose();
  if (second.ok) return changes;
  await changes.restore();
  throw failure(second);
}

async function installMissing({ log }: SetUpOptions): Promise<void> {
  const missing = REQUIREMENTS.filter(({ program, folders }) => !findProgram(program, folders()));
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

async function liftRestriction({ log }: SetUpOptions): Promise<HostChanges> {
  const set = (value: number): Promise<void> =>
    change(asRoot(['sysctl', '-w', `${APPARMOR_SETTING}=${value}`]));
  log(`Setting ${APPARMOR_SETTING}=0 on this hosted runner, so that the sandbox can start.`);
  await set(0);
  let restored: Promise<void> | undefined;
  const restore = (): Promise<void> => {
    log(`Putting ${APPARMOR_SETTING}=1 back.`);
    return set(1);
  };
  return { restore: () => (restored ??= restore()) };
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
