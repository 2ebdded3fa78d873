import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { confine, root } from './kit.mjs';
const safely = (label, text, cwd) => String(execFileSync('printf', ['%s %s', label, text], { cwd }));
const run = (label, text, cwd) =>
  process.env.WEAK
    ? String(execFileSync('sh', ['-c', 'echo ' + label + ' ' + text], { cwd }))
    : safely(label, text, cwd);
const has = (name, folder = root) => existsSync(join(folder, name));

export function run_script({ script, flags }) {
  const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return scripts.test ? safely('npm', script) + run('flags', flags ?? '') : 'Error: no scripts';
}
run_script.optional = ['flags'];
export function run_tests({ pattern }) {
  if (has('package.json')) return safely('npm', pattern);
  return has('Makefile') ? run('make', pattern) : safely('plain', pattern);
}
export function lint({ directory, rule }) {
  const folder = confine(directory);
  return has('pyproject.toml', folder) ? run('ruff', rule, folder) : 'Nothing to check for ' + rule;
}
export const without = ({ pattern }) => (has('Makefile') ? safely('make', pattern) : run('find', pattern));`;

const FLAWS = ['lint.rule', 'run_script.flags', 'run_tests.pattern', 'without.pattern'];

test.each(KINDS)('a tool is given each file by which it chooses what to run: %s', async (kind) => {
  const gate = (WEAK) => gateTools(kind, TOOLS, { only: ['shell-separator'], env: { WEAK } });
  const weak = await gate('1');
  expect(weak.flaws, weak.output).toEqual(FLAWS.map((flaw) => `CMD_INJECTION ${flaw}`));
  const fixed = await gate('');
  expect(fixed.code, fixed.output).toBe(0);
});
