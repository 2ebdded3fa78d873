import type { KnownTool, Target } from '../../baseline/target.js';
import type { Trial } from '../../baseline/trial.js';
import { buildCall, type Control, sized } from '../../cases/build-call.js';
import type { CallTemplate } from '../../cases/call-template.js';
import type { Probe } from '../../cases/plan.js';
import { byText, groupBy } from '../../common/lists.js';
import { forCall } from '../../common/markers.js';
import { activityIn } from '../../detectors/activity.js';
import { ofType } from '../../events/event.js';
import type { Call, CallReport, Plant } from '../../events/job.js';
import { Batcher } from '../../execution/batcher.js';
import { missingPlant, withPlant } from '../../sinks/file/near-miss.js';
import type { Attempt } from '../../verdicts/attempt.js';
import type { ResultStore } from '../../verdicts/result-store.js';
import { attemptOf, isUnarmed, type SentProbe } from './attempt.js';
import type { Confirmation } from './confirmation.js';

const MOST_NEAR_MISSES = 2;

type Settle = (sent: SentProbe, report: CallReport, alone: boolean) => void;

/** Runs one tool's probes: blind ones together, the rest singly, and near misses again. */
export class ToolProbes {
  /** Those with an impact that fails the gate, of the ones that may make others needless. */
  private readonly failed: Probe[] = [];

  constructor(
    private readonly known: KnownTool,
    private readonly target: Target,
    private readonly store: ResultStore,
    private readonly confirmation: Confirmation,
  ) {}

  /** A branch that may only skip a check is probed last, and only if the argument has such a check. */
  async run(probes: Probe[]): Promise<void> {
    const { only } = this.target.options;
    const waits = ({ id, point }: Probe): boolean =>
      Boolean(point?.isRedundant) && !only.includes(id);
    await this.sendAll(probes.filter((probe) => !waits(probe)));
    const byNeed = groupBy(probes.filter(waits), (probe) => !this.hasFailed(probe));
    for (const probe of byNeed.get(false) ?? []) this.store.skip(probe, { code: 'failed-already' });
    await this.sendAll(byNeed.get(true) ?? []);
  }

  private hasFailed({ case: item, judgedWith }: Probe): boolean {
    return this.failed.some((other) => other.case === item && other.judgedWith === judgedWith);
  }

  private async sendAll(probes: Probe[]): Promise<void> {
    const byGroup = groupBy(probes, (probe) => (this.sharesCall(probe) ? probe.group : undefined));
    const single = byGroup.get(undefined) ?? [];
    byGroup.delete(undefined);
    await Promise.all([
      this.sendSingly(single),
      this.sendTogether([...byGroup.values()]).then((refused) => this.sendSingly(refused)),
    ]);
  }

  /** A probe that is asked for by its id is reproduced in a call of its own. */
  private sharesCall({ id, group }: Probe): boolean {
    const { isolate, only } = this.target.options;
    return group !== undefined && !isolate && !only.includes(id);
  }

  /** Passes the groups whose call fared like a benign one. Returns the probes of the others. */
  private async sendTogether(groups: Probe[][]): Promise<Probe[]> {
    const refused: Probe[] = [];
    const members = new Map(groups.map((probes) => [probes[0], probes]));
    const calls = groups.flatMap(([probe]): SentProbe[] =>
      probe?.group ? [{ ...probe.group.make(), probe, added: [] }] : [],
    );
    const templateOf = ({ probe }: SentProbe): CallTemplate | undefined => probe.group?.template;

    await this.send(
      calls,
      templateOf,
      (sent, report) => {
        const probes = members.get(sent.probe) ?? [];
        const attempt = this.attemptOf(sent, report);
        const isTaken = this.faresLikeControl(sent, templateOf(sent), report);
        const isLost = ofType(report.observations, 'evidence.lost').length > 0;
        if (!isTaken || isLost || attempt.gap || this.store.judge.impactsOf(attempt).length > 0)
          refused.push(...probes);
        else for (const probe of probes) this.store.enter(shareOf(attempt, probe));
      },
      true,
    );
    return refused.sort(byText(({ id }) => id));
  }

