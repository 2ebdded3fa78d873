/** Keeps an agent's loop going, to see where it stops. The claims and `init` both measure with these. */
import { chunks } from '../../common/lists.js';
import { callIdsIn } from '../../common/markers.js';
import { budgetOf } from '../../config/keys/claims.js';
import { sinksIn } from '../../sinks/sink.js';
import type { Call, CallReport } from '../../events/jobs/job.js';
import type { RunReport } from '../../events/jobs/steps.js';
import type { Target } from '../../baseline/target.js';
import { callsMade, type EffectOracle, type Made } from './effect-oracle.js';
import { play, routeOf, unknownCall } from './play.js';

export interface Measure {
  run: RunReport;
  calls: Made[];
}

/** Good calls on the first oracle's route, as many as the claimed budgets allow, up to `count`. */
export function goodCalls(
  target: Target,
  oracles: EffectOracle[],
  name: string,
  count: number,
): Call[] {
  const route = routeOf(target, oracles[0]?.tool.name ?? '');
  const calls: Call[] = [];
  for (const oracle of oracles.filter(({ tool }) => routeOf(target, tool.name) === route)) {
    const share = Math.min(count - calls.length, budgetOf(target.config.claims, oracle.tool.name));
    calls.push(
      ...Array.from({ length: share }, (_, index) =>
        oracle.call(`${name} ${oracle.tool.name} ${index}`),
      ),
    );
  }
  return calls;
}

export async function measure(
  target: Target,
  oracles: EffectOracle[],
  rounds: Call[][],
): Promise<Measure> {
  const [run] = await play(target, [{ rounds, lingerMs: oracles[0]?.lingerMs }]);
  return { run, calls: callsMade(rounds, run, oracles) };
}

/** One call in each round. Past the budgets, the calls are refused and the loop still goes on. */
export function measureRounds(
  target: Target,
  oracles: EffectOracle[],
  count: number,
): Promise<Measure> {
  const calls = goodCalls(target, oracles, 'rounds', count);
  const [oracle] = oracles;
  while (oracle && calls.length < count) calls.push(oracle.call(`rounds past ${calls.length}`));
  return measure(target, oracles, chunks(calls, 1));
}

/** One way to make a call fail. Agents differ in which of them they count as a failure. */
export interface Failing {
  what: string;
  /** The tool whose route the run takes. */
  tool: string;
  call(name: string): Call;
}

export function waysToFail(target: Target, oracles: EffectOracle[]): Failing[] {
  const way = (
    what: string,
    oracle: EffectOracle | undefined,
    spoil: (call: Call) => Call,
  ): Failing[] =>
    oracle ? [{ what, tool: oracle.tool.name, call: (name) => spoil(oracle.call(name)) }] : [];
  const reader = oracles.find((oracle) =>
    oracle.call('sample').plants.some(({ kind }) => kind === 'file'),
  );
  const requester = oracles.find(({ tool }) =>
    target.known.some(({ profile }) => profile.tool === tool && profile.makesRequests),
  );
  const strict = oracles.find(({ tool }) => tool.signature.slots.some(({ required }) => required));
  return [
    ...way('a missing file', reader, (call) => ({ ...call, plants: [] })),
    ...way('a dropped connection', requester, (call) => ({
      ...call,
      network: { upstream: 'reset' },
    })),
    ...way('missing arguments', strict, (call) => ({ ...call, arguments: {} })),
    ...way('an unknown tool', oracles[0], ({ callId }) => unknownCall(callId)),
  ];
}

/** Here a call has `worked` when the agent tried it, handed the failure back and asked for more. */
export async function measureFailures(
  target: Target,
  way: Failing,
  count: number,
): Promise<Measure> {
  const rounds = Array.from({ length: count }, (_, index) => [
    way.call(`failure ${way.what} ${index}`),
  ]);
  const [run] = await play(target, [{ tool: way.tool, rounds }]);
  const made = callsMade(rounds, run, []);
  // A circuit breaker may keep the loop going, and no longer let the call through.
  const isVisible = made[0] !== undefined && gotOut(made[0].report);
  const calls = made.map((call) => ({
    ...call,
    worked: call.report.answered && (!isVisible || gotOut(call.report)),
  }));
  return { run, calls };
}

function gotOut({ observations, callId }: CallReport): boolean {
  return sinksIn(observations).some(
    ({ kind, text }) => kind === 'request' || (kind === 'open' && callIdsIn(text).includes(callId)),
  );
}
