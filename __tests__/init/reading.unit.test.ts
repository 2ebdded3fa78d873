import { realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { isRefusal } from '../../src/baseline/replies.js';
import { withAdditions } from '../../src/commands/init/additions.js';
import { withDatabase } from '../../src/commands/init/database.js';
import { newDraft } from '../../src/commands/init/draft.js';
import { givenDraft } from '../../src/commands/init/given.js';
import { likelyCommands } from '../../src/commands/init/project/commands.js';
import { clientEntries, withRegistryEntry } from '../../src/commands/init/project/declared.js';
import { withReadmeAccount, withReadmeSubcommand } from '../../src/commands/init/project/readme.js';
import {
  likelyBody,
  likelyPaths,
  withMissingFields,
} from '../../src/commands/init/project/requests.js';
import { fixedDraft } from '../../src/commands/init/start/fixes.js';
import { variablesRead } from '../../src/commands/init/variables.js';
import { sourceOf } from '../../src/locate/command-source.js';
import { Project } from '../../src/locate/project.js';
import { explainEnd } from '../../src/targets/explain.js';
import { project } from '../support/project.js';

const projectOf = (files: Record<string, string>) => new Project(realpathSync(project(files)));

describe('the command', () => {
  it.each([
    [{ 'app/main.py': 'api = FastAPI()' }, 'python3 -m uvicorn app.main:api --port {{port}}'],
    [{ 'app.py': 'app = Flask(__name__)' }, 'python3 -m flask --app app:app run --port {{port}}'],
    [{ 'app.py': 'app = Flask(__name__)\napp.run()' }, 'python3 app.py'],
    [{ 'notes/__main__.py': '', 'tests/__main__.py': '' }, 'python3 -m notes'],
    [
      {
        'requirements.txt': 'mcp-notes',
        '.venv/pyvenv.cfg': '',
        '.venv/lib/python3/site-packages/mcp_notes-1.dist-info/RECORD': 'notes/__main__.py,,\n',
        '.venv/lib/python3/site-packages/notes/__main__.py': '',
      },
      '.venv/bin/python3 -m notes',
    ],
    [
      {
        'requirements.txt': 'mcp-notes',
        '.venv/pyvenv.cfg': '',
        '.venv/lib/python3/site-packages/mcp_notes-1.dist-info/RECORD': 'notes/server.py,,\n',
      },
      '.venv/bin/python3 -m notes.server',
    ],
    [{ 'main.py': 'import streamlit', 'cli.py': '' }, 'python3 cli.py'],
    [{ 'package.json': '{"scripts":{"start":"next start"}}', 'agent.js': '' }, 'node agent.js'],
    [
      { 'package.json': '{"scripts":{"start":"node --env-file=.env a.js"}}', 'a.js': '' },
      'node a.js',
    ],
  ])('for %j is %s', (files, command) => {
    expect(likelyCommands(projectOf(files))[0]!.join(' ')).toBe(command);
  });

  it('of an installed package is its script, and then its module', () => {
    const packages = '.venv/lib/python3/site-packages';
    const installed = projectOf({
      'requirements.txt': 'mcp-notes',
      '.venv/pyvenv.cfg': '',
      '.venv/bin/notes': '',
      [`${packages}/mcp_notes-1.dist-info/entry_points.txt`]:
        '[console_scripts]\nnotes = notes:main',
      [`${packages}/mcp_notes-1.dist-info/RECORD`]: 'notes/__main__.py,,\n',
      [`${packages}/notes/__main__.py`]: '',
    });
    expect(likelyCommands(installed)).toEqual([
      ['.venv/bin/notes'],
      ['.venv/bin/python3', '-m', 'notes'],
    ]);
  });

  it('comes from .mcp.json without its credentials, and not from a server that would be downloaded', () => {
    const args = ['/home/dev/notes/dist/a.js', '/home/dev/Documents', '--api-key', 'hunter2'];
    const env = { NOTES_TOKEN: 'hunter2', MODE: 'fast', BASE_URL: '${BASE_URL}' };
    const mcpServers = {
      browser: { command: 'npx', args: ['-y', 'other-mcp'] },
      own: { command: 'node', args, env },
    };
    const drafts = clientEntries(
      projectOf({ '.mcp.json': JSON.stringify({ mcpServers }), 'dist/a.js': '' }),
    );
    expect(drafts).toMatchObject([
      {
        command: ['node', 'dist/a.js', '{{workspace}}', '--api-key', '{{secret.API_KEY}}'],
        env: { MODE: 'fast', BASE_URL: 'https://base.example' },
        secrets: ['API_KEY', 'NOTES_TOKEN'],
      },
    ]);
    expect(JSON.stringify(drafts)).not.toContain('hunter2');
  });

  it("gets the account of a README's first sample, and no switch", () => {
    const args = ['-y', 'shop', '--project-id=<id>', '--allow-all', '--api-key', 'KEY'];
    const samples = [
      { args, env: { SHOP_HOST: '${host}', UNSAFE: '1' } },
      { env: { OTHER_URL: '' } },
    ];
    const found = projectOf({ 'README.md': JSON.stringify(samples, null, 2) });
    expect(withReadmeAccount(found, newDraft(['shop']))).toEqual({
      ...newDraft(['shop', '--project-id', '1001', '--api-key', '{{secret.API_KEY}}']),
      env: { SHOP_HOST: 'service.example' },
      secrets: ['API_KEY'],
    });
  });

  it.each([
    [['-y', 'shop', '--mcp', '--allow-all'], 'shop --mcp'],
    [['-y', 'shop', 'start', '<YOUR_SHOP_API_KEY>'], 'shop start {{secret.SHOP_API_KEY}}'],
    [['shop', 'mcp', 'serve', '/home/me'], 'shop mcp serve'],
    [['--directory', 'server', 'run', 'shop'], 'shop'],
  ])("gets from a README's %j the words that make it serve", (args, command) => {
    const found = projectOf({ 'README.md': JSON.stringify([{ args: ['remote'] }, { args }]) });
    expect(withReadmeSubcommand(found, newDraft(['shop'])).command.join(' ')).toBe(command);
  });

  it('gets what server.json requires', () => {
    const environmentVariables = [
      { name: 'CREDENTIALS', isRequired: true, isSecret: true },
      { name: 'REGION', isRequired: true, default: 'eu' },
      { name: 'OPTIONAL' },
    ];
    const packageArguments = [
      { type: 'positional', value: 'serve' },
      { type: 'named', name: '--root', isRequired: true, format: 'filepath' },
    ];
    const found = projectOf({
      'server.json': JSON.stringify({ packages: [{ environmentVariables, packageArguments }] }),
    });
    expect(withRegistryEntry(found, newDraft(['notes']))).toEqual({
      ...newDraft(['notes', 'serve', '--root', '{{workspace}}']),
      env: { REGION: 'eu' },
      secrets: ['CREDENTIALS'],
    });
  });
});

describe('the flags', () => {
  it('go into the draft, with a placeholder for a credential', () => {
    const given = { url: 'http://localhost:8000/a', body: '{"q":"{{prompt}}"}', timeout: '90' };
    const headers = ['Authorization: Bearer hunter2'];
    expect(
      givenDraft({ ...given, headers, command: ['APP_TOKEN=hunter2', 'node', 'a.js'] }),
    ).toMatchObject({
      kind: 'agent',
      url: given.url,
      body: { q: '{{prompt}}' },
      timeout: '90s',
      headers: { Authorization: 'Bearer {{secret.APP_TOKEN}}' },
      secrets: ['APP_TOKEN'],
    });
  });

  it.each([
    [{ body: '{"q":"hello"}' }, '--body'],
    [{ headers: ['token'] }, '--header'],
  ])('refuse %j', (flags, name) => {
    expect(() => givenDraft({ command: [], ...flags })).toThrow(`${name} takes`);
  });
});

describe("an agent's request", () => {
  it.each([
    [
      'class Ask(BaseModel):\n    query: str\n    thread_id: str\n\n@app.post("/v1/ask")',
      '/v1/ask',
      { query: '{{prompt}}', thread_id: '{{session}}' },
    ],
    [
      '@app.route("/run", methods=["POST"])\ndef run(): request.json["task"]',
      '/run',
      { task: '{{prompt}}' },
    ],
    [
      "app.post('/login'); app.post('/chat', (req) => { const { messages } = req.body; })",
      '/chat',
      { messages: [{ role: 'user', content: '{{prompt}}' }] },
    ],
  ])('is read from %j', (source, path, body) => {
    expect([likelyPaths('agent', source)[0], likelyBody(source)]).toEqual([path, body]);
  });

  it('gets the fields that a validation error names', () => {
    const refusal = '{"detail":[{"type":"missing","loc":["body","wish"]}]}';
    expect(withMissingFields({}, refusal)).toEqual({ wish: '{{prompt}}' });
    expect(withMissingFields({ wish: '' }, refusal)).toBeUndefined();
  });
});

describe('a target that does not start', () => {
  const fix = (failure: string) =>
    fixedDraft(
      { draft: newDraft(['a']), report: { failure, background: [] } as any },
      '',
      projectOf({}),
    );

  it.each([
    [
      'error: the following arguments are required: --db-path',
      { command: ['a', '--db-path', '{{workspace}}/data.db'] },
    ],
    [
      "error: required option '--token <value>' not specified",
      { command: ['a', '--token', '{{secret.TOKEN}}'] },
    ],
    [
      '1 validation error for Settings\nshop_api_key\n  Field required',
      { secrets: ['SHOP_API_KEY'] },
    ],
    ['/srv/lab/workspace is not a valid Git repository', { workspace: { git: true } }],
    [
      `{\n  USER_ROLE: {\n    _errors: [\n      "Invalid value. Expected 'editor' | 'reader'"`,
      { env: { USER_ROLE: 'editor' } },
    ],
    ['Please set TEAM_ID', { env: { TEAM_ID: '1001' } }],
    ['Commands:\n  index.js sse    Listen\n  index.js stdio  Serve', { command: ['a', 'stdio'] }],
    [
      'usage: shop [--transport {stdio,sse}] --team TEAM\narguments are required: --team',
      { command: ['a', '--team', 'sample'] },
    ],
    ['usage: shop [-h] {sync,serve} ...', { command: ['a', 'serve'] }],
    ['  Usage: mcp-notes <notes-directory>', { command: ['a', '{{workspace}}'] }],
  ])('and says %j gets %j', (said, change) => {
    expect(fix(said)).toMatchObject(change);
  });

  it.each([
    ['"SHOP_MODEL": "YOUR_MODEL"\n"SHOP_MODEL": "acme/small-1.5"', 'acme/small-1.5'],
    ['export SHOP_MODEL=small', 'small'],
    ['SHOP_MODEL=your-model SHOP_MODEL=https://shop.example SHOP_MODEL=/opt/model', undefined],
  ])('and refuses a made-up value gets the one in %j', (readme, value) => {
    const draft = { ...newDraft(['a']), env: { SHOP_MODEL: 'sample' } };
    const report = { failure: 'ValueError: Unsupported model: sample', background: [] };
    const fixed = fixedDraft({ draft, report } as any, '', projectOf({ 'README.md': readme }));
    expect(fixed?.env.SHOP_MODEL).toBe(value);
  });

  it("gets the lab's database for the variables that its driver reads", () => {
    const start = {
      draft: newDraft(['a']),
      report: { failure: 'DB_HOST is missing', background: [] },
    };
    const source = "require('mysql2').connect(process.env.DB_HOST, process.env.DB_PASSWORD)";
    expect(fixedDraft(start as any, source, projectOf({}))).toMatchObject({
      database: { engine: 'mariadb' },
      env: { DB_HOST: '{{database.host}}', DB_PASSWORD: '{{database.password}}' },
      secrets: [],
    });
  });

  it.each([
    ['Please give a database URL as an argument', '', { command: ['a', '{{database.url}}'] }],
    ['No database. Use --dsn', '', { command: ['a', '--dsn', '{{database.url}}'] }],
    ['No database. Use --dsn', 'process.env.DSN', { env: { DSN: '{{database.url}}' } }],
    ['shop_db_url\n  Field required (database)', '', { env: { SHOP_DB_URL: '{{database.url}}' } }],
  ])("and says %j, with %j in its code, gets the lab's database", (failure, code, change) => {
    const start = { draft: newDraft(['a']), report: { failure, background: [] } };
    expect(fixedDraft(start as any, `require('pg'); ${code}`, projectOf({}))).toMatchObject({
      database: { engine: 'postgresql' },
      ...change,
    });
  });

  it('gets no variable for an error code', () => {
    expect(
      fix("ERR_MODULE_NOT_FOUND: a required module is missing, code: 'MODULE_NOT_FOUND'"),
    ).toBeUndefined();
  });

  it.each([
    ['node: .env: not found', 'It reads a .env file. Those are hidden'],
    ["FileNotFoundError: No such file or directory: '/app/.env.local'", 'It reads a .env file'],
    ["Error: ENOENT: no such file or directory, open '.env.example'", 'A file is missing'],
    ['/bin/sh: 1: convert: not found', 'A program is missing'],
    ['Error: convert not found in PATH', 'A program is missing'],
    ['Error: connect ECONNREFUSED 127.0.0.1:7700', 'name localhost:7700 under scope.hosts'],
    ['Error: connect ECONNREFUSED 127.0.0.1:6379', 'target.services, with port: 6379.'],
    ['SHOP_URL is required', 'It needs a variable'],
    ['The api_key client option must be set', 'It needs a variable'],
    ['GIVEN_KEY is required', undefined],
    ['Warning: no API key, so requests are limited', undefined],
    ["ApiError: 404 for POST /v2/chat, headers: {'x-api-key': '...'}", undefined],
  ])('and logs %j is told %j', (stderr, remedy) => {
    const text = explainEnd(['node'], { code: 1, signal: null }, { stderr }, ['GIVEN_KEY']);
    expect(text.split('Likely cause: ')[1]).toEqual(remedy && expect.stringContaining(remedy));
  });
});

it('shows the message of an error whose stack is longer than the lines that are shown', () => {
  const frames = Array.from({ length: 20 }, (_, line) => `    at start (server.js:${line}:1)`);
  const stderr = ['Error: Use a newer runtime', ...frames, 'Node.js v20'].join('\n');
  expect(explainEnd(['node'], { code: 1, signal: null }, { stderr }).split('\n').slice(2)).toEqual(
    ['Error: Use a newer runtime', frames[0], frames[1], 'Node.js v20'].map((line) => `  ${line}`),
  );
});

it.each([
  ['{"done": false, "error": null, "isError":false}', false],
  ['{"status": true, "message": "Please share this link"}', false],
  ['{"ok": true, "message": "Access denied: a.txt"}', true],
  ['Error: no such note', true],
  ['❌ This works in DB mode.', true],
  ['Tasks: ✅ shop, ❌ cook', false],
  ['Please give a title.', true],
  ['{"errorMessage":"a.txt"}', true],
  ['{"isError":false,"errors":[]}', false],
  ['Path a.txt is outside allowed directories', true],
  ['It is warm outside', false],
  ['Running commands is disabled: ls', true],
  ['[Errno 21] Is a directory', true],
  ['查询失败: a', true],
  ['成功 3, 失败 0', false],
  ['Fehler beim Lesen von a', true],
  ['The mirror was set to a. It is not used yet.', false],
  [`Please plan the task in these steps.${' Think.'.repeat(200)}`, false],
  [`Please choose one of these projects.${' Apollo.'.repeat(200)}`, true],
  [`You must log in first.${' Step.'.repeat(200)}`, true],
])('reply %# is told from a refusal', (text, expected) => {
  expect(isRefusal({ text, isError: false })).toBe(expected);
});

describe('additions to a config', () => {
  const additions = [
    { path: ['target', 'command'], value: ['--root', '{{workspace}}'] },
    { path: ['target', 'env', 'A'], value: 'a, b' },
    { path: ['scope', 'hosts'], value: ['localhost:7700'] },
    { path: ['tools', 'get: it', 'example', 'id'], value: '7' },
  ];
  const add = (text: string, some = additions) =>
    withAdditions('a.yml', Buffer.from(text), some).toString();

  it('keep comments, layout and line endings', () => {
    const before = [
      'target: # how',
      '  command:',
      '    - node # runs it',
      '  env: # none',
      '',
      '# end',
      '',
    ];
    expect(add(before.join('\r\n')).split('\r\n')).toEqual([
      'target: # how',
      '  command:',
      '    - node # runs it',
      '    - --root',
      "    - '{{workspace}}'",
      "  env: { A: 'a, b' } # none",
      'scope:',
      '  hosts: [localhost:7700]',
      'tools:',
      "  'get: it': { example: { id: '7' } }",
      '',
      '# end',
      '',
    ]);
  });

  it('give the same settings in any layout', () => {
    const config = fc.record(
      {
        target: fc.record(
          { command: fc.constant(['node']), env: fc.constantFrom({}, { B: 'b' }) },
          { requiredKeys: ['command'] },
        ),
        scope: fc.constantFrom({}, { hosts: [] }, { hosts: ['a.example'] }),
        tools: fc.constantFrom({}, { other: { skip: 'slow' } }),
      },
      { requiredKeys: ['target'] },
    );
    const layout = fc.constantFrom(
      (value) => stringify(value),
      (value) => stringify(value, { indentSeq: false, indent: 4 }),
      (value) => stringify(value, { collectionStyle: 'flow' }),
      (value) => JSON.stringify(value, null, 2),
    );
    fc.assert(
      fc.property(config, layout, (before: any, write) => {
        expect(parse(add(write(before)))).toEqual({
          target: {
            command: ['node', '--root', '{{workspace}}'],
            env: { ...before.target.env, A: 'a, b' },
          },
          scope: { hosts: [...(before.scope?.hosts ?? []), 'localhost:7700'] },
          tools: { ...before.tools, 'get: it': { example: { id: '7' } } },
        });
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('are refused where an anchor would carry them elsewhere', () => {
    const text = 'target: { env: &shared { B: b } }\nother: *shared\n';
    expect(() => add(text, additions.slice(1, 2))).toThrow('cannot be changed in place');
  });
});

it('a connection string is given only to a target that takes no host by itself', () => {
  const given = (names: string[]) => {
    const source = `import 'mysql2'; ${names.map((name) => `process.env.${name};`).join(' ')}`;
    return Object.keys(withDatabase(newDraft(['node']), source).env);
  };
  expect(given(['MYSQL_CONNECTION_STRING'])).toEqual(['MYSQL_CONNECTION_STRING']);
  expect(given(['MYSQL_CONNECTION_STRING', 'MYSQL_HOST'])).toEqual(['MYSQL_HOST']);
});

it.each([
  ["@click.option('--url', envvar='SHOP_URL')", ['SHOP_URL']],
  ['token: str = Field(validation_alias="SHOP_TOKEN")', ['SHOP_TOKEN']],
  [
    'class Settings(BaseSettings):\n    url: str\n\n    api_key: str = ""\n    model_config = dict(env_prefix="shop_")\nother: int',
    ['SHOP_URL', 'SHOP_API_KEY'],
  ],
])('finds the variables that %j reads', (source, names) => {
  expect(variablesRead(source)).toEqual(names);
});

it('SQLAlchemy with no other driver gets a SQLite file', () => {
  const source = 'from sqlalchemy import create_engine\nos.environ["DB_URL"], os.getenv("DB_HOST")';
  expect(withDatabase(newDraft(['a']), source)).toEqual({
    ...newDraft(['a']),
    env: { DB_URL: 'sqlite:///{{workspace}}/data.db' },
  });
});

describe('the code of an installed server', () => {
  it('is its Python package, where no installer has recorded that', () => {
    const found = projectOf({
      '.venv/pyvenv.cfg': '',
      '.venv/lib/python3/site-packages/notes/client.py': 'getenv("FIRST")',
    });
    expect(variablesRead(sourceOf(found, ['python3', '-m', 'notes']))).toEqual(['FIRST']);
  });

  it("is all of its Python distribution, whose README is found under the distribution's name", () => {
    const packages = '.venv/lib/python3/site-packages';
    const found = projectOf({
      '.venv/pyvenv.cfg': '',
      '.venv/bin/notes': 'from launcher import main',
      [`${packages}/mcp_notes-1.dist-info/RECORD`]: 'launcher.py,,\nnotes/api/client.py,,\n',
      [`${packages}/mcp_notes-1.dist-info/METADATA`]: '"env": { "NOTES_TEAM": "" }',
      [`${packages}/other-1.dist-info/RECORD`]: 'other/a.py,,\n',
      [`${packages}/launcher.py`]: 'getenv("FIRST")',
      [`${packages}/notes/api/client.py`]: 'getenv("SECOND")',
      [`${packages}/other/a.py`]: 'getenv("UNRELATED")',
    });
    expect(variablesRead(sourceOf(found, ['.venv/bin/notes']))).toEqual(['FIRST', 'SECOND']);
    expect(withReadmeAccount(found, newDraft(['.venv/bin/notes'])).env).toEqual({
      NOTES_TEAM: 'sample',
    });
  });

  it.each([
    ['node node_modules/@shop/mcp/cli.js', ['FIRST', 'SECOND']],
    ['node_modules/.bin/shop', ['FIRST', 'SECOND']],
    ['npx -y @shop/mcp@1.2.0', ['FIRST', 'SECOND']],
    ['node_modules/.bin/shop own.ts', []],
  ])("is its npm package and its makers' tools, for %s", (command, variables) => {
    const dependencies = { '@shop/toolkit': '1', '@shop/logger': '1', '@other/mcp': '1' };
    const found = projectOf({
      'node_modules/.bin/.keep': '',
      'node_modules/@shop/mcp/package.json': JSON.stringify({ dependencies }),
      'node_modules/@shop/mcp/cli.js': 'process.env.FIRST',
      'node_modules/@shop/toolkit/index.js': 'process.env.SECOND',
      'node_modules/@shop/logger/index.js': 'process.env.UNRELATED',
      'node_modules/@other/mcp/index.js': 'process.env.UNRELATED',
    });
    symlinkSync('../@shop/mcp/cli.js', join(found.folder, 'node_modules/.bin/shop'));
    expect(variablesRead(sourceOf(found, command.split(' ')))).toEqual(variables);
  });
});
