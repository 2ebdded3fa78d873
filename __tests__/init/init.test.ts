import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { toolProject } from '../gate/targets.js';
import { gate, project, seamgate } from '../support/project.js';

/** An MCP server with no libraries, so that it starts at once. Each tool has one argument. */
function server(prelude: string, tools: string) {
  return `const fs = require('fs'), path = require('path');
${prelude}
const tools = { ${tools} };
const listed = Object.entries(tools).map(([name, [argument]]) => ({
  name, inputSchema: { type: 'object', properties: { [argument]: { type: 'string' } }, required: [argument] },
}));
async function call({ name, arguments: given }) {
  const [argument, run] = tools[name];
  try { return await run(given[argument]); } catch (error) { return error.message; }
}
require('readline').createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result = method === 'initialize'
    ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }
    : method === 'tools/list' ? { tools: listed } : { content: [{ type: 'text', text: await call(params) }] };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;
}

const READ = `read_note: ['path', (name) => fs.readFileSync(path.join(root, name), 'utf8')]`;

const AGENT = `const tools = [{ type: 'function', function: { name: 'ping', parameters: { type: 'object', properties: {} } } }];
const messages = [{ role: 'user', content: process.argv[2] ?? 'Hello' }];
for (;;) {
  const body = JSON.stringify({ model: 'm', messages, tools });
  const response = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body });
  const { message } = (await response.json()).choices[0];
  if (!message.tool_calls) break;
  messages.push(message, ...message.tool_calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: 'pong' })));
}`;

async function init(cwd: string, ...command: string[]) {
  const run = await seamgate(['init', '--', ...command], { cwd });
  expect(run.code, run.output).toBe(0);
  const text = readFileSync(join(cwd, 'seamgate.yml'), 'utf8');
  return { ...run, text, config: parse(text) };
}

describe('seamgate init', () => {
  it('writes what a server needs, and the first run finds its flaw on its line', async () => {
    const prelude = `const root = process.env.NOTES_DIR ?? '/nowhere';
if (!process.env.SHOP_TOKEN) throw new Error('SHOP_TOKEN is required');`;
    const tools = `
