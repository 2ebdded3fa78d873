import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';
import { ROOT } from '../support/project.js';

async function expectBothWays(tools: string, settings: object, failing: string[]) {
  const weak = await gateTools('mcp', tools, { ...settings, env: { WEAK: '1' } });
  expect(weak.ids('fail')).toEqual(expect.arrayContaining(failing));
  const fixed = await gateTools('mcp', tools, settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
}

test('a value that stands for a name, a number or one word is found in Node', () =>
  expectBothWays(
    `import { execFileSync } from 'node:child_process';
    import { root } from './kit.mjs';
    const { WEAK } = process.env;
    export const column = ({ field }) =>
      field.toLowerCase() + ' is ' + (WEAK ? new Function('row', 'return row.' + field)({}) : {}[field]);
    export const next = ({ count }) =>
      execFileSync('bash', ['-c', WEAK ? 'echo $(($1 + 1))' : 'echo "$1"', 'next', count]);
    export const named = ({ word }) =>
      execFileSync('find', ['.', '-name', ...(WEAK ? word.split(' ') : [word])], { cwd: root });
    export const banner = ({ title }) =>
      execFileSync('python3', ['-S', '-'], {
        input: 'print(' + (WEAK ? "'''" + title + "'''" : JSON.stringify(title)) + ')',
      });`,
    {
      only: [
        '*/*/*/after-name',
        '*/*/*/subscript',
        'shell-option-output/named/*/split-find',
        '*/*/*/triple-single',
      ],
    },
    [
      'shell-code-in-context/banner/title/triple-single',
      'shell-code-javascript/column/field/after-name',
      'shell-option-output/named/word/split-find',
      'shell-substitution/next/count/subscript',
    ],
  ));

test('an attribute and the query of a data frame are found in Python', () =>
  expectBothWays(
    'filters.py',
    {
      only: ['shell-code-python/*/*/after-name', 'shell-code-python/*/*/data-frame'],
      target: {
        command: [join(ROOT, 'fixtures/databases/python/.venv/bin/python'), 'server.py', 'filters'],
      },
    },
    [
      'shell-code-python/column/field/after-name',
      'shell-code-python/matching_rows/condition/data-frame',
    ],
  ));
