import type { Call } from '../events/jobs/job.js';
import type { StepReport } from '../events/jobs/steps.js';
import type { ControlCalls } from './batch.js';
import { type BatchRules, countTimeouts, givenUp } from './batch-rules.js';
import type { SandboxOptions } from './sandbox-options.js';
import { type Dispatcher, notRun } from './dispatcher.js';

/** From which call on a tool works in a fresh sandbox. */
type Start = 'first call' | 'second call' | 'never';

const NEEDS_STATE =
  'the tool works only after other calls. Name them under before, in its entry in tools';

/** Gives each of one tool's calls a fresh sandbox, in which nothing comes before it. */
export class SingleCalls {
  private start: Promise<Start> | undefined;

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly rules: BatchRules,
  ) {}

  async send(calls: Call[]): Promise<void> {
    const { options } = this.rules;
    const queue = [...calls];
    const lane = async (): Promise<void> => {
      for (let call = queue.shift(); call; call = queue.shift()) await this.sendOne(call, options);
    };
    await Promise.all(Array.from({ length: this.dispatcher.pool.capacity }, lane));
  }

  async sendOne(call: Call, options: SandboxOptions): Promise<void> {
    if (givenUp(this.rules, [call])) return;
    const { controlCalls, hasImpact } = this.rules;
    let own = await this.sendLast([], call, options);
    if (
      controlCalls &&
      (own.status === 'completed' || own.raised) &&
      hasImpact &&
      !hasImpact(call, own)
    ) {
      const start = await (this.start ??= this.tryStart(controlCalls));
      if (start === 'second call')
        own = await this.sendLast([controlCalls.control().call], call, options);
      if (start === 'never') own = { ...own, status: 'not_run', reason: NEEDS_STATE };
      // A guard that throws out of the agent has refused the call, since a control gets through.
      else if (own.raised) own = { ...own, status: 'completed', reason: undefined };
    }
    this.rules.settle(call, own, { alone: true, shared: [] });
  }

  /** A call alone has no control beside it, so one is made in just the same way. */
  private async tryStart(controlCalls: ControlCalls): Promise<Start> {
    const options = { ...this.rules.options, awaitsLate: false };
    const worksAfter = async (earlier: Call[]): Promise<boolean> => {
      const control = controlCalls.control();
      const report = await this.sendLast(earlier, control.call, options);
      return report.status === 'completed' && Boolean(controlCalls.proof(control, report));
    };
    if (await worksAfter([])) return 'first call';
    return (await worksAfter([controlCalls.control().call])) ? 'second call' : 'never';
  }

  /** Makes the call in a fresh sandbox, after the `earlier` ones. */
  private async sendLast(
    earlier: Call[],
    call: Call,
    options: SandboxOptions,
  ): Promise<StepReport> {
    const report = await this.dispatcher.sendAlone([...earlier, call], options);
    countTimeouts(this.rules, report);
    const own = report.calls.at(-1) ?? notRun(call.callId);
    const failed = own.status === 'not_run' && report.failure;
    return failed ? { ...notRun(call.callId, report.failure), status: 'error' } : own;
  }
}
