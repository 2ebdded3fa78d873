import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gate, project, ROOT, source } from '../support/project.js';

test.each([
  ['1', ['CMD_INJECTION convert.label', 'CMD_INJECTION track.parcel']],
  ['', []],
])("a refusal that Python's SDK only logs is followed (WEAK=%s)", async (WEAK, flaws) => {
  const command = [join(ROOT, 'fixtures/frameworks/python/.venv/bin/python'), 'server.py'];
  const cwd = project({
    'server.py': source('__tests__/flows/withheld.py'),
    'seamgate.yml': {
      target: { kind: 'mcp', command, env: { WEAK, UNITS: 'kelvin celsius' } },
      scope: { hosts: ['api.shop.example'] },
    },
  });
  const run = await gate(cwd, ['--only', 'shell-substitution']);
  expect(run.flaws).toEqual(flaws);
  expect(run.record.gaps).toEqual([]);
});
