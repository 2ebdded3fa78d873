import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { diagnose } from '../../src/sandbox/host/doctor.js';
import { IS_ROOT, ORDINARY_USER, useSandbox } from './harness.js';

const { folder, installed, node } = useSandbox();

const real = (name: string) =>
  execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
const SETTING = 'kernel.apparmor_restrict_unprivileged_userns';

/** A stand-in program. It records its call in `log`, beside it, and can use only what is there. */
const standIn = (name: string, body: string) =>
  `#!/bin/sh\nhere=\${0%/*}\necho "${name} $*" >> $here/log\n${body}\n`;
const forward = (name: string) => `#!/bin/sh\nexec ${real(name)} "$@"\n`;

const SUDO = standIn('sudo', 'shift; exec "$@"');
const SYSCTL = `#!/bin/sh
if [ $1 = -w ]; then echo \${2#*=} > \${0%/*}/setting; else read value < \${0%/*}/setting; echo $value; fi`;
const RESTRICTED = {
  sudo: SUDO,
  sysctl: SYSCTL,
  setting: '1\n',
  strace: forward('strace'),
  bwrap: `#!/bin/sh
read value < \${0%/*}/setting
[ $value = 0 ] && exec ${real('bwrap')} "$@"
echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1`,
};

/** Runs `code` as an ordinary user, on a host whose PATH holds only these programs. */
function onHost(programs: Record<string, string>, code: string) {
  const bin = folder({ log: '', ...programs }, ORDINARY_USER);
  const script = `
    const { setUp } = await import('${installed}/sandbox/host/setup.js');
    const { diagnose } = await import('${installed}/sandbox/host/doctor.js');
    try { ${code} } catch (error) { console.log('exit', error.exitCode, error.message); }`;
  const output = execFileSync(node, ['--input-type=module', '-e', script], {
    cwd: '/',
    env: { PATH: bin },
    encoding: 'utf8',
    ...ORDINARY_USER.ids,
  });
  return { output, log: readFileSync(join(bin, 'log'), 'utf8').split('\n').filter(Boolean) };
}

const setUp = (hostedRunner: boolean) =>
  `const changes = await setUp({ log: console.log, hostedRunner: ${hostedRunner} });
   console.log('ready'); await changes.restore(); await changes.restore();`;
const DIAGNOSE =
  'console.log(JSON.stringify((await diagnose()).checks.filter((check) => !check.ok)))';

describe('the doctor', () => {
  it('passes this machine, through the bundle', async () => {
    expect(await diagnose()).toMatchObject({ ok: true });
  });

  it('names each missing program', () => {
    expect(JSON.parse(onHost({}, DIAGNOSE).output)).toMatchObject([
      { name: 'bwrap', remedy: expect.stringContaining('bubblewrap') },
      { name: 'strace' },
    ]);
  });

  it('says that another system will not do', () => {
    const code = `Object.defineProperty(process, 'platform', { value: 'darwin' }); ${DIAGNOSE}`;
    expect(onHost({}, code).output).toContain('Linux only');
  });

  it.each([
    ['bwrap', 'bwrap: Unknown option --json-status-fd', 'too old'],
    ['bwrap', 'bwrap: No permissions to create a new namespace', 'max_user_namespaces'],
    ['strace', 'strace: ptrace(PTRACE_TRACEME): Operation not permitted', 'ptrace_scope'],
  ])('explains a %s that says "%s"', (name, complaint, remedy) => {
    const failing = `#!/bin/sh\necho '${complaint}' >&2; exit 1`;
    const programs = { bwrap: forward('bwrap'), strace: forward('strace'), [name]: failing };
    expect(JSON.parse(onHost(programs, DIAGNOSE).output)).toMatchObject([
      { name: 'sandbox', detail: complaint, remedy: expect.stringContaining(remedy) },
    ]);
  });
});

