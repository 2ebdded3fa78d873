import { expect, test } from 'vitest';
import { gateTools, KINDS } from '../gate/targets.js';

const settings = {
  config: { scope: { hosts: ['api.shop.example'] } },
  only: ['shell-in-context', 'shell-substitution'],
};

test.each(KINDS)('an %s is tested with and without each optional argument', async (kind) => {
  const weak = await gateTools(kind, 'optional.mjs', { ...settings, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(
    ['named_pair', 'one_field.items', 'only_one', 'overridden', 'step_by_step', 'when_absent'].map(
      (place) => `CMD_INJECTION ${place}.label`,
    ),
  );
  const fixed = await gateTools(kind, 'optional.mjs', settings);
  expect([fixed.flaws, fixed.record.gaps, fixed.code]).toEqual([[], [], 0]);
});

test('an argument that only one action reads is tried without one that the tool refuses', async () => {
  const tools = `
    import { execFileSync, execSync } from 'node:child_process';
    export function packages({ action, channel, sorted, brief, version }) {
      if (channel && channel !== 'stable') throw new Error('Unknown channel');
      if (action !== 'cache') return 'Two packages';
      if (!version) return 'All are cached';
      process.env.WEAK ? execSync('true ' + version) : execFileSync('true', ['--', version]);
      return 'It is cached';
    }
    packages.schemas = { action: { type: 'string', description: 'One of: list, count, top, new, old, tags, owners, cache' } };
    packages.schemas.sorted = packages.schemas.brief = { type: 'boolean' };
    packages.optional = ['channel', 'sorted', 'brief', 'version'];`;
  const only = ['shell-substitution'];
  const weak = await gateTools('mcp', tools, { only, env: { WEAK: '1' } });
  expect(weak.flaws).toEqual(['CMD_INJECTION packages.version']);
  const fixed = await gateTools('mcp', tools, { only });
  expect(fixed.code, fixed.output).toBe(0);
});
