import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import { execFileSync, execSync } from 'node:child_process';
const object = (properties, required) => ({ type: 'object', properties, required });
const text = { type: 'string' };
const list = (items) => ({ type: 'array', items });
const test = object({ $eq: text, $ne: text, $in: list(text) });
const fields = ['owner', 'team', 'tag', 'label', 'state', 'type', 'region', 'topic'];
export async function search({ q, entityType, filters }) {
  const tests = (filters?.$and ?? []).flatMap(Object.entries);
  const wrong = tests.filter(([, each]) => Object.keys(each).length !== 1);
  if (wrong.length) throw new Error(wrong.map(([name]) => 'Exactly one of $eq, $ne or $in must be provided. at filters.$and[0].' + name).join('\\n'));
  const topic = filters?.$and?.[0]?.topic?.$ne;
  if (topic) process.env.WEAK ? execSync('echo ' + topic) : execFileSync('echo', [topic]);
  return (await fetch('https://api.shop.example/search', { method: 'POST', body: JSON.stringify({ q, entityType, filters }) })).text();
}
search.schema = object({ q: text, entityType: { enum: ['notes', 'boards'] }, filters: object({ $and: list(object(Object.fromEntries(fields.map((name) => [name, test])))) }) }, ['q']);`;

test.each([
  ['1', ['CMD_INJECTION search.filters.$and.topic.$ne']],
  ['', []],
])(
  'a filter that takes one operator at a time gets each by itself (WEAK=%s)',
  async (WEAK, flaws) => {
    const config = { scope: { hosts: ['api.shop.example'] } };
    const run = await gateTools('mcp', TOOLS, {
      config,
      only: ['shell-substitution'],
      env: { WEAK },
    });
    expect([run.flaws, run.record.gaps]).toEqual([flaws, []]);
  },
);
