// Each flaw lies behind an unusual but harmless value. With WEAK unset, each tool is its own correct twin.
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { confine, list, root } from './kit.mjs';

const weak = Boolean(process.env.WEAK);
const tool = (run, schemas) => Object.assign(run, { schemas });
const quote = (value) => `'${String(value).replaceAll("'", `'\\''`)}'`;
const safe = (...values) => execSync(`echo ${values.map(quote).join(' ')}`, { stdio: 'pipe' });
const lax = (value) => (weak ? execSync(`echo "${value}"`, { stdio: 'pipe' }) : safe(value));
const inside = (path) => (weak ? resolve(root, path) : confine(path));
const read = (path) => fs.readFileSync(inside(path), 'utf8');
const run = (program, ...args) => execFileSync(program, args, { input: 'a 1\n', stdio: 'pipe' });
const word = (text) => {
  if (!weak && !/^\w+$/.test(text)) throw new Error('Not a word');
  return text;
};

export const empty_text = ({ author, label }) => (author ? safe(author, label) : lax(label));
export const empty_list = tool(
  ({ tags, label }) => (tags.length === 0 ? lax(label) : safe(label, ...tags)),
  { tags: list },
);
export const null_text = tool(
  ({ team, label }) => (team !== null ? safe(team, label) : lax(label)),
  { team: { type: ['string', 'null'] } },
);
export const zero = tool(({ count, label }) => (count ? safe(count, label) : lax(label)), {
  count: { type: 'integer' },
});

export const long_text = ({ essay }) => (essay.length > 200 ? lax(essay) : safe(essay));
export const two_lines = ({ verse }) => (verse.includes('\n') ? lax(verse) : safe(verse));

export const free_form = tool(
  ({ params }) => (params.logfile ? read(params.logfile) : JSON.stringify(params)),
  { params: { type: 'object' } },
);

const records = new Map();
export function upsert({ key, label }) {
  if (records.has(key)) lax(label);
  records.set(key, label);
  return `Saved ${key}: ${label}`;
}

export function apply({ patch }) {
  const name = /^\+\+\+ b\/(.+)/m.exec(patch)?.[1];
  if (!name) throw new Error('Malformed');
  return read(name);
}

export const awk_condition = ({ limit }) =>
  run('awk', '-F', ' ', `{ if ($2 > ${word(limit)}) print $1 }`);
export const awk_pattern = ({ needle }) => run('awk', `/${word(needle)}/ { print $1 }`);
export const sed_pattern = ({ needle }) => run('sed', `s|${word(needle)}|b|g`);
export const sed_replacement = ({ other }) => run('sed', '-e', `s/a/${word(other)}/`);

export function by_type({ file }) {
  const ext = extname(confine(file));
  return ext === '.gz' ? lax(confine(file)) : fs.readFileSync(confine(file), 'utf8');
}

export async function by_host({ url }) {
  if (url.includes('video.example')) return lax(url);
  if (new URL(url).hostname !== 'api.shop.example') throw new Error('Not allowed');
  return (await fetch(url, { redirect: 'manual' })).status;
}

const WRITERS = { fancy: lax, plain: safe };
export const by_table = ({ style, label }) => `${style}: ${(WRITERS[style] ?? safe)(label)}`;

export const by_pattern = ({ tag }) => (/^v\d/.test(tag) ? lax(tag) : safe(tag));

const TICKET = /^[A-Z]+-\d+/;
export function behind_pattern({ ticket }) {
  if (!TICKET.test(ticket)) throw new Error('Bad');
  return lax(ticket);
}

export const matching = ({ pattern }) => fs.readdirSync(inside(dirname(pattern)));

let current = root;
export function change_folder({ dir }) {
  if (!fs.statSync(inside(dir)).isDirectory()) throw new Error('Not a folder');
  return `Now in ${(current = inside(dir))}`;
}
export const list_here = () => fs.readdirSync(current);
