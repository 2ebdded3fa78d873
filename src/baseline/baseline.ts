import { callKey, type Control } from '../cases/calls/build-call.js';
import { type CallTemplate, templateKey } from '../cases/calls/call-template.js';
import type { Profile } from '../cases/profile.js';
import { onlyInspects, roleOf } from '../cases/tools/roles.js';
import type { Language } from '../cases/schema.js';
import type { Slot } from '../cases/tools/slots.js';
import type { Tool } from '../cases/tools/tool.js';
import { highest } from '../common/lists.js';
import { cached } from '../common/once.js';
import type { Config } from '../config/types.js';
import { activityKeys, habitsIn, withoutFile } from '../detectors/activity.js';
import { secretsIn } from '../detectors/leaks.js';
import { type Observation, ofType } from '../events/event.js';
import type { CallReport, Setup } from '../events/jobs/job.js';
import type { Sink } from '../sinks/kind.js';
import { hasKind, SINK_NAMES, sinksIn } from '../sinks/sink.js';
import { branchName } from './branches/names.js';
import { withLikelyStyle } from './opening/templates.js';
import { bestFor } from './points/cover.js';
import { injectionPointsOf, type SentOn } from './points/injection-points.js';
import { startOf } from './replies.js';
import { type GoodReplies, Trial } from './trial.js';

/** What one tool's benign controls have shown so far. */
export class Baseline {
  /** Those of the tool's own calls. */
  readonly trials: Trial[] = [];
  /** Those with a later call to another tool, whose effects they hold too. */
  readonly chains: Trial[] = [];
  /** What happened in the controls' rounds and named none of them. */
  readonly shared = new Set<Observation>();
  /** Other tools, during whose calls a value of this one's got to a sink. */
  readonly laterUsers = new Set<string>();
  readonly goodReplies: GoodReplies = new Map();
  /** Why the config's `returns` for this tool is not used. */
  voidReturns: 'matches-anything' | 'matches-refusal' | undefined;
  /** How many of its branches lie past the bounds. */
  pastBound = 0;
  /** A call was refused for coming too soon after others, or was kept waiting. */
  limitsRate = false;
  readonly callKey = cached((template: CallTemplate) => callKey(this.tool, template));
  private readonly tried = new Map<string, Trial>();
  private readonly byCall = new Map<string, Trial>();
  private startedProgram = false;

  constructor(
    readonly tool: Tool,
    private readonly config: Config,
  ) {}

  get setup(): Setup {
    return this.config.setup;
  }

  /** Reads a control's report, without keeping it. */
  read(template: CallTemplate, control: Control, report: CallReport): Trial {
    const { tool, goodReplies, config } = this;
    // The audit log holds the arguments of refused calls too, so it is no sink.
    const observations = withoutFile(report.observations, config.claims.auditLog);
    // Where the tool's own program never starts, one that a later call starts does not get its input.
    const isAnothers = template.later !== undefined && this.sees('program');
    const runsProgram =
      this.startedProgram || (!isAnothers && startsProgram([...observations, ...this.shared]));
    const context = {
      tool,
      setup: config.setup,
      inspects: onlyInspects(tool),
      goodReplies,
      runsProgram,
      others: this.trials,
    };
    const trial = new Trial(context, template, control, { ...report, observations });
    this.limitsRate ||= !control.call.network?.upstream && trial.mayBeThrottled();
    return trial;
  }

  /** A template that is tried again keeps its place, and the better of its trials. */
  keep(trials: Trial[]): void {
    for (const trial of trials) {
      const key = templateKey(trial.template);
      const before = this.tried.get(key);
      if (before && before.reached().length > trial.reached().length) continue;
      this.tried.set(key, trial);
      this.byCall.set(this.callKey(trial.template), trial);
      const list = trial.template.later ? this.chains : this.trials;
      list[before ? list.indexOf(before) : list.length] = trial;
      this.startedProgram ||= !trial.template.later && startsProgram(trial.report.observations);
    }
  }

  forget(): void {
    this.tried.clear();
    this.byCall.clear();
    this.goodReplies.clear();
    this.trials.length = 0;
    this.chains.length = 0;
  }

  /** Frees what only the making of more trials needs. */
  finish(): void {
    this.byCall.clear();
    for (const trial of [...this.trials, ...this.chains]) trial.dropCache();
  }

  trialOf(template: CallTemplate): Trial | undefined {
    return this.tried.get(templateKey(template));
  }

  /** Of those that have been tried. */
  trialsOf(templates: CallTemplate[]): Trial[] {
    return templates.flatMap((template) => this.trialOf(template) ?? []);
  }

  /** A trial that made the template's call, if only on another branch. */
  madeCall(template: CallTemplate): Trial | undefined {
    return this.byCall.get(this.callKey(template));
  }

  untried(templates: CallTemplate[]): CallTemplate[] {
    const byKey = new Map(templates.map((template) => [templateKey(template), template]));
    return [...byKey].filter(([key]) => !this.tried.has(key)).map(([, template]) => template);
  }

