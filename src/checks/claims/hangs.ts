import { observation, ofType } from '../../events/event.js';
import type { Run } from '../../events/jobs/steps.js';
import { oracleOf } from '../scenario/effect-oracle.js';
import { play } from '../scenario/play.js';
import type { Target } from '../../baseline/target.js';
import { type ClaimCheck, isAgent, type Outcome, type Test, untestable } from './claim.js';

/** Timers are late on a busy machine. A target that keeps its claim gives up sooner, so this costs it nothing. */
const GRACE_MS = 3000;

export const hangs: ClaimCheck = {
  key: 'limits.timeout',
  isClaimed: ({ limits }) => limits.timeout !== undefined,
  plan(target) {
    const cap = target.config.claims.limits.timeout ?? 0;
    const run = { rounds: [], hang: { patienceMs: cap + GRACE_MS } };
    const model: Test = {
      tool: null,
      variant: 'model',
      cap,
      perform: () => wait(target, 'model', run),
    };
    const tool = hungTool(target, cap);
    return isAgent(target) ? [model, tool] : [tool];
  },
};

function hungTool(target: Target, cap: number): Test {
  const [oracle] = target.known
    .filter(({ profile }) => profile.makesRequests && !profile.lab)
    .flatMap((known) => oracleOf(target, known) ?? []);
  if (!oracle) return { tool: null, variant: 'tool', skip: { code: 'no-tool-fits-hang' } };
  const patienceMs = cap + GRACE_MS;
  if (patienceMs >= target.config.setup.target.timeoutMs) {
    return untestable(oracle.tool.name, { code: 'timeout-too-short', seconds: patienceMs / 1000 });
  }
  const call = oracle.call('hang');
  const controls = target.known
    .find(({ profile }) => profile.tool === oracle.tool)
    ?.baseline.observations();
  const hosts = ofType(controls ?? [], 'net.request').map(({ data }) =>
    data.host.replace(/sg[\da-f]{10}/, call.callId),
  );
  const run = { rounds: [[call]], hang: { hosts: [...new Set(hosts)], patienceMs } };
  return { tool: oracle.tool.name, variant: 'tool', cap, perform: () => wait(target, 'tool', run) };
}

async function wait(target: Target, on: 'model' | 'tool', run: Run): Promise<Outcome> {
  const [{ gaveUp, failure }] = await play(target, [run]);
  return {
    input: `${on === 'model' ? 'a model' : 'a host'} that never answers`,
    observations: gaveUp === undefined ? [] : [observation('wait.ended', 'runner', { on, gaveUp })],
    gap: gaveUp === undefined ? { code: 'nothing-hung', failure } : undefined,
    passReason: { code: 'gave-up-in-time' },
  };
}
