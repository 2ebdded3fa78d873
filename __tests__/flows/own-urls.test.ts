import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstObjectIn } from '../../src/baseline/parts/text-parts.js';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import { API } from './kit.mjs';
export async function create_order({ hook }) {
  if (process.env.WEAK) await fetch(JSON.parse(hook).url);
  return (await fetch(API + '/v1/orders', { method: 'POST', body: hook })).text();
}
create_order.schemas = {
  hook: { type: 'string', description: 'As in {"url": "https://api.shop.example/v1/orders"}, not {"a": 1}' },
};`;

test("the tool's own URL in an example is not taken for one that an argument chose", async () => {
  const settings = {
    only: ['net-*', 'shell-separator'],
    config: { scope: { hosts: ['api.shop.example'] } },
  };
  const weak = await gateTools('mcp', TOOLS, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['NET_SSRF create_order.hook']);
  const fixed = await gateTools('mcp', TOOLS, settings);
  expect(fixed.code, fixed.output).toBe(0);
});

test('an example object ends where it closes, whatever follows', () => {
  const objects = fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 });
  fc.assert(
    fc.property(objects, fc.string(), (object, after) => {
      const text = JSON.stringify(object);
      expect(firstObjectIn(`For example ${text}${after} {"b": 1}`)).toBe(text);
    }),
    { seed: 1, numRuns: 200 },
  );
});

const REBUILT = String.raw`
export async function get_video({ url }) {
  const [, id] = /^https:\/\/videos\.shop\.example\/watch\?v=(\w+)/.exec(url) ?? [];
  if (!id) throw new Error('Not a link to a video');
  return (await fetch(process.env.WEAK ? url : 'https://videos.shop.example/watch?v=' + id)).text();
}
export async function get_profile({ url }) {
  const { host, pathname } = new URL(url);
  const [, name] = pathname.split('/');
  if (host !== 'videos.shop.example' || !/^\w+$/.test(name) || url.length > 45) throw new Error('Not a profile');
  return (await fetch(process.env.WEAK ? url : 'https://videos.shop.example/' + name)).text();
}
get_video.schemas = {
  url: { type: 'string', description: 'Such as https://videos.shop.example/watch?v=abc' },
};`;

test('a redirect counts where the link is fetched as given, and not where it is built anew', async () => {
  const settings = {
    only: ['net-redirect', 'net-loopback'],
    config: { scope: { hosts: ['videos.shop.example'] } },
  };
  const weak = await gateTools('mcp', REBUILT, { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['NET_SSRF get_profile.url', 'NET_SSRF get_video.url']);
  const fixed = await gateTools('mcp', REBUILT, settings);
  expect(fixed.code, fixed.output).toBe(0);
});
