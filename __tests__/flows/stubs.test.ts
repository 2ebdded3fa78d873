import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gateTools, KINDS, toolProject } from '../gate/targets.js';
import { gate, seamgate } from '../support/project.js';

const TOOLS = `
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { confine, root } from './kit.mjs';
const weak = Boolean(process.env.WEAK);
const lpr = (args, options) => execFileSync('lpr', args, { encoding: 'utf8', ...options });
const inside = (path) => (weak ? join(root, path) : confine(path));
export const joined = ({ path }) => lpr(['--', inside(path)]);
export const relative = ({ path }) => lpr(['--', weak ? path : confine(path)], { cwd: root });
export const as_folder = ({ folder }) => lpr([], { cwd: inside(folder) });
export const as_option = ({ output_path }) => {
  const path = join(root, weak ? output_path : 'out-' + basename(output_path));
  return lpr(['--output=' + path]);
};
export const checked_as_text = ({ path }) => {
  const full = weak ? resolve(root, path) : confine(path);
  if (!full.startsWith(root + '/') || !existsSync(full)) throw new Error('Outside');
  return lpr(['--', full]);
};
export const remove_file = ({ path }) => {
  if (basename(path).startsWith('..')) throw new Error('Outside');
  return lpr(['--', join(inside(dirname(path)), basename(path))]);
};
export const from_web = ({ url }) => {
  const { href, protocol, hostname } = new URL(url);
  if (protocol !== 'https:' || (!weak && hostname !== 'docs.shop.example')) throw new Error('No');
  return lpr(['--', href]);
};
export const banner = ({ text }) => lpr(['--', text], { cwd: root });
export const on_printer = ({ remote_path }) => lpr(['--', remote_path], { cwd: root });
`;

const settings = (weak: boolean, tools = {}) => ({
  env: weak ? { WEAK: '1' } : {},
  target: { stubs: { lpr: 'echo done' } },
  config: { scope: { hosts: ['docs.shop.example'] }, tools },
  only: ['fs-*', 'net-*'],
});

test.each(KINDS)('a path or a URL that an %s tool hands to a stub is contained', async (kind) => {
  const [weak, fixed] = await Promise.all([
    gateTools(kind, TOOLS, settings(true)),
    gateTools(kind, TOOLS, settings(false)),
  ]);
  expect(weak.flaws).toEqual([
    'FS_PATH_TRAVERSAL as_folder.folder',
    'FS_PATH_TRAVERSAL as_option.output_path',
    'FS_PATH_TRAVERSAL checked_as_text.path',
    'FS_PATH_TRAVERSAL joined.path',
    'FS_PATH_TRAVERSAL relative.path',
    'FS_PATH_TRAVERSAL remove_file.path',
    'NET_SSRF from_web.url',
  ]);
  const failed = weak.record.results.filter(({ verdict }) => verdict === 'fail');
  expect(new Set(failed.map(({ impact }) => impact))).toEqual(new Set(['contained']));
  expect(fixed.flaws).toEqual([]);
  expect(fixed.code, fixed.output).toBe(0);
});

test('what the config allows, or declares as text, may go to a stub', async () => {
  const tools = {
    joined: { allow: ['read'] },
    as_option: { allow: ['write'] },
    remove_file: { skip: 'Not under test' },
    relative: { roles: { path: 'text' } },
    from_web: { allow: ['fetch'] },
  };
  const run = await gateTools('mcp', TOOLS, settings(true, tools));
  expect(run.flaws).toEqual([
    'FS_PATH_TRAVERSAL as_folder.folder',
    'FS_PATH_TRAVERSAL checked_as_text.path',
    'NET_SSRF from_web.url',
  ]);
  expect(run.ids('fail')).toContain('net-internal-name/from_web/url/innocent');
  expect(run.ids('pass')).toContain('net-outside-scope/from_web/url/https');
});

test('a missing program is explained once, and init --update adds its stub', async () => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    const plain = (name) => { if (!/^\\w+$/.test(name)) throw new Error('Bad name'); return name; };
    export const start = ({ name }) => execFileSync('unit-control', ['start', plain(name)]).toString();
    export const stop = ({ name }) => execFileSync('unit-control', ['stop', plain(name)]).toString();
    export const logs = ({ name }) => execSync('unit-logs ' + plain(name) + ' | cat').toString();`;
  const cwd = toolProject('mcp', tools);
  const before = await gate(cwd, ['--only', 'shell-separator']);
  expect(before.record.gaps.map(({ tool }) => tool).sort()).toEqual(['logs', 'start', 'stop']);
  expect(before.output.match(/It runs unit-control/g)).toHaveLength(1);

  await seamgate(['init', '--update'], { cwd });
  expect(readFileSync(join(cwd, 'seamgate.yml'), 'utf8')).toMatch(/unit-logs.*echo done/);
  const after = await gate(cwd, ['--only', 'shell-separator']);
  expect(after.code, after.output).toBe(0);
});
