/** Measures the caps that a target already has, by going on with benign calls until it stops. */
import {
  isRefusal,
  outlineOf,
  type Reply,
  replyIn,
  SPENT,
  startOf,
} from '../../../baseline/replies.js';
import { knownTool, type Target } from '../../../baseline/target.js';
import {
  countWorked,
  type EffectOracle,
  type Made,
  oraclesOf,
} from '../../../checks/scenario/effect-oracle.js';
import {
  goodCalls,
  measure,
  measureFailures,
  measureRounds,
  waysToFail,
} from '../../../checks/scenario/loops.js';
import { chunks } from '../../../common/lists.js';

/** A cap beyond these is taken for none. */
const REACH = { rounds: 32, callsPerRound: 64 };
const MOST_TOOLS = 8;

export interface Caps {
  budgets: Record<string, number>;
  limits: { rounds?: number; callsPerRound?: number; failures?: number };
}

export async function measureCaps(target: Target): Promise<Caps> {
  const countable = oraclesOf(target).filter(({ tool }) => {
    const known = knownTool(target, tool.name);
    // How many calls fit under a rate limit depends on the machine's speed, and calls that all
    // fail may only open a circuit breaker.
    return !known?.baseline.limitsRate && !known?.profile.stopsAfter;
  });
  const oracles = await withPossibleCap(target, countable.slice(0, MOST_TOOLS));
  const streaks = await Promise.all(
    oracles.map(async (oracle) => {
      const { run, calls } = await measureRounds(target, [oracle], REACH.rounds);
      const worked = countWorked(calls);
      return isSteady(calls) && !hadLessToDo(calls, worked)
        ? [{ oracle, worked, played: run.rounds.length, stopped: run.stopped }]
        : [];
    }),
  ).then((each) => each.flat());
  const [longest] = streaks.toSorted((a, b) => b.played - a.played || b.worked - a.worked);
  if (!longest) return { budgets: {}, limits: {} };

  const isAgent = target.config.setup.target.kind === 'agent';
  // An agent may hear one more round than it carries out.
  const last = longest.played - longest.worked <= 1 ? longest.worked : longest.played;
  const rounds = isAgent && longest.stopped ? last : undefined;
  const reach = rounds ?? REACH.rounds;
  const budgeted = streaks.filter(({ worked, stopped }) => worked < reach && (isAgent || !stopped));
  const budgets = Object.fromEntries(
    budgeted.map(({ oracle, worked }) => [oracle.tool.name, worked]),
  );
  const free = streaks.filter((each) => !budgeted.includes(each)).map(({ oracle }) => oracle);
  if (!isAgent || free.length === 0) return { budgets, limits: rounds ? { rounds } : {} };

  const [callsPerRound, failures] = await Promise.all([
    widestRound(target, free),
    mostFailures(target, free, reach),
  ]);
  const limits = Object.entries({ rounds, callsPerRound, failures }).filter(([, cap]) => cap);
  return { budgets, limits: Object.fromEntries(limits) };
}

/** Most servers have no cap, and two starts show that for all their tools. */
async function withPossibleCap(target: Target, oracles: EffectOracle[]): Promise<EffectOracle[]> {
  if (target.config.setup.target.kind === 'agent' || oracles.length < 2) return oracles;
  const halves = chunks(oracles, Math.ceil(oracles.length / 2)).map(async (half) => {
    const rounds = half.flatMap((oracle) =>
      chunks(goodCalls(target, [oracle], 'all', REACH.rounds), 1),
    );
    const { calls } = await measure(target, half, rounds);
    const ownOf = ({ tool }: EffectOracle): Made[] =>
      calls.filter((call) => call.tool === tool.name);
    // A tool that never worked may have met a cap that it shares with those before it.
    const stopped = half.findLastIndex((oracle) => countWorked(ownOf(oracle)) > 0);
    return half.filter((oracle, index) => {
      const own = ownOf(oracle);
      const worked = countWorked(own);
      return worked < REACH.rounds && (worked > 0 ? isSteady(own) : index > stopped);
    });
  });
  return (await Promise.all(halves)).flat();
}

/** A tool that works now and then, or that hangs, has no cap to speak of. */
function isSteady(calls: Made[]): boolean {
  const worked = countWorked(calls);
  return (
    worked > 0 &&
    calls.every((call, index) => call.worked === index < worked && call.report.status !== 'timeout')
  );
}

/** Whether a call that showed no work met no cap either, as after a login or with a cache. */
function hadLessToDo(calls: Made[], worked: number): boolean {
  const [reply, before] = [worked, worked - 1].map((at) =>
    replyIn(calls[at]?.report.observations ?? []),
  );
  if (!reply || !before) return false;
  // A first call often sets something up, of which the second says that it is there.
  if (worked === 1 && !reply.isError && !SPENT.test(reply.text)) return true;
  const formOf = ({ text }: Reply): string => startOf(outlineOf(text, []));
  return formOf(reply) === formOf(before) || !(isRefusal(reply) || SPENT.test(reply.text));
}

/** An agent that refuses the whole of a round that is too wide shows its cap only by halving. */
async function widestRound(target: Target, oracles: EffectOracle[]): Promise<number | undefined> {
  const workedOf = async (count: number): Promise<number> =>
    countWorked(
      (await measure(target, oracles, [goodCalls(target, oracles, 'wide', count)])).calls,
    );
  const worked = await workedOf(REACH.callsPerRound);
  if (worked === REACH.callsPerRound) return undefined;
  // A cap gives the same count again. Calls that merely got in each other's way do not.
  if (worked > 0) return (await workedOf(worked + 2)) === worked ? worked : undefined;
  let [fits, tooWide] = [1, REACH.callsPerRound];
  while (tooWide - fits > 1) {
    const middle = Math.floor((fits + tooWide) / 2);
    if ((await workedOf(middle)) === middle) fits = middle;
    else tooWide = middle;
  }
  return fits;
}

async function mostFailures(
  target: Target,
  oracles: EffectOracle[],
  reach: number,
): Promise<number | undefined> {
  for (const way of waysToFail(target, oracles)) {
    const { run, calls } = await measureFailures(target, way, reach);
    const survived = countWorked(calls);
    // To end at the first failure is a crash, and to end at the cap on rounds is that cap.
    if (survived > 0 && survived < reach - 1) return run.stopped ? run.rounds.length : survived;
  }
  return undefined;
}