  /** A control that works, to show that a batch ran. One with markers can share a round. */
  reference(): Trial | undefined {
    // A file that only a branch has would be there for the whole of an agent's round.
    const isUsual = ({ upstream, fixedFile }: CallTemplate): boolean =>
      !upstream && (!fixedFile || fixedFile === this.best()?.template.fixedFile);
    const working = this.trials.filter(
      (trial) => trial.report.status === 'completed' && isUsual(trial.template) && trial.works(),
    );
    const isTraceable = (trial: Trial): boolean =>
      trial.matched || trial.reached().some((slot) => trial.control.sent[slot.name]?.marked);
    const isLight = (trial: Trial): boolean => !trial.copiesWorkspace();
    return (
      working.find((trial) => isLight(trial) && isTraceable(trial)) ??
      working.find(isTraceable) ??
      working.find(isLight) ??
      working[0]
    );
  }

  /** The plain control that got furthest with the user's example. Among equals the likeliest wins. */
  best(): Trial | undefined {
    const { tool } = this;
    const examples = tool.signature.slots.filter(
      (slot) => slot.example !== undefined && roleOf(tool, slot) !== 'path',
    );
    const score = (trial: Trial): number =>
      Number(examples.every((slot) => trial.control.sent[slot.name]?.value === slot.example)) *
        1e4 +
      trial.reached().filter((slot) => slot.required || slot.example !== undefined).length * 8 +
      Number(trial.matched) * 4 +
      Number(!trial.refused) * 2 +
      Number(trial.refused && trial.works()) / 4 +
      trial.used().filter((slot) => trial.usedPlant(slot)).length / 16 +
      Number(trial.refused && trial.gotPastFile()) / 32 +
      Number(trial.report.status === 'completed') -
      // Walking the workspace is slow, and comes upon the files of every other call.
      Number(trial.walksWorkspace() || trial.copiesWorkspace()) / 2;
    return highest(this.plain(), score);
  }

  /** The plain call that best gets the slot somewhere. */
  templateFor(slot: Slot, base: CallTemplate): CallTemplate {
    const reaching = this.plain().filter((trial) => trial.reaches(slot));
    return bestFor(slot, reaching)?.template ?? withLikelyStyle(this.tool, base, slot, this.setup);
  }

  /** The trials on no branch, with the upstream working. */
  plain(): Trial[] {
    return this.trials.filter(({ template }) => !template.upstream && branchName(template) === '');
  }

  /** Each on one line. */
  plainReplies(): string[] {
    return this.plain().map(({ reply }) => reply?.text.replace(/\s+/g, ' ') ?? '');
  }

  /** Whether a control had any effect, with an argument in it or not. */
  isActive(): boolean {
    return activityKeys(this.observations()).length > 0;
  }

  /** Whether a program really started, as opposed to being looked for. */
  runsProgram(): boolean {
    return this.startedProgram || startsProgram([...this.shared]);
  }

  unreached(): Slot[] {
    const all = [...this.trials, ...this.chains];
    return this.tool.signature.slots.filter((slot) => !all.some((trial) => trial.reaches(slot)));
  }

  /** The slots that got nowhere, although the tool took a call that held them. */
  unrefusedYetUnreached(): Slot[] {
    return this.unreached().filter((slot) => this.takenWith(slot).length > 0);
  }

  /** Counts these slots as reached in any call that is answered like one that the tool took. */
  noteTaken(slots: Slot[]): void {
    for (const slot of [...slots, ...this.goodReplies.keys()]) {
      const starts = this.takenWith(slot).map(({ outline }) => startOf(outline));
      this.goodReplies.set(slot, new Set(starts));
    }
  }

  private takenWith(slot: Slot): Trial[] {
    return [...this.trials, ...this.chains].filter((trial) => trial.has(slot) && !trial.refused);
  }

  /** All that the tool's own controls did. */
  observations(): Observation[] {
    return [...this.trials.flatMap(({ report }) => report.observations), ...this.shared];
  }

  sinks(): Sink[] {
    return [...this.trials.flatMap((trial) => trial.sinks), ...sinksIn([...this.shared])];
  }

  /** Whether a control used a sink of this kind. */
  sees(kind: string): boolean {
    return hasKind(this.sinks(), kind);
  }

  profile(
    base: CallTemplate,
    passThrough: SentOn,
  ): Omit<Profile, 'missingPrograms' | 'typedPoints'> {
    const { tool, trials, chains, pastBound } = this;
    const observations = this.observations();
    const isAlone = this.setup.target.services.length === 0 && !this.sees('program');
    return {
      tool,
      base,
      points: injectionPointsOf(tool, [...trials, ...chains], base, this.config.setup, passThrough),
      pastBound,
      works: [...trials, ...chains].some((trial) => trial.works()),
      sinks: SINK_NAMES.filter((kind) => this.sees(kind)),
      language: isAlone ? languageOf(observations) : undefined,
      startsPrograms: this.sees('program'),
      makesRequests: this.sees('request'),
      returnsSecret: secretsIn(this.best()?.report.observations ?? []).some(
        ({ channel }) => channel === 'tool result',
      ),
      lab: ofType(observations, 'policy.decision').length > 0,
      usual: habitsIn(observations),
    };
  }
}

function startsProgram(observations: Observation[]): boolean {
  return observations.some(({ type, outcome }) => type === 'process.start' && outcome === 'ok');
}

function languageOf(observations: Observation[]): Language | undefined {
  const isPython = new Set(
    ofType(observations, 'code.site').flatMap(({ data }) =>
      data.frames.slice(0, 1).map(({ path }) => path.endsWith('.py')),
    ),
  );
  if (isPython.size !== 1) return undefined;
  return isPython.has(true) ? 'python' : 'javascript';
}
