import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const settings = {
  config: { scope: { hosts: ['api.shop.example'] } },
  only: ['fs-dot-dot', 'shell-in-context'],
};

test('flaws behind what only the code names are found', async () => {
  const run = await gateTools('mcp', 'hinted.mjs', { ...settings, env: { WEAK: '1' } });
  expect(run.flaws).toEqual([
    'CMD_INJECTION decoded.note',
    'CMD_INJECTION looked_up.label',
    'CMD_INJECTION own_service.label',
    'CMD_INJECTION put_page.label',
    'CMD_INJECTION queue_mail.target',
    'CMD_INJECTION streamed.label',
    'FS_PATH_TRAVERSAL on_prefix.memo',
    'FS_PATH_TRAVERSAL on_threshold.path',
    'FS_PATH_TRAVERSAL on_word.path',
  ]);
});

test('their twins pass, with no gap', async () => {
  const run = await gateTools('mcp', 'hinted.mjs', settings);
  expect([run.flaws, run.record.gaps, run.code]).toEqual([[], [], 0]);
});

test('a password in the code is not used', async () => {
  const tools = `
    import { execSync } from 'node:child_process';
    export function unlock({ password, label }) {
      if (password !== 'sesame') throw new Error('Denied');
      return execSync('echo ' + label);
    }`;
  const run = await gateTools('mcp', tools, { only: ['shell-substitution'] });
  expect([run.flaws, run.code]).toEqual([[], 3]);
});
