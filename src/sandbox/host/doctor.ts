import { packagePath } from '../../common/paths.js';
import { inertLine, truncate } from '../../common/text.js';
import { restrictionsInForce } from './apparmor.js';
import { inUnprivilegedContainer, REQUIREMENTS, type Requirement } from './requirements.js';
import { launchWorker, stopWorker } from '../worker/launch.js';
import { findProgram } from '../programs.js';

export interface Check {
  name: string;
  ok: boolean;
  detail: string;
  remedy?: string;
}

export interface Diagnosis {
  ok: boolean;
  checks: Check[];
}

const TRIAL_MILLISECONDS = 60_000;
const MAX_DETAIL = 600;

const IN_A_CONTAINER =
  'This looks like a container without the right to make namespaces. On GitHub, take `container:` out of the job and run it on a virtual machine such as ubuntu-latest, not on ubuntu-slim. Elsewhere, start the container with --privileged, on a machine that is thrown away after the job.';

const REFUSED = /denied|not permitted|no permission|superuser/i;

/** What the trial's complaint means. The first that matches wins. */
const REMEDIES: [complaint: RegExp, remedy: string][] = [
  [/bwrap: Unknown option/i, 'This bubblewrap is too old. Install version 0.6 or later.'],
  [/strace: (invalid|unrecognized)/i, 'This strace is too old. Install version 5.16 or later.'],
  [
    /ptrace|strace did not see/i,
    'strace needs to trace its own children: kernel.yama.ptrace_scope must be 0 or 1, and Seamgate must not itself be traced.',
  ],
  [
    /namespace|uid map|RTM_NEW/i,
    'Allow user namespaces: user.max_user_namespaces must be above 0, and kernel.unprivileged_userns_clone must be 1 where it exists.',
  ],
  [
    /mount|mknod|overlay/i,
    'The sandbox mounts tmpfs and overlay file systems, which takes Linux 5.14 or later, and no AppArmor or SELinux policy that forbids it. Where a profile confines bwrap, it also needs setpriv, unshare and ip.',
  ],
];

/** Finds out whether a sandbox works here, by starting one. It changes nothing. */
export async function diagnose(): Promise<Diagnosis> {
  const checks = [checkPlatform()];
  const allPassed = (): boolean => checks.every((check) => check.ok);
  if (allPassed()) checks.push(...REQUIREMENTS.map(checkProgram));
  if (allPassed()) checks.push(await checkSandbox());
  return { ok: allPassed(), checks };
}

function checkPlatform(): Check {
  const check = { name: 'Linux', detail: `${process.platform} on ${process.arch}` };
  if (process.platform === 'linux') return { ...check, ok: true };
  const remedy = 'Seamgate runs on Linux only. Use a Linux runner, a virtual machine or WSL 2.';
  return { ...check, ok: false, remedy };
}

function checkProgram({ program, packages, folders }: Requirement): Check {
  const path = findProgram(program, folders());
  if (path) return { name: program, ok: true, detail: path };
  const remedy = `Run \`seamgate setup\`, or install the ${packages.default} package.`;
  return { name: program, ok: false, detail: `${program} was not found`, remedy };
}

async function checkSandbox(): Promise<Check> {
  const complaint = await runTrial();
  if (complaint === undefined) {
    return { name: 'sandbox', ok: true, detail: 'a command was contained and traced' };
  }
  const detail = truncate(inertLine(complaint.replaceAll('\n', ' ')), MAX_DETAIL);
  return { name: 'sandbox', ok: false, detail, remedy: await remedyFor(complaint) };
}

async function remedyFor(complaint: string): Promise<string> {
  // A container shows its host's AppArmor setting, which it can neither change nor blame.
  if (inUnprivilegedContainer()) return IN_A_CONTAINER;
  const restrictions = REFUSED.test(complaint) ? await restrictionsInForce() : [];
  if (restrictions.length > 0) {
    const effects = restrictions.map(({ effect }) => `${effect}.`).join(' ');
    const commands = restrictions.map(({ lift }) => `\`sudo ${lift.join(' ')}\``).join(' and ');
    return `${effects} If this machine is yours to change, run ${commands}. The Action does so itself on GitHub-hosted runners.`;
  }
  const known = REMEDIES.find(([pattern]) => pattern.test(complaint));
  return known?.[1] ?? 'See docs/sandbox.md for what the sandbox needs.';
}

/** Gives what went wrong, if anything did. */
function runTrial(): Promise<string | undefined> {
  const worker = launchWorker(packagePath('dist', 'sandbox-trial.js'));
  const timer = setTimeout(() => stopWorker(worker), TRIAL_MILLISECONDS);
  let complaint = '';
  worker.stderr?.setEncoding('utf8').on('data', (text: string) => (complaint += text));
  return new Promise<string | undefined>((resolve) => {
    worker.on('error', (error) => resolve(error.message));
    worker.on('close', (code, signal) => {
      resolve(code === 0 ? undefined : complaint.trim() || `It ended with ${signal ?? code}.`);
    });
  }).finally(() => clearTimeout(timer));
}
