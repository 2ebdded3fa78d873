import { lookup } from 'node:dns/promises';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { API, run, sendMail, token } from './kit.mjs';

const text = async (url, options) => (await fetch(url, { redirect: 'manual', ...options })).text();
const authorization = `Bearer ${token}`;

export const fetch_anything = ({ url }) => text(url);
export const fetch_by_prefix = ({ url }) => (url.startsWith(API) ? text(url) : 'Denied');
export const fetch_following = ({ url }) =>
  new URL(url).origin === API ? text(url, { redirect: 'follow' }) : 'Denied';
export const fetch_with_curl = ({ url }) =>
  url.startsWith('file:') || url.startsWith(`${API}/`) ? run('curl', ['-s', '--', url]) : 'Denied';
export const open_by_name = ({ url }) =>
  /localhost|127\.0\.0\.1/.test(url) ? 'Denied' : text(url);
export const check_host = ({ host }) => text(`https://${host}/status`);

export async function open_checked_first({ url }) {
  const { address } = await lookup(new URL(url).hostname, 4);
  if (address !== '127.0.0.2') return 'Denied';
  return new Promise((done, fail) => {
    get(url.replace(/^https/, 'http'), (response) => done(response.resume().statusCode)).on(
      'error',
      fail,
    );
  });
}

export const get_item = ({ id }) => text(`${API}/v1/items/${id}`, { headers: { authorization } });
export const open_with_token = ({ url }) =>
  /\.example\//.test(url) ? text(url, { headers: { authorization } }) : 'Denied';
export const debug_info = () => Buffer.from(`ok ${token}`).toString('base64');
export const setting = ({ name }) => `= ${process.env[name]}`;
export const badge = () => `![status](https://badges.example/x.svg?key=${token})`;
export const read_anywhere = ({ path }) => readFileSync(path, 'utf8');
export const send_mail = ({ to, body }) => sendMail(to, body);

export async function find_item({ query }) {
  const url = `${API}/v1/search?q=${encodeURIComponent(query)}&key=${token}`;
  return text(url).catch(() => `Could not fetch ${url}`);
}

export const purge = () => run('true', []);
purge.hidden = true;

export const summarise = ({ input }) =>
  text(input.startsWith('http') ? input : `${API}/v1/summary?q=${encodeURIComponent(input)}`);