describe('set-up', () => {
  it('changes nothing where the sandbox works', () => {
    const programs = { ...RESTRICTED, bwrap: forward('bwrap'), 'apt-get': standIn('apt-get', '') };
    expect(onHost(programs, setUp(true))).toEqual({ output: 'ready\n', log: [] });
  });

  it('installs what is missing, and refreshes the package lists only if it has to', () => {
    const apt = `if [ $1 = update ]; then : > $here/fresh; else [ -e $here/fresh ] && ${real('ln')} -s ${real('bwrap')} $here/bwrap; fi`;
    const programs = { sudo: SUDO, strace: forward('strace'), 'apt-get': standIn('apt-get', apt) };
    const { output, log } = onHost(programs, setUp(false));
    const install = 'sudo -n apt-get install -y --no-install-recommends bubblewrap';
    expect(log.filter((line) => line.startsWith('sudo'))).toEqual([
      install,
      'sudo -n apt-get update',
      install,
    ]);
    expect(output).toMatch(/^Installing bubblewrap.*ready\n$/s);
  });

  it('gives the command to run when sudo wants a password', () => {
    const sudo = standIn('sudo', 'echo a password is required >&2; exit 1');
    const { output } = onHost({ sudo, dnf: standIn('dnf', '') }, setUp(false));
    expect(output).toMatch(
      /exit 3 .*password is required.*`sudo dnf install -y bubblewrap strace`/s,
    );
  });

  it("lifts AppArmor's restriction on a hosted runner, says so, and puts it back once", () => {
    const { output, log } = onHost(RESTRICTED, setUp(true));
    expect(log).toEqual([`sudo -n sysctl -w ${SETTING}=0`, `sudo -n sysctl -w ${SETTING}=1`]);
    expect(output).toMatch(/^AppArmor restricts .*=0\nready\nPutting .*=1\n$/);
  });

  it('puts the restriction back when lifting it does not help', () => {
    const { output, log } = onHost({ ...RESTRICTED, bwrap: '#!/bin/sh\nexit 1' }, setUp(true));
    expect(log.at(-1)).toBe(`sudo -n sysctl -w ${SETTING}=1`);
    expect(output).toContain('exit 3');
  });

  it("also unloads unshare's profile where lifting the setting is not enough", () => {
    const programs = {
      ...RESTRICTED,
      apparmor_parser: '#!/bin/sh\necho $1 > ${0%/*}/profile',
      profile: '--replace\n',
      unshare: '#!/bin/sh\necho "unpriv_unshare (enforce)"',
      bwrap: RESTRICTED.bwrap.replace(
        '\n',
        '\nread profile < ${0%/*}/profile; [ $profile = --remove ] || exit 1\n',
      ),
    };
    const { output, log } = onHost(programs, setUp(true));
    const profile = '/etc/apparmor.d/unshare-userns-restrict';
    expect(log).toEqual([
      `sudo -n sysctl -w ${SETTING}=0`,
      `sudo -n apparmor_parser --remove ${profile}`,
      `sudo -n apparmor_parser --replace ${profile}`,
      `sudo -n sysctl -w ${SETTING}=1`,
    ]);
    expect(output).toContain('ready');
  });

  it("tells a container job to leave its container, and leaves the host's setting alone", () => {
    const bin = folder({ log: '', ...RESTRICTED });
    const script = `const { setUp } = await import('${installed}/sandbox/host/setup.js');
      await setUp({ log: console.log, hostedRunner: true }).catch((error) => console.log(error.message));`;
    // Docker shows /proc/sys read-only. This mount ends with the namespace.
    const asDockerDoes = `mount --bind -o ro /proc/sys /proc/sys && PATH=${bin} exec "$0" "$@"`;
    const argv = ['sh', '-c', asDockerDoes, node, '--input-type=module', '-e', script];
    const output = execFileSync('unshare', [IS_ROOT ? '-m' : '-mr', ...argv], { encoding: 'utf8' });
    expect(output).toContain('take `container:` out of the job');
    expect(output).not.toContain('sysctl');
    expect(readFileSync(join(bin, 'setting'), 'utf8')).toBe('1\n');
  });

  it('only gives the remedy on any other machine', () => {
    const { output, log } = onHost(RESTRICTED, setUp(false));
    expect(log).toEqual([]);
    expect(output).toMatch(new RegExp(`^exit 3 .*sudo sysctl -w ${SETTING}=0`, 's'));
  });
});
