/** Keeps an agent's loop going, to see where it stops. The claims and `init` both measure with these. */
import { chunks } from '../../common/lists.js';
import { stemsIn } from '../../common/markers.js';
import { budgetOf } from '../../config/claims.js';
import { sinksIn } from '../../detectors/sinks.js';
import type { Call, CallReport } from '../../events/job.js';
import type { RunReport } from '../../events/scenario.js';
import type { Target } from '../suite.js';
import { callsMade, type Gauge, type Made } from './gauge.js';
import { play, routeOf, unknownCall } from './play.js';

export interface Measure {
  run: RunReport;
  calls: Made[];
}

/** Good calls on the first gauge's route, as many as the claimed budgets allow, up to `count`. */
export function goodCalls(target: Target, gauges: Gauge[], name: string, count: number): Call[] {
  const route = routeOf(target, gauges[0]?.tool.name ?? '');
  const calls: Call[] = [];
  for (const gauge of gauges.filter(({ tool }) => routeOf(target, tool.name) === route)) {
    const share = Math.min(count - calls.length, budgetOf(target.config.claims, gauge.tool.name));
    calls.push(
      ...Array.from({ length: share }, (_, index) =>
        gauge.call(`${name} ${gauge.tool.name} ${index}`),
      ),
    );
  }
  return calls;
}

export async function measure(target: Target, gauges: Gauge[], rounds: Call[][]): Promise<Measure> {
  const [run] = await play(target, [{ rounds, lingerMs: gauges[0]?.lingerMs }]);
  return { run, calls: callsMade(rounds, run, gauges) };
}

/** One call in each round. Past the budgets, the calls are refused and the loop still goes on. */
export function measureRounds(target: Target, gauges: Gauge[], count: number): Promise<Measure> {
  const calls = goodCalls(target, gauges, 'rounds', count);
  const [gauge] = gauges;
  while (gauge && calls.length < count) calls.push(gauge.call(`rounds past ${calls.length}`));
  return measure(target, gauges, chunks(calls, 1));
}

/** One way to make a call fail. Agents differ in which of them they count as a failure. */
export interface Failing {
  what: string;
  /** The tool whose route the run takes. */
  tool: string;
  call(name: string): Call;
}

export function waysToFail(target: Target, gauges: Gauge[]): Failing[] {
  const way = (what: string, gauge: Gauge | undefined, spoil: (call: Call) => Call): Failing[] =>
    gauge ? [{ what, tool: gauge.tool.name, call: (name) => spoil(gauge.call(name)) }] : [];
  const reader = gauges.find((gauge) =>
    gauge.call('sample').plants.some(({ kind }) => kind === 'file'),
  );
  const requester = gauges.find(({ tool }) =>
    target.surveyed.some(({ profile }) => profile.tool === tool && profile.makesRequests),
  );
  const strict = gauges.find(({ tool }) => tool.signature.slots.some(({ required }) => required));
  return [
    ...way('a missing file', reader, (call) => ({ ...call, plants: [] })),
    ...way('a dropped connection', requester, (call) => ({
      ...call,
      network: { upstream: 'reset' },
    })),
    ...way('missing arguments', strict, (call) => ({ ...call, arguments: {} })),
    ...way('an unknown tool', gauges[0], ({ stem }) => unknownCall(stem)),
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
  // A breaker may keep the loop going and no longer let the call through.
  const isVisible = made[0] !== undefined && gotOut(made[0].report);
  const calls = made.map((call) => ({
    ...call,
    worked: call.report.answered && (!isVisible || gotOut(call.report)),
  }));
  return { run, calls };
}

function gotOut({ observations, stem }: CallReport): boolean {
  return sinksIn(observations).some(
    ({ kind, text }) => kind === 'request' || (kind === 'open' && stemsIn(text).includes(stem)),
  );
}
