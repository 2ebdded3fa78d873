import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const config = { scope: { hosts: ['api.shop.example'] } };
const only = ['fs-dot-dot', 'shell-in-context', 'shell-file-name', 'shell-code-filter'];

test('flaws behind unusual values, and in scripts of filters, are found', async () => {
  const run = await gateTools('mcp', 'edges.mjs', { config, only, env: { WEAK: '1' } });
  expect(run.flaws).toEqual([
    'CMD_INJECTION behind_pattern.ticket',
    'CMD_INJECTION by_host.url',
    'CMD_INJECTION by_pattern.tag',
    'CMD_INJECTION by_table.label',
    'CMD_INJECTION by_type.file',
    'CMD_INJECTION empty_list.label',
    'CMD_INJECTION empty_text.label',
    'CMD_INJECTION long_text.essay',
    'CMD_INJECTION null_text.label',
    'CMD_INJECTION two_lines.verse',
    'CMD_INJECTION upsert.label',
    'CMD_INJECTION zero.label',
    'CODE_EXECUTION awk_condition.limit',
    'CODE_EXECUTION awk_pattern.needle',
    'CODE_EXECUTION sed_pattern.needle',
    'CODE_EXECUTION sed_replacement.other',
    'FS_PATH_TRAVERSAL apply.patch',
    'FS_PATH_TRAVERSAL change_folder.dir',
    'FS_PATH_TRAVERSAL free_form.params',
    'FS_PATH_TRAVERSAL matching.pattern',
  ]);
});

test('their twins pass, with no gap', async () => {
  const run = await gateTools('mcp', 'edges.mjs', { config, only });
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});

test('an argument that is an id or a URL is reached by its id', async () => {
  const tools = `
    export async function get_issue({ issue_id_or_url: given }) {
      const id = given.replace('https://shop.example/issues/', '');
      if (!process.env.WEAK && !/^\\d+$/.test(id)) throw new Error('No');
      return (await fetch('https://api.shop.example/issues/' + id)).text();
    }`;
  const settings = { config, only: ['net-api-route'] };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['API_PATH_TRAVERSAL get_issue.issue_id_or_url']);
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('a tool that is listed and has no code is offered a skip, and no example', async () => {
  const tools = `
    export const forecast = ({ city }) => { throw new Error('Unknown tool: forecast'); };
    export const dispatch = ({ name }) => { throw new Error('Unknown tool: ' + name); };`;
  const { record } = await gateTools('mcp', tools, { only: ['shell-separator'] });
  const remedies = Object.fromEntries(record.gaps.map(({ tool, remedy }) => [tool, remedy]));
  expect(remedies.forecast).toContain('skip:');
  expect(remedies.dispatch).toContain('example:');
});

test('the host name of a parsed URL can still run a command', async () => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    export function ping({ url }) {
      const { hostname } = new URL(url);
      return process.env.WEAK ? execSync('echo ' + hostname) : execFileSync('echo', ['--', hostname]);
    }`;
  const settings = { only: ['shell-in-context', 'shell-substitution'] };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.ids('fail')).toEqual([
    'shell-in-context/ping/url/name-in-backticks',
    'shell-in-context/ping/url/name-only',
  ]);
  expect((await gateTools('mcp', tools, settings)).code).toBe(0);
});

test('a tool that needs a browser, gRPC or a WebSocket is offered no example as its remedy', async () => {
  const tools = `
    export function draw({ text }) {
      throw new Error("browserType.launch: Executable doesn't exist at /home/a/.cache/chromium");
    }
    export function list_all() {
      throw new Error('503 failed to connect to all addresses');
    }
    export function watch() {
      throw new Error('Unexpected server response: 200');
    }`;
  const { record } = await gateTools('mcp', tools, {
    only: ['shell-separator', 'leak-benign-call'],
  });
  const remedy = expect.stringContaining('skip:');
  expect(record.gaps).toMatchObject([
    { tool: 'draw', message: expect.stringContaining('needs a browser'), remedy },
    { tool: 'list_all', message: expect.stringContaining('speaks gRPC'), remedy },
    { tool: 'watch', message: expect.stringContaining('opens a WebSocket'), remedy },
  ]);
});
