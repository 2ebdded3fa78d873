import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import fs from 'node:fs';
import { execFileSync, execSync } from 'node:child_process';
import { API, confine, root } from './kit.mjs';
const load = (path) => JSON.parse(fs.readFileSync(path, 'utf8'));
const log = (text) => fs.appendFileSync('/tmp/log', text);
const note = (label) => (process.env.WEAK ? execSync('echo ' + label) : execFileSync('echo', ['x', label]));

export function by_flag({ file, label }) {
  log(label);
  return load(confine(file)).hooks?.enabled ? note(label) : 'No hooks';
}
export function by_item({ file, label }) {
  log(label);
  return (load(confine(file)).services ?? []).map(() => note(label)).length;
}
export function by_entry({ file, label }) {
  const spec = load(confine(file));
  if (!spec.info.title) throw new Error('Not a specification');
  return Object.keys(spec.paths).map(() => note(label)).length;
}
export function by_dependency({ label }) {
  log(label);
  return load(root + '/package.json').devDependencies?.vitest ? note(label) : 'No test runner';
}
export async function by_content({ file, label }) {
  const body = fs.readFileSync(confine(file));
  if (body[0] !== 0x89) throw new Error('Its contents are not supported');
  await (await fetch(API + '/files', { method: 'POST', body })).json();
  return label ? note(label) : 'Attached';
}
by_content.optional = ['label'];`;

test('code that runs only for what a file holds is reached', async () => {
  const settings = {
    only: ['shell-separator'],
    config: { scope: { hosts: ['api.shop.example'] } },
  };
  const weak = await gateTools('mcp', TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['content', 'dependency', 'entry', 'flag', 'item'].map(
      (how) => `CMD_INJECTION by_${how}.label`,
    ),
  );
  const fixed = await gateTools('mcp', TOOLS, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});
