import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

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

test('only an argument that is sent on with its punctuation gets fewer blind probes', async () => {
  const config = { scope: { hosts: ['api.shop.example'] } };
  const run = await gateTools('mcp', tools, { config, only: ['shell-*'] });
  expect(run.flaws).toContain('CMD_INJECTION escaped_by_shell.text');
  const count = (name: string) => run.record.results.filter(({ tool }) => tool === name).length;
  expect(count('sent_on')).toBeGreaterThan(0);
  expect(count('decoded_first')).toBe(count('sent_on'));
  expect(count('sent_on')).toBeLessThan(count('refuses_punctuation'));
});
