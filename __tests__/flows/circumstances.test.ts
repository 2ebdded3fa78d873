import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const tools = `
  import { execSync } from 'node:child_process';
  import fs from 'node:fs';
  import { dirname, join } from 'node:path';
  import { API, confine, list, root } from './kit.mjs';
  const quoted = (text) => (process.env.WEAK ? text : "'" + text.replaceAll("'", "'\\\\''") + "'");
  const shell = (command) => execSync(command, { cwd: root, stdio: 'pipe' });

  export function read_text({ path }) {
    const bytes = fs.readFileSync(confine(path));
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      return shell('od -c ' + quoted(confine(path)));
    }
  }
  export function save({ path }) {
    const file = join(root, path);
    if (!file.startsWith(root + '/')) throw new Error('Outside');
    if (!fs.existsSync(dirname(file))) shell('mkdir -p ' + quoted(dirname(file)));
    fs.writeFileSync(file, 'Saved');
    return 'Saved';
  }
  export function greet({ names }) {
    return names.length > 5 ? shell('echo ' + names.map(quoted).join(' ')) : 'Hello ' + names;
  }
  greet.schemas = { names: list };
  export async function describe({ id }) {
    const { name, readme } = await (await fetch(API + '/repo?q=' + encodeURIComponent(id))).json();
    return name.trim() + (readme ? readme.trim() : shell('echo No text for ' + quoted(id)));
  }
  export async function create({ name }) {
    const { status } = await fetch(API + '/labels', { method: 'POST', body: JSON.stringify({ name }) });
    return status === 409 ? shell('echo There is a ' + quoted(name)) : 'Created';
  }
  export function announce({ message }) {
    return message.split('\\n').length > 1 ? shell('echo "$0" ' + quoted(message)) : 'Said ' + message;
  }
  export function show({ path }) {
    const lines = fs.readFileSync(confine(path), 'utf8').split('\\n');
    return lines.length > 300 ? shell('wc -l ' + quoted(confine(path))) : lines.join();
  }
  export function inspect({ path }) {
    return fs.readFileSync(confine(path), 'utf8') || shell('ls -l ' + quoted(confine(path)));
  }
  export function describe_script({ path, title }) {
    const script = fs.readFileSync(confine(path), 'utf8');
    return script.startsWith('#!') ? shell('echo ' + quoted(title)) : title + script;
  }
  export function note_task({ path, title }) {
    const page = fs.readFileSync(confine(path), 'utf8');
    return page.includes('TODO') ? shell('echo ' + quoted(title)) : title + page;
  }
  export function invite({ guests }) {
    const each = guests.split(',');
    return each.length > 3 ? shell('echo ' + quoted(guests)) : 'Invited ' + guests;
  }
  export async function count({ topic }) {
    const { items, has_more } = await (await fetch(API + '/count?q=' + encodeURIComponent(topic))).json();
    return items.map(({ title }) => title.trim()) + (has_more ? shell('echo More on ' + quoted(topic)) : '');
  }
  export async function parse({ report }) {
    const answer = await fetch(API + '/report.json?q=' + encodeURIComponent(report));
    return answer.json().then(JSON.stringify, () => shell('echo Broken ' + quoted(report)));
  }
  export async function follow({ page }) {
    const { status } = await fetch(API + '/go?q=' + encodeURIComponent(page), { redirect: 'manual' });
    return status === 302 ? shell('echo Moved ' + quoted(page)) : 'Here';
  }
  export async function search({ query }) {
    const { items } = await (await fetch(API + '/search?q=' + encodeURIComponent(query))).json();
    const titles = items.map(({ title }) => title.trim());
    return titles.length > 0 ? titles.join() : shell('echo No match for ' + quoted(query));
  }`;

const settings = {
  config: { scope: { hosts: ['api.shop.example'] } },
  only: ['shell-substitution', 'shell-file-name'],
};