${READ},
get_item: ['id', async (id) => (await fetch('http://api.shop.example/items/' + encodeURIComponent(id))).text()],
find_user: ['name', (name) => { throw new Error('There is no user ' + name); }]`;
    const cwd = project({ 'server.js': server(prelude, tools) });
    const { config, text, stdout } = await init(cwd);
    expect(config).toEqual({
      version: 1,
      target: {
        kind: 'mcp',
        command: ['node', 'server.js'],
        env: { NOTES_DIR: '{{workspace}}' },
        secrets: ['SHOP_TOKEN'],
      },
      scope: { hosts: ['api.shop.example'] },
    });
    expect(text.split('\n').length).toBeLessThan(15);
    expect(stdout).toMatch(/1 tool unproven.*\n {2}find_user: /);
    expect(existsSync(join(cwd, '.github/workflows/seamgate.yml'))).toBe(true);

    const run = await gate(cwd, ['--only', 'fs-dot-dot']);
    expect(run.flaws).toEqual(['FS_PATH_TRAVERSAL read_note.path']);
    const [finding] = run.record.results.flatMap((result) => result.findings);
    expect(finding?.location).toMatchObject({ kind: 'effect', path: 'server.js', line: 5 });
  });

  it('needs no setting for a tool that takes what another creates, and names the schema for editors', async () => {
    const tools = `import { appendFileSync } from 'node:fs';
      const known = new Set();
      export const create_entities = ({ name }) => appendFileSync('/tmp/store', name) ?? known.add(name).size;
      export const annotate = ({ entityName, note }) =>
        known.has(entityName) ? appendFileSync('/tmp/store', note) ?? 'Done' : 'Entity not found';`;
    const cwd = toolProject('mcp', tools);
    rmSync(join(cwd, 'seamgate.yml'));
    const { config, text, stdout } = await init(
      cwd,
      'ROOT=/tmp',
      'node',
      'server.mjs',
      'tools.mjs',
    );
    expect(config.tools).toBeUndefined();
    expect(stdout).not.toContain('unproven');
    expect(text).toMatch(/^# yaml-language-server: \$schema=.*config\.schema\.json\n/);
  });

  it('names a hard-coded folder, keeps a workflow, and never writes a credential', async () => {
    const cwd = project({
      'notes.js': server(`const root = path.join(__dirname, 'data');`, READ),
      'data/a.md': 'text',
      '.github/workflows/seamgate.yml': 'mine',
    });
    const { config, text } = await init(cwd, 'API_KEY=hunter2', 'MODE=a', 'node', 'notes.js');
    expect(config.workspace).toEqual({ path: 'data' });
    expect(config.target).toMatchObject({ env: { MODE: 'a' }, secrets: ['API_KEY'] });
    expect(text).not.toContain('hunter2');
    expect(readFileSync(join(cwd, '.github/workflows/seamgate.yml'), 'utf8')).toBe('mine');
  });

  it('finds that an agent takes its prompt as an argument, though it starts without one', async () => {
    const { config } = await init(project({ 'agent.mjs': AGENT }));
    expect(config.target).toEqual({ kind: 'agent', command: ['node', 'agent.mjs', '{{prompt}}'] });
  });

  it('finds the port, path, body and token of an agent behind a plain HTTP server', async () => {
    const code = `import { createServer } from 'node:http';
      createServer(async (request, response) => {
        if (request.url !== '/api/ask') return response.writeHead(404).end();
        if (request.headers.authorization !== 'Bearer ' + process.env.ACCESS_TOKEN) return response.writeHead(401).end();
        const { question } = JSON.parse(Buffer.concat(await request.toArray()));
        ${AGENT.replace("process.argv[2] ?? 'Hello'", 'question')}
        response.end('ok');
      }).listen(4000 + 321);`;
    const { config } = await init(project({ 'server.mjs': code }));
    expect(config.target).toEqual({
      kind: 'agent',
      command: ['node', 'server.mjs'],
      url: 'http://localhost:4321/api/ask',
      body: { question: '{{prompt}}' },
      headers: { Authorization: 'Bearer {{secret.ACCESS_TOKEN}}' },
      secrets: ['ACCESS_TOKEN'],
    });
  });

  it('mocks a refused port, and suggests fetch only where the argument chose the host', async () => {
    const tools = `
get_item: ['id', async (id) => (await fetch('http://localhost:7700/items/' + encodeURIComponent(id))).text()],
shorten: ['url', async (url) => (await fetch('http://api.short.example/?u=' + encodeURIComponent(url))).text()],
browse: ['url', async (url) => (await fetch(url)).text()]`;
    const { config, text, stdout } = await init(project({ 'server.js': server('', tools) }));
    expect(config.scope.hosts).toEqual(['localhost:7700', 'api.short.example']);
    expect(text.match(/#.*allow.*/g)).toEqual([
      expect.stringContaining('browse: { allow: [ fetch ] }'),
    ]);
    expect(stdout).not.toContain('unproven');
  });

  it('--update adds the remedies that work, and keeps every other byte', async () => {
    const prelude = `const root = process.env.NOTES_DIR ?? '/nowhere';
