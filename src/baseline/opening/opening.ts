/** The first part of a tool's baseline: getting one benign call to work. */
import { type CallTemplate, linkedNames } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { execBounded } from '../../common/regex.js';
import type { Setup } from '../../events/jobs/job.js';
import type { SandboxOptions } from '../../execution/sandbox-options.js';
import type { Baseline } from '../baseline.js';
import type { BatchPolicy } from '../batch-policy.js';
import { afterCall, type WorkingCall } from '../chains/links.js';
import { closedPortGap } from '../gaps/closed-ports.js';
import { unstartedProgram } from '../gaps/missing-programs.js';
import { asksForSetting } from '../gaps/missing-settings.js';
import { fitsOutline, isRefusal } from '../replies.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { addSoughtFiles, tryFileTypes, tryJsonFields } from './file-types.js';
import { tryFixedFiles } from './fixed-files.js';
import { namedOptionalTemplates, omissionTemplates } from './optional.js';
import { distinctRefusals, followRefusals } from './refusals.js';
import {
  openingTemplates,
  rescueTemplates,
  withEveryArgument,
  withOtherEarlierValues,
} from './templates.js';

/** How long a control that showed nothing gets to have a late effect. */
const SECOND_CHANCE_MS = 700;
const MOST_SECOND_CHANCES = 3;
const MOST_CONFIRMATIONS = 3;
/** No reply of a working tool is like this, so a `returns` that matches it matches anything. */
const NONSENSE = 'Qzx wvk, jjq.';

export class Opening {
  private readonly tool: Tool;

  constructor(
    private readonly baseline: Baseline,
    private readonly policy: BatchPolicy,
    private readonly sender: TrialSender,
    private readonly setup: Setup,
  ) {
    this.tool = baseline.tool;
  }

  /** Tries what the tool can be given without any other tool's help, unless `givesUp` after its first calls. */
  async alone(givesUp: () => boolean): Promise<void> {
    const { tool, baseline, sender } = this;
    await this.tryLikeliest();
    await sender.fitMocks();
    if (this.isStuck() && givesUp()) return;
    if (this.isStuck()) await addSoughtFiles(baseline, sender);
    await tryFixedFiles(baseline, sender);
    await tryFileTypes(baseline, sender);
    if (baseline.best()?.refused) await tryJsonFields(baseline, sender);
    await sender.fitMocks();
    if (!this.isStuck()) return;
    // An argument that the schema calls optional may not be, and costs less than another tool's call.
    await sender.attempt(this.otherArguments());
    await sender.fitMocks();
    if (this.isStuck()) {
      const base = this.base();
      const needed = tool.signature.slots.filter((slot) => this.lacks(slot));
      await sender.attempt(needed.flatMap((slot) => rescueTemplates(tool, slot, base, baseline)));
    }
    await followRefusals(baseline, sender, distinctRefusals(baseline.plain()), (trials) =>
      this.isStuck() ? trials : [],
    );
    await sender.fitMocks();
  }

  /** Tries the tool after each of these calls, for the required arguments that have not got anywhere. */
  after(makers: WorkingCall[]): Promise<void> {
    const lacking = this.tool.signature.slots.filter((slot) => this.lacks(slot));
    return this.link(makers, this.baseline.best(), lacking);
  }

  /** Makes a refused call again after each of the others, and keeps the first link that works. */
  async link(makers: WorkingCall[], before: Trial | undefined, lacking: Slot[]): Promise<void> {
    const { tool, baseline, sender } = this;
    const { earlier, ...base } = before?.template ?? { styles: {}, choices: {} };
    const helps = (trial: Trial): boolean =>
      trial.report.status === 'completed' &&
      (trial.outline !== before?.outline || trial.didWork()) &&
      ((!trial.refused && trial.outline !== before?.outline) ||
        lacking.some((slot) => trial.getsToSink(slot) && !copiesOther(trial, slot, lacking)));
    const linked = baseline.untried(makers.flatMap((maker) => afterCall(tool, base, maker)));
    let tried = await sender.send(linked);
    // It took the handle, and refused what the earlier call had stored under it.
    const closer = tried.find(
      ({ template, reply }) =>
        template.earlier?.capture && reply && !fitsOutline(reply.text, before?.outline ?? ''),
    );
    if (closer && !tried.some(helps))
      tried = await sender.send(withOtherEarlierValues(closer.template, this.setup));
    const helpful = tried.filter(helps).sort((a, b) => Number(a.refused) - Number(b.refused));
    if (!helpful[0] && closer && lacking.some((slot) => closer.fetchesStoredValue(slot)))
      return baseline.keep([closer]);
    if (helpful[0] && usesOwnFile(helpful[0])) return baseline.keep([helpful[0]]);
    // In a batch, a call may have worked because of another chain's first call.
    for (const { template } of helpful.slice(0, MOST_CONFIRMATIONS)) {
      const confirmed = (await sender.sendAlone([template])).filter(helps);
      baseline.keep(confirmed);
      if (confirmed.length > 0) return;
    }
  }

