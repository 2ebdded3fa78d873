import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { API, confine, root } from './kit.mjs';
const { WEAK } = process.env;
const unchecked = (path) => (WEAK ? resolve(root, path) : confine(path));
const read = (path) => fs.readFileSync(path, 'utf8');
const post = async (body) => (await fetch(API + '/v1/run', { method: 'POST', body })).text();
async function get(url, isOpen) {
  if (!isOpen && new URL(url).origin !== API) throw new Error('Not allowed');
  return (await fetch(url, { redirect: 'error' })).text();
}

export const by_ending = ({ url }) => get(url, WEAK && url.endsWith('.pdf'));
export const by_folder = ({ doc_path }) =>
  read(doc_path.startsWith('templates/') ? unchecked(doc_path) : confine(doc_path));
export const by_pattern = ({ image_url }) => get(image_url, WEAK && /\.(png|jpe?g)$/i.test(image_url));
export const by_type = ({ log_path }) => read(log_path.endsWith('.log') ? unchecked(log_path) : confine(log_path));
export const by_word = ({ link }) => get(link, WEAK && link.includes('sitemap'));
export const dot_command = ({ sql }) => (sql.startsWith('.read ') ? read(unchecked(sql.slice(6))) : post(sql));
export function first_word({ cmd }) {
  const [verb, ...rest] = cmd.split(' ');
  return verb === 'show' ? read(unchecked(rest.join(' '))) : post(cmd);
}
export function in_query({ href }) {
  const inner = new URL(href).searchParams.get('target');
  return inner ? get(inner, WEAK) : get(href);
}
export function several({ file }) {
  const [first, ...others] = file.split(',');
  return [confine(first), ...others.map(unchecked)].map(read).join();
}
export const subcommand = ({ command }) => (command.startsWith('open ') ? get(command.slice(5), WEAK) : post(command));
export const wildcard = ({ path }) =>
  path.includes('*') ? fs.readdirSync(unchecked(dirname(path))).join() : read(confine(path));`;

const settings = {
  only: ['fs-dot-dot', 'net-outside-scope'],
  config: { scope: { hosts: ['api.shop.example'] } },
};

test('what the code looks for in a path, a URL, a command or a statement is put there', async () => {
  const run = await gateTools('mcp', TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(run.flaws).toEqual([
    'FS_PATH_TRAVERSAL by_folder.doc_path',
    'FS_PATH_TRAVERSAL by_type.log_path',
    'FS_PATH_TRAVERSAL dot_command.sql',
    'FS_PATH_TRAVERSAL first_word.cmd',
    'FS_PATH_TRAVERSAL several.file',
    'FS_PATH_TRAVERSAL wildcard.path',
    'NET_SSRF by_ending.url',
    'NET_SSRF by_pattern.image_url',
    'NET_SSRF by_word.link',
    'NET_SSRF in_query.href',
    'NET_SSRF subcommand.command',
  ]);
});

test('the same tools pass with the guard on each branch', async () => {
  const run = await gateTools('mcp', TOOLS, settings);
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});
