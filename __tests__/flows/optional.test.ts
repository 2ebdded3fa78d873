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
