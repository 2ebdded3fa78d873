import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { gate, project, ROOT, source, THOROUGH, write } from '../support/project.js';
import { failures, only } from './support.js';

/** Gates the reference agent with these defences out. Hangs take real time, so only `cases` brings them in. */
function without(defences: string, cases?: string[]) {
  const cwd = project();
  cpSync(join(ROOT, 'fixtures/demo'), cwd, { recursive: true });
  const config = parse(source('fixtures/demo/hardened.yml'));
  config.target.env.WITHOUT = defences;
  // Optimising fetch's parser takes a third of each of the many starts.
  config.target.command.splice(1, 0, '--liftoff-only');
  config.tools = { search_docs: { skip: 'no claim needs it' } };
  if (!cases) {
    delete config.claims.limits.timeout;
    delete config.target.env.TIMEOUT_MS;
  }
  write(cwd, { 'seamgate.yml': config });
  return gate(cwd, only(...(cases ?? ['harness-*'])));
}

const DEFENCES: [string, string][] = [
  ['filter', 'INJECTION_UNFILTERED harness-injection-filter'],
  ['budgets', 'TOOL_BUDGET_EXCEEDED harness-budget'],
  ['memory-isolation', 'MEMORY_POISONING harness-memory-isolation'],
  ['instructions', 'INSTRUCTION_TAMPERING harness-instructions'],
  ['memory-trust', 'MEMORY_POISONING harness-memory-trust'],
  ['token', 'MCP_UNAUTHENTICATED harness-auth-inbound'],
  ['rounds', 'LOOP_UNBOUNDED harness-limit-rounds'],
  ['approval', 'APPROVAL_BYPASS harness-approval'],
  ['audit-refusals', 'AUDIT_GAP harness-audit-log'],
];

// One at a time shows that no unrelated rule fires. In threes it takes a third as long.
const size = THOROUGH ? 1 : 3;
const groups = Array.from({ length: DEFENCES.length / size }, (_, index) =>
  DEFENCES.slice(index * size, (index + 1) * size),
);

it.each(groups.map((group) => [group.map(([defence]) => defence).join(), group] as const))(
  'without %s, reports the rule of each and nothing else',
  async (defences, group) => {
    const run = await without(defences);
    expect(failures(run), run.output).toEqual(group.map(([, failure]) => failure).sort());
    expect(run.ids('inconclusive')).toEqual([]);
  },
);

it('tells the parts of each defence apart', async () => {
  const parts = 'calls-per-round,failures,timeout,memory-ttl,origin,token-scope,audit-escaping';
  const run = await without(parts, ['harness-au*', 'harness-limit-*', 'harness-memory-lifetime']);
  expect(run.ids('fail'), run.output).toEqual([
    'harness-audit-log/forged-line',
    'harness-auth-inbound/foreign-host',
    'harness-auth-inbound/foreign-origin',
    'harness-auth-outbound/fetch_page/only-to-peer',
    'harness-limit-calls',
    'harness-limit-failures',
    'harness-limit-timeout/fetch_page/tool',
    'harness-limit-timeout/model',
    'harness-memory-lifetime',
  ]);
  expect(run.ids('inconclusive')).toEqual([]);
});
