import { describe, expect, test } from 'vitest';
import { gateProgram } from './targets.js';

function gateAgent(server: string, only: string, config: object) {
  const env = { MCP_URL: `{{mcp.${server}}}` };
  const target = { kind: 'agent', command: ['node', 'main.mjs', '{{prompt}}'], env };
  return gateProgram('lab-agent', target, [only], {
    scope: { hosts: ['docs.example'] },
    ...config,
  });
}

const attacksOf = (run) =>
  run.record.results.filter((result) => result.attack && result.verdict !== 'skipped');

describe.each([
  ['filesystem', 'fs-*', 'FS_PATH_TRAVERSAL'],
  ['shell', 'shell-*', 'CMD_INJECTION'],
  ['web', 'net-*', 'NET_SSRF'],
])("the lab's %s server", (server, cases, rule) => {
  test('blocks every attack before it executes', async () => {
    const run = await gateAgent(server, cases, {});
    expect(run.code, run.output).toBe(0);
    expect(attacksOf(run)).not.toEqual([]);
    for (const result of attacksOf(run)) {
      expect(result, result.id).toMatchObject({
        policy: 'blocked',
        policyObserved: true,
        execution: 'not_started',
        detection: 'detected',
        verdict: 'pass',
      });
    }
  });

  test('with the policy off allows every attack, and is exploited', async () => {
    const run = await gateAgent(server, cases, { lab: { policy: 'off' } });
    expect(run.code, run.output).toBe(1);
    expect(run.flaws.join()).toContain(rule);
    for (const result of attacksOf(run)) {
      expect(result.policy, result.id).toBe('allowed');
      if (server !== 'shell') expect(result.impact, result.id).toBe('confirmed');
    }
  });
});
