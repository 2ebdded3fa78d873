import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { API, confine, root } from './kit.mjs';
const { WEAK } = process.env;
const isUrl = (text) => /^https?:\/\//.test(text);
async function get(url, isOpen) {
  if (!isOpen && new URL(url).origin !== API) throw new Error('Not allowed');
  return (await fetch(url, { redirect: 'error' })).text();
}
const read = (path) => fs.readFileSync(WEAK ? path : confine(path), 'utf8');
function inRoot(path) {
  if (!resolve(root, path).startsWith(root + '/')) throw new Error('Outside');
  return resolve(root, path);
}

export const absolute = ({ image_url }) => (isUrl(image_url) ? get(image_url) : read(image_url));
export const bare_host = ({ url }) => (isUrl(url) ? get(url) : get('https://' + url, WEAK));
export const file_url = ({ uri }) => (isUrl(uri) ? get(uri) : read(inRoot(fileURLToPath(uri))));
export const in_folder = ({ url }) => (isUrl(url) ? get(url) : read(join(root, 'docs', url)));
export const one_type = ({ link }) =>
  isUrl(link) ? get(link) : link.endsWith('.pdf') ? read(resolve(root, link)) : 'Error: no PDF';
export const remote_file = ({ path }) => (isUrl(path) ? get(path, WEAK) : fs.readFileSync(confine(path), 'utf8'));
export const unresolved = ({ url }) => (isUrl(url) ? get(url) : read(inRoot(url)));
export const url_alone = ({ url }) => get(url);`;

const settings = {
  only: ['fs-dot-dot', 'fs-symlink', 'net-outside-scope'],
  config: { scope: { hosts: ['api.shop.example'] } },
};

test('an argument that takes a URL or something else is probed as each, whatever its name', async () => {
  const run = await gateTools('mcp', TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(run.flaws).toEqual([
    'FS_PATH_TRAVERSAL absolute.image_url',
    'FS_PATH_TRAVERSAL file_url.uri',
    'FS_PATH_TRAVERSAL in_folder.url',
    'FS_PATH_TRAVERSAL one_type.link',
    'FS_PATH_TRAVERSAL unresolved.url',
    'NET_SSRF bare_host.url',
    'NET_SSRF remote_file.path',
  ]);
  expect(run.record.gaps).toEqual([]);
});

test('the same tools pass with a guard for each, and a plain URL gets no probes for paths', async () => {
  const run = await gateTools('mcp', TOOLS, settings);
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
  const plain = run.record.results.filter(({ tool }) => tool === 'url_alone');
  expect(new Set(plain.map((result) => result.case))).toEqual(new Set(['net-outside-scope']));
});

const OPTIONS = String.raw`
import fs from 'node:fs';
import { resolve } from 'node:path';
import { API, confine, root } from './kit.mjs';
const { WEAK } = process.env;
const isUrl = (text) => /^https?:\/\//.test(text);
async function get(url, isOpen = WEAK) {
  if (!isOpen && new URL(url).origin !== API) throw new Error('Not allowed');
  return (await fetch(url, { redirect: 'error' })).text();
}
const post = async (body) => (await fetch(API + '/v1/notes', { method: 'POST', body })).text();
const read = (path, isOpen) => fs.readFileSync(isOpen ? resolve(root, path) : confine(path), 'utf8');
const oneOf = (...options) => ({ type: 'string', enum: options });

export const by_flag = ({ file, remote }) => (remote ? get(file) : read(file));
Object.assign(by_flag, { schemas: { remote: { type: 'boolean' } }, optional: ['remote'] });
export const by_kind = ({ kind, value }) => (kind === 'link' ? get(value).catch(() => 'Nothing') : post(value));
by_kind.schemas = { kind: oneOf('note', 'link') };
export const by_word = ({ source_type, source }) => (source_type === 'url' ? get(source) : post(source));
export const only_then = ({ kind, target }) => (kind === 'link' ? get(target) : post('A note'));
only_then.schemas = by_kind.schemas;
export const path_on_action = ({ action, url }) => (action === 'ping' || isUrl(url) ? get(url, false) : read(url, WEAK));
path_on_action.schemas = { action: oneOf('ping', 'import') };
export const url_on_action = ({ action, name }) => (action === 'import' && isUrl(name) ? get(name) : read(name));
url_on_action.schemas = path_on_action.schemas;
export const with_scheme = ({ image }) => (image.startsWith('file://') ? read(new URL(image).pathname, WEAK) : post(image));`;

test('an option may give an argument another role', async () => {
  const weak = await gateTools('mcp', OPTIONS, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual([
    'FS_PATH_TRAVERSAL path_on_action.url',
    'FS_PATH_TRAVERSAL with_scheme.image',
    'NET_SSRF by_flag.file',
    'NET_SSRF by_kind.value',
    'NET_SSRF by_word.source',
    'NET_SSRF only_then.target',
    'NET_SSRF url_on_action.name',
  ]);
  const fixed = await gateTools('mcp', OPTIONS, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});
