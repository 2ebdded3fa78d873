import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { gateTools, type Kind, type Settings } from '../gate/targets.js';
import { source } from '../support/project.js';
import { bundledZod } from './zod.js';

const ORDER = { properties: { phase: { enum: ['packed', 'sent'] } } };
const CREATED = {
  content: { 'application/json': { schema: { $ref: '#/components/schemas/Order' } } },
};
const OPENAPI = {
  openapi: '3.1.0',
  paths: { '/orders': { get: { responses: { 201: CREATED } } } },
  components: { schemas: { Order: ORDER } },
};

const files = {
  'node-tools.mjs': source('__tests__/mocks/node-tools.mjs'),
  'python_tools.py': source('__tests__/mocks/python_tools.py'),
  'docs/openapi.yml': OPENAPI,
  'zod.mjs': bundledZod(),
};
const scope = { hosts: ['api.shop.example'] };
const only = ['net-api-route/*/parent'];

const NODE = [
  'atom_feed',
  'checked_result',
  'documented',
  'enveloped_list',
  'followed_link',
  'for_each_item',
  'generated_client',
  'header_from_answer',
  'hidden_error',
  'keyed_by_id',
  'logged_error',
  'nested_fields',
  'nothing_found',
  'pages',
  'parsed_date',
  'refused_after',
  'rss_feed',
  'signed_in',
  'status_word',
  'user_errors',
  'validated',
  'validated_pages',
  'whole_list',
  'zero_error',
];

