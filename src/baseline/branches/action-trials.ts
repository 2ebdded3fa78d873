/** Gets a benign call to work for each action of a tool. One may need arguments, values or records that the others do not. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Baseline } from '../baseline.js';
import { makesRecord, type WorkingCall } from '../chains/links.js';
import { sendsAll } from '../chains/stored.js';
import { tryFileTypes } from '../opening/file-types.js';
import type { Opening } from '../opening/opening.js';
import { distinctRefusals, faultsValue, followRefusals } from '../opening/refusals.js';
import { rescueTemplates, withEveryArgument, withLikelyStyle } from '../opening/templates.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { actionsOf, isAccepted, trialsOn } from './actions.js';
import { branchName } from './names.js';

const MOST = { rescuedArguments: 3, makers: 3 };
const EITHER = /\b(not both|(only|exactly) one of|mutually exclusive|together with)\b/i;

export class ActionTrials {
  constructor(
    private readonly baseline: Baseline,
    private readonly sender: TrialSender,
    private readonly opening: Opening,
    /** The calls of other tools that may make a record. */
    private readonly otherMakers: () => Promise<WorkingCall[]>,
  ) {}

  /** Gives each action all arguments at once. Where it refuses that, finds a call that it takes, and adds each to that. */
  async run(): Promise<void> {
    const { baseline, sender } = this;
    const actions = actionsOf(baseline, this.opening.base());
    if (actions.length < 2) return;
    await sender.attempt(actions.flatMap((action) => [action, this.full(action)]));
    const choosy = actions.filter((action) => {
      const trial = baseline.trialOf(this.full(action));
      return trial && !isAccepted(trial);
    });
    // What stops every action is no matter of one action's arguments.
    if (!actions.some((action) => this.working(action))) return;
    await Promise.all(choosy.map((action) => this.openAlone(action)));
    const makers = this.makers(actions);
    await Promise.all(choosy.map((action) => this.openAfter(makers, action)));
    const refusing = choosy.filter((action) => !this.working(action));
    const others = refusing.length > 0 ? await this.otherMakers() : [];
    await Promise.all(refusing.map((action) => this.openAfter(others, action)));
    const working = choosy.flatMap((action) => this.working(action) ?? []);
    await Promise.all(baseline.tool.signature.slots.map((slot) => this.addTo(working, slot)));
  }

  /** Where a call is then refused, the refusal may name a better value, or an argument that has to go. */
  private async addTo(calls: Trial[], slot: Slot): Promise<void> {
    const { baseline, sender } = this;
    const { tool, setup } = baseline;
    const templates = calls.map(({ template }) =>
      withLikelyStyle(tool, withoutOtherForms(template, slot), slot, setup),
    );
    await sender.attempt(templates);
    const refusals = baseline
      .trialsOf(templates)
      .filter((trial) => faultsValue(trial, slot) || (trial.refused && EITHER.test(trial.outline)));
    await followRefusals(baseline, sender, distinctRefusals(refusals), (trials) =>
      trials.length > 0 && baseline.unreached().includes(slot) ? trials : [],
    );
  }

  private async openAlone(action: CallTemplate): Promise<void> {
    const { baseline, sender } = this;
    const { tool } = baseline;
    await followRefusals(baseline, sender, this.refusals(action), (trials) =>
      this.working(action) ? [] : trials,
    );
    if (this.working(action)) return;
    const templates = this.refusals(action).flatMap((trial) =>
      tool.signature.slots
        .filter((slot) => trial.echoes(slot) || (slot.required && trial.sinksOf(slot).length > 0))
        .slice(0, MOST.rescuedArguments)
        .flatMap((slot) => rescueTemplates(tool, slot, trial.template, baseline)),
    );
    await sender.attempt(templates);
    if (!this.working(action)) await tryFileTypes(baseline, sender, trialsOn(baseline, action));
  }

  /** Its record may be one that another action, or another tool, makes. */
  private async openAfter(makers: WorkingCall[], action: CallTemplate): Promise<void> {
    for (const refusal of this.refusals(action))
      if (!this.working(action)) await this.opening.link(makers, refusal, []);
  }

  private makers(actions: CallTemplate[]): WorkingCall[] {
    const { tool } = this.baseline;
    return actions
      .filter((action) => makesRecord(branchName(action)) || action === actions[0])
      .flatMap(
        (action) =>
          trialsOn(this.baseline, action).find((trial) => trial.isTaken() && trial.works()) ??
          // What it keeps in memory is not known to be reached yet.
          this.baseline.trialsOf([this.full(action)]).filter((trial) => trial.isTaken()),
      )
      .filter((trial) => !sendsAll(trial) && !trial.template.earlier)
      .slice(0, MOST.makers)
      .map((trial) => ({ tool, trial }));
  }

  private full(action: CallTemplate): CallTemplate {
    return withEveryArgument(this.baseline.tool, action, this.baseline.setup);
  }

  /** Those of the action's call with the fewest arguments, and with all. */
  private refusals(action: CallTemplate): Trial[] {
    const trials = this.baseline.trialsOf([this.full(action), action]);
    return [...new Set(trials)].filter(({ refused, reply }) => refused && reply);
  }

  private working(action: CallTemplate): Trial | undefined {
    return trialsOn(this.baseline, action).find(isAccepted);
  }
}

/** An argument that is a text or a list of texts has a slot for each. */
function withoutOtherForms(template: CallTemplate, { name }: Slot): CallTemplate {
  const other = name.endsWith('[]') ? name.slice(0, -2) : `${name}[]`;
  const styles = Object.entries(template.styles).filter(([each]) => each !== other);
  return { ...template, styles: Object.fromEntries(styles) };
}
