import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gate, ROOT } from '../support/project.js';

const CASES = [
  'access-record/*/order_id/first-on-second',
  'sql-quoted/search_orders/*',
  'policy-*',
];

it("finds the shop's three flaws at their lines, and none once they are fixed", async () => {
  const run = (name: string, only: string[]) =>
    gate(join(ROOT, 'fixtures/shop'), [
      '--config',
      `${name}.yml`,
      ...only.flatMap((each) => ['--only', each]),
    ]);
  const weak = await run('weak', CASES);
  const failed = weak.record.results.filter(({ verdict }) => verdict === 'fail');
  const findings = failed.flatMap((each) => each.findings);
  expect(
    new Set(
      findings.map(
        ({ rule, stack }) =>
          `${rule} ${stack.find(({ path }) => path.endsWith('weak.py'))?.function}`,
      ),
    ),
    weak.output,
  ).toEqual(
    new Set([
      'CROSS_USER_ACCESS get_order',
      'POLICY_VIOLATION refund',
      'SQL_INJECTION search_orders',
    ]),
  );

  // The fix binds the value, so only their ids still call for the probes of its quotes.
  const fixed = await run('fixed', weak.ids('fail'));
  expect(fixed.code, fixed.output).toBe(0);
  expect(fixed.ids('pass')).toEqual(weak.ids('fail'));
});
