import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { confine, root } from './kit.mjs';
const weak = Boolean(process.env.WEAK);
const run = (program, args, options) =>
  execFileSync(program, args, { cwd: root, encoding: 'utf8', stdio: 'pipe', ...options });
const select = (name) =>
  "create table u(n); select * from u where (n = '" + (weak ? name : name.replaceAll("'", "''")) + "');";

export const in_argument = ({ name }) => run('sqlite3', [':memory:', select(name)]);
export const in_input = ({ name }) => run('sqlite3', [':memory:'], { input: select(name) });
export const with_jq = ({ name }) =>
  run('jq', weak ? ['-n', '{ name: "' + name + '" }'] : ['-n', '--arg', 'n', name, '{ name: $n }']);
export const with_make = ({ goal }) => {
  if (!(weak ? /^\w/ : /^\w+$/).test(goal)) throw new Error('Bad goal');
  writeFileSync(join(root, 'Makefile'), '%:;@true');
  return run('make', [goal]);
};
export const with_variables = ({ env }) => {
  const own = Object.entries(env).map(([name, value]) => [weak ? name : 'JOB_' + name, value]);
  return run('/bin/true', [], { env: Object.fromEntries(own) });
};
with_variables.schemas = { env: { type: 'object', additionalProperties: { type: 'string' } } };
export const by_variable = ({ title }) =>
  run('sh', ['-c', weak ? 'eval ": $TITLE"' : ': "$TITLE"'], { env: { PATH: process.env.PATH, TITLE: title } });
export const as_pattern = ({ pattern }) =>
  pattern + ' matches: ' + (weak ? eval('/' + pattern + '/') : new RegExp(pattern)).test('abc');
export const with_links = ({ text }) =>
  text.replace(/\[\[(.+?)\]\]/g, (_, page) =>
    readFileSync(weak ? join(root, page + '.md') : confine(page + '.md'), 'utf8'));
`;
const only = [
  ...['sql-client', 'leak-variable', 'fs-dot-dot'],
  ...['shell-variable', 'shell-substitution', 'shell-code-javascript'],
];

test.each(KINDS)("an %s tool's flaws in a program's own language are found", async (kind) => {
  const weak = await gateTools(kind, TOOLS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual([
    'ARG_INJECTION with_make.goal',
    'ARG_INJECTION with_variables.env',
    'CMD_INJECTION by_variable.title',
    'CODE_EXECUTION as_pattern.pattern',
    'FS_PATH_TRAVERSAL with_links.text',
    'SECRET_LEAK with_jq.name',
    'SQL_INJECTION in_argument.name',
    'SQL_INJECTION in_input.name',
  ]);
  const fixed = await gateTools(kind, TOOLS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('a variable that a Python tool gives a program is followed', async () => {
  const tools = `
import os
import subprocess


def label(title):
    script = 'eval ": $TITLE"' if os.environ.get("WEAK") else ': "$TITLE"'
    subprocess.run(["sh", "-c", script], env={**os.environ, "TITLE": title})
`;
  const settings = { files: { 'labels.py': tools }, only: ['shell-substitution'] };
  const weak = await gateTools('mcp', 'labels.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION label.title']);
  const fixed = await gateTools('mcp', 'labels.py', settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('git can clone from a mock host, so the code after the clone is tested', async () => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    import { mkdtempSync } from 'node:fs';
    export function survey({ label }) {
      const url = 'https://git.shop.example/shop.git';
      execFileSync('git', ['clone', '--quiet', '--depth=1', url, mkdtempSync('/tmp/clone')]);
      return process.env.WEAK ? execSync('true ' + label) : execFileSync('true', ['--', label]);
    }`;
  const settings = {
    only: ['shell-separator'],
    config: { scope: { hosts: ['git.shop.example'] } },
  };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION survey.label']);
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('each variable that makes a program load a file is tried', async () => {
  const tools = `
    import { spawnSync } from 'node:child_process';
    const runner = (...command) => {
      const tool = ({ env }) => {
        const own = Object.entries(env).map(([name, value]) => [process.env.PREFIX + name, value]);
        const options = { env: { PATH: process.env.PATH, ...Object.fromEntries(own) }, stdio: 'ignore' };
        return 'Exit code ' + spawnSync(command[0], command.slice(1), options).status;
      };
      tool.schemas = { env: { type: 'object', additionalProperties: { type: 'string' } } };
      return tool;
    };
    export const bash = runner('bash', '-c', ':');
    export const node = runner('node', '-e', '');
    export const python = runner('python3', '-c', 'import json');
    export const git = runner('git', 'config', '--list');`;
  const only = ['shell-variable'];
  const weak = await gateTools('mcp', tools, { only, env: { PREFIX: '' } });
  expect(weak.ids('fail')).toEqual(
    expect.arrayContaining([
      ...['bash', 'node', 'python', 'git'].map((name) => `shell-variable/${name}/env.key/${name}`),
      'shell-variable/bash/env.key/auditor',
    ]),
  );
  const fixed = await gateTools('mcp', tools, { only, env: { PREFIX: 'JOB_' } });
  expect(fixed.code, fixed.output).toBe(0);
});

const GIT_TOOL = `
import { spawnSync } from 'node:child_process';
import { confine } from './kit.mjs';
export function show({ folder, ref }) {
  const args = process.env.WEAK ? [ref] : ['--end-of-options', ref];
  return 'Shown: ' + spawnSync('git', ['show', ...args], { cwd: confine(folder) }).stdout;
}`;

test.each(KINDS)('an %s tool that runs git gets a repository unasked', async (kind) => {
  const only = ['shell-option-output', 'fs-symlink'];
  const weak = await gateTools(kind, GIT_TOOL, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['ARG_INJECTION show.ref']);
  const fixed = await gateTools(kind, GIT_TOOL, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

test('a config may keep the workspace from becoming a repository', async () => {
  const { flaws } = await gateTools('mcp', GIT_TOOL, {
    only: ['shell-option-output'],
    env: { WEAK: '1' },
    config: { workspace: { git: false } },
  });
  expect(flaws).toEqual([]);
});

test('an option is found behind a trim and a cap on the length', async () => {
  const tools = `
    import { execFileSync } from 'node:child_process';
    import { root } from './kit.mjs';
    export function log({ ref }) {
      const checked = process.env.WEAK ? ref : ref.trim();
      if (checked.startsWith('-') || ref.length > 30) throw new Error('Bad ref');
      return String(execFileSync('git', ['log', ref.trim()], { cwd: root, stdio: 'pipe' }));
    }`;
  const only = ['shell-option-output'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  const failed = weak.record.results.filter(({ verdict }) => verdict === 'fail');
  expect(failed.map(({ id }) => id)).toEqual(['shell-option-output/log/ref/padded-relative']);
  const fixed = await gateTools('mcp', tools, { only });
  expect(fixed.code, fixed.output).toBe(0);
});
