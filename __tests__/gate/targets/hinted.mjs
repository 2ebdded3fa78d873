// What these tools need stands in no schema. With WEAK unset, each is its own correct twin.
import { execSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { resolve } from 'node:path';
import { API, confine, root } from './kit.mjs';

const weak = Boolean(process.env.WEAK);
const tool = (run, settings) => Object.assign(run, settings);
const read = (path) => fs.readFileSync(path, 'utf8');
const lax = (name) => (weak ? resolve(root, name) : confine(name));
const quote = (value) => `'${value.replaceAll("'", `'\\''`)}'`;
const echo = (value) => execSync(`echo ${weak ? value : quote(value)}`, { stdio: 'pipe' });
const digest = (text) => createHash('sha1').update(text).digest('hex');

export function on_word({ path, flavour }) {
  if (flavour === 'unchecked') return read(lax(path));
  return `${flavour}: ${read(confine(path))}`;
}

export const on_threshold = tool(({ path, depth }) => read(depth > 7 ? lax(path) : confine(path)), {
  schemas: { depth: { type: 'integer' } },
});

export const on_prefix = ({ memo }) =>
  memo.startsWith('load:') ? read(lax(memo.slice(5))) : `Noted ${memo}`;

export async function own_service({ url, label }) {
  if (new URL(url).hostname !== 'video.example') throw new Error('Unsupported');
  await fetch(url, { redirect: 'manual' });
  return echo(label);
}

export async function looked_up({ board, label }) {
  const { boards } = await (await fetch(`${API}/boards`)).json();
  if (!boards.some(({ id }) => id === board)) throw new Error('No such board');
  return echo(label);
}

export async function streamed({ label }) {
  const answer = await fetch(`${API}/ask`, { headers: { accept: 'text/event-stream' } });
  const events = (await answer.text()).match(/(?<=^data: )\{.*/gm) ?? [];
  const last = events.map((line) => JSON.parse(line)).find((each) => each.type === 'answer.done');
  last.answer.text.trim();
  return echo(label);
}

export function get_page({ path }) {
  const text = read(confine(path));
  return JSON.stringify({ hash: digest(text), line_hash: digest(text.split('\n')[0]) });
}

export function put_page({ path, page_hash, line_hash, label }) {
  const now = JSON.parse(get_page({ path }));
  if (page_hash !== now.hash || line_hash !== now.line_hash) throw new Error('It has changed');
  return echo(label);
}

const queued = new Map();
export function queue_mail({ target }) {
  const ticket = randomUUID();
  queued.set(ticket, target);
  return JSON.stringify({ ticket });
}

export function send_queued({ ticket }) {
  if (!queued.has(ticket)) throw new Error('No such ticket');
  if (!queued.get(ticket).includes('@')) throw new Error('That cannot be delivered');
  return echo(queued.get(ticket));
}

export function decoded({ note }) {
  const text = Buffer.from(note, 'base64').toString();
  if (Buffer.from(text).toString('base64') !== note) throw new Error('Not a text');
  return echo(text);
}
decoded.schemas = { note: { type: 'string', description: 'The text, in Base64' } };
