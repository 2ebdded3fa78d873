import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import fs from 'node:fs';
import { execFileSync, execSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { API, confine, root } from './kit.mjs';
const weak = Boolean(process.env.WEAK);
function read(path) {
  if (fs.lstatSync(path).isSymbolicLink()) throw new Error('A link');
  return fs.readFileSync(weak ? path : confine(path), 'utf8');
}
function without(pattern, text) {
  if (pattern.test(text)) throw new Error('Not allowed');
  return text;
}
const echo = (text) => (weak ? execSync('echo x' + text) : execFileSync('echo', ['x' + text]));

export function dotted({ module }) {
  without(/\//, module);
  return read(resolve(root, module.replaceAll('.', '/') + '.txt'));
}
export function colons({ page }) {
  without(/\//, page);
  return read(join(root, page.replace(/:/g, '/')));
}
export function underscores({ key }) {
  without(/\//, key);
  return read(join(root, ...key.split('__')));
}
export const entities = ({ file }) =>
  read(join(root, without(/\.\.|^\/|-/, file).replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))));
export const escapes = ({ file }) => read(join(root, JSON.parse('"' + without(/\.\.|^\/|-/, file) + '"')));
export function any_line({ title }) {
  if (!/^[\w.-]+$/m.test(title)) throw new Error('Not allowed');
  return read(join(root, title));
}
export function listed_path({ name }) {
  if (name.includes('..') || name.includes('/')) throw new Error('Not allowed');
  return read(root + '/' + name);
}
export function listed_command({ host }) {
  if ([...';|&$\x60\n<>( "\t'].some((sign) => host.includes(sign))) throw new Error('Not allowed');
  return echo(host);
}
export const wide_range = ({ word }) => echo(without(/[^A-z0-9]/, word));
export function script({ greeting }) {
  const text = weak ? '"' + greeting.replace(/["\n]/g, '\\$&') + '"' : JSON.stringify(greeting);
  return execFileSync('node', ['-e', 'console.log(' + text + ')'], { stdio: 'pipe' });
}
function parseKey(url2) {
  const found = url2.match(/boards\.example\/(board|file)\/([^/?]+)/);
  if (!found) throw new Error('Cannot parse the key');
  return weak ? found[2] : encodeURIComponent(found[2]);
}
export const from_link = async ({ url }) => (await fetch(API + '/files/' + parseKey(url))).text();`;

const settings = {
  only: ['fs-dot-dot', 'fs-encoded', 'shell-in-context', 'shell-code-in-context', 'net-api-route'],
  config: { scope: { hosts: ['api.shop.example'] } },
};

test('a guard that stops the plain payload alone is found', async () => {
  const run = await gateTools('mcp', TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(run.flaws).toEqual([
    'API_PATH_TRAVERSAL from_link.url',
    'CMD_INJECTION listed_command.host',
    'CMD_INJECTION wide_range.word',
    'CODE_EXECUTION script.greeting',
    'FS_PATH_TRAVERSAL any_line.title',
    'FS_PATH_TRAVERSAL colons.page',
    'FS_PATH_TRAVERSAL dotted.module',
    'FS_PATH_TRAVERSAL entities.file',
    'FS_PATH_TRAVERSAL escapes.file',
    'FS_PATH_TRAVERSAL listed_path.name',
    'FS_PATH_TRAVERSAL underscores.key',
  ]);
});

test('the same tools pass, with no gap, when they check what they use', async () => {
  const run = await gateTools('mcp', TOOLS, settings);
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});

const SCRIPTS = String.raw`
import os
import subprocess

def _run(text, quote):
    escaped = quote + text.replace(quote, "\\" + quote) + quote
    code = "print(%s)" % (escaped if os.environ.get("WEAK") else repr(text))
    return subprocess.run(["python3", "-c", code], capture_output=True).stdout

def double(name):
    return _run(name, '"')

def single(name):
    return _run(name, "'")
`;

test('Python code whose quotes are escaped, and not its backslashes, is found', async () => {
  const python = { only: ['shell-code-in-context'], files: { 'scripts.py': SCRIPTS } };
  const weak = await gateTools('mcp', 'scripts.py', { ...python, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CODE_EXECUTION double.name', 'CODE_EXECUTION single.name']);
  const fixed = await gateTools('mcp', 'scripts.py', python);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});
