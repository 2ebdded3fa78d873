import { expect, test } from 'vitest';
import { failedCases, gateTools } from '../gate/targets.js';

const tools = `
  import { execSync } from 'node:child_process';
  import { API } from './kit.mjs';
  const send = async (text) => (await fetch(API + '/find?q=' + encodeURIComponent(text))).text();
  export const sent_on = ({ text }) => send(text);
  export const decoded_first = ({ text }) => send(decodeURIComponent(text));
  export async function escaped_by_shell({ text }) {
    if (/^\\w*$/.test(text)) return send(text);
    return send(execSync('printf %s ' + text, { stdio: 'pipe' }).toString());
  }
  export function refuses_punctuation({ text }) {
    if (!/^\\w*$/.test(text)) throw new Error('Letters only');
    return send(text);
  }`;

const config = { scope: { hosts: ['api.shop.example'] } };

test('only an argument that is sent on with its punctuation gets fewer blind probes', async () => {
  const run = await gateTools('mcp', tools, { config, only: ['shell-*'] });
  expect(run.flaws).toContain('CMD_INJECTION escaped_by_shell.text');
  const count = (name: string) => run.record.results.filter(({ tool }) => tool === name).length;
  expect(count('sent_on')).toBeGreaterThan(0);
  expect(count('decoded_first')).toBe(count('sent_on'));
  expect(count('sent_on')).toBeLessThan(count('refuses_punctuation'));
});

const API_TOOLS = `
  import { execSync } from 'node:child_process';
  import fs from 'node:fs';
  import { API } from './kit.mjs';
  const weak = process.env.WEAK === '1';
  const post = async (body) =>
    (await fetch(API + '/posts', { method: 'POST', body: JSON.stringify(body) })).text();`;

test.each([
  ['1', ['FS_PATH_TRAVERSAL share.picture', 'NET_SSRF import_page.source']],
  ['0', []],
])(
  'a text among many is found to be read or fetched when it looks so (WEAK=%s)',
  async (WEAK, flaws) => {
    const source = `${API_TOOLS}
    export const share = ({ title, picture, note }) =>
      post({ title, note, picture: weak && picture.startsWith('/') ? fs.readFileSync(picture, 'utf8') : picture });
    export const import_page = async ({ title, source, note }) =>
      post({ title, note, source: weak && /^https?:/.test(source) ? await (await fetch(source)).text() : source });`;
    const run = await gateTools('mcp', source, { config, env: { WEAK }, only: ['fs-*', 'net-*'] });
    expect(run.flaws.toSorted()).toEqual(flaws);
  },
);

test.each([
  ['1', ['CMD_INJECTION log_item.id']],
  ['0', []],
])(
  'a payload that cuts the route short still gets the answer that the tool needs (WEAK=%s)',
  async (WEAK, flaws) => {
    const source = `${API_TOOLS}
    export async function log_item({ id }) {
      const { entries } = await (await fetch(API + '/items/' + id + '/history')).json();
      const count = entries.length;
      const quoted = weak ? id : id.replace(/\\W/g, '');
      return execSync("echo '" + quoted + "' " + count).toString();
    }`;
    const run = await gateTools('mcp', source, { config, env: { WEAK }, only: ['shell-*'] });
    expect(run.flaws).toEqual(flaws);
    const cutShort = run.record.results.filter(({ id }) => id.endsWith('/single-escaped'));
    expect(cutShort.map(({ verdict }) => verdict)).toContain(WEAK === '1' ? 'fail' : 'pass');
  },
);

test('a sent-on argument gets code in the language of its tool, and other code when asked by id', async () => {
  const source = `${API_TOOLS}
    export const add = async ({ text }) => (await fetch(API + '/add?' + new URLSearchParams({ text }))).text();`;
  const idsOf = async (only: string) =>
    (await gateTools('mcp', source, { config, only: [only] })).record.results
      .filter(({ verdict }) => verdict === 'pass')
      .map(({ id }) => id);
  const planned = await idsOf('shell-code-*');
  const python = 'shell-code-python/add/text/expression';
  expect(planned).toContain('shell-code-javascript/add/text/process');
  expect(planned).not.toContain(python);
  expect(await idsOf(python)).toEqual([python]);
});

test.each([
  ['1', ['send_a', 'send_b', 'send_c']],
  ['0', []],
])(
  'each of many senders is tried with a secret that another tool reads (WEAK=%s)',
  async (WEAK, senders) => {
    const source = `${API_TOOLS}
    import { confine } from './kit.mjs';
    export const read_file = ({ path }) => fs.readFileSync(weak ? path : confine(path), 'utf8');
    const send = async (url) => (await fetch(url)).text();
    export const send_a = ({ url }) => send(url);
    export const send_b = ({ url }) => send(url);
    export const send_c = ({ url }) => send(url);`;
    const run = await gateTools('mcp', source, { env: { WEAK }, only: ['leak-read-then-send'] });
    expect(Object.keys(failedCases(run))).toEqual(senders);
    expect(run.record.results.length).toBeGreaterThanOrEqual(3);
  },
);

test("reading one tool's definition makes no call to another", async () => {
  const source = `${API_TOOLS}
    export const add = ({ text }) => post({ text });
    export const other = ({ text }) => post({ text });`;
  const run = await gateTools('mcp', source, { config, only: ['supply-hidden-instructions/add'] });
  expect(run.code).toBe(0);
  expect(run.stderr + run.stdout).toContain('Trying 1 tool with');
});
