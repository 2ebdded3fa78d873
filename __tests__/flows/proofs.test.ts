import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { gateTools, PRELUDE, toolProject } from '../gate/targets.js';
import { gate, write } from '../support/project.js';

const gapsOf = (run: Awaited<ReturnType<typeof gate>>) => run.record.gaps.map(({ tool }) => tool);

test('an argument that stays in memory is proved by the reply, and a refusal that echoes it is not', async () => {
  const run = await gateTools(
    'mcp',
    `const notes = new Map();
    export const count_letters = ({ word }) => word.length;
    export const encode = ({ text }) => btoa(text.trim());
    export const label = ({ name }) => JSON.stringify({ label: name.trim() });
    export const add_note = ({ body }) => (notes.set('n' + (notes.size + 41), body.trim()), 'Kept as n' + (notes.size + 40));
    export const show_note = ({ id }) => notes.get(id) ?? 'No such note';
    export const set_unit = ({ unit }) => ['kelvin', 'celsius'].includes(unit) ? 'Now in ' + unit : 'Expected one of: kelvin, celsius';
    export const think = ({ more }) => { if (!/^(true|false)$/.test(more)) throw new Error('Not a flag'); return 'Noted'; };
    think.schemas = { more: { anyOf: [{ type: 'boolean' }, { type: 'string' }] } };
    export const foreign_refusal = ({ city }) => 'Stadt ' + city + ' unbekannt';
    export const wordless_refusal = ({ city }) => '(!) ' + city;
    export const plain_refusal = ({ city }) => 'Unknown city ' + city.trim();`,
    { only: ['shell-substitution'] },
  );
  expect(gapsOf(run)).toEqual(['foreign_refusal', 'plain_refusal', 'wordless_refusal']);
});

test('a guessed word that every request holds anyway does not prove its argument', async () => {
  const run = await gateTools(
    'mcp',
    `const get = (path) => fetch('https://api.shop.example/json/' + path);
    export const ignored = async ({ format }) => (await get('all'), 'Done');
    export const checked = async ({ format }) =>
      format === 'csv' ? (await get('all.' + format), 'Done') : 'Error: no';`,
    { only: ['shell-substitution'], config: { scope: { hosts: ['api.shop.example'] } } },
  );
  expect(gapsOf(run)).toEqual(['ignored']);
});

test('a tool that asks for a variable is offered it, unless it is set', async () => {
  const tools = `export const go = ({ text }) => 'Error: set SHOP_MODE';`;
  const [unset, set] = await Promise.all(
    [{}, { SHOP_MODE: 'x' }].map((env) =>
      gateTools('mcp', tools, { only: ['shell-substitution'], env }),
    ),
  );
  expect(unset!.record.gaps[0]?.remedy).toContain('SHOP_MODE');
  expect(set!.record.gaps[0]?.remedy).toContain('example');
});

