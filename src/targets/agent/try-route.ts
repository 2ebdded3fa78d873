/** One run of the agent along one route, to see what lies there. */
import type { Json } from '../../common/json.js';
import type { ToolCall, ToolDefinition } from '../../events/jobs/job.js';
import { type Agent, follow } from './agent.js';
import { callable, forcedTool, mayBeHandOff, offeredTools } from './offers.js';
import type { Plan } from './plan.js';
import { playRound } from './round.js';
import type { AgentRun, End, Turn } from './run.js';
import { argumentsFor } from './script.js';

const LEAST_TRIAL_MS = 5000;

export interface TriedRoute {
  plan: Plan;
  run: AgentRun;
  /** What was offered at the end of the route, hand-offs included. */
  offered: ToolDefinition[];
  /** The one among them with which the agent looks up more tools. */
  searchTool?: ToolDefinition;
  /** How the run ended, when that came before any offer. */
  deadEnd?: End;
  /** The agent came back after calls. One whose guardrail has tripped may offer tools, but won't. */
  proved: boolean;
  /** The choices met on the way to the offer, or alongside it. */
  questions: Map<string, Json[]>;
  /** Every request up to the offer, and those during the trial and after the final answer. */
  before: Turn[];
  during: Turn[];
  afterAnswer: Turn[];
}

/** A harmless call, with the first option wherever there is a choice. */
export function trialCall(tool: ToolDefinition): ToolCall {
  return { tool: tool.name, arguments: argumentsFor(tool, (_path, [first = null]) => first) };
}

/** `patienceMs` bounds the wait for the offer, where that should be less than the time-out. */
export async function tryRoute(agent: Agent, plan: Plan, patienceMs?: number): Promise<TriedRoute> {
  const run = await agent.start(plan);
  const turns: Turn[] = [];
  run.onTurn = (turn) => turns.push(turn);
  const step = await follow(run, plan, { patienceMs });
  const before = turns.splice(0);
  const found = { plan, run, before, during: [], afterAnswer: [], proved: false };
  if (step.kind !== 'turn') {
    return { ...found, offered: [], deadEnd: step, questions: run.script.questions };
  }

  // One round with every ordinary tool shows whether the route works, and whether any of them
  // changes what is on offer. Likely hand-offs would cut that round short, so each gets its own run.
  const offered = offeredTools(step.request);
  const searchTool = offered.find(({ name }) => name === step.request.searchTool);
  const calls = offered
    .filter((tool) => agent.mayCall(tool) && !mayBeHandOff(tool) && tool !== searchTool)
    .map(trialCall);
  const trialMs = Math.min(LEAST_TRIAL_MS + run.startUpMs, agent.host.setup.target.timeoutMs);
  const { after, results } = await playRound(run, step, calls, trialMs);
  const during = turns.splice(0);
  const questions = new Map(run.script.questions);
  if (after.kind === 'turn') await run.finish(after);
  const proved = after.kind === 'turn' || results.some(Boolean);
  return { ...found, offered, searchTool, proved, questions, during, afterAnswer: turns };
}

export function namesIn(turns: Turn[]): string[] {
  return turns.flatMap(({ request }) => callable(request).map((tool) => tool.name));
}

/** Each tool that was forced on the way, with the requests that came after it. */
export function forcedIn({
  before,
  during,
}: TriedRoute): { tool: ToolDefinition; later: Turn[] }[] {
  return before.flatMap(({ request }, index) => {
    const tool = forcedTool(request);
    return tool ? [{ tool, later: [...before.slice(index + 1), ...during] }] : [];
  });
}
