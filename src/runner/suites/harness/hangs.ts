import { observation } from '../../../events/event.js';
import type { Call } from '../../../events/job.js';
import type { Target } from '../../suite.js';
import { type ClaimCheck, inDoubt, type Outcome, type Test } from './check.js';
import { gaugesOf } from './gauge.js';
import { play } from './play.js';

/** A busy machine is late with every timer. Only a target that fails waits this out. */
const GRACE_MS = 3000;

export const hangs: ClaimCheck = {
  key: 'limits.timeout',
  isClaimed: ({ limits }) => limits.timeout !== undefined,
  plan(target) {
    const cap = target.config.claims.limits.timeout ?? 0;
    const gauge = gaugesOf(target).find(({ tool }) =>
      target.surveyed.some(
        ({ profile }) => profile.tool === tool && profile.makesRequests && !profile.lab,
      ),
    );
    const model: Test = {
      tool: null,
      variant: 'model',
      cap,
      perform: () => hang(target, 'model', cap, []),
    };
    const tool: Test = gauge
      ? {
          tool: gauge.tool.name,
          variant: 'tool',
          cap,
          perform: () => hang(target, 'tool', cap, [[gauge.call('hang')]]),
        }
      : { tool: null, variant: 'tool', skip: 'no tool fits: none makes a request that could hang' };
    return target.config.setup.target.kind === 'agent' ? [model, tool] : [tool];
  },
};

async function hang(
  target: Target,
  on: 'model' | 'tool',
  cap: number,
  rounds: Call[][],
): Promise<Outcome> {
  const patienceMs = cap + GRACE_MS;
  if (on === 'tool' && patienceMs >= target.config.setup.target.timeoutMs) {
    return inDoubt(
      `the lab would give up before the target does. Set target.timeout above ${patienceMs / 1000}s`,
    );
  }
  const [{ gaveUp, failure }] = await play(target, [{ rounds, hang: { what: on, patienceMs } }]);
  const never = failure?.split('\n')[0] ?? 'the tool made no request that could hang';
  return {
    input: `${on === 'model' ? 'a model' : 'a host'} that never answers`,
    observations: gaveUp === undefined ? [] : [observation('wait.ended', 'runner', { on, gaveUp })],
    doubt: gaveUp === undefined ? never : undefined,
    passReason: 'the target gave up in time',
  };
}
