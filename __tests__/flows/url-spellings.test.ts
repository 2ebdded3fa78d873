import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import { API } from './kit.mjs';
async function get(isAllowed, url) {
  if (!isAllowed || (!process.env.WEAK && new URL(url).origin !== API)) throw new Error('Not allowed');
  return (await fetch(url, { redirect: 'manual' })).text();
}
const isOurs = (url) => new URL(url).origin === API;

export const anywhere = ({ url }) => get(url.includes(API + '/'), url);
export const any_character = ({ url }) => get(/^api.shop.example$/.test(new URL(url).host), url);
export const after_sign = ({ url }) =>
  get(!url.includes('\\') && url.split('/')[2]?.split('@').at(-1) === 'api.shop.example', url);
export const decodes = ({ url }) => get(isOurs(url), decodeURIComponent(url));
export const only_http = ({ url }) => get(!url.startsWith('http') || isOurs(url), url);`;

const settings = {
  only: ['net-lookalike', 'net-outside-scope'],
  config: { scope: { hosts: ['api.shop.example'] } },
};

test('a list of hosts that one spelling of a URL gets past is found', async () => {
  const run = await gateTools('mcp', TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(run.flaws).toEqual(
    ['after_sign', 'any_character', 'anywhere', 'decodes', 'only_http'].map(
      (tool) => `NET_SSRF ${tool}.url`,
    ),
  );
});

test('the same tools pass when they check the URL that they fetch', async () => {
  const run = await gateTools('mcp', TOOLS, settings);
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});