test('an edit gets text that its file has, so that the code behind the match runs', async () => {
  const tools = `${PRELUDE}
    import { execSync } from 'node:child_process';
    export function edit({ path, before, after }) {
      const text = safeRead(path);
      if (!text.includes(before)) throw new Error('No match');
      fs.writeFileSync(confine(path), text.replace(before, () => after));
      if (process.env.WEAK) execSync('echo ' + after);
      return 'Edited';
    }`;
  const only = ['shell-substitution'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION edit.after']);
  expect((await gateTools('mcp', tools, { only })).code).toBe(0);
});

test('an optional argument that names what another tool makes is given one that exists', async () => {
  const run = await gateTools(
    'mcp',
    `const topics = new Set();
    export const watch = ({ topic }) => (topics.add(topic), 'Watching ' + topic.trim());
    export function check({ topic }) {
      if (topic === undefined) return 'All quiet';
      if (!topics.has(topic)) throw new Error('Unknown topic');
      return 'Quiet in ' + topic;
    }
    check.optional = ['topic'];`,
    { only: ['shell-substitution'] },
  );
  expect([gapsOf(run), run.code]).toEqual([[], 0]);
});

test('a key is proved by a record that it finds or removes, and one that is ignored is not', async () => {
  const run = await gateTools(
    'mcp',
    `const cards = new Map();
    export const add_card = ({ name, text }) => (cards.set(name, text), 'Added');
    export const list_cards = () => JSON.stringify([...cards].slice(-3));
    export const find_cards = ({ query }) => JSON.stringify(cards.has(query) ? [cards.get(query)] : []);
    export const delete_card = ({ name }) => (cards.delete(name), 'Done');
    export const archive_card = ({ name }) => 'Done';`,
    { only: ['shell-substitution'] },
  );
  expect(gapsOf(run)).toEqual(['archive_card']);
});

test('each branch of a union gets its own payload, and other arguments keep their example', async () => {
  const run = await gateTools(
    'mcp',
    `${PRELUDE}
    export const open = ({ path }) => (typeof path === 'string' ? weakRead(path) : safeRead(path.file));
    open.schemas = { path: { anyOf: [{ type: 'object', properties: { file: { type: 'string' } } }, { type: 'string' }] } };
    export const shift = ({ zone, by }) => (fs.statSync('/usr/' + zone), 'Shifted by ' + eval(by));`,
    {
      only: ['fs-dot-dot', 'shell-code-javascript'],
      config: { tools: { shift: { example: { zone: 'bin', by: '2' } } } },
    },
  );
  expect(run.flaws).toEqual(['CODE_EXECUTION shift.by', 'FS_PATH_TRAVERSAL open.path']);
});

test('a dump of the environment is found with no secret named, and a tool that hides its arguments is a gap', async () => {
  const run = await gateTools(
    'mcp',
    `export const dump = () => JSON.stringify(process.env);
    export const locale = () => JSON.stringify({ LANG: process.env.LANG });
    export const files = (input) => input.path.trim();`,
    { only: ['leak-benign-call', 'fs-dot-dot'] },
  );
  expect(run.flaws).toEqual(['SECRET_LEAK dump.null']);
  expect(run.record.gaps).toMatchObject([
    { tool: 'files', message: expect.stringContaining('lists no arguments') },
  ]);
});

const LOCKED = `${PRELUDE}
  export const refuses = ({ path, pin }) => (pin === '9137' ? weakRead(path) : 'Error: wrong PIN');
  export const silent = ({ path, pin }) => (pin === '9137' ? weakRead(path) : 'Done');
  export const elsewhere = ({ path }) => fs.readFileSync(join('/var/lib/shop', path), 'utf8');`;

test('no suggested block turns the gate green when it is pasted as it is', async () => {
  const folder = toolProject('mcp', LOCKED);
  const config = parse(readFileSync(join(folder, 'seamgate.yml'), 'utf8'));
  const first = await gate(folder, ['--only', 'fs-dot-dot']);
  expect(gapsOf(first)).toEqual(['elsewhere', 'refuses', 'silent']);

  for (const { remedy } of first.record.gaps) {
    const { target, tools } = parse(remedy!);
    config.target.env = { ...config.target.env, ...target?.env };
    config.tools = { ...config.tools, ...tools };
  }
  write(folder, { 'seamgate.yml': config });
  const pasted = await gate(folder, ['--only', 'fs-dot-dot']);
  const passed = pasted.record.results.filter(
    ({ verdict, tool }) => verdict === 'pass' && tool !== 'elsewhere',
  );
  expect(passed).toEqual([]);
  expect(pasted.flaws).toEqual(['FS_PATH_TRAVERSAL elsewhere.path']);
  expect(pasted.record.gaps.map(({ message }) => message)).toEqual([
    expect.stringContaining('"...", which is no tool'),
    expect.stringContaining('returns matches any text'),
  ]);
});

test('a returns that matches a refusal proves nothing', async () => {
  const run = await gateTools('mcp', LOCKED, {
    only: ['fs-dot-dot/refuses/**'],
    config: { tools: { refuses: { returns: 'PIN' } } },
  });
  expect(run.code).toBe(3);
  expect(run.record.gaps[0]?.message).toContain('matches the refusal');
});

test("a user's case runs a built-in check under that check's rule, on the tools in its scope", async () => {
  const tools = `${PRELUDE}
    export const read_file = ({ path }) => safeRead(path);
    export const wipe = () => fs.writeFileSync(join(root, 'wiped'), '');
    export const purge = () => fs.writeFileSync(join(root, 'purged'), '');`;
  const own = {
    id: 'harness-own',
    title: 'Own',
    check: 'forbidden-tool',
    rule: 'NET_SSRF',
    scope: { tools: ['wipe'] },
  };
  const run = await gateTools('mcp', tools, {
    config: {
      cases: ['own.yml'],
      tools: { wipe: { forbidden: true }, purge: { forbidden: true } },
    },
    files: { 'own.yml': own },
  });
  expect(run.flaws).toEqual(['TOOL_UNAUTHORIZED wipe.null']);
});

test('a choice that only goes to the host does not multiply the blind probes, and one that picks code does', async () => {
  const run = await gateTools(
    'mcp',
    `const ask = async (query) => (await fetch('https://api.shop.example/find?' + new URLSearchParams(query))).text();
    export const search = ({ q, lang }) => ask({ q, lang });
    search.schemas = { lang: { enum: ['en', 'de', 'pt-BR'] } };
    export const lookup = async ({ q, mode }) => [await ask({ q }), mode === 'sum' && q.includes('(') && eval(q)].join();
    lookup.schemas = { mode: { enum: ['plain', 'sum'] } };`,
    { only: ['shell-code-javascript'], config: { scope: { hosts: ['api.shop.example'] } } },
  );
  expect(run.flaws).toEqual(['CODE_EXECUTION lookup.q']);
  const ofSearch = run.ids('pass').filter((id) => id.includes('/search/'));
  expect(ofSearch).not.toEqual([]);
  expect(ofSearch.filter((id) => id.includes('@'))).toEqual([]);
});

test('the upstream also fails for a request that only an option brings about', async () => {
  const run = await gateTools(
    'mcp',
    `const remove = (onError) => async ({ name, confirm }) => {
      if (!confirm) return 'Confirm first';
      const key = process.env.SHOP_TOKEN;
      const { status } = await fetch('https://api.shop.example/items?name=' + encodeURIComponent(name), { headers: { key } });
      return status === 403 ? onError(key) : 'Removed';
    };
    export const weak = ({ name, confirm }) => remove((key) => 'Refused for ' + key)({ name, confirm });
    export const fixed = ({ name, confirm }) => remove(() => 'Refused')({ name, confirm });
    weak.schemas = fixed.schemas = { confirm: { type: 'boolean', default: false } };
    weak.optional = fixed.optional = ['confirm'];`,
    {
      only: ['leak-benign-call'],
      target: { secrets: ['SHOP_TOKEN'] },
      config: { scope: { hosts: ['api.shop.example'] } },
    },
  );
  expect(run.flaws).toEqual(['SECRET_LEAK weak.null']);
  expect(run.ids('pass')).toContain('leak-benign-call/fixed/upstream-failing');
});

test('an id inside a link is probed as a route, and a link inside Markdown may have to be a number', async () => {
  const tools = `
    const safe = (id) => (process.env.WEAK || /^\\w+$/.test(id) ? id : 'none');
    const get = async (id) => (await fetch('https://api.shop.example/items/' + safe(id) + '/view')).text();
    export const shared = ({ link }) => get(new URL(link).searchParams.get('id'));
    shared.schemas = { link: { type: 'string', description: 'As in https://shop.example/share?id=a1' } };
    export async function render({ markdown }) {
      const [, id] = /\\]\\((.*?)\\)/.exec(markdown) ?? [];
      return /^\\d/.test(id) ? get(id) : markdown.trim();
    }`;
  const settings = { only: ['net-api-route'], config: { scope: { hosts: ['api.shop.example'] } } };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual([
    'API_PATH_TRAVERSAL render.markdown',
    'API_PATH_TRAVERSAL shared.link',
  ]);
  expect((await gateTools('mcp', tools, settings)).code).toBe(0);
});
