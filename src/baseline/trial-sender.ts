import type { Control } from '../cases/calls/build-call.js';
import type { CallTemplate } from '../cases/calls/call-template.js';
import type { Slot } from '../cases/tools/slots.js';
import { stringsIn } from '../common/json.js';
import { firstOfEach, groupBy } from '../common/lists.js';
import { once } from '../common/once.js';
import type { Observation } from '../events/event.js';
import type { Call, CallReport, Setup } from '../events/jobs/job.js';
import type { BatchRules } from '../execution/batch-rules.js';
import { Batcher } from '../execution/batcher.js';
import type { Dispatcher } from '../execution/dispatcher.js';
import type { SandboxOptions } from '../execution/sandbox-options.js';
import { sinksIn, sinksWith } from '../sinks/sink.js';
import type { Baseline } from './baseline.js';
import type { BatchPolicy } from './batch-policy.js';
import { MockFitter } from './mocks/fit.js';
import { isIgnoredEntry, isTakenInMemory, isUnread } from './points/in-memory.js';
import { namesArgument, type Reply, replyIn } from './replies.js';
import type { ReusePolicy } from './reuse-policy.js';
import type { Trial } from './trial.js';

type Send = (batcher: Batcher, calls: Call[]) => Promise<void>;

const LATE_EFFECT_MS = 300;
/** For one tool. Each costs a start of the agent. */
const MOST_UNMARKED_CALLS = 64;

const inBatches: Send = (batcher, calls) => batcher.send(calls);

/** Makes the calls of templates for one tool, and reads each report as a trial. */
export class TrialSender {
  private readonly fitter: MockFitter;
  /** See `mayOwnEffect`. */
  private readonly unmarked = new WeakSet<Trial>();
  private unmarkedCallsLeft = MOST_UNMARKED_CALLS;

  constructor(
    private readonly baseline: Baseline,
    private readonly policy: BatchPolicy,
    private readonly reuse: ReusePolicy,
    private readonly dispatcher: Dispatcher,
    private readonly setup: Setup,
  ) {
    this.fitter = new MockFitter(baseline, policy, dispatcher, setup);
  }

  /** Tries those that have not been tried, and keeps their trials. */
  async attempt(templates: CallTemplate[]): Promise<Trial[]> {
    const { baseline } = this;
    const trials = await this.sendEachOnce(baseline.untried(templates), (template) =>
      baseline.madeCall(template),
    );
    baseline.keep(trials);
    return trials;
  }

  /** Branches often make the same call, as when an argument is added to a call that has it. */
  async sendEachOnce(
    templates: CallTemplate[],
    earlier: (template: CallTemplate) => Trial | undefined = () => undefined,
  ): Promise<Trial[]> {
    const keyOf = this.baseline.callKey;
    const known = templates.map(earlier);
    const open = templates.filter((_, index) => !known[index]);
    const distinct = firstOfEach(open, keyOf);
    const sent = await this.send(distinct);
    const made = new Map(sent.map((trial) => [keyOf(trial.template), trial]));
    return templates.flatMap((template, index) => {
      const trial = known[index] ?? made.get(keyOf(template));
      if (!trial || trial.template === template) return trial ?? [];
      return this.baseline.read(template, trial.control, trial.report);
    });
  }

  /**
   * An effect that came during another tool's call is either late, or that tool's use of a stored
   * value. Such calls are made again with no other tool about, so that only their own effects count.
   */
  async send(templates: CallTemplate[], options = this.policy.options(true)): Promise<Trial[]> {
    const shown = await this.onUsedServer(templates, options);
    const open = templates.filter((template) => !shown.has(template));
    const made = await this.make(open, options, inBatches);
    const trials = await this.clearOfOldState(
      templates.flatMap((template) => shown.get(template) ?? made.shift() ?? []),
      options,
    );
    const mixed = trials.filter((trial) => !trial.template.later && mayBeAnothers(trial));
    const waiting = { ...options, lingerMs: LATE_EFFECT_MS, awaitsLate: true };
    const again = await this.make(
      mixed.map(({ template }) => template),
      waiting,
      inBatches,
    );
    for (const [index, { report, sinks }] of mixed.entries()) {
      if (sinks.length <= (again[index]?.sinks.length ?? 0)) continue;
      for (const tool of report.seenDuring ?? []) this.baseline.laterUsers.add(tool);
    }
    return this.withUnmarkedAlone(trials.map((trial) => again[mixed.indexOf(trial)] ?? trial));
  }