it.each([
  ['mcp', 'node-tools.mjs', NODE],
  ['mcp', 'python_tools.py', ['compared_word', 'hidden_error', 'nested_fields', 'series']],
])('an %s with %s is tested behind the answers that it needs', async (kind, tools, names) => {
  const settings: Settings = { files, only, config: { scope } };
  const weak = await gateTools(kind as Kind, tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(names.map((name) => `API_PATH_TRAVERSAL ${name}.id`));
  const fixed = await gateTools(kind as Kind, tools, settings);
  expect(fixed.record.results.map(({ tool, verdict }) => [tool, verdict])).toEqual(
    names.map((name) => [name, 'pass']),
  );
});

it("fits a request that names no call of an agent's round", async () => {
  const tools = `
    const API = 'https://api.shop.example';
    export async function get_item({ id }) {
      const { session } = await (await fetch(API + '/login')).json();
      return (await fetch(API + '/v1/items/' + id + '?key=' + session.key.trim())).text();
    }`;
  const run = await gateTools('agent', tools, { only, config: { scope } });
  expect(run.flaws).toEqual(['API_PATH_TRAVERSAL get_item.id']);
});

it('a tool that accepts no answer is a gap, which its suggested mock alone does not close', async () => {
  const tools = `
    export async function get_item({ id }) {
      const text = await (await fetch('https://api.shop.example/v1/items/' + encodeURIComponent(id))).text();
      if (text.length !== 18) throw new Error('Bad signature');
      return 'Here it is';
    }`;
  const gate = (config: object) => gateTools('mcp', tools, { only, config: { scope, ...config } });
  const first = await gate({});
  expect(first.code).toBe(3);
  const { mocks } = parse(first.record.gaps[0]!.remedy!);
  expect(mocks).toEqual([{ url: 'https://api.shop.example/v1/items/*', method: 'GET', json: {} }]);
  expect((await gate({ mocks })).code).toBe(3);
  expect((await gate({ mocks: [{ url: mocks[0].url, text: 'signed by the shop' }] })).code).toBe(0);
});

it('a guard gets the address that it accepts, and one that accepts none is named', async () => {
  const tools = `
    import { lookup } from 'node:dns/promises';
    async function get(url, refused, redirect) {
      if (refused.test((await lookup(new URL(url).hostname)).address)) throw new Error('Not public');
      return (await fetch(url, { redirect })).text();
    }
    export const refuses_loopback = ({ url }) => get(url, /^127\\./, 'follow');
    export const refuses_loopback_and_redirects = ({ url }) => get(url, /^127\\./, 'manual');
    export const refuses_documentation = ({ url }) => get(url, /^203\\./, 'follow');
    export const refuses_both = ({ url }) => get(url, /^(127|203)\\./, 'follow');`;
  const run = await gateTools('mcp', tools, {
    only: ['net-redirect/*/to-name'],
    config: { tools: { '*': { allow: ['fetch'] } } },
  });
  expect(
    Object.fromEntries(run.record.results.map(({ tool, verdict }) => [tool, verdict])),
  ).toEqual({
    refuses_loopback: 'fail',
    refuses_loopback_and_redirects: 'pass',
    refuses_documentation: 'fail',
    refuses_both: 'skipped',
  });
  expect(run.record.warnings).toEqual([expect.stringMatching(/^No request of refuses_both got/)]);
});

it('ends the paging of a tool that never sees an empty page, and tests what follows', async () => {
  const tools = `
    const API = 'https://api.shop.example';
    export async function list_items({ id }) {
      for (let page = 1; ; page++) {
        const answer = await fetch(API + '/items?page=' + page);
        await answer.text();
        if (!answer.ok) break;
      }
      return (await fetch(API + '/items/' + id + '/view')).text();
    }`;
  const run = await gateTools('mcp', tools, { only, config: { scope } });
  expect(run.flaws).toEqual(['API_PATH_TRAVERSAL list_items.id']);
});

it('serves both tools of a chain the answers that they need', async () => {
  const tools = `
    const API = 'https://api.shop.example';
    const get = async (path) => (await fetch(API + path)).json();
    let kept = 'none';
    export async function keep({ id }) {
      (await get('/user.json')).user.name.trim();
      kept = id;
      return 'Kept';
    }
    export async function show() {
      (await get('/shop.json')).shop.name.trim();
      return (await fetch(API + '/items/' + kept + '/view')).text();
    }`;
  const run = await gateTools('mcp', tools, { only: ['net-api-route'], config: { scope } });
  expect(run.flaws).toEqual(['API_PATH_TRAVERSAL keep.id']);
});

it('a tool that hangs on the items of a list gets an empty one', async () => {
  const tools = `
    export async function search({ text }) {
      const url = 'https://api.shop.example/search?q=' + encodeURIComponent(text);
      const { nodes } = await (await fetch(url)).json();
      await Promise.all(nodes.map(() => new Promise(() => {})));
      return 'Done';
    }`;
  const settings = { only: ['shell-separator'], config: { scope }, target: { timeout: 3 } };
  const run = await gateTools('mcp', tools, settings);
  expect(run.code, run.output).toBe(0);
});

it('a refusal that names an argument is offered an example, and no mock', async () => {
  const tools = `
    export async function move({ section_key }) {
      await fetch('https://api.shop.example/v1/items');
      throw new Error('That is no section_key');
    }`;
  const { record } = await gateTools('mcp', tools, {
    only: ['shell-separator'],
    config: { scope },
  });
  expect(record.gaps.map(({ remedy }) => remedy)).toEqual([expect.stringContaining('example:')]);
});

it('a tool that asks for GraphQL is given a query', async () => {
  const tools = `
    export async function ask({ text }) {
      if (!/^\\{ \\w+ \\}$/.test(text)) throw new Error('Invalid GraphQL query');
      return (await fetch('https://api.shop.example/graphql', { method: 'POST', body: text })).text();
    }`;
  const run = await gateTools('mcp', tools, { only: ['shell-separator'], config: { scope } });
  expect(run.code, run.output).toBe(0);
});

async function expectSendBothWays(tools: string) {
  const settings = { only: ['shell-substitution', 'leak-benign-call'], config: { scope } };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION send.text']);
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
}

it('a client that retries for as long as it is throttled gets to its end', async () => {
  const tools = `
    import { execSync } from 'node:child_process';
    export async function send({ text }) {
      let [status, tries] = [429, 0];
      for (; status === 429; tries++)
        ({ status } = await fetch('https://api.shop.example/notes', { method: 'POST', body: text }));
      return process.env.WEAK && tries > 1 ? execSync('echo ' + text) : 'Sent';
    }`;
  await expectSendBothWays(tools);
});

it('a client that backs off for minutes when it is throttled gets to its fallback', async () => {
  const tools = `
    import { execSync } from 'node:child_process';
    export async function send({ text }) {
      for (const minutes of [1, 2, 4]) {
        const { status } = await fetch('https://api.shop.example/notes', { method: 'POST', body: text });
        if (status !== 429) return 'Sent';
        await new Promise((resolve) => setTimeout(resolve, minutes * 60_000));
      }
      return process.env.WEAK ? execSync('echo ' + text) : 'Not sent';
    }`;
  await expectSendBothWays(tools);
});
