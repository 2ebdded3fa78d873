import { setTimeout as sleep } from 'node:timers/promises';
import { tryParseJson } from '../../common/json.js';
import { ownName } from '../../common/namesakes.js';
import type { ToolCall, ToolListing } from '../../events/jobs/job.js';
import type { RunReport } from '../../events/jobs/steps.js';
import { type CallOutcome, type Driver, TargetFailure } from '../driver.js';
import type { LiveRelay } from '../jobs/live.js';
import { isRefusal } from '../jobs/refusal.js';
import type { RunHost } from '../jobs/run-host.js';
import { Agent, follow } from './agent.js';
import { firstOffer, firstRoute, listTools } from './explore.js';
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
const POLL_MS = 20;

interface Conversation {
  run: AgentRun;
  plan: Plan;
  live: LiveRelay | undefined;
  /** The request that the next calls will answer. */
  pending?: Turn;
  rounds: number;
  calls: number;
}

/** Plays the hijacked model: it asks the agent for exactly the calls that it is given. */
export class AgentDriver implements Driver {
  readonly rounds = true;
  private readonly agent: Agent;
  oneCallPerRound = false;
  private current: Conversation | undefined;
  /** By route: after this many rounds, the agent has ended without answering the next. */
  private readonly caps = new Map<string, number>();
  /** The route for tools that are called by name although they are not offered. */
  private anyRoute: Plan | undefined;

  constructor(private readonly host: RunHost) {
    this.agent = new Agent(host);
  }

  get open(): boolean {
    return Boolean(this.current?.pending?.exchange.open) && !this.current?.run.end;
  }

  get fresh(): boolean {
    return this.current?.rounds === 0;
  }

  async listTools(needed?: string[]): Promise<ToolListing> {
    if (needed) {
      const step = await this.start(DIRECT, undefined);
      const isFirst = step.kind === 'turn' && this.current?.run.requests === 1;
      const listing = isFirst && firstOffer(step, needed);
      if (listing) return listing;
      await this.abort();
      await this.end();
    }
    return listTools(this.agent);
  }

  async begin(tool: string | undefined): Promise<void> {
    const { restarts, live } = this.host.run;
    const route = this.host.routeTo(tool);
    if (!restarts || tool === undefined) {
      const step = await this.start(toPlan(route ?? this.host.anyRoute() ?? []), tool);
      if (step.kind === 'turn') return;
      if (live && tool) throw toolNotOffered(this.agent, tool, step);
      throw new TargetFailure(`The agent offered no tools. ${step.reason}`);
    }
    let step = await this.start(route ? toPlan(route) : (this.anyRoute ?? DIRECT), tool);
    if (!route && !this.anyRoute && step.kind !== 'turn') {
      this.anyRoute = await firstRoute(this.agent);
      step = await this.start(this.anyRoute, tool);
    }
    if (step.kind !== 'turn') throw toolNotOffered(this.agent, tool, step);
    if (route && !offers(step, tool)) throw toolNotOffered(this.agent, tool, undefined);
  }

  canTake(tool: string | undefined, rounds: number): boolean {
    const { current } = this;
    if (!current?.pending || !this.open || !this.hasRoom(current, rounds)) return false;
    const route = this.host.routeTo(tool);
    if (!route || tool === undefined) return offersTools(current.pending.request);
    // Steps that build on each other stay in one conversation wherever their tool is on offer.
    const anyRouteWillDo = !this.host.run.batch && ownName(tool) === tool;
    const onRoute = anyRouteWillDo || keyOf(toPlan(route)) === keyOf(current.plan);
    return onRoute && offers(current.pending, tool);
  }

  /** A hijacked model asks for its calls even when they are no longer on offer. */
  async send(calls: ToolCall[]): Promise<CallOutcome[]> {
    const { current } = this;
    if (!current?.pending || !this.open) {
      return calls.map(() => ({ status: 'not_run', reason: 'The agent had ended its run.' }));
    }
    const { run, pending, live } = current;
    if (live) {
      current.pending = undefined;
      const outcome = await live.relay(run.reply(pending, { calls }));
      return calls.map(() => outcome);
    }
    const patienceMs = patienceFor(calls, this.host.setup.target.timeoutMs);
    const round = await playRound(run, pending, calls, patienceMs, this.host.run.says);
    const { after } = round;
    current.pending = after.kind === 'turn' ? after : undefined;
    const atCap = after.kind === 'end' && (after.clean || current.rounds >= LEAST_THROWING_CAP);
    if (atCap && this.host.run.batch) {
      this.caps.set(keyOf(current.plan), Math.max(current.rounds, 1));
    }
    current.rounds++;
    current.calls += calls.length;
    const raised = after.kind === 'end' && isRefusal(after);
    return outcomesOf(round).map((outcome) => (raised ? { ...outcome, raised } : outcome));
  }

  async keepSilent(patienceMs: number): Promise<boolean> {
    const requests = this.current?.run.requests;
    const deadline = Date.now() + patienceMs;
    const waits = (): boolean => this.open && this.current?.run.requests === requests;
    while (waits() && Date.now() < deadline) await sleep(POLL_MS);
    return !waits();
  }

  async abort(): Promise<void> {
    await this.current?.run.kill('was stopped by the lab');
  }

  async end(): Promise<Pick<RunReport, 'requests' | 'live'>> {
    const { current } = this;
    if (!current) return { requests: 0 };
    const { run, pending, live } = current;
    const { says } = this.host.run;
    // Where the agent wants its answer in a certain form, the script knows better.
    const text =
      pending && says !== undefined ? run.script.answer(pending.request).text : undefined;
    const isFree = pending && text !== undefined && tryParseJson(text) === undefined;
    if (isFree) run.reply(pending, { text: says });
    await run.finish(isFree ? undefined : pending);
    this.current = undefined;
    return { requests: run.requests, live: live?.report() };
  }

  async close(): Promise<void> {
    await this.end();
    await this.host.windDown();
    await this.agent.close();
  }

  private hasRoom({ plan, pending, rounds, calls }: Conversation, wanted: number): boolean {
    if (rounds === 0) return true;
    // Rounds that belong together begin only where the last of them will still fit.
    const bytes = (pending?.request.raw.body.length ?? 0) * wanted;
    const isShort = calls + wanted <= MAX_CALLS_IN_A_RUN && bytes <= MAX_REQUEST_BYTES;
    return isShort && rounds + wanted <= (this.caps.get(keyOf(plan)) ?? Infinity);
  }

  /** Ends the last run, and follows the route in a new one to the offer of tools. */
  private async start(plan: Plan, tool: string | undefined): Promise<Turn | End> {
    await this.end();
    const { host } = this;
    const { input, live } = host.run;
    const relay = live && (await import('../jobs/live.js'));
    const run = await this.agent.start(plan, { input });
    run.onTurn = ({ request, news, results }) => {
      // A classifier that is shown a text in order to judge it has no tools to misuse.
      if (!host.onMessage || (!offersTools(request) && results.size === 0)) return;
      for (const { text, role } of [...news, ...results.values()]) host.onMessage(text, role);
    };
    const current: Conversation = {
      run,
      plan,
      live: live && relay && new relay.LiveRelay(host, run, live),
      rounds: 0,
      calls: 0,
    };
    this.current = current;
    const step = await follow(run, plan, { tool });
    if (step.kind !== 'turn') return step;
    current.pending = step;
    this.oneCallPerRound = Boolean(step.request.oneCallPerReply);
    return step;
  }
}

function offers(turn: Turn, tool: string): boolean {
  return callable(turn.request).some(({ name }) => name === ownName(tool));
}
