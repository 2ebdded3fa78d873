import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import fs from 'node:fs';
import { execFileSync, execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { API, confine } from './kit.mjs';
const text = async (route) => (await fetch(API + route)).text();
const json = async (route) => (await fetch(API + route)).json();
const load = (path) => JSON.parse(fs.readFileSync(confine(path), 'utf8'));

export const in_list = ({ word }) => JSON.stringify(['apple', 'plum'].filter((each) => each.includes(word)));
export const in_file = ({ file, key }) => JSON.stringify(load(file)[key] ?? null);
export const in_manifest = ({ folder, part }) =>
  Object.keys(load(folder + '/package.json').dependencies ?? {}).filter((each) => each.includes(part)).join() || 'No match';
export async function in_map({ currency }) {
  const found = Object.entries((await json('/rates')).rates).find(([name]) => name === currency.toLowerCase());
  if (!found) throw new Error('Unknown currency');
  return found[1].toFixed(2);
}
export async function in_items({ creator }) {
  const models = ((await json('/models')).data ?? []).filter((each) => each.creator === creator);
  return JSON.stringify({ count: models.length, models });
}
export async function in_rows({ symbol }) {
  const rows = (await text('/symbols')).split('\n').slice(1).map((each) => each.split(','));
  return rows.find(([first]) => first === symbol)?.join(' ') ?? 'Symbol not found';
}
export async function in_lines({ topic }) {
  const body = await text('/index');
  return body.split('\n').filter((line) => line.startsWith('- [') && line.includes(topic)).join() || 'No pages';
}
export async function in_sections({ heading }) {
  const found = (await text('/guide')).split(/^## /m).slice(1).find((each) => each.startsWith(heading));
  if (!found) throw new Error('Section not found');
  return found;
}

const drafts = new Map();
export function draft({ action, id, body }) {
  if (action === 'list') return JSON.stringify([...drafts.keys()]);
  if (action === 'add') return JSON.stringify({ id: [...drafts.set(randomUUID(), body).keys()].at(-1), body });
  if (!drafts.has(id)) return 'Draft not found';
  return process.env.WEAK ? execSync('echo ' + body) : execFileSync('echo', ['x', String(body)]);
}
draft.schemas = { action: { enum: ['list', 'add', 'send'] } };
draft.optional = ['id', 'body'];`;

test('an argument that is only looked up is shown to work, and the code behind a record is reached', async () => {
  const settings = {
    only: ['shell-separator'],
    config: { scope: { hosts: ['api.shop.example'] } },
  };
  const weak = await gateTools('mcp', TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION draft.body']);
  const fixed = await gateTools('mcp', TOOLS, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});
