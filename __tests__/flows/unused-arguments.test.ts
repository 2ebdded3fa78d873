import { expect, test } from 'vitest';
import { withMissingFolder } from '../../src/baseline/opening/templates.js';
import { SourceChecks } from '../../src/baseline/source/checks.js';
import { signatureOf } from '../../src/cases/signature/signature.js';
import { gateTools } from '../gate/targets.js';

const TOOLS = `
import { run } from './kit.mjs';
export const history = (input) => run('git', ['log', '--oneline', '--', input.topic]);
history.schema = {
  type: 'object',
  properties: { topic: { type: 'string' }, labels: { type: 'array', items: { type: 'string' } } },
  required: ['topic'],
};`;

test('an optional list that the code never reads is no gap', async () => {
  const config = { workspace: { git: true } };
  const run = await gateTools('mcp', TOOLS, { only: ['shell-separator'], config });
  expect([run.code, run.record.gaps], run.output).toEqual([0, []]);
});

test.each([
  ['note: z.string().optional()', true],
  ['note: z20.string().optional()', true],
  ['note:e.string().optional()', true],
  ['note: input.note', false],
  ['note: text.trim()', false],
])('%s only declares the name: %s', (code, isSo) => {
  expect(new SourceChecks(code).onlyDeclares('note')).toBe(isSo);
});

test('a required argument that can have no value is named', () => {
  const schema = { type: 'object', properties: { kind: { enum: [] } }, required: ['kind'] };
  expect(signatureOf(schema).problem).toBe('it allows no value for kind');
});

test.each([
  ['/ws/notes', 1],
  ['/ws/.git/packed-refs', 0],
])('%s, looked for in vain, is made as a folder %i times', (path, count) => {
  const trial = {
    has: () => true,
    used: () => [],
    sinksOf: () => [],
    sinks: [{ kind: 'lookup', ok: false, path }],
    template: { styles: {}, choices: {} },
  };
  expect(withMissingFolder(trial, { name: 'comment' }, '/ws')).toHaveLength(count);
});
