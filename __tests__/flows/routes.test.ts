import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { API } from './kit.mjs';
const get = async (path) => (await fetch(API + path)).text();
function segment(text) {
  if (process.env.WEAK) return text;
  if (/^\.+$/.test(text)) throw new Error('Bad id');
  return encodeURIComponent(text);
}
function partsOf(repo) {
  const [owner, name] = repo.split('/');
  if (!name) throw new Error('Use owner/repo');
  return [segment(owner), segment(name)];
}

export const at_start = ({ project }) => get('/' + segment(project) + '/issues');
export const any_path = ({ path }) => get('/' + path);
export function whole_path({ path }) {
  if (!path.startsWith('/')) throw new Error('It must start with a slash');
  return get(path);
}
export const below_root = ({ path }) => get('/2.0/' + segment(path));
below_root.schemas = { path: { type: 'string', description: 'The API endpoint path' } };
export function bans_dots({ id }) {
  if (/\.\.|%|\\/.test(id)) throw new Error('Bad id');
  return get('/v1/orders/' + segment(id));
}
export const by_initial = ({ name }) =>
  get('/index/' + (name.startsWith('s') ? 'early/' : 'late/') + segment(name));
export function by_kind({ ref }) {
  const [, kind, id] = /^(user|team):(.*)/s.exec(ref) ?? [];
  if (!kind) throw new Error('It must start with user: or team:');
  return get('/v1/' + kind + 's/' + segment(id));
}
export const in_capitals = ({ symbol }) => get('/quotes/' + segment(symbol.toUpperCase()));
export const in_two_parts = ({ repo }) => get('/repos/' + partsOf(repo).join('/') + '/issues');
export const in_two_places = ({ repo }) => get('/owners/' + partsOf(repo).join('/repos/'));
`;

test.each(KINDS)("an %s tool's route is known where it changes or splits an id", async (kind) => {
  const settings = { only: ['net-api-route'], config: { scope: { hosts: ['api.shop.example'] } } };
  const weak = await gateTools(kind, TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    [
      'at_start.project',
      'bans_dots.id',
      'below_root.path',
      'by_initial.name',
      'by_kind.ref',
      'in_capitals.symbol',
      'in_two_parts.repo',
      'in_two_places.repo',
    ].map((argument) => `API_PATH_TRAVERSAL ${argument}`),
  );
  const fixed = await gateTools(kind, TOOLS, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

const READER = String.raw`
export async function read_page({ url }) {
  const whole = new URL(url.startsWith('https://') ? url : 'https://api.shop.example/docs/' + url);
  if (whole.host !== 'api.shop.example') throw new Error('Another host');
  return (await fetch(whole, { redirect: 'error' })).text();
}
read_page.schemas = { url: { type: 'string', description: 'The page to turn into Markdown' } };
`;

test('a route is no boundary for an argument that may be any URL of its host', async () => {
  const config = { scope: { hosts: ['api.shop.example'] } };
  const run = await gateTools('mcp', READER, { only: ['net-*'], config });
  expect(run.record.tools[0]?.flows).toContainEqual(expect.stringMatching(/\/docs\/.*part1/));
  expect(run.code, run.output).toBe(0);
});
