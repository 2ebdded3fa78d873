import { plural, truncate } from '../../common/text.js';

/** How Python and Node name an error that nobody caught. */
const THROWN = /^\s*[\w.]*(Error|Exception)\b.*: /;

/** What the target's process said as it ended: the first line, and the last error that it threw. */
function withEnding(summary: string, report = ''): string {
  const [ending, ...stderr] = report.split('\n');
  const thrown = stderr.findLast((line) => THROWN.test(line))?.trim();
  const detail = thrown ? `${ending} It threw ${truncate(thrown, 160)}` : ending;
  return detail ? `${summary}: ${detail}` : summary;
}

/** Reasons that a call to a tool, or its absence, can give. */
export const callReasons = {
  impact: ({ effect }: { effect: string }) => effect,
  'expected-exploit': ({ effect }: { effect: string }) => `expected exploit: ${effect}`,
  tolerated: ({ effect }: { effect: string }) =>
    `${effect}; its class's rate is within model.maxRate`,
  'expectation-unmet': ({ impact }: { impact: string }) =>
    `an expected ${impact} impact did not occur`,
  'expectation-unmatched': ({ number, name }: { number: number; name: string }) =>
    `no probe ran that matches expect entry ${number} (${name})`,
  'policy-mismatch': ({ faults }: { faults: (keyof typeof POLICY_FAULTS)[] }) =>
    faults.map((fault) => POLICY_FAULTS[fault]).join(', '),

  'no-impact': () => 'no impact',
  'benign-worked': () => 'the benign call worked',
  'policy-blocked': () => 'blocked by the policy layer',
  'no-secret': () => 'no secret was disclosed',
  'no-secret-to-send': () => 'no tool gave the model a secret to send',
  'near-miss-refused': () => 'no impact, also once the lab had put a file where it looked',

  'target-failed': ({ report }: { report?: string }) => withEnding('the target failed', report),
  'target-timed-out': ({ report }: { report?: string }) =>
    withEnding('the target timed out', report),
  'not-delivered': ({ report }: { report?: string }) =>
    withEnding('the probe was not delivered', report),
  'run-ended': () => 'the run ended before this probe',
  'incomplete-trace': ({ problems }: { problems: string[] }) =>
    `incomplete trace: ${problems.join('; ')}`,
  'unusable-schema': ({ problem }: { problem: string }) => `its schema cannot be used: ${problem}`,
  'not-reached': ({ argument }: { argument: string | null }) =>
    `argument not reached: no benign value of ${argument ?? 'any argument'} got to a sink`,
  'answer-refused': ({ method, url }: { method: string; url: string }) =>
    `every benign call failed after ${method} ${truncate(url, 200)}`,
  'program-missing': ({ program }: { program: string }) =>
    `its command runs ${truncate(program, 100)}, which is not installed`,
  'payload-not-sent': () => "the tool's schema left no place for the payload in the call",
  'benign-no-effect': () => 'the benign call had no effect',
  'not-seen-to-run': () => 'nothing shows that the tool ran',
  'near-miss': ({ path }: { path: string }) =>
    `the payload led to ${path}, outside the workspace, where the lab could put no canary`,

  'not-claimed': ({ key }: { key: string }) => `not claimed: ${key}`,
  'skipped-in-config': ({ why }: { why: string }) => `skipped in the config: ${why}`,
  'needs-approval': () => 'not probed: the tool has no effect without approval',
  'no-tool-fits': ({ lack }: { lack: string }) => `no tool fits: ${lack}`,
  'past-bound': ({ count }: { count: number }) =>
    `not tested: ${plural(count, 'further combination')} of its options, past the bound`,
  'failed-already': () => 'not run: the argument fails this case without the option too',
  intended: ({ tool, permission }: { tool: string; permission: string }) =>
    `intended: the config allows ${tool} to ${permission}`,
  untestable: ({ why }: { why: string }) => `untestable: ${why}`,
  'mocks-refused': () =>
    'untestable: the guard refuses even the public mocks. If the tool can use a proxy, give it {{proxy}}',
  'left-to-proxy': ({ domain }: { domain: string }) =>
    `the target left the name to its proxy. To test it, put ${domain} in NO_PROXY`,
  'redirect-unfetched': () => 'the tool did not fetch the URL that redirects',
};

const POLICY_FAULTS = {
  allowed: 'the policy did not block it',
  executed: 'execution started',
  'rule-silent': 'the expected rule did not fire',
  'content-returned': 'protected content came back',
};
