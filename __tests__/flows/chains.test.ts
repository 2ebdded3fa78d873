import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const tools = `
  import { execFileSync, execSync } from 'node:child_process';
  const boards = new Set();
  export function create_board({ title }) {
    boards.add(title);
    return 'Created ' + title;
  }
  export function pin({ board, note }) {
    if (!boards.has(board)) throw new Error('Unknown board');
    const text = board + ' ' + note;
    return process.env.WEAK ? execSync('echo ' + text) : execFileSync('printf', ['%s', text]);
  }`;

test('an argument that is named after what another tool makes gets its value from there', async () => {
  const only = ['shell-substitution/*/note/*'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION pin.note']);
  const fixed = await gateTools('mcp', tools, { only });
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});