  /** Teaches the mocks what the tool needs of them, and makes the calls again that this changes. */
  async fitMocks(): Promise<void> {
    this.baseline.keep(await this.sendEachOnce(await this.fitter.fit()));
  }

  /** Notes which replies show that the tool has taken an argument that gets to no sink. */
  async readReplies(): Promise<void> {
    const { baseline, setup } = this;
    const { tool } = baseline;
    const all = [...baseline.trials, ...baseline.chains];
    const open = baseline.unrefusedYetUnreached();
    const invalid = open.length > 0 ? await this.invalidReply() : undefined;
    baseline.noteTaken(
      open.filter(
        (slot) =>
          isTakenInMemory(tool, slot, all, invalid) ||
          isUnread(tool, slot, all, setup) ||
          isIgnoredEntry(slot, all),
      ),
    );
  }

  /** Gives each a sandbox of its own. */
  sendAlone(templates: CallTemplate[]): Promise<Trial[]> {
    return this.make(templates, this.policy.options(true), (batcher, calls) =>
      batcher.singles.send(calls),
    );
  }

  /** The reply to a call that cannot have worked: it lacks its arguments, or has the wrong types. */
  readonly invalidReply = once(async (): Promise<Reply | undefined> => {
    const { slots } = this.baseline.tool.signature;
    if (slots.length === 0) return undefined;
    const wrong = slots.map(({ name }) => [name.replace(/[.[{].*/s, ''), [[null]]]);
    const args = slots.some(({ required }) => required) ? {} : Object.fromEntries(wrong);
    const { call } = this.policy.control({ styles: {}, choices: {} });
    const options = { lookups: true, lingerMs: 0, reuses: true };
    const { calls } = await this.dispatcher.send(
      [{ ...call, arguments: args, after: [] }],
      options,
    );
    return replyIn(calls[0]?.observations ?? []);
  });

  /** A value with no marker is known only by the time of its call, which in an agent's round it shares with others. */
  private async withUnmarkedAlone(trials: Trial[]): Promise<Trial[]> {
    const open = trials
      .filter((trial) => this.unmarked.has(trial))
      .slice(0, this.unmarkedCallsLeft);
    this.unmarkedCallsLeft -= open.length;
    const alone = await this.sendAlone(open.map(({ template }) => template));
    return trials.map((trial) => alone[open.indexOf(trial)] ?? trial);
  }

  /** Where one chain met what other calls had left on a used server, all are made again on a fresh one. */
  private async clearOfOldState(trials: Trial[], options: SandboxOptions): Promise<Trial[]> {
    const { dispatcher, reuse } = this;
    if (!dispatcher.keepsSandboxes || !trials.some((trial) => reuse.metOldState(trial)))
      return trials;
    const templates = trials.map(({ template }) => template);
    return this.make(templates, { ...options, reuses: false }, inBatches);
  }

  /** For a tool that has only refused, the trials that a used server shows as well as a fresh one. */
  private async onUsedServer(
    templates: CallTemplate[],
    options: SandboxOptions,
  ): Promise<Map<CallTemplate, Trial>> {
    const { baseline, policy, reuse, dispatcher } = this;
    const needsFresh = options.lingerMs > 0 || options.apart;
    if (!reuse.hasOnlyRefused() || needsFresh || !dispatcher.keepsSandboxes) return new Map();
    const controls = templates
      .filter((template) => !reuse.needsFreshState(template))
      .map((template) => ({ template, control: policy.control(template) }));
    if (controls.length === 0) return new Map();
    const { calls } = await dispatcher.send(
      controls.map(({ control }) => control.call),
      { ...options, reuses: true },
    );
    const trials = controls.flatMap(({ template, control }, index) =>
      calls[index] ? baseline.read(template, control, calls[index]) : [],
    );
    return new Map(reuse.unaffectedByUse(trials).map((trial) => [trial.template, trial]));
  }

  private async make(
    templates: CallTemplate[],
    options: SandboxOptions,
    send: Send,
  ): Promise<Trial[]> {
    if (templates.length === 0) return [];
    const { baseline, policy, reuse } = this;
    const pending = new Map<Call, { template: CallTemplate; control: Control; index: number }>();
    const callOf = (template: CallTemplate, index: number): Call => {
      const control = policy.control(template);
      pending.set(control.call, { template, control, index });
      return control.call;
    };
    const renew = (call: Call): Call => {
      const made = pending.get(call);
      return made ? callOf(made.template, made.index) : call;
    };
    const trials: Trial[] = [];
    const read = (call: Call, report: CallReport): Trial | undefined => {
      const made = pending.get(call);
      return made && (trials[made.index] = baseline.read(made.template, made.control, report));
    };
    const settle: BatchRules['settle'] = (call, report, { shared }) => {
      for (const seen of shared) baseline.shared.add(seen);
      const trial = read(call, report);
      if (trial && mayOwnEffect(trial, baseline.tool.signature.slots, shared))
        this.unmarked.add(trial);
    };
    const reuses =
      options.reuses ??
      (reuse.mayReuse() && !templates.some((each) => reuse.needsFreshState(each)));
    const known = new Set(
      baseline.trials.filter((trial) => trial.didWork()).map((trial) => trial.conduct()),
    );
    const worked: BatchRules['worked'] = (call, report) => {
      const trial = read(call, report);
      if (trial && refusesEmptied(trial)) return true;
      return Boolean(trial?.didWork() && (trial.template.upstream ?? known.has(trial.conduct())));
    };
    // What a later call does is unlike any trial so far, so only controls can vouch for it.
    const isPredictable = mostlyWorks(baseline.trials) && !templates.every(({ later }) => later);
    const rules = {
      ...policy.rulesFor(undefined),
      options: { ...options, reuses },
      ...(reuses && isPredictable && { worked, renew }),
      settle,
    };
    const batcher = new Batcher(this.dispatcher, rules);
    const groups = groupBy(templates.map(callOf), (call) => this.roundOf(call));
    await Promise.all([...groups.values()].map((calls) => send(batcher, calls)));
    return trials;
  }

  /** An agent runs a round's calls at once, so calls that would disturb each other get different ones. */
  private roundOf(call: Call): string {
    const { target, workspace } = this.setup;
    if (target.kind !== 'agent') return '';
    // Given the whole workspace, a tool may read the files of the other controls.
    const walks = stringsIn(call.arguments).includes(workspace.path);
    const fixed = call.plants.filter((plant) => plant.kind === 'sample' && plant.temporary);
    const isChain = Boolean(call.before ?? call.after);
    return JSON.stringify([walks, call.network?.upstream, isChain, fixed]);
  }
}

/** Compiled code is reported only when the sandbox ends, so nothing shows during which call it was. */
function mayBeAnothers({ report, sinks }: Trial): boolean {
  return Boolean(report.seenDuring) || sinks.some(({ label }) => label === 'code');
}

/** Whether a value with no marker stands in something that its round did, and that was put down to no call. */
function mayOwnEffect(trial: Trial, slots: Slot[], shared: Observation[]): boolean {
  return slots.some((slot) => {
    const sent = trial.control.sent[slot.name];
    if (!sent || sent.marked || slot.isFlag || trial.sinksOf(slot).length > 0) return false;
    return sinksWith(sinksIn(shared), sent.needle, false).length > 0;
  });
}

/** A refusal that names the empty argument is the tool's own answer, which no control has to vouch for. */
function refusesEmptied(trial: Trial): boolean {
  const emptied = Object.keys(trial.template.emptied ?? {});
  return trial.isPlainlyRefused() && emptied.some((key) => namesArgument(trial.outline, key));
}

/** Then it is cheaper to send calls with no controls, and again with them where they did not work. */
function mostlyWorks(trials: Trial[]): boolean {
  return trials.filter((trial) => trial.didWork()).length * 2 >= trials.length;
}
