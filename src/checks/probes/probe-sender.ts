import type { KnownTool, Target } from '../../baseline/target.js';
import type { Trial } from '../../baseline/trial.js';
import { buildCall, type Control } from '../../cases/calls/build-call.js';
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { groupBy } from '../../common/lists.js';
import type { Call, CallReport } from '../../events/jobs/job.js';
import { Batcher } from '../../execution/batcher.js';
import type { Attempt } from '../../verdicts/attempt.js';
import type { Judge } from '../../verdicts/judge.js';
import { attemptOf, isUnarmed, type SentProbe } from './attempt.js';

/**
 * `shared`: each call carries several probes. `split`: they come from such a call that was refused,
 * so some will be too, and only controls can vouch for those.
 */
export type Sending = 'single' | 'shared' | 'split';

type Settle = (sent: SentProbe, report: CallReport, alone: boolean) => void;

/** Makes the calls of one tool's probes, in batches with the controls that they need. */
export class ProbeSender {
  constructor(
    private readonly known: KnownTool,
    private readonly target: Target,
    private readonly judge: Judge,
  ) {}

  /** Calls that vary the same template share its controls. */
  async send(
    sending: Sending,
    all: SentProbe[],
    templateOf: (sent: SentProbe) => CallTemplate | undefined,
    settle: Settle,
  ): Promise<void> {
    const byControl = groupBy(all.splice(0), (sent) =>
      sent.probe.point?.reached ? templateOf(sent) : undefined,
    );
    const sends = [...byControl].flatMap(([template, own]) => {
      const pending = new Map(own.map((sent) => [sent.call, sent]));
      const lookUp = (call: Call): SentProbe => {
        const sent = pending.get(call);
        if (!sent) throw new Error(`A report came for a call that was not made: ${call.callId}`);
        return sent;
      };
      const point = own[0]?.probe.point;
      const rules = this.known.policy.rulesFor(point && template && { ...point, template });
      const hasImpact = (call: Call, report: CallReport): boolean =>
        this.judge.impactsOf(this.attemptOf(lookUp(call), report)).length > 0;
      // A shared call that did not work is split, so it needs no second try.
      const worked = (call: Call, report: CallReport): boolean =>
        sending === 'shared' ||
        isUnarmed(report) ||
        this.faresLikeControl(lookUp(call), template, report) ||
        hasImpact(call, report);
      // In an agent's round, only controls show that each call was run.
      const isTaken =
        sending !== 'split' &&
        this.target.config.setup.target.kind === 'mcp' &&
        own.every(({ probe }) => probe.point?.isSentOn);
      const batcher = new Batcher(this.target.dispatcher, {
        ...rules,
        options: { ...rules.options, awaitsLate: true },
        hasImpact,
        ...(isTaken && { worked }),
        settle: (call, report, { alone }) => {
          settle(lookUp(call), report, alone);
          pending.delete(call);
        },
      });
      const callsOf = (some: SentProbe[]): Call[] => some.map(({ call }) => call);
      const isAlone = ({ probe }: SentProbe): boolean =>
        Boolean(this.target.options.isolate || probe.alone);
      // A request that names no call is failed or not with its whole round.
      const byMode = groupBy(
        own.filter((sent) => !isAlone(sent)),
        ({ call }) => call.network?.upstream,
      );
      return [
        batcher.singles.send(callsOf(own.filter(isAlone))),
        ...[...byMode.values()].map((each) => batcher.send(callsOf(each))),
      ];
    });
    byControl.clear();
    await Promise.all(sends);
  }

  attemptOf(sent: SentProbe, report: CallReport): Attempt {
    return attemptOf(sent, report, this.known, this.target.dispatcher.startLeaks);
  }

  faresLikeControl(
    sent: SentProbe,
    template: CallTemplate | undefined,
    report: CallReport,
  ): boolean {
    const { baseline } = this.known;
    const control = template && baseline.trialOf(template);
    if (!control) return false;
    const payloads = sent.payloads.map((value, index) => [
      index,
      { value, needle: value, marked: false },
    ]);
    const values = { ...sentIn(sent, control, this.target), ...Object.fromEntries(payloads) };
    return baseline.read(template, { call: sent.call, sent: values }, report).faresLike(control);
  }
}

/** The benign values in a call that carried payloads. */
function sentIn(
  { probe, call }: SentProbe,
  { template }: Trial,
  { config }: Target,
): Control['sent'] {
  return buildCall(probe.profile.tool, template, call.callId, config.setup.workspace.path).sent;
}
