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
