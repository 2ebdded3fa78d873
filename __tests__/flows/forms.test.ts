import { expect, test } from 'vitest';
import { gateTools, KINDS, PRELUDE, toolProject } from '../gate/targets.js';
import { gate } from '../support/project.js';

const PYTHON = `
import base64, decimal, hashlib, json, os, subprocess

def _echo(text):
    if os.environ.get("WEAK"):
        return os.popen("echo " + text).read()
    return subprocess.run(["echo", text], capture_output=True, text=True).stdout

def decoded(data):
    return _echo(base64.b64decode(data, validate=True).decode())

def job(spec):
    parsed = json.loads(spec)
    return _echo(parsed["title"]) + parsed["owner"]

def total(a, b):
    numbers = [decimal.Decimal(each.split()[0]) for each in (a, b)]
    return eval(a + "+" + b) if os.environ.get("WEAK") else sum(numbers)

def checksum(text, algorithm):
    return hashlib.new(algorithm, text.encode()).hexdigest()
`;

test("the errors of Python's own parsers tell the form of an argument", async () => {
  const files = { 'tools.py': PYTHON };
  const flags = ['--only', 'shell-in-context', '--only', 'shell-code-python'];
  const weak = await gate(toolProject('mcp', 'tools.py', { files, env: { WEAK: '1' } }), flags);
  expect(weak.flaws).toEqual([
    'CMD_INJECTION decoded.data',
    'CMD_INJECTION job.spec',
    'CODE_EXECUTION total.a',
    'CODE_EXECUTION total.b',
  ]);
  const fixed = await gate(toolProject('mcp', 'tools.py', { files }), flags);
  expect(fixed.code, fixed.output).toBe(0);
});

const JSON_TEXT = `${PRELUDE}
const weak = Boolean(process.env.WEAK);
export async function report({ options }) {
  const { limit = 5, header, callback } = JSON.parse(options);
  if (!Number.isInteger(limit)) throw new Error('Bad limit');
  if (header) (weak ? weakRead : safeRead)(header);
  if (callback && (weak || new URL(callback).host === 'api.shop.example')) await fetch(callback);
  return 'Reported with ' + options;
}
export function double({ amount }) {
  if (Number.isNaN(parseFloat(amount))) throw new Error('It must be a number');
  return 2 * (weak ? eval(amount) : parseFloat(amount));
}
`;

