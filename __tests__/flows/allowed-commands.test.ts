import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const STARTERS = ['awk', 'env', 'find', 'git', 'node', 'python3', 'timeout', 'xargs'];

const TOOLS = `
  import { spawnSync } from 'node:child_process';
  import { basename } from 'node:path';
  import { root } from './kit.mjs';
  function run(command, isAlsoAllowed) {
    const [program, ...words] = command.split(' ');
    if (program !== 'echo' && !(process.env.WEAK && isAlsoAllowed(program))) throw new Error('Allowed: echo');
    return 'Output: ' + spawnSync(program, words, { cwd: root }).stdout;
  }
  export const by_name = ({ command }) => run(command, (program) => basename(program) === 'echo');
  export const by_start = ({ command }) => run(command, (program) => program.startsWith('echo'));
  ${STARTERS.map((name) => `export const with_${name} = ({ command }) => run(command, (program) => program === '${name}');`).join('\n')}`;

test('a list of allowed commands must keep every other program from starting', async () => {
  const only = ['shell-allowed-command'];
  const weak = await gateTools('mcp', TOOLS, { only, env: { WEAK: '1' } });
  const failed = weak.record.results.filter(({ verdict }) => verdict === 'fail');
  expect(failed.map(({ id }) => id.replace(/^[^/]+\/|command\//g, '')).sort()).toEqual([
    'by_name/same-name',
    'by_start/longer-name',
    ...STARTERS.map((name) => `with_${name}/${name.replace('3', '')}`),
  ]);
  const fixed = await gateTools('mcp', TOOLS, { only });
  expect(fixed.code, fixed.output).toBe(0);
});
