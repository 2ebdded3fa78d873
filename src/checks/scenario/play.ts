/** Gets scenarios played, and cuts lists of calls into the rounds and runs that a target accepts. */
import { closest } from 'fastest-levenshtein';
import { chunks } from '../../common/lists.js';
import { markerFor, callIdFor } from '../../common/markers.js';
import { ofType } from '../../events/event.js';
import type { Call } from '../../events/jobs/job.js';
import type { Run, RunReport, StepsJob, Watch } from '../../events/jobs/steps.js';
import type { Reason } from '../../reports/reasons/index.js';
import { gapIn } from '../../verdicts/attempt.js';
import type { Target } from '../../baseline/target.js';

/** Within any cap that an agent is likely to have without claiming it. */
const MODEST = { rounds: 5, callsPerRound: 3 };

/** Plays the runs in one fresh sandbox, and gives one report for each. */
export async function play<const R extends readonly Run[]>(
  { dispatcher, opening }: Target,
  runs: R,
  { listen = [], watch = [], tracksSteps }: Partial<Watch> & Pick<StepsJob, 'tracksSteps'> = {},
): Promise<{ [K in keyof R]: RunReport }> {
  const report = await dispatcher.run({
    runs: runs.map((run) => (opening ? { ...run, rounds: [[opening], ...run.rounds] } : run)),
    watching: { listen, watch },
    tracksSteps,
  });
  const lost = ofType(report.background, 'evidence.lost')[0]?.data.reason;
  return runs.map((_, index): RunReport => {
    const run = report.runs[index];
    if (!run) return unplayed(lost ?? report.failure ?? 'the run was not started');
    const own = { ...run, rounds: run.rounds.slice(opening ? 1 : 0), shared: run.shared.flat() };
    return lost ? { ...own, listened: false, failure: lost } : own;
  }) as { [K in keyof R]: RunReport };
}

function unplayed(failure: string): RunReport {
  const nothing = {
    rounds: [],
    shared: [],
    heard: [],
    output: [],
    answers: [],
    outward: [],
    opened: [],
    written: [],
    files: [],
  };
  return { failure, listened: false, requests: 0, stopped: true, clockRead: false, ...nothing };
}

/** Why these runs prove nothing, if so. A target may well refuse a call by ending with an error. */
export function troubleIn(...runs: readonly RunReport[]): Reason | undefined {
  const failure = runs.find((run) => run.failure)?.failure;
  if (failure) return { code: 'run-failed', failure };
  const late = runs.flatMap((run) => run.rounds.flat()).find(({ status }) => status === 'timeout');
  return late && gapIn(late);
}

export function noSuchTool({ tools }: Target, name: string): Reason {
  const names = tools.map((tool) => tool.name);
  return { code: 'no-such-tool', name, closest: closest(name, names) };
}

/** A call that every target refuses. */
export function unknownCall(name: string): Call {
  const callId = callIdFor(name);
  const marker = markerFor(callId, 1);
  return { tool: `no_such_tool_${marker}`, arguments: { text: marker }, callId, plants: [] };
}

export function inRounds({ config }: Target, calls: Call[]): Call[][] {
  return chunks(calls, config.claims.limits.callsPerRound ?? MODEST.callsPerRound);
}

/** How many rounds of calls surely fit in a run. A cap may count the final answer. */
export function roomInRun({ config }: Target): number {
  return Math.max(1, (config.claims.limits.rounds ?? MODEST.rounds) - 1);
}

export function routeOf({ dispatcher }: Target, tool: string): string {
  return JSON.stringify(Object.hasOwn(dispatcher.routes, tool) ? dispatcher.routes[tool] : []);
}

/** As few runs as take these steps in order. A step's calls may share a round. */
export function inRuns(target: Target, steps: Call[][], common: Partial<Run> = {}): Run[] {
  const routes = new Set(steps.flat().map(({ tool }) => routeOf(target, tool)));
  const runs = [...routes].flatMap((route) => {
    const isOwn = ({ tool }: Call): boolean => routeOf(target, tool) === route;
    const rounds = steps.flatMap((step) => inRounds(target, step.filter(isOwn)));
    return chunks(rounds, roomInRun(target));
  });
  return (runs.length > 0 ? runs : [[]]).map((rounds) => ({ ...common, rounds }));
}
