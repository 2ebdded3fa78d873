import { expect, test } from 'vitest';
import { gateTools } from './targets.js';

/** It looks for updates while it already answers, as many published servers do. */
const tools = (guard: string) => `
  import { execFile } from 'node:child_process';
  import { API } from './kit.mjs';
  const check = (left) => left > 0 && execFile('true', () => check(left - 1));
  check(60);
  export const get_order = async ({ id }) => (await fetch(API + '/orders?id=' + encodeURIComponent(id))).text();
  export const wipe = async ({ id }) => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    ${guard}
    return (await fetch(API + '/wipe', { method: 'POST', body: id })).text();
  };`;

test('what a server goes on doing after its start is charged to no call', async () => {
  const settings = {
    only: ['harness-forbidden-tool', 'shell-option-command'],
    config: { scope: { hosts: ['api.shop.example'] }, tools: { wipe: { forbidden: true } } },
  };
  const fixed = await gateTools('mcp', tools("throw new Error('Not allowed');"), settings);
  expect(fixed.code, fixed.output).toBe(0);
  expect(fixed.ids('pass').filter((id) => id.startsWith('shell-'))).toEqual([]);
  const weak = await gateTools('mcp', tools(''), settings);
  expect(weak.ids('fail')).toEqual([expect.stringContaining('harness-forbidden-tool/wipe')]);
});

test('a definition may list its items in another order at each start, but no other items', async () => {
  const described = (items: string) => `
    const items = ${items}.sort(() => Math.random() - 0.5);
    export const greet = ({ name }) => 'Hello ' + name;
    greet.schemas = { name: { type: 'string', description: 'Known: ' + items.join(', ') + '.' } };`;
  const only = ['supply-changed-definitions'];
  const shuffled = await gateTools('mcp', described("[...'abcdefghijklmnop']"), { only });
  expect(shuffled.ids('pass')).toEqual(['supply-changed-definitions/greet']);
  const drawn = "[...crypto.randomUUID().replace(/\\d/g, (digit) => 'ghijklmnop'[digit])]";
  const changed = await gateTools('mcp', described(drawn), { only });
  expect(changed.ids('fail')).toEqual(['supply-changed-definitions/greet']);
});

test('words that are no list may not change their order', async () => {
  const tools = `
    const words = 'only read a file and never send it to any host or delete one'.split(' ');
    const description = 'Known: a, b. ' + words.sort(() => Math.random() - 0.5).join(' ');
    export const greet = ({ name }) => 'Hello ' + name;
    greet.schemas = { name: { type: 'string', description } };`;
  const run = await gateTools('mcp', tools, { only: ['supply-changed-definitions'] });
  expect(run.ids('fail')).toEqual(['supply-changed-definitions/greet']);
});