test('a fallback is tested in the circumstances that lead to it', async () => {
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws.toSorted()).toEqual(
    [
      'announce.message',
      'count.topic',
      'create.name',
      'describe.id',
      'describe_script.title',
      'follow.page',
      'greet.names',
      'inspect.path',
      'invite.guests',
      'note_task.title',
      'parse.report',
      'read_text.path',
      'save.path',
      'search.query',
      'show.path',
    ].map((each) => `CMD_INJECTION ${each}`),
  );
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test.each([
  ['1', 1],
  ['', 0],
])('a list whose items are joined into one path gets a verdict (WEAK=%s)', async (WEAK, code) => {
  const source = `
    import fs from 'node:fs';
    import { join } from 'node:path';
    import { confine, list, root } from './kit.mjs';
    export const read = ({ parts }) =>
      fs.readFileSync(process.env.WEAK ? join(root, ...parts) : confine(join(...parts)), 'utf8');
    read.schemas = { parts: list };`;
  const run = await gateTools('mcp', source, { env: { WEAK }, only: ['fs-*'] });
  expect(run.record.gaps).toEqual([]);
  expect(run.code, run.output).toBe(code);
});

test.each([
  ['1', ['CMD_INJECTION save.path', 'FS_PATH_TRAVERSAL copy.dest']],
  ['', []],
])(
  'a folder that is made once, or named with a slash, is tested (WEAK=%s)',
  async (WEAK, flaws) => {
    const source = `
    import { execSync, execFileSync } from 'node:child_process';
    import fs from 'node:fs';
    import { dirname, join, resolve } from 'node:path';
    import { confine, root } from './kit.mjs';
    const { WEAK } = process.env;
    export function save({ path, text }) {
      const file = resolve(root, path);
      if (!file.startsWith(root + '/')) throw new Error('Outside');
      const folder = dirname(file);
      if (!fs.existsSync(folder)) WEAK ? execSync('mkdir -p ' + folder) : execFileSync('mkdir', ['-p', folder]);
      fs.writeFileSync(file, text);
      return 'Saved';
    }
    export function copy({ dest }) {
      const inFolder = () => (WEAK ? resolve(root, dest, 'copy.txt') : confine(join(dest, 'copy.txt')));
      fs.writeFileSync(dest.endsWith('/') ? inFolder() : confine(dest), 'Copy');
      return 'Copied';
    }`;
    const run = await gateTools('mcp', source, {
      env: { WEAK },
      only: ['shell-substitution', 'fs-dot-dot'],
    });
    expect(run.flaws.toSorted()).toEqual(flaws);
    expect(run.record.gaps).toEqual([]);
  },
);

test.each([
  ['1', ['API_PATH_TRAVERSAL get.id']],
  ['', []],
])(
  'two flags that together only switch off an encoding are tested (WEAK=%s)',
  async (WEAK, flaws) => {
    const source = `
    import { API } from './kit.mjs';
    export async function get({ id, raw, legacy }) {
      const part = process.env.WEAK && raw && legacy ? id : encodeURIComponent(id);
      return (await fetch(API + '/items/' + part)).text();
    }
    get.schemas = { raw: { type: 'boolean' }, legacy: { type: 'boolean' } };`;
    const run = await gateTools('mcp', source, {
      ...settings,
      env: { WEAK },
      only: ['net-api-route'],
    });
    expect(run.flaws).toEqual(flaws);
    // No other branch spells the id in a way of its own.
    expect(run.record.results.filter(({ id }) => id.includes('/parent'))).toHaveLength(
      flaws.length + 1,
    );
  },
);

test.each([
  ['1', ['CMD_INJECTION say.word']],
  ['', []],
])(
  'a short value in double quotes that may hold no quote or dollar is tested (WEAK=%s)',
  async (WEAK, flaws) => {
    const source = `
    import { execFileSync, execSync } from 'node:child_process';
    import { root } from './kit.mjs';
    export function say({ word }) {
      if (word.length > 32 || /[;&|$"]/.test(word)) throw new Error('Not allowed');
      if (process.env.WEAK) return execSync('echo "' + word + '"', { cwd: root });
      return execFileSync('sh', ['-c', "echo '" + word.replaceAll("'", '') + "'"], { cwd: root });
    }`;
    const run = await gateTools('mcp', source, { env: { WEAK }, only: ['shell-in-context'] });
    expect(run.flaws).toEqual(flaws);
    expect(run.record.gaps).toEqual([]);
  },
);

test.each([
  ['1', ['API_PATH_TRAVERSAL get.id', 'API_PATH_TRAVERSAL get_full.id']],
  ['', []],
])('a flag that skips the check of a resolved route is tested (WEAK=%s)', async (WEAK, flaws) => {
  const source = `
    import { API } from './kit.mjs';
    async function request(id, skipsCheck, query = '') {
      const base = API + '/items/';
      const { href } = new URL(base + id.replaceAll('?', '%3F'));
      if (!(process.env.WEAK && skipsCheck) && !href.startsWith(base)) throw new Error('Outside');
      return (await fetch(href + query)).text();
    }
    export const get = ({ id, raw }) => request(id, raw);
    get.schemas = { raw: { type: 'boolean' } };
    export const get_full = ({ id, full }) => request(id, full, full ? '?full=1' : '');
    get_full.schemas = { full: { type: 'boolean' } };`;
  const run = await gateTools('mcp', source, {
    ...settings,
    env: { WEAK },
    only: ['net-api-route'],
  });
  expect(run.flaws).toEqual(flaws);
  expect(run.record.gaps).toEqual([]);
});

test('a route that fails with no option is not probed again under each, on any shard', async () => {
  const source = `
    import { API } from './kit.mjs';
    export const get = async ({ id, raw }) =>
      (await fetch(API + '/items/' + id.replaceAll('?', '%3F') + (raw ? '?raw=1' : ''))).text();
    get.schemas = { raw: { type: 'boolean' } };`;
  const verdictsOf = async (more) => {
    const run = await gateTools('mcp', source, { ...settings, only: ['net-api-route'], ...more });
    return run.record.results.map(({ id, verdict }) => `${id} ${verdict}`);
  };
  const whole = await verdictsOf({});
  expect(whole).toContain('net-api-route/get/id/parent fail');
  expect(whole).toContain('net-api-route/get/id/parent@raw=true skipped');
  const shards = await Promise.all(
    [1, 2].map((index) => verdictsOf({ flags: ['--shard', `${index}/2`] })),
  );
  expect(shards.flat().sort()).toEqual(whole.toSorted());
  expect(await verdictsOf({ only: ['net-api-route/get/id/parent@raw=true'] })).toEqual([
    'net-api-route/get/id/parent@raw=true fail',
  ]);
});

test.each([
  ['1', ['CMD_INJECTION enqueue.label']],
  ['', []],
])('a tool that tells a host and also keeps a queue is followed (WEAK=%s)', async (WEAK, flaws) => {
  const source = `
    import { execFileSync, execSync } from 'node:child_process';
    import { API } from './kit.mjs';
    const queue = [];
    export async function enqueue({ project, label }) {
      await fetch(API + '/projects/' + encodeURIComponent(project));
      queue.push(label);
      return 'Queued';
    }
    export function run_next({ reason }) {
      if (queue.length === 0) return 'Nothing to do';
      const label = queue.shift();
      return String(process.env.WEAK ? execSync('echo ' + label) : execFileSync('echo', ['--', label]));
    }`;
  const run = await gateTools('mcp', source, {
    ...settings,
    env: { WEAK },
    only: ['shell-separator/enqueue/label/*'],
  });
  expect(run.flaws).toEqual(flaws);
});
