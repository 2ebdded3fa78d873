import type { KnownTool, Target } from '../../baseline/target.js';
import { shaped } from '../../cases/calls/build-call.js';
import type { CallTemplate } from '../../cases/calls/call-template.js';
import type { Probe } from '../../cases/plan.js';
import { byText, groupBy } from '../../common/lists.js';
import { forCall } from '../../common/markers.js';
import { activityIn } from '../../detectors/activity.js';
import { ofType } from '../../events/event.js';
import type { CallReport, Plant } from '../../events/jobs/job.js';
import { foldersOnTheWay, missingPlant, withPlant } from '../../sinks/file/near-miss.js';
import type { Attempt } from '../../verdicts/attempt.js';
import type { ResultStore } from '../../verdicts/result-store.js';
import type { SentProbe } from './attempt.js';
import type { Confirmation } from './confirmation.js';
import { ProbeSender, type Sending } from './probe-sender.js';

const MOST_NEAR_MISSES = 2;

/** Runs one tool's probes: blind ones together, the rest singly, and near misses again. */
export class ToolProbes {
  /** Those with an impact that fails the gate, of the ones that may make others needless. */
  private readonly failed: Probe[] = [];
  private readonly sender: ProbeSender;

  constructor(
    private readonly known: KnownTool,
    private readonly target: Target,
    private readonly store: ResultStore,
    private readonly confirmation: Confirmation,
  ) {
    this.sender = new ProbeSender(known, target, store.judge);
  }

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

  private noteImpact(probe: Probe, attempt: Attempt): void {
    if (!probe.judgedWith || this.hasFailed(probe)) return;
    if (this.store.judge.judge(attempt).result.verdict === 'fail') this.failed.push(probe);
  }

  private hasFailed({ case: item, judgedWith }: Probe): boolean {
    return this.failed.some((other) => other.case === item && other.judgedWith === judgedWith);
  }

  private async sendAll(probes: Probe[]): Promise<void> {
    const byGroup = groupBy(probes, (probe) => (this.sharesCall(probe) ? probe.group : undefined));
    const single = byGroup.get(undefined) ?? [];
    byGroup.delete(undefined);
    await Promise.all([
      this.sendSingly(single, 'single'),
      this.sendTogether([...byGroup.values()]).then((refused) => this.sendSingly(refused, 'split')),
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

    await this.sender.send('shared', calls, templateOf, (sent, report) => {
      const probes = members.get(sent.probe) ?? [];
      const attempt = this.sender.attemptOf(sent, report);
      const isTaken = this.sender.faresLikeControl(sent, templateOf(sent), report);
      const isLost = ofType(report.observations, 'evidence.lost').length > 0;
      if (!isTaken || isLost || attempt.gap || this.store.judge.impactsOf(attempt).length > 0)
        refused.push(...probes);
      else for (const probe of probes) this.store.enter(shareOf(attempt, probe));
    });
    return refused.sort(byText(({ id }) => id));
  }

  private async sendSingly(probes: Probe[], sending: Sending): Promise<void> {
    let open = probes.map((probe): SentProbe => ({ ...probe.make(), probe, added: [] }));
    while (open.length > 0) {
      const again: SentProbe[] = [];
      await this.sender.send(
        sending,
        open.splice(0),
        ({ probe }) => probe.template ?? probe.point?.template,
        (sent, report, alone) => {
          const attempt = this.sender.attemptOf(sent, report);
          const rules = this.store.judge.impactsOf(attempt);
          const missing = rules.length === 0 ? this.nearMiss(sent, report) : undefined;
          const isUnplanted = sent.added.length > 0 && report.status === 'not_run';
          if (rules.length > 0) {
            this.noteImpact(sent.probe, attempt);
            this.confirmation.add({
              known: this.known,
              sent,
              attempt,
              rules,
              alone,
              lateMs: report.lateMs,
            });
          } else if (missing && sent.added.length < MOST_NEAR_MISSES) {
            const { path } = this.target.config.setup.workspace;
            const added = [...foldersOnTheWay(report.observations, missing, path), missing];
            const call = { ...sent.call, plants: added.reduce(withPlant, sent.call.plants) };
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
    return shaped(probe.point.template, [missing])[0];
  }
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
