import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const IMPORTS = `
import { execSync } from 'node:child_process';
const object = (properties, required) => ({ type: 'object', properties, required });`;

const LISTED_WORD = `${IMPORTS}
export function show({ field, tail }) {
  const isChecked = tail === undefined || !process.env.WEAK;
  if (isChecked && !['owner', 'title'].includes(field)) throw new Error('Not allowed');
  execSync('echo ' + field);
  return 'Shown';
}
show.schema = object({ field: { type: 'string', description: 'owner or title' }, tail: { type: 'integer' } }, ['field']);`;

test.each([
  ['1', true],
  ['', false],
])(
  "a word from a list is followed to its sink on each branch of an agent's tool (WEAK=%s)",
  async (WEAK, isWeak) => {
    const run = await gateTools('agent', LISTED_WORD, {
      only: ['shell-in-context'],
      env: { WEAK },
    });
    expect([run.flaws, run.record.gaps]).toEqual([isWeak ? ['CMD_INJECTION show.field'] : [], []]);
  },
);

const SHORT_AND_QUOTED = String.raw`${IMPORTS}
export function say({ text }) {
  if (text.length > 20) throw new Error('Not allowed');
  return String(execSync("echo '" + text.replaceAll("'", process.env.WEAK ? "\\'" : "'\\''") + "'"));
}
say.schema = object({ text: { type: 'string' } }, ['text']);`;

test.each([
  ['1', ['CMD_INJECTION say.text']],
  ['', []],
])('a backslash escapes no single quote in a short text (WEAK=%s)', async (WEAK, flaws) => {
  const run = await gateTools('mcp', SHORT_AND_QUOTED, {
    only: ['shell-in-context'],
    env: { WEAK },
  });
  expect([run.flaws, run.record.gaps]).toEqual([flaws, []]);
});