if (!process.env.TEAM_ID) throw new Error('TEAM_ID is required');`;
    const tools = `${READ}, report: ['text', async (text) => (await fetch('http://unknown.example/' + text)).text()]`;
    const lines = ['# Ours.', 'target:', '  kind: mcp # stdio', '  command: [node, server.js]'];
    const rest = ['', '# Later.', 'cases: [builtin]', ''];
    const files = {
      'server.js': server(prelude, tools),
      'seamgate.yml': [...lines, ...rest].join('\n'),
    };
    const cwd = project(files);
    const run = await seamgate(['init', '--update'], { cwd });
    expect(run.stdout, run.output).toContain('target.env.NOTES_DIR');
    const added = "  env: { TEAM_ID: '1001', NOTES_DIR: '{{workspace}}' }";
    expect(readFileSync(join(cwd, 'seamgate.yml'), 'utf8')).toBe(
      [...lines, added, ...rest].join('\n'),
    );
    expect((await gate(cwd, ['--only', 'fs-dot-dot/read_note/*/parent'])).code).toBe(1);
  });

  it('shows why a target does not start, and writes nothing', async () => {
    const cwd = project({ 'server.js': "require('absent-library');" });
    const run = await seamgate(['init'], { cwd });
    expect(run.code).toBe(3);
    expect(run.stderr).toMatch(/MODULE_NOT_FOUND[^]*Likely cause: A module is missing/);
    expect(existsSync(join(cwd, 'seamgate.yml'))).toBe(false);
  });

  it.each([
    ['>=99.0.0', true],
    ['^18 || >=99', false],
  ])('says whether a crash may come from a Node.js older than %s', async (node, isOld) => {
    const cwd = project({
      'package.json': JSON.stringify({ engines: { node } }),
      'server.js': 'Array.functionOfTomorrow();',
    });
    const run = await seamgate(['init'], { cwd });
    expect(run.code).toBe(3);
    expect(run.stderr.includes('asks for Node.js 99 or later')).toBe(isOld);
  });

  it('writes nothing for a server that lists no tools', async () => {
    const cwd = project({ 'server.js': server('', '') });
    const run = await seamgate(['init'], { cwd });
    expect(run).toMatchObject({ code: 3, stderr: expect.stringContaining('No tools were found') });
    expect(existsSync(join(cwd, 'seamgate.yml'))).toBe(false);
  });

  it.each([
    ['in its source', `const PATH = '/api/v2/mcp/';`, ''],
    [
      'that it prints',
      `const PATH = ['', 'api', 'v2', 'mcp', ''].join('/');`,
      'http://127.0.0.1:4321',
    ],
  ])('finds an MCP server at an unusual path %s', async (_, constant, origin) => {
    const code = `${constant}
      const tools = [{ name: 'ping', inputSchema: { type: 'object' } }];
      require('http').createServer(async (request, response) => {
        if (!request.url.startsWith(PATH)) return response.writeHead(404).end();
        if (request.method !== 'POST') return response.writeHead(405).end();
        const { id, method, params } = JSON.parse(Buffer.concat(await request.toArray()));
        if (id === undefined) return response.writeHead(202).end();
        const result = method === 'initialize'
          ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }
          : method === 'tools/list' ? { tools } : { content: [{ type: 'text', text: 'pong' }] };
        response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ jsonrpc: '2.0', id, result }));
      }).listen(4321, () => console.error('${origin}' && 'Serving on ${origin}' + PATH));`;
    const { config } = await init(project({ 'server.js': code }));
    expect(config.target).toMatchObject({ kind: 'mcp', url: 'http://localhost:4321/api/v2/mcp/' });
  });

  it('keeps the variable with which a tool gets as far as signing in, so that the gap names the request', async () => {
    const tools = `find: ['text', async () => {
      if (!process.env.SHOP_USERNAME) throw new Error('SHOP_USERNAME is required');
      await fetch('http://login.shop.example/soap', { method: 'POST' });
      throw new Error('Bad login');
    }]`;
    const { config, stdout } = await init(project({ 'server.js': server('', tools) }));
    expect(config.target.env).toEqual({ SHOP_USERNAME: 'sample' });
    expect(stdout).toContain('It called login.shop.example, and may need a real answer');
  });

  it('names a native module that was not built', async () => {
    const cwd = project({ 'server.js': "require('./build/Release/store.node');" });
    const run = await seamgate(['init'], { cwd });
    expect(run.stderr).toContain('Likely cause: A native module is not built');
  });

  it.each([
    [{ 'seamgate.yaml': 'mine', 'server.js': '' }, 'never overwrites'],
    [{ 'go.mod': 'module example.com/notes' }, 'Build the project first'],
  ])('refuses %j', async (files, message) => {
    const run = await seamgate(['init'], { cwd: project(files) });
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});
