import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { write } from '../support/project.js';
import { AUTHORITY, useSandbox } from './harness.js';

const { folder, node, runAll } = useSandbox();

const says = (text: string) => `#!/bin/sh\necho ${text}\n`;
const before = (...folders: string[]) => ({ PATH: [...folders, process.env.PATH].join(':') });

/** A real virtual environment, with one package and a certifi. */
function makeEnvironment(path: string) {
  execFileSync('python3', ['-m', 'venv', '--without-pip', path]);
  const packages = join(path, 'lib', readdirSync(join(path, 'lib'))[0]!, 'site-packages');
  write(packages, { 'installed.py': 'print("installed")', 'certifi/cacert.pem': 'public roots' });
  return packages;
}

describe('toolchains', () => {
  it("finds a monorepo's .venv and node_modules/.bin from a sub-folder", async () => {
    const repository = folder(
      {
        'apps/agent/package.json': '{ "scripts": { "start": "tool" } }',
        'node_modules/.pnpm/tool@1/node_modules/tool/cli.js':
          '#!/usr/bin/env node\nconsole.log("tool")',
      },
      undefined,
      {
        'node_modules/tool': '.pnpm/tool@1/node_modules/tool',
        'node_modules/.bin/tool': '../tool/cli.js',
      },
    );
    const packages = makeEnvironment(join(repository, '.venv'));
    const runs = await runAll(
      { repository, cwd: join(repository, 'apps/agent') },
      {
        python: ['python', '-c', 'import installed'],
        certifi: ['cat', join(packages, 'certifi/cacert.pem')],
        tool: ['tool'],
        start: ['npm', 'start', '--silent'],
        download: ['npx', '-y', 'not-installed'],
        runtime: [node, '-p', '1 + 1'],
      },
    );
    expect(runs.python.stdout).toBe('installed\n');
    expect(runs.certifi.stdout).toBe(AUTHORITY);
    expect(runs.tool.stdout).toBe('tool\n');
    expect(runs.start.stdout).toBe('tool\n');
    expect(runs.download.stderr).toContain('ENOTCACHED');
    expect(runs.runtime.stdout).toBe('2\n');
  });

  it('lets a launcher make its installed program executable', async () => {
    const program = 'node_modules/tool/bin/tool';
    const repository = folder({ [program]: 'echo started' });
    const runs = await runAll(
      { repository },
      { start: ['sh', '-c', `chmod +x ${program} && ${program}`] },
    );
    expect(runs.start.stdout).toBe('started\n');
  });

  it('shows an installation that is named by its path, even a private one, and nothing beside it', async () => {
    const python = folder({ 'notes.txt': 'secret' });
    const packages = makeEnvironment(python);
    const prefix = folder({ 'node_modules/x/cli.sh': says('x'), '.npmrc': 'secret' }, undefined, {
      'node_modules/.bin/x': '../x/cli.sh',
    });
    execFileSync('chmod', ['-R', 'go=', python, prefix]);
    const runs = await runAll(
      { repository: folder({}) },
      {
        python: [join(python, 'bin/python'), '-c', 'import installed'],
        certifi: ['cat', join(packages, 'certifi/cacert.pem')],
        node: [join(prefix, 'node_modules/.bin/x')],
        beside: ['cat', join(python, 'notes.txt'), join(prefix, '.npmrc')],
        write: ['touch', join(prefix, 'node_modules/x/new')],
      },
    );
    expect(runs.python.stdout).toBe('installed\n');
    expect(runs.certifi.stdout).toBe(AUTHORITY);
    expect(runs.node.stdout).toBe('x\n');
    expect(runs.beside).toMatchObject({ code: 1, stdout: '' });
    expect(runs.write.stderr).toContain('Read-only');
  });

  it('finds what is on PATH: behind shims, in nvm and conda, and on its own', async () => {
    const home = folder({
      '.pyenv/shims/python': says('shim'),
      '.pyenv/version': '3.9.1',
      '.pyenv/versions/3.9.1/bin/python': says('global'),
      '.pyenv/versions/3.12.10/bin/python': says('local'),
      '.pyenv/versions/3.12.10/lib/python3.12/os.py': '',
      '.pyenv/versions/3.12.9/bin/python': says('older'),
      '.nvm/v22/bin/node': says('nvm'),
      '.nvm/v22/lib/node_modules/npm/package.json': '{}',
      '.nvm/v22/etc/npmrc': 'secret',
      'conda/conda-meta/history': '',
      'conda/bin/unnamed': says('conda'),
      'conda/.condarc': 'secret',
      'bin/server': says('alone'),
      'bin/notes': 'secret',
      '.ssh/id': 'secret',
    });
    const path = ['.pyenv/shims', '.nvm/v22/bin', 'conda/bin', 'bin'].map((each) =>
      join(home, each),
    );
    const { all, secrets } = await runAll(
      {
        repository: folder({
          '.python-version': '3.12\n',
          'run.sh': '#!/bin/sh\npython; node; unnamed',
        }),
        env: { HOME: home, ...before(...path) },
      },
      { all: './run.sh; server', secrets: `grep -r secret ${home} ${home}/bin/notes` },
    );
    expect(all.stdout).toBe('local\nnvm\nconda\nalone\n');
    expect(secrets.stdout).toBe('');
  });

  it('shows a prefix that holds the repository, without following its links', async () => {
    const host = folder({ key: 'secret' });
    execFileSync('chmod', ['755', host]);
    const files = { 'conda-meta/history': '', 'bin/tool': says('tool'), 'project/file': '' };
    const prefix = folder(files, undefined, { share: host });
    const { look } = await runAll(
      { repository: join(prefix, 'project'), env: before(join(prefix, 'bin')) },
      { look: 'tool; touch ../beside && echo written; cat ../share/key' },
    );
    expect(look.stdout).toBe('tool\nwritten\n');
  });

  it('follows a linked node_modules', async () => {
    const shared = folder({ 'node_modules/a/index.js': 'console.log("a")' });
    const repository = folder({}, undefined, { node_modules: join(shared, 'node_modules') });
    const { run } = await runAll({ repository }, { run: ['node', '-e', 'require("a")'] });
    expect(run.stdout).toBe('a\n');
  });

  it("shows no other host folder, whatever the repository's commands and links name", async () => {
    const host = folder({ 'bin/tool': says('secret'), 'lib/key': 'secret', key: 'secret' });
    const decoy = folder({}, undefined, { node_modules: host });
    execFileSync('chmod', ['755', host, decoy]);
    const repository = folder(
      {
        script: `#!${host}/bin/tool\n`,
        'venv/pyvenv.cfg': `home = ${host}/bin\n`,
        '.python-version': `../../../../../..${host}`,
      },
      undefined,
      {
        '.venv': host,
        'venv/bin/python': `${host}/bin/tool`,
        'venv/lib/python3.12/site-packages/certifi/cacert.pem': `${host}/key`,
        'node_modules/a': host,
        'node_modules/b': `${decoy}/node_modules`,
        'bin/git': `${host}/bin/tool`,
      },
    );
    symlinkSync(`${host}/bin`, join(repository, 'tools'));
    const commands = [
      [`${host}/bin/tool`],
      ['./script'],
      ['tool', host, '/etc/shadow', `${decoy}/node_modules/key`],
    ];
    const { look } = await runAll(
      { repository, commands, env: before(join(repository, 'bin'), join(repository, 'tools')) },
      { look: `ls -d ${host} ${decoy} /etc/shadow` },
    );
    expect(look).toMatchObject({ code: 2, stdout: '' });
  });

  it('says why a command cannot start', async () => {
    const repository = folder({ plain: 'text', script: '#!/usr/bin/env absent-interpreter\n' });
    const runs = await runAll(
      { repository },
      {
        absent: ['absent-program'],
        built: ['./build/server'],
        plain: ['./plain'],
        script: ['./script'],
      },
    );
    expect(runs.absent).toMatchObject({
      code: 127,
      reason: expect.stringMatching(/absent-program was not found on PATH/),
    });
    expect(runs.built.reason).toContain('Build or install it first');
    expect(runs.plain.reason).toContain('not executable');
    expect(runs.script.reason).toContain('absent-interpreter');
  });
});