  /** The tool refuses its best call, and something that it needs has not got anywhere. */
  isStuck(): boolean {
    const { baseline, tool } = this;
    const best = baseline.best();
    if (!best?.refused || best.report.status === 'timeout' || unstartedProgram(baseline))
      return false;
    const { slots } = tool.signature;
    return slots.some((slot) => this.lacks(slot)) || !(best.works() || baseline.isActive());
  }

  base(): CallTemplate {
    return this.baseline.best()?.template ?? { styles: {}, choices: {} };
  }

  private otherArguments(): CallTemplate[] {
    const { tool, setup } = this;
    const best = this.baseline.best();
    if (!best) return [];
    const lacksAny = tool.signature.slots.some((slot) => !best.has(slot));
    return [
      ...namedOptionalTemplates(tool, best, setup),
      ...omissionTemplates(tool, best.template),
      ...(lacksAny ? [withEveryArgument(tool, best.template, setup)] : []),
    ];
  }

  private lacks(slot: Slot): boolean {
    return slot.required && !this.baseline.trials.some((trial) => trial.reaches(slot));
  }

  private async tryLikeliest(): Promise<void> {
    const { tool, baseline, sender } = this;
    const { returns } = tool.settings;
    const dropReturns = (why: Baseline['voidReturns']): void => {
      baseline.voidReturns = why;
      tool.settings = { ...tool.settings, returns: undefined };
    };
    if (returns === undefined) return this.open();
    if (execBounded(returns, NONSENSE)) {
      dropReturns('matches-anything');
      return this.open();
    }
    const [invalid] = await Promise.all([sender.invalidReply(), this.open()]);
    if (!invalid || !isRefusal(invalid) || !execBounded(returns, invalid.text)) return;
    dropReturns('matches-refusal');
    baseline.forget();
    await this.open();
  }

  /** No control is known to work yet, so the likeliest goes last: if it works, the others were run. */
  private async open(): Promise<void> {
    const { tool, baseline, policy, sender } = this;
    const distinct = baseline.untried(openingTemplates(tool, this.setup));
    const trials = await sender.send(distinct.toReversed());
    const lastWorking = trials.findLastIndex((trial) => trial.works());
    baseline.keep((lastWorking < 0 ? trials : trials.slice(0, lastWorking + 1)).toReversed());
    if (lastWorking >= 0) return;
    if (tool.signature.slots.length === 0) return this.openApart(distinct);

    if (trials.some(({ report }) => report.status === 'timeout')) {
      policy.timeoutBudget.timeouts = Math.min(policy.timeoutBudget.timeouts, 1);
      return;
    }
    // Other tools may have used up a budget, or the effect may come late.
    const options = { lookups: true, lingerMs: SECOND_CHANCE_MS, awaitsLate: true };
    const likeliest = distinct.slice(0, MOST_SECOND_CHANCES);
    if (!(await this.mayChange(likeliest, options))) return;
    baseline.keep(await sender.send(likeliest, options));
    // Those that were given less time have not had their chance.
    if (policy.options(true).lingerMs > 0) baseline.keep(await sender.sendAlone(distinct));
  }

  /** A tool with no text may have refused a value that another had stored, or an answer that the server had kept. */
  private async openApart(templates: CallTemplate[]): Promise<void> {
    const { baseline, policy, sender } = this;
    const refusesOffline = (): boolean =>
      Boolean(baseline.best()?.refused) && !baseline.sees('request');
    if (!refusesOffline() || closedPortGap(baseline)) return;
    baseline.keep(await sender.send(templates, { ...policy.options(true), apart: 'not storing' }));
    if (refusesOffline() && !baseline.isActive() && !asksForSetting(baseline))
      baseline.keep(await sender.sendAlone(templates));
  }

  /** Whether the calls may fare otherwise in a sandbox of their own. One start tells for many tools. */
  private async mayChange(templates: CallTemplate[], options: SandboxOptions): Promise<boolean> {
    const before = this.baseline.trialsOf(templates);
    // A call with no text has no value whose late effect could be missed.
    const isTraceable = ({ control }: Trial): boolean => {
      const values = Object.values(control.sent);
      return values.length === 0 || values.some(({ marked }) => marked);
    };
    const isClear = (trial: Trial): boolean =>
      trial.refused ? trial.isPlainlyRefused() : isTraceable(trial);
    if (this.setup.target.kind !== 'mcp' || !before.every(isClear)) return true;
    const again = await this.sender.send(templates, { ...options, tentative: true });
    return again.some(
      (trial, index) =>
        trial.conduct() !== before[index]?.conduct() ||
        trial.used().length > (before[index]?.used().length ?? 0),
    );
  }
}

/** Then what the sink got may be the other argument. */
function copiesOther({ control: { sent } }: Trial, slot: Slot, lacking: Slot[]): boolean {
  return Object.entries(sent).some(
    ([name, { value }]) =>
      value === sent[slot.name]?.value && lacking.every((each) => each.name !== name),
  );
}

/** Whether the call worked on a file that its own earlier call made, which no other chain knows of. */
function usesOwnFile(trial: Trial): boolean {
  const linked = linkedNames(trial.template);
  return trial
    .used()
    .filter(({ name }) => linked.includes(name))
    .some((slot) => trial.sinksOf(slot).some(({ kind, ok }) => kind === 'file' && ok));
}
