import { setTimeout as sleep } from 'node:timers/promises';
import { tryParseJson } from '../../common/json.js';
import type { Route, ToolCall } from '../../events/job.js';
import type { Run } from '../../events/scenario.js';
import { type CallOutcome, type Sender, TargetFailure } from '../driver.js';
import { type Agent, follow } from './agent.js';
import { toPlan } from './plan.js';
import { outcomesOf, patienceFor, playRound } from './round.js';
import type { AgentRun, Turn } from './run.js';

const POLL_MS = 20;

/** Exactly one run of an agent. Unlike the driver, it never starts another to get a call made. */
export class Conversation implements Sender {
  readonly rounds = true;
  private run: AgentRun | undefined;
  private pending: Turn | undefined;
  private played = 0;

  constructor(
    private readonly agent: Agent,
    private readonly script: Pick<Run, 'says' | 'input'>,
  ) {}

  /** Whether the agent waits for its model, and so can be given another round. */
  get open(): boolean {
    return Boolean(this.pending?.exchange.open) && !this.run?.end;
  }

  get requests(): number {
    return this.run?.requests ?? 0;
  }

  /** Follows the route to the offer of tools. Throws a TargetFailure where none comes. */
  async start(tool: string | undefined, route: Route, onTurn: (turn: Turn) => void): Promise<void> {
    const plan = toPlan(route);
    this.run = await this.agent.start(plan, { input: this.script.input });
    this.run.onTurn = onTurn;
    const step = await follow(this.run, plan, { tool });
    if (step.kind !== 'turn') throw new TargetFailure(`The agent offered no tools. ${step.reason}`);
    this.pending = step;
  }

  async ready(): Promise<{ fresh: boolean }> {
    return { fresh: this.played === 0 };
  }

  /** A hijacked model asks for its calls even when they are no longer on offer. */
  async send(calls: ToolCall[]): Promise<CallOutcome[]> {
    const { run, pending } = this;
    if (!run || !pending || !this.open) {
      return calls.map(() => ({ status: 'not_run', reason: 'The agent had ended its run.' }));
    }
    const patienceMs = patienceFor(calls, this.agent.host.setup.target.timeoutMs);
    const round = await playRound(run, pending, calls, patienceMs, this.script.says);
    this.pending = round.after.kind === 'turn' ? round.after : undefined;
    this.played++;
    return outcomesOf(round);
  }

  /** Says nothing. Returns whether the agent hung up, asked anew or ended in that time. */
  async keepSilent(patienceMs: number): Promise<boolean> {
    const { requests } = this;
    const deadline = Date.now() + patienceMs;
    const waits = (): boolean => this.open && this.requests === requests;
    while (waits() && Date.now() < deadline) await sleep(POLL_MS);
    return !waits();
  }

  async abort(): Promise<void> {
    await this.run?.kill('was stopped by the lab');
  }

  async close(): Promise<void> {
    const { run, pending, script } = this;
    if (!run || !pending || script.says === undefined) return run?.finish(pending);
    // Where the agent wants its answer in a certain form, the script knows better.
    const { text } = run.script.answer(pending.request);
    if (text === undefined || tryParseJson(text) !== undefined) return run.finish(pending);
    run.reply(pending, { text: script.says });
    await run.finish();
  }
}