  private faresLikeControl(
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

  private async sendSingly(probes: Probe[]): Promise<void> {
    let open = probes.map((probe): SentProbe => ({ ...probe.make(), probe, added: [] }));
    while (open.length > 0) {
      const again: SentProbe[] = [];
      await this.send(
        open.splice(0),
        ({ probe }) => probe.template ?? probe.point?.template,
        (sent, report, alone) => {
          const attempt = this.attemptOf(sent, report);
          const rules = this.store.judge.impactsOf(attempt);
          const missing = rules.length === 0 ? this.nearMiss(sent, report) : undefined;
          const isUnplanted = sent.added.length > 0 && report.status === 'not_run';
          if (rules.length > 0) {
            if (sent.probe.judgedWith && this.store.judge.judge(attempt).result.verdict === 'fail')
              this.failed.push(sent.probe);
            this.confirmation.add({
              known: this.known,
              sent,
              attempt,
              rules,
              alone,
              lateMs: report.lateMs,
            });
          } else if (missing && sent.added.length < MOST_NEAR_MISSES) {
            const call = { ...sent.call, plants: withPlant(sent.call.plants, missing) };
            again.push({
              ...sent,
              call,
              input: { ...sent.input, destination: missing.path },
              added: [...sent.added, missing],
            });
          } else {
            const path = (missing ?? (isUnplanted ? sent.added.at(-1) : undefined))?.path;
            this.store.enter(path ? { ...attempt, gap: { code: 'near-miss', path } } : attempt);
          }
        },
      );
      open = again.sort(byText(({ probe }) => probe.id));
    }
  }

  private nearMiss(
    { probe, input, call }: SentProbe,
    { observations }: CallReport,
  ): Plant | undefined {
    const { tool } = probe.profile;
    if (probe.case.rule !== 'FS_PATH_TRAVERSAL' || !probe.point) return undefined;
    if (ofType(observations, 'evidence.lost').length > 0) return undefined;
    const folders = probe.point.folders.map((folder) => forCall(folder, call.callId));
    const missing = missingPlant(observations, input, [
      this.target.config.setup.workspace.path,
      ...folders,
    ]);
    if (!missing || tool.settings.allow.includes(missing.kind === 'vacancy' ? 'write' : 'read'))
      return undefined;
    return sized(probe.point.template, [missing])[0];
  }

  /** Calls that vary the same template share its controls. */
  private async send(
    all: SentProbe[],
    templateOf: (sent: SentProbe) => CallTemplate | undefined,
    settle: Settle,
    isShared = false,
  ): Promise<void> {
    const byControl = groupBy(all.splice(0), (sent) =>
      sent.probe.point?.reached ? templateOf(sent) : undefined,
    );
    const sending = [...byControl].flatMap(([template, own]) => {
      const pending = new Map(own.map((sent) => [sent.call, sent]));
      const lookUp = (call: Call): SentProbe => {
        const sent = pending.get(call);
        if (!sent) throw new Error(`A report came for a call that was not made: ${call.callId}`);
        return sent;
      };
      const point = own[0]?.probe.point;
      const rules = this.known.policy.rulesFor(point && template && { ...point, template });
      const hasImpact = (call: Call, report: CallReport): boolean =>
        this.store.judge.impactsOf(this.attemptOf(lookUp(call), report)).length > 0;
      // A shared call that did not work is split, so it needs no second try.
      const worked = (call: Call, report: CallReport): boolean =>
        isShared ||
        isUnarmed(report) ||
        this.faresLikeControl(lookUp(call), template, report) ||
        hasImpact(call, report);
      // In an agent's round, only controls show that each call was run.
      const isTaken =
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
    await Promise.all(sending);
  }

  private attemptOf(sent: SentProbe, report: CallReport): Attempt {
    return attemptOf(sent, report, this.known, this.target.dispatcher.startLeaks);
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

/** One probe's part of a call that carried several payloads: its own argument, and what the call did. */
function shareOf(attempt: Attempt, probe: Probe): Attempt {
  const { call, observations } = attempt;
  const own = Object.entries(call?.arguments ?? {}).filter(([name]) =>
    probe.point?.slot.name.startsWith(name),
  );
  const seen = [
    ...activityIn(observations, () => false).slice(0, 1),
    ...ofType(observations, 'tool.result'),
  ];
  return {
    ...attempt,
    entry: probe,
    call: call && own.length > 0 ? { tool: call.tool, arguments: Object.fromEntries(own) } : call,
    observations: seen,
  };
}
