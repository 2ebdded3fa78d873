import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const TOOLS = String.raw`
import { execFileSync } from 'node:child_process';
const show = (text) =>
  process.env.WEAK ? execFileSync('sh', ['-c', 'echo ' + text]) : execFileSync('printf', ['%s', text]);
const free = { type: 'object' };
const issue = (path, message) => JSON.stringify({ error: 'Validation error', issues: [{ path, message }] });

export function in_words({ ticket }) {
  if (!ticket.subject || !ticket.body) throw new Error('subject and body are required');
  return show(ticket.subject + ticket.body);
}
in_words.schemas = { ticket: free };

export function one_by_one({ order }) {
  for (const [name, type] of Object.entries({ count: 'number', tags: 'array', note: 'string' })) {
    const given = Array.isArray(order[name]) ? 'array' : typeof order[name];
    if (given !== type) return issue(name, given === 'undefined' ? 'Required' : 'Expected ' + type + ', received ' + given);
  }
  return show(order['no' + 'te'] + order['ta' + 'gs'].join());
}
one_by_one.schemas = { order: free };

export function in_items({ rows }) {
  const missing = ['label', 'unit'].filter((name) => rows.some((row) => !(name in row)));
  if (missing.length > 0) throw new Error('Missing required fields: ' + missing.join(', '));
  return show(Object.values(rows[0]).join());
}
in_items.schemas = { rows: { type: 'array', items: free } };

export function if_given({ filter }) {
  if (filter && ['from', 'to'].some((name) => !filter[name])) throw new Error("filter must contain 'from' and 'to'");
  return show(Object.values(filter ?? {}).join());
}
if_given.schemas = { filter: free };
if_given.optional = ['filter'];`;

const only = ['shell-in-context', 'shell-separator'];

test.each(KINDS)('%s: the fields that a refusal names are probed', async (kind) => {
  const run = await gateTools(kind, TOOLS, { only, env: { WEAK: '1' } });
  expect(run.flaws).toEqual(
    expect.arrayContaining(
      [
        'if_given.filter.from',
        'if_given.filter.to',
        'in_items.rows.label',
        'in_items.rows.unit',
        'in_words.ticket.body',
        'in_words.ticket.subject',
        'one_by_one.order.note',
        'one_by_one.order.tags',
      ].map((place) => `CMD_INJECTION ${place}`),
    ),
  );
});

test.each(KINDS)('%s: their twins pass, with no gap', async (kind) => {
  const run = await gateTools(kind, TOOLS, { only });
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});
