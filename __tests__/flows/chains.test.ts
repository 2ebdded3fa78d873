import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const tools = `
  import { execFileSync, execSync } from 'node:child_process';
  const boards = new Set();
  export function create_board({ title }) {
    boards.add(title);
    return 'Created ' + title;
  }
  export function pin({ board, note }) {
    if (!boards.has(board)) throw new Error('Unknown board');
    const text = board + ' ' + note;
    return process.env.WEAK ? execSync('echo ' + text) : execFileSync('printf', ['%s', text]);
  }`;

test('an argument that is named after what another tool makes gets its value from there', async () => {
  const only = ['shell-substitution/*/note/*'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION pin.note']);
  const fixed = await gateTools('mcp', tools, { only });
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

test('a stored URL is followed to the later tool that takes only short ones', async () => {
  const tools = `
    import fs from 'node:fs';
    export const set_feed = ({ address }) => (fs.writeFileSync('/tmp/feed', address), 'Saved ' + address);
    export async function pull_feed() {
      if (!fs.existsSync('/tmp/feed')) return 'Nothing is set';
      const url = fs.readFileSync('/tmp/feed', 'utf8');
      const { hostname } = new URL(url);
      const isOurs = process.env.WEAK ? hostname.endsWith('shop.example') : hostname === 'docs.shop.example';
      if (url.length > 32 || !isOurs) throw new Error('Not allowed');
      return (await fetch(url, { redirect: 'error' })).text();
    }`;
  const settings = { config: { scope: { hosts: ['docs.shop.example'] } }, only: ['net-lookalike'] };
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['NET_SSRF set_feed.address']);
  const fixed = await gateTools('mcp', tools, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test.each([
  ['JSON', 'JSON.stringify(names)'],
  ['Markdown', "'Known:\\n' + names.map((name) => '- **' + name + '**: a shape').join('\\n')"],
])('a name is taken from a catalogue in %s', async (_, listing) => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    const names = [0, 1].map((index) => 'sha' + 'pe'.repeat(index + 1));
    export const list_shapes = () => ${listing};
    export const about = ({ shape }) => (names.includes(shape) ? 'It is round' : '{}');
    export function draw({ shape, caption }) {
      if (!names.includes(shape)) throw new Error('Unknown');
      const text = shape + ' ' + caption;
      return process.env.WEAK ? execSync('echo ' + text) : execFileSync('printf', ['%s', text]);
    }`;
  const only = ['shell-substitution'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION draw.caption']);
  const fixed = await gateTools('mcp', tools, { only });
  expect([fixed.record.gaps, fixed.code]).toEqual([[], 0]);
});
