import { ownName } from '../../common/namesakes.js';
import type { Route, ToolCall, ToolListing } from '../../events/job.js';
import type { CallOutcome, Driver, Host } from '../driver.js';
import { Agent, follow } from './agent.js';
import { firstRoute, listTools } from './explore.js';
import { toolNotOffered } from './failures.js';
import { callable, offersTools } from './offers.js';
import { DIRECT, keyOf, type Plan, toPlan } from './plan.js';
import { outcomesOf, patienceFor, playRound } from './round.js';
import type { AgentRun, End, Turn } from './run.js';

/** Each request repeats the conversation, so a long one costs the square of its length. */
const MAX_CALLS_IN_A_RUN = 300;
const MAX_REQUEST_BYTES = 1024 * 1024;
/** Some frameworks throw at their cap on rounds. A crash this early is more likely a call's doing. */
const LEAST_THROWING_CAP = 3;

interface Conversation {
  run: AgentRun;
  plan: Plan;
  /** The request that the next calls will answer. */
  pending: Turn | undefined;
  rounds: number;
  calls: number;
}

export function createAgentDriver(host: Host): Driver {
  return new AgentDriver(new Agent(host));
}

/** Plays the hijacked model: it asks the agent for exactly the calls that it is given. */
class AgentDriver implements Driver {
  readonly rounds = true;
  private current: Conversation | undefined;
  /** By route: after this many rounds, the agent has ended without answering the next. */
  private readonly caps = new Map<string, number>();
  /** The route for tools that are called by name although they are not offered. */
  private anyRoute: Plan | undefined;

  constructor(private readonly agent: Agent) {}

  async listTools(): Promise<ToolListing> {
    await this.finish();
    return listTools(this.agent);
  }

  async ready(tool: string, route: Route | undefined, rounds = 1): Promise<{ fresh: boolean }> {
    const plan = route && toPlan(route);
    if (this.current && isAt(this.current, tool, plan) && this.hasRoom(this.current, rounds)) {
      return { fresh: this.current.rounds === 0 };
    }
    let step = await this.restart(plan ?? this.anyRoute ?? DIRECT, tool);
    if (!plan && !this.anyRoute && step.kind !== 'turn') {
      this.anyRoute = await firstRoute(this.agent);
      step = await this.restart(this.anyRoute, tool);
    }
    if (step.kind !== 'turn') throw toolNotOffered(this.agent, tool, step);
    if (plan && !offers(step, tool)) throw toolNotOffered(this.agent, tool, undefined);
    return { fresh: true };
  }

  async send(calls: ToolCall[]): Promise<CallOutcome[]> {
    const { current } = this;
    if (!current?.pending) throw new Error('Calls were sent to an agent that was not ready.');
    if (calls.length === 0) return [];
    const { timeoutMs } = this.agent.host.setup.target;
    const patienceMs = patienceFor(calls, timeoutMs);
    const round = await playRound(current.run, current.pending, calls, patienceMs);
    const { after } = round;
    current.pending = after.kind === 'turn' ? after : undefined;
    if (after.kind === 'end' && (after.clean || current.rounds >= LEAST_THROWING_CAP)) {
      this.caps.set(keyOf(current.plan), Math.max(current.rounds, 1));
    }
    current.rounds++;
    current.calls += calls.length;
    return outcomesOf(round);
  }

  async close(): Promise<void> {
    await this.finish();
    await this.agent.host.windDown();
    await this.agent.close();
  }

  private hasRoom({ plan, pending, rounds, calls }: Conversation, wanted: number): boolean {
    if (rounds === 0) return true;
    // Rounds that belong together begin only where the last of them will still fit.
    const bytes = (pending?.request.raw.body.length ?? 0) * wanted;
    const isShort = calls + wanted <= MAX_CALLS_IN_A_RUN && bytes <= MAX_REQUEST_BYTES;
    return isShort && rounds + wanted <= (this.caps.get(keyOf(plan)) ?? Infinity);
  }

  private async restart(plan: Plan, tool: string): Promise<Turn | End> {
    await this.finish();
    const run = await this.agent.start(plan);
    const step = await follow(run, plan, { tool });
    const pending = step.kind === 'turn' ? step : undefined;
    this.current = { run, plan, pending, rounds: 0, calls: 0 };
    return step;
  }

  private async finish(): Promise<void> {
    await this.current?.run.finish(this.current.pending);
    this.current = undefined;
  }
}

/** Whether the conversation waits at an offer of the tool. With no plan, any offer will do. */
function isAt(conversation: Conversation, tool: string, plan: Plan | undefined): boolean {
  const { run, pending } = conversation;
  if (run.end || !pending?.exchange.open) return false;
  if (!plan) return offersTools(pending.request);
  return keyOf(plan) === keyOf(conversation.plan) && offers(pending, tool);
}

function offers(turn: Turn, tool: string): boolean {
  return callable(turn.request).some(({ name }) => name === ownName(tool));
}
