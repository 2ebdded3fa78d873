import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import { API } from './kit.mjs';
async function load(route) {
  if (!process.env.WEAK && !/^(\/[\w-]+)+$/.test(route)) throw new Error('Not a route');
  return (await fetch(API + route)).text();
}
export async function render({ markdown }) {
  const images = [...markdown.matchAll(/!\[[^\]]*\]\(([^)]+)\)/g)];
  return [markdown, ...(await Promise.all(images.map(([, route]) => load(route))))].join('\n');
}
render.schemas = { markdown: { type: 'string', description: 'Markdown. Images are embedded' } };`;

test.each([
  ['1', ['NET_SSRF render.markdown']],
  ['', []],
])('a link in a text that is joined to a base URL is a route (WEAK=%s)', async (WEAK, flaws) => {
  const config = { scope: { hosts: ['api.shop.example'] } };
  const run = await gateTools('mcp', TOOLS, { only: ['net-base-url'], env: { WEAK }, config });
  expect([run.flaws, run.record.gaps]).toEqual([flaws, []]);
});
