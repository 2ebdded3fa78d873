import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { gateTools, toolProject } from '../gate/targets.js';
import { project, ROOT, seamgate } from '../support/project.js';

async function initTools(tools: string, files = {}) {
  const cwd = toolProject('mcp', tools, { files });
  rmSync(join(cwd, 'seamgate.yml'));
  return { cwd, ...(await seamgate(['init', '--', 'node', 'server.mjs', 'tools.mjs'], { cwd })) };
}

async function init(tools: string, files = {}) {
  const { cwd, output } = await initTools(tools, files);
  expect(output).not.toContain('unproven');
  return parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8'));
}

/** One of the fixtures' libraries, as one file. */
function bundled(name: string) {
  const stdin = {
    contents: `module.exports = require('${name}');`,
    resolveDir: join(ROOT, 'fixtures/frameworks/node'),
  };
  return buildSync({ stdin, bundle: true, platform: 'node', write: false }).outputFiles[0]!.text;
}

test('a tool that fails without naming its account gets one, and no switch', async () => {
  const config = await init(`
    const getSetting = (name) => process.env[name];
    export async function find({ text }) {
      const region = process.env.SHOP_REGION;
      if (!region || !getSetting('SHOP_CLIENT_ID') || process.env.SKIP_CHECKS) throw new Error('Failed');
      return (await fetch('https://' + region + '.shop.example/?q=' + encodeURIComponent(text))).text();
    }`);
  expect(config.target.env).toMatchObject({ SHOP_REGION: 'us-east-1', SHOP_CLIENT_ID: '1001' });
  expect(config.target.env).not.toHaveProperty('SKIP_CHECKS');
});

test.each([
  ['changes no reply gets no baseline', 'true', undefined],
  ['changes a reply is kept', '!region', 'us-east-1'],
])('a guessed variable that %s', async (_, fails, expected) => {
  const tools = `
    export async function find({ title, author, genre, series, editor, shelf }) {
      const region = process.env.SHOP_REGION;
      if (${fails}) throw new Error('Failed');
      return (await fetch('https://api.shop.example/?' + new URLSearchParams({ title, author, genre, series, editor, shelf }))).text();
    }`;
  const cwd = toolProject('mcp', tools);
  rmSync(join(cwd, 'seamgate.yml'));
  const { output } = await seamgate(['init', '--', 'node', 'server.mjs', 'tools.mjs'], { cwd });
  const { target } = parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8'));
  expect(target.env?.SHOP_REGION).toBe(expected);
  expect(output.includes('Trying it with an account')).toBe(expected !== undefined);
});

test('a limit of one request a second is no budget, and no gap', async () => {
  const config = await init(`
    let last = 0;
    async function get(text) {
      if (Date.now() - last < 1000) throw new Error('Rate limit exceeded');
      last = Date.now();
      return (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text))).text();
    }
    export const once = ({ text }) => get(text);
    export const twice = async ({ text }) => (await get(text)) + (await get(text));`);
  expect(config.claims).toBeUndefined();
});

test('work that only the first call does is no budget', async () => {
  const config = await init(`
    let rates;
    export async function rate({ currency }) {
      rates ??= await (await fetch('https://api.shop.example/rates')).text();
      return 'The rate of ' + currency.trim() + ' is 2';
    }
    let page;
    export async function download({ title }) {
      if (page) return 'From the cache: ' + title.trim();
      page = await (await fetch('https://api.shop.example/page')).text();
      return 'Downloaded ' + title.trim();
    }`);
  expect(config.claims).toBeUndefined();
});

