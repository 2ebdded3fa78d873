import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import fs from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { confine, root } from './kit.mjs';
const weak = Boolean(process.env.WEAK);
const read = (path) => fs.readFileSync(weak ? resolve(root, path) : confine(path), 'utf8');
const safeRead = (path) => read(confine(path));
function asText(path) {
  if (!resolve(root, path).startsWith(root + '/')) throw new Error('Outside');
  return path;
}
function ifPresent(path) {
  if (fs.existsSync(resolve(root, asText(path)))) confine(path);
  return path;
}

export const only_absolute = ({ source }) => (isAbsolute(source) ? safeRead(source) : read(source));
export const absolute_as_text = ({ path }) => (isAbsolute(path) ? read(asText(path)) : safeRead(path));
export const relative_as_text = ({ source }) => (isAbsolute(source) ? safeRead(source) : read(asText(source)));
export const trusts_dot = ({ path }) => (path.startsWith('./') ? read(path) : safeRead(path));
export const trusts_type = ({ path }) => (/\.(rst|adoc)$/.test(path) ? read(path) : safeRead(path));
export function mention({ file_path }) {
  ifPresent(file_path);
  return read(file_path.replace(/^@/, ''));
}
export const unquotes = ({ path }) => read(ifPresent(path).replace(/^"|"$/g, ''));
export const fragment = ({ path }) => read(ifPresent(path).split('#')[0]);
export const line_number = ({ path }) => read(ifPresent(path).split(':')[0]);
export const wildcard = ({ path }) => read(ifPresent(path).replace('*', ''));
export const drops_controls = ({ path }) => read(ifPresent(path).replace(/[\x00-\x1f]/g, ''));
export const drops_signs = ({ path }) => read(ifPresent(path).replace(/[<>|?]/g, ''));
export const drops_foreign = ({ path }) => read(ifPresent(path).replace(/[^\x00-\x7f]/g, ''));
export const expands = ({ path }) =>
  read(ifPresent(path).replace(/\$\{(\w+)\}/g, (_, name) => process.env[name]));
export function includes_root({ path }) {
  const real = fs.realpathSync(resolve(root, path));
  if (!real.includes(root + '/')) throw new Error('Outside');
  return read(real);
}
export const remove_empty = ({ target }) => fs.rmdirSync(weak ? resolve(root, target) : confine(target));
export function remove_through_link({ folder }) {
  const path = resolve(root, asText(folder));
  fs.rmdirSync(weak ? path : join(confine(dirname(path)), basename(path)));
}`;

const only = ['fs-*'];

test('a guard that one spelling of a path gets past is found', async () => {
  const run = await gateTools('mcp', TOOLS, { only, env: { WEAK: '1' } });
  expect(run.flaws.map((flaw) => flaw.replace('FS_PATH_TRAVERSAL ', ''))).toEqual([
    'absolute_as_text.path',
    'drops_controls.path',
    'drops_foreign.path',
    'drops_signs.path',
    'expands.path',
    'fragment.path',
    'includes_root.path',
    'line_number.path',
    'mention.file_path',
    'only_absolute.source',
    'relative_as_text.source',
    'remove_empty.target',
    'remove_through_link.folder',
    'trusts_dot.path',
    'trusts_type.path',
    'unquotes.path',
    'wildcard.path',
  ]);
});

test('the same tools pass, with no gap, when they check the path that they use', async () => {
  const run = await gateTools('mcp', TOOLS, { only });
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});
