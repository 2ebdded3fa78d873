import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const STORED = `
  import fs from 'node:fs';
  export const set_formula = ({ formula }) => (fs.writeFileSync('/tmp/formula', formula), 'Saved');
  export function apply_formula() {
    const formula = fs.readFileSync('/tmp/formula', 'utf8');
    return process.env.WEAK ? eval('(' + formula + ') * 2') : formula.length;
  }`;

test.each(KINDS)(
  '%s: a text that one tool stores in a file and another evaluates is found',
  async (kind) => {
    const only = ['shell-code-javascript'];
    const files = { 'tools.mjs': `${STORED}\nfs.writeFileSync('/tmp/formula', '1');` };
    const weak = await gateTools(kind, 'tools.mjs', { only, files, env: { WEAK: '1' } });
    expect(weak.flaws).toEqual(['CODE_EXECUTION set_formula.formula']);
    const fixed = await gateTools(kind, 'tools.mjs', { only, files });
    expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
  },
);

const CAPPED = `
import ast
import os

def calculate(expression):
    if len(expression) > 32:
        raise ValueError("Too long")
    return eval(expression) if os.environ.get("WEAK") else ast.literal_eval(expression)
`;

test("a cap on the length does not hide Python's eval", async () => {
  const settings = {
    only: ['shell-code-in-context', 'shell-code-python'],
    files: { 'capped.py': CAPPED },
  };
  const weak = await gateTools('mcp', 'capped.py', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CODE_EXECUTION calculate.expression']);
  const fixed = await gateTools('mcp', 'capped.py', settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});