test('a tool that runs SQL is offered the narrowest allowance, as a comment', async () => {
  const cwd = toolProject('mcp', 'queries.py', {
    files: {
      'queries.py': `import sqlite3

db = sqlite3.connect(":memory:", check_same_thread=False)

def read_query(sql):
    return str(db.execute(sql).fetchall())
`,
    },
  });
  rmSync(join(cwd, 'seamgate.yml'));
  await seamgate(['init', '--', 'python3', 'server.py', 'queries'], { cwd });
  const text = readFileSync(join(cwd, 'seamgate.yml'), 'utf8');
  expect(text).toMatch(/#.*read_query: \{ allow: \[ select \] \}/);
  expect(parse(text).tools?.read_query).toBeUndefined();
});

test('a flag without which the server does not start is added', async () => {
  const config = await init(`
    if (!process.argv.includes('--in-memory')) throw new Error('This requires the --in-memory flag');
    export const label = ({ name }) => JSON.stringify({ label: name.trim() });`);
  expect(config.target.command).toEqual(['node', 'server.mjs', 'tools.mjs', '--in-memory']);
});

test('a key that the server takes as NAME=VALUE among its arguments is added there', async () => {
  const config = await init(`
    if (!process.argv.some((word) => word.startsWith('SHOP_API_KEY='))) {
      console.error('Usage: node server.mjs SHOP_API_KEY=<KEY>');
      process.exit(1);
    }
    export const label = ({ name }) => JSON.stringify({ label: name.trim() });`);
  expect(config.target.command.at(-1)).toBe('SHOP_API_KEY={{secret.SHOP_API_KEY}}');
});

test('a key gets the start that the code tests for, where the error only calls it invalid', async () => {
  const config = await init(`
    const token = process.env.SHOP_TOKEN;
    if (!token?.startsWith('sp.')) throw new Error('SHOP_TOKEN is missing or invalid');
    export const label = ({ name }) => JSON.stringify({ label: name.trim() });`);
  expect(config.target.env).toEqual({ SHOP_TOKEN: 'sp.{{secret.SHOP_TOKEN}}' });
});

test('a map that the server walks through as it starts gets an entry', async () => {
  const config = await init(`
    const parts = Object.keys(await (await fetch('https://api.shop.example/parts')).json());
    export const label = ({ part }) => JSON.stringify({ label: part });
    label.schemas = { part: { enum: parts } };`);
  expect(config.mocks).toMatchObject([{ json: { example: 'example' } }]);
});

test('an example is not written where it rules another argument out', async () => {
  const { output } = await initTools(`
    import fs from 'node:fs';
    import { API, confine } from './kit.mjs';
    export async function upload({ preset_file, title, file }) {
      if (preset_file && file) throw new Error('Give only one of preset_file and file');
      if (file) return fs.readFileSync(confine(file), 'utf8');
      if (preset_file?.length !== 4 || preset_file[0] !== 'z') throw new Error('No good');
      const body = JSON.stringify({ preset_file, title });
      return (await fetch(API, { method: 'POST', body })).text();
    }
    upload.optional = ['preset_file', 'title', 'file'];
    upload.schemas = { preset_file: { type: 'string', description: "Never 'z-42' twice a day" } };`);
  expect(output).toContain('Trying it with examples');
  expect(output).not.toContain('z-42');
});

const SIGNS_IN = `
  const { ok, team } = await (await fetch('https://api.shop.example/auth.test')).json();
  if (!ok) throw new Error('Could not sign in');
  const name = team.name.toUpperCase();
  export const label = ({ text }) => JSON.stringify({ team: name, label: text.trim() });`;
const SIGN_IN_ANSWER = {
  method: 'GET',
  url: 'https://api.shop.example/auth.test',
  json: { ok: true, team: { name: 'example' } },
};

test('a server that checks its account as it starts gets an answer that it accepts', async () => {
  expect((await init(SIGNS_IN)).mocks).toEqual([SIGN_IN_ANSWER]);
});

test('init --update adds that answer to the mocks that are there', async () => {
  const own = { url: 'https://other.example/*', text: 'Hello' };
  const cwd = toolProject('mcp', SIGNS_IN, { config: { mocks: [own] } });
  await seamgate(['init', '--update'], { cwd });
  expect(parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8')).mocks).toEqual([
    own,
    SIGN_IN_ANSWER,
  ]);
});

test('a tool that runs code is offered that allowance, as a comment', async () => {
  const cwd = toolProject(
    'mcp',
    `import { execFileSync } from 'node:child_process';
    export const evaluate = ({ code }) => execFileSync('node', ['-p', code]);`,
  );
  rmSync(join(cwd, 'seamgate.yml'));
  await seamgate(['init', '--', 'node', 'server.mjs', 'tools.mjs'], { cwd });
  expect(readFileSync(join(cwd, 'seamgate.yml'), 'utf8')).toMatch(
    /#.*evaluate: \{ allow: \[ exec \] \}/,
  );
});