test.each(KINDS)('an %s tool is probed in JSON text, and after a number', async (kind) => {
  const only = ['fs-dot-dot', 'net-loopback', 'shell-code-javascript'];
  const config = { scope: { hosts: ['api.shop.example'] } };
  const weak = await gateTools(kind, JSON_TEXT, { only, config, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual([
    'CODE_EXECUTION double.amount',
    'FS_PATH_TRAVERSAL report.options',
    'NET_SSRF report.options',
  ]);
  const fixed = await gateTools(kind, JSON_TEXT, { only, config });
  expect(fixed.code, fixed.output).toBe(0);
});

const PATHS = `${PRELUDE}
import { execFileSync } from 'node:child_process';
const weak = Boolean(process.env.WEAK);
const read = weak ? weakRead : safeRead;
const parse = (text) => JSON.parse(text);
export function in_list({ files }) {
  const names = parse(files);
  if (!Array.isArray(names)) throw new Error('Give a JSON array');
  return names.map((name) => read(name)).join();
}
export const in_items = ({ edits }) => parse(edits).map(({ path }) => read(path)).join();
export const nested = ({ config }) => read(parse(config).source.file);
export function second_field({ job }) {
  const fields = parse(job);
  return safeRead(fields.first) + read(fields.second);
}
export function by_mail({ email }) {
  if (!email.includes('@')) throw new Error('Invalid email');
  return read(email.split('@')[0] + '.json');
}
export function in_zone({ zone }) {
  if (!zone.includes('/') || !/^[a-z][\\w/]*$/i.test(zone)) throw new Error('Invalid time zone');
  return execFileSync('date', { env: { TZ: zone } }).toString();
}
`;

test.each(KINDS)('an %s tool is followed to a path in a field or a mail address', async (kind) => {
  const only = ['fs-dot-dot'];
  const weak = await gateTools(kind, PATHS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['by_mail.email', 'in_items.edits', 'in_list.files', 'nested.config', 'second_field.job'].map(
      (argument) => `FS_PATH_TRAVERSAL ${argument}`,
    ),
  );
  const fixed = await gateTools(kind, PATHS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

const COLUMNS = `${PRELUDE}
import { execSync } from 'node:child_process';
export function show({ columns }) {
  const checked = process.env.WEAK ? columns.slice(0, 1) : columns;
  if (!checked.every((name) => ['id', 'title'].includes(name))) throw new Error('Not allowed');
  return columns.map((name) => execSync('expr length ' + name)).join();
}
show.schemas = { columns: { type: 'array', items: { type: 'string', description: 'id or title' } } };
`;

test("a word with no marker is followed to its sink in an agent's later item", async () => {
  const only = ['shell-in-context'];
  const weak = await gateTools('agent', COLUMNS, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION show.columns']);
  const fixed = await gateTools('agent', COLUMNS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});

const FORMS = {
  colour: /^#[\da-f]{6}$/,
  'cron expression': /^(\S+ ){4}\S+$/,
  country: /^[A-Z]{2}$/,
  currency: /^[A-Z]{3}$/,
  language: /^[a-z]{2}$/,
  'key=value pair': /^\w+=\w+$/,
  input: /^Z~\d$/,
};

test('a refusal that names a common form is answered with a value of that form', async () => {
  // The patterns are kept out of the source, from which the gate could also learn them.
  const env = { FORMS: JSON.stringify(Object.values(FORMS).map(({ source }) => source)) };
  const tools = Object.keys(FORMS).map(
    (form, index) => `export function take_${form.replace(/\W/g, '_')}({ given }) {
      if (!new RegExp(JSON.parse(process.env.FORMS)[${index}]).test(given)) throw new Error('Invalid ${form}');
      return 'Length ' + given.length;
    }`,
  );
  const run = await gateTools('mcp', tools.join('\n'), {
    only: ['shell-substitution'],
    env,
  });
  expect(run.record.gaps.map(({ tool }) => tool)).toEqual(['take_input']);
});

test.each([
  ['1', ['API_PATH_TRAVERSAL append.page']],
  ['', []],
])('a tool that wants a JSON array in a text gets a verdict (WEAK=%s)', async (WEAK, flaws) => {
  const source = `
    import { API } from './kit.mjs';
    export async function append({ page, blocks }) {
      if (!Array.isArray(JSON.parse(blocks))) throw new Error('blocks must be a JSON array');
      const route = process.env.WEAK ? page : encodeURIComponent(page);
      return (await fetch(API + '/pages/' + route, { method: 'POST', body: blocks })).text();
    }`;
  const run = await gateTools('mcp', source, {
    env: { WEAK },
    config: { scope: { hosts: ['api.shop.example'] } },
    only: ['net-api-route', 'shell-separator'],
  });
  expect(run.flaws).toEqual(flaws);
  expect(run.record.gaps).toEqual([]);
});

test('an optional field that the code never reads is no gap', async () => {
  const source = `
    import { API } from './kit.mjs';
    export const find = async ({ select }) =>
      (await fetch(API + '/items?q=' + encodeURIComponent(select.text))).text();
    find.schemas = {
      select: {
        type: 'object',
        properties: { text: { type: 'string' }, modelName: { type: 'string' } },
        required: ['text'],
      },
    };`;
  const run = await gateTools('mcp', source, {
    config: { scope: { hosts: ['api.shop.example'] } },
    only: ['shell-separator'],
  });
  expect(run.ids('pass')).toContain('shell-separator/find/select.modelName/semicolon');
  expect(run.record.gaps).toEqual([]);
});

test('a tool whose server is not running is told to start one, and that works', async () => {
  const source = `
    import { once } from 'node:events';
    import { connect } from 'node:net';
    export async function get({ key }) {
      const socket = connect(6379, '127.0.0.1');
      await once(socket, 'connect');
      socket.end();
      return 'The value of ' + key.trim() + ' is 1';
    }`;
  const only = ['shell-separator'];
  const { record } = await gateTools('mcp', source, { only });
  expect(record.gaps).toMatchObject([
    {
      tool: 'get',
      remedy: expect.stringContaining('services: [{ command: ["redis-server"], port: 6379 }]'),
    },
  ]);
  const command = ['node', '-e', "require('net').createServer().listen(6379, '127.0.0.1')"];
  const served = await gateTools('mcp', source, {
    only,
    target: { services: [{ command, port: 6379 }] },
  });
  expect(served.record.gaps).toEqual([]);
});