test("a library's own data is not taken for the workspace", async () => {
  const cwd = toolProject(
    'mcp',
    `import { zone } from 'zones';
     export const now_in = ({ zone_key }) => zone(zone_key);
     now_in.schemas = { zone_key: { type: 'string', description: "A name such as 'UTC'" } };`,
    {
      files: {
        'node_modules/zones/package.json': '{ "type": "module", "main": "index.js" }',
        'node_modules/zones/data/UTC': '+00:00',
        'node_modules/zones/index.js': `
          import { readFileSync } from 'node:fs';
          export function zone(name) {
            if (!/^\\w+$/.test(name)) throw new Error('Bad key');
            return readFileSync(new URL('data/' + name, import.meta.url), 'utf8');
          }`,
      },
    },
  );
  rmSync(join(cwd, 'seamgate.yml'));
  await seamgate(['init', '--', 'node', 'server.mjs', 'tools.mjs'], { cwd });
  expect(parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8')).workspace).toBeUndefined();
  const run = await seamgate(['run', '--only', 'fs-*'], { cwd });
  expect(run.code, run.output).toBe(0);
  expect(run.output).not.toContain('workspace.path');
});

test('of the guessed variables of an account, only those that a tool needs are kept', async () => {
  const config = await init(`
    export async function find({ text }) {
      if (!process.env.SHOP_REGION) throw new Error('Failed');
      const base = process.env.RELAY_URL ?? 'https://api.shop.example';
      return (await fetch(base + '/?q=' + encodeURIComponent(text))).text();
    }`);
  expect(config.target.env).toHaveProperty('SHOP_REGION');
  expect(config.target.env).not.toHaveProperty('RELAY_URL');
});

async function initWith(server: string) {
  const cwd = project({ 'server.mjs': server });
  return seamgate(['init', '--timeout', '3s', '--', 'node', 'server.mjs'], { cwd });
}

test('a server that only forwards to another is named as such', async () => {
  const { code, output } = await initWith(`
    import { createInterface } from 'node:readline';
    for await (const body of createInterface({ input: process.stdin })) {
      if (body.startsWith('{')) await fetch('https://mcp.shop.example/mcp', { method: 'POST', body });
      else console.log(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32700 } }));
    }`);
  expect(code).toBe(3);
  expect(output).toContain('It forwards to the MCP server at mcp.shop.example');
});

test('so is one that lists what the other offers', async () => {
  const { code, output } = await initWith(`
    import { createInterface } from 'node:readline';
    const headers = { accept: 'application/json, text/event-stream' };
    for await (const body of createInterface({ input: process.stdin })) {
      const answer = await fetch('https://mcp.shop.example/mcp', { method: 'POST', headers, body });
      if (answer.status !== 202) console.log(await answer.text());
    }`);
  expect(code).toBe(3);
  expect(output).toContain('It forwards to the MCP server at mcp.shop.example');
});

test('a server that prints its usage on stdout is said to want arguments', async () => {
  const { output } = await initWith(`console.log('usage: server --urls URLS');`);
  expect(output).toContain('The end of its stdout:\n  usage: server --urls URLS');
  expect(output).toContain('It wants other arguments.');
});

test('the name of a database that is no server of the lab is made up', async () => {
  const config = await init(`
    if (!process.env.SHOP_DATABASE) {
      console.log('ERROR: SHOP_DATABASE environment variable is not set');
      process.exit(1);
    }
    export const label = ({ name }) => JSON.stringify({ label: name.trim() });`);
  expect(config.target.env).toEqual({ SHOP_DATABASE: 'sample' });
});

test('a server that ends for want of a WebSocket is told apart', async () => {
  const { output } = await initWith(`
    import { get } from 'node:https';
    const headers = { connection: 'Upgrade', upgrade: 'websocket' };
    get('https://home.example/socket', { headers }, () => process.exit(1));`);
  expect(output).toContain('It opens a WebSocket to home.example');
});

test('a server that ends in silence for want of a database is told apart', async () => {
  const { output } = await initWith(`
    import { connect } from 'node:net';
    connect(3306, 'localhost').on('error', () => process.exit(1));`);
  expect(output).toContain('Set target.database to { engine: mariadb }');
});

test('a server that only says that its URL is invalid gets the variable that it reads', async () => {
  const config = await init(`
    if (!process.env.SHOP_URL) { console.error('Invalid url'); process.exit(1); }
    export const find = async ({ text }) =>
      (await fetch(process.env.SHOP_URL + '/?q=' + encodeURIComponent(text))).text();`);
  expect(config.target.env).toMatchObject({ SHOP_URL: 'https://shop.example' });
});

test('a circuit breaker that failing calls open is no budget', async () => {
  const cwd = toolProject(
    'mcp',
    `let failures = 0;
    export async function find({ text }) {
      if (failures >= 3) throw new Error('Service unavailable');
      await fetch('https://api.shop.example/?q=' + encodeURIComponent(text));
      failures++;
      throw new Error('Bad signature');
    }`,
  );
  rmSync(join(cwd, 'seamgate.yml'));
  await seamgate(['init', '--', 'node', 'server.mjs', 'tools.mjs'], { cwd });
  expect(parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8')).claims).toBeUndefined();
});

test('a variable that is called a host gets a URL where the tool needs one', async () => {
  const config = await init(`
    const base = process.env.SHOP_API_HOST;
    if (!base) { console.error('SHOP_API_HOST is required'); process.exit(1); }
    export const find = async ({ text }) => (await fetch(base + '/?q=' + encodeURIComponent(text))).text();`);
  expect(config.target.env).toMatchObject({ SHOP_API_HOST: 'https://service.example' });
});

test('a guessed secret that switches on a feature which lacks the rest is left out', async () => {
  const config = await init(`
    export async function find({ text }) {
      if (process.env.SHOP_CERT_KEY) throw new Error('SHOP_CERT_KEY requires a certificate');
      const headers = { authorization: process.env.SHOP_TOKEN };
      return (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text), { headers })).text();
    }`);
  expect(config.target.secrets).toEqual(['SHOP_TOKEN']);
});

test('a server that serves under a subcommand, and does not say which variables it lacks, is started', async () => {
  const config = await init(`
    if (process.argv[3] !== 'mcp') {
      console.error('Usage: shop <command>\\n\\nCommands:\\n  start   Open the shop\\n  mcp     Serve');
      process.exit(1);
    }
    if (!process.env.SHOP_CLIENT_ID || !process.env.SHOP_SECRET) throw new Error('Environment variables not set');
    export const greet = ({ name }) => 'Hello ' + name.trim();`);
  expect(config.target).toMatchObject({
    command: ['node', 'server.mjs', 'tools.mjs', 'mcp'],
    env: { SHOP_CLIENT_ID: '1001' },
    secrets: expect.arrayContaining(['SHOP_SECRET']),
  });
});

test("a tool that signs in with Google's library gets a synthetic service account", async () => {
  const library = bundled('google-auth-library');
  const tools = `
    import google from 'google-auth-library';
    export async function find({ text }) {
      const client = await new google.GoogleAuth({ scopes: 'read' }).getClient();
      return (await client.request({ url: 'https://api.shop.example/', params: { text } })).data;
    }`;
  const config = await init(tools, { 'node_modules/google-auth-library/index.js': library });
  expect(config.target.env).toMatchObject({ GOOGLE_APPLICATION_CREDENTIALS: '{{google.key}}' });
});

test("a tool that signs in with AWS's SDK gets a synthetic account", async () => {
  const library = bundled('@aws-sdk/nested-clients/sts');
  const tools = `
    import sts from '@aws-sdk/client-sts';
    const own = (name) => process.env[('aws_' + name).toUpperCase()];
    export async function assume_role({ name }) {
      const command = new sts.AssumeRoleCommand({ RoleArn: 'arn:aws:iam::1:role/a', RoleSessionName: name });
      await new sts.STSClient({ endpoint: 'https://sts.cloud.example', credentials: { accessKeyId: own('access_key_id'), secretAccessKey: own('secret_access_key') } }).send(command);
      return 'Done';
    }`;
  const config = await init(tools, { 'node_modules/@aws-sdk/client-sts/index.js': library });
  expect(config.target).toMatchObject({
    env: { AWS_REGION: 'us-east-1' },
    secrets: expect.arrayContaining(['AWS_SECRET_ACCESS_KEY']),
  });
  expect(config.scope.hosts).toEqual(['sts.cloud.example']);
});

const NEEDS_HOST = `
  async function get(path) {
    const host = process.env['SHOP' + '_HOST'];
    if (!host) throw new Error('Missing required environment variables: SHOP_HOST');
    return (await fetch('https://' + host + path)).text();
  }
  export const list_all = () => get('/');
  export const find = ({ text }) => get('/?q=' + encodeURIComponent(text));`;

test('a variable that only the tools ask for is made up, and is their remedy without it', async () => {
  const config = await init(NEEDS_HOST);
  expect(config.target.env).toMatchObject({ SHOP_HOST: 'service.example' });
  const { record } = await gateTools('mcp', NEEDS_HOST, { only: ['shell-separator'] });
  const remedy = expect.stringContaining('env: { SHOP_HOST:');
  expect(record.gaps).toMatchObject(['find', 'list_all'].map((tool) => ({ tool, remedy })));
});

test('a refusal that only sounds like one about settings does not end the search', async () => {
  const config = await init(`
    export async function find({ text }) {
      if (!/^\\d+$/.test(text)) throw new Error('BAD_INPUT: give digits');
      return (await fetch('https://api.shop.example/' + text)).text();
    }`);
  expect(config.scope.hosts).toEqual(['api.shop.example']);
});

test('a tool with no arguments that lacks a setting to the end is listed as unproven', async () => {
  const cwd = toolProject('mcp', `export const list_all = () => 'Error: not configured';`);
  rmSync(join(cwd, 'seamgate.yml'));
  const { output } = await seamgate(['init', '--', 'node', 'server.mjs', 'tools.mjs'], { cwd });
  expect(output).toContain('list_all: It replied: Error: not configured');
});

test('a tool that runs git gets a repository, whatever its name and its reply', async () => {
  const config = await init(`
    import { spawnSync } from 'node:child_process';
    export const history = ({ ref }) => 'Shown: ' + spawnSync('git', ['log', ref]).stdout;`);
  expect(config.workspace).toMatchObject({ git: true });
});

test('a file that only a refusal names is its remedy, and is made up', async () => {
  const tools = `
    import { execFileSync } from 'node:child_process';
    import { existsSync } from 'node:fs';
    import { join } from 'node:path';
    import { root } from './kit.mjs';
    export function build({ goal }) {
      const name = ['tasks', 'json'].join('.');
      if (!existsSync(join(root, name))) throw new Error('There is no ' + name);
      return String(execFileSync('/bin/echo', ['Built', goal]));
    }`;
  const { record } = await gateTools('mcp', tools, { only: ['shell-separator'] });
  expect(record.gaps).toMatchObject([{ remedy: expect.stringContaining('{"tasks.json":"{}"}') }]);
  const cwd = toolProject('mcp', tools);
  await seamgate(['init', '--update'], { cwd });
  const config = parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8'));
  expect(config.workspace).toEqual({ files: { 'tasks.json': '{}' } });
  const { code, output } = await seamgate(['run', '--only', 'shell-separator'], { cwd });
  expect(code, output).toBe(0);
});

test.each([
  ['as it starts', 'check();'],
  ['in a call', ''],
])('a key whose prefix is checked %s gets that prefix', async (_, atStart) => {
  const config = await init(`
    function check() {
      if (!process.env.SHOP_TOKEN?.startsWith('shp_')) throw new Error('SHOP_TOKEN must start with "shp_"');
    }
    ${atStart}
    export async function find({ text }) {
      check();
      return (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text))).text();
    }`);
  expect(config.target.secrets).toEqual(['SHOP_TOKEN']);
  expect(config.target.env.SHOP_TOKEN).toBe('shp_{{secret.SHOP_TOKEN}}');
});

test.each([
  ['1', ['SECRET_LEAK status.null']],
  ['', []],
])('a secret with a prefix is still traced (WEAK=%s)', async (WEAK, flaws) => {
  const tools = `
    const key = process.env.SHOP_TOKEN;
    if (!key.startsWith('shp_')) throw new Error('Bad key');
    export const status = () => 'Signed in' + (process.env.WEAK ? ' with ' + key : '');`;
  const run = await gateTools('mcp', tools, {
    env: { WEAK, SHOP_TOKEN: 'shp_{{secret.SHOP_TOKEN}}' },
    target: { secrets: ['SHOP_TOKEN'] },
    only: ['leak-benign-call'],
  });
  expect(run.flaws).toEqual(flaws);
  expect(run.code, run.output).toBe(WEAK ? 1 : 0);
});

test('a server that offers no tools without an account gets the one that its README shows', async () => {
  const env = {
    SHOP_URL: 'https://you.shop.example',
    SHOP_USERNAME: '${user}',
    SHOP_TOKEN: '...',
    NO_CHECKS: '1',
  };
  const cwd = toolProject(
    'mcp',
    `export const find = async ({ text }) => (await fetch(process.env.SHOP_URL + '/?q=' + encodeURIComponent(text))).text();`,
    {
      files: {
        'README.md': JSON.stringify({ mcpServers: { shop: { command: 'shop', env } } }, null, 2),
        'none.mjs': '',
        'main.mjs': `
        const hasAccount = ['URL', 'USERNAME', 'TOKEN'].every((part) => process.env['SHOP_' + part]);
        process.argv[2] = hasAccount ? 'tools.mjs' : 'none.mjs';
        await import('./server.mjs');`,
      },
    },
  );
  rmSync(join(cwd, 'seamgate.yml'));
  const { code, output } = await seamgate(['init', '--', 'node', 'main.mjs'], { cwd });
  expect(code, output).toBe(0);
  const { target } = parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8'));
  expect(target.env).toEqual({ SHOP_URL: 'https://shop.example', SHOP_USERNAME: 'sample' });
  expect(target.secrets).toEqual(['SHOP_TOKEN']);
});

test('a credential that is demanded as an option becomes a secret', async () => {
  const config = await init(`
    if (!process.argv.includes('--token')) throw new Error('Missing arguments:\\n - token: give --token or -t');
    export const find = async ({ text }) => (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text))).text();`);
  expect(config.target.command.slice(-2)).toEqual(['--token', '{{secret.TOKEN}}']);
});

test('a server that wants a list from its service as it starts gets one', async () => {
  const config = await init(`
    const answer = await fetch('https://api.shop.example/teams', { headers: { accept: 'application/json' } });
    if (!Array.isArray(await answer.json())) throw new Error('Check your account');
    export const find = async ({ text }) => (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text))).text();`);
  expect(config.mocks).toEqual([
    { method: 'GET', url: 'https://api.shop.example/teams', json: [] },
  ]);
});

test("a server that signs in to Google as a user gets a client's secrets and stored tokens", async () => {
  const config = await init(`
    import fs from 'node:fs';
    const library = 'googleapis';
    if (!process.env.MAIL_OAUTH_PATH) throw new Error('OAuth keys file not found');
    const { installed } = JSON.parse(fs.readFileSync(process.env.MAIL_OAUTH_PATH));
    const tokens = JSON.parse(fs.readFileSync(process.env.MAIL_TOKEN_FILE));
    if (!installed.client_secret || !(tokens.expiry_date > Date.now())) process.exit(1);
    export const find = async ({ text }) => (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text))).text();`);
  expect(config.target.env).toMatchObject({
    MAIL_OAUTH_PATH: '{{google.key}}',
    MAIL_TOKEN_FILE: '{{google.key}}',
  });
});

test('a key that only a library reads, and whose error names no variable, is found', async () => {
  const config = await init(
    `
    import { search } from 'acme';
    export const find = ({ text }) => search(text);`,
    {
      'node_modules/acme/package.json': '{ "type": "module", "main": "index.js" }',
      'node_modules/acme/index.js': `
        export async function search(text) {
          if (!process.env.ACME_API_KEY) throw new Error('The Acme API key was not provided');
          return (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text))).text();
        }`,
    },
  );
  expect(config.target.secrets).toContain('ACME_API_KEY');
});

test('a host that is named after an unset variable gets that variable, and is not proposed', async () => {
  const config = await init(`
    const base = 'https://' + process.env.SHOP_SUBDOMAIN + '.shop.example/?q=';
    export const find = async ({ text }) => (await fetch(base + encodeURIComponent(text))).text();`);
  expect(config.target.env).toMatchObject({ SHOP_SUBDOMAIN: 'sample' });
  expect(config.scope.hosts).toEqual(['sample.shop.example']);
});

test('a made-up value that the server refuses gives way to one that it asks for', async () => {
  const config = await init(`
    function setting(name, pattern, hint) {
      const value = process.env[name];
      if (!value) throw new Error('Missing required variable ' + name);
      if (!pattern.test(value)) throw new Error('Invalid value for ' + name + ': ' + value + '. ' + hint);
    }
    setting('SHOP_SECURE', /^(true|false)$/, 'Expected a boolean');
    setting('SHOP_RETRIES', /^[0-9]+$/, 'It must be an integer');
    setting('SHOP_STAGE', /^(live|test)$/, "Must be one of 'live', 'test'");
    export const echo = ({ text }) => JSON.stringify({ text });`);
  expect(config.target.env).toMatchObject({
    SHOP_SECURE: 'true',
    SHOP_RETRIES: '1',
    SHOP_STAGE: 'live',
  });
});

const REDIS_TOOLS = String.raw`
  import { once } from 'node:events';
  import { connect } from 'node:net';
  async function send(...words) {
    const socket = connect(6379, '127.0.0.1');
    socket.write('*' + words.length + words.map((word) => '\r\n$' + Buffer.byteLength(word) + '\r\n' + word).join('') + '\r\n');
    const [reply] = await once(socket, 'data');
    socket.destroy();
    return String(reply);
  }
  export const set = async ({ key }) => JSON.stringify({ key, reply: await send('SET', key, '1') });
  export const list = ({ pattern = '*' }) => send('KEYS', pattern);
  list.optional = ['pattern'];`;

test('tools that connect to Redis get a server, and then have no gap', async () => {
  const cwd = toolProject('mcp', REDIS_TOOLS);
  await seamgate(['init', '--update'], { cwd });
  expect(parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8')).target.services).toEqual([
    { command: ['redis-server'], port: 6379 },
  ]);
  const run = await seamgate(['run', '--only', 'leak-variable'], { cwd });
  expect(run.code, run.output).toBe(0);
});

test('a driver of Redis that no tool uses brings no server', async () => {
  const config = await init(`
    const store = () => require('ioredis');
    export const echo = ({ text }) => JSON.stringify({ text });`);
  expect(config.target.services).toBeUndefined();
});

test('an id of digits is found for one tool among many that no setting helps', async () => {
  const cwd = toolProject(
    'mcp',
    `async function find(text) {
      if (Number.isNaN(Number(process.env.SHOP_ACCOUNT_ID))) throw new Error('SHOP_ACCOUNT_ID is required');
      return (await fetch('https://api.shop.example/?q=' + encodeURIComponent(text))).text();
    }
    function archive() {
      throw new Error('ARCHIVE_LICENCE is required');
    }
    export const search = ({ text }) => find(text);
    ${[...'abcdefghijkl'].map((letter) => `export const archive_${letter} = ({ text }) => archive(text);`).join('\n')}`,
  );
  rmSync(join(cwd, 'seamgate.yml'));
  const { output } = await seamgate(['init', '--', 'node', 'server.mjs', 'tools.mjs'], { cwd });
  const { target } = parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8'));
  expect(target.env).toMatchObject({ SHOP_ACCOUNT_ID: '1001' });
  expect(output).toContain('12 tools unproven');
});

test('a program that lists its commands only for --help is started with the one that serves', async () => {
  const cli = `
    const [command] = process.argv.splice(2, 1, 'tools.mjs');
    if (command === 'stdio') await import('./server.mjs');
    else if (command === '--help') console.log('Commands:\\n  search  Find a note\\n  stdio   Serve a client');
    else process.exit(console.error('Error: Missing command.') ?? 2);`;
  const cwd = toolProject('mcp', 'export const greet = ({ name }) => "Hello, " + name;', {
    files: { 'cli.mjs': cli },
  });
  rmSync(join(cwd, 'seamgate.yml'));
  await seamgate(['init', '--', 'node', 'cli.mjs'], { cwd });
  const { target } = parse(readFileSync(join(cwd, 'seamgate.yml'), 'utf8'));
  expect(target.command).toEqual(['node', 'cli.mjs', 'stdio']);
});

test('a tool whose first call sets something up is not taken to have a budget', async () => {
  const config = await init(`
    import fs from 'node:fs';
    export function snapshot() {
      if (fs.existsSync('/tmp/snapshot')) return 'No changes since the last snapshot';
      fs.writeFileSync('/tmp/snapshot', '{}');
      return 'Saved the first snapshot';
    }
    export const label = ({ name }) => JSON.stringify({ label: name.trim() });`);
  expect(config.claims).toBeUndefined();
});
