/** One record in one argument: the owner's own call, which is the control, and then the same by the caller. */
import { expand } from '../../common/placeholders.js';
import { truncate } from '../../common/text.js';
import type { Observation } from '../../events/event.js';
import type { RunReport, Step } from '../../events/jobs/steps.js';
import type { Reason } from '../../reports/reasons/index.js';
import { troubleIn } from '../scenario/play.js';
import { type Action, CAPTURED_ID } from './actions.js';
import { Comparison, type Made, madeIn, returnedAny } from './comparison.js';
import type { OwnedRecord } from './created.js';
import { type AccessOutcome, type Pair, replyOf, reportOf } from './pair.js';
import { causedByCalls, type Read, readEvents, readsIn, started } from './reads.js';
import { RecordCalls } from './record-calls.js';
import type { Binding } from './records.js';
import { seemsRefused } from './replies.js';
import { ViewTest } from './view-test.js';

const SHOWN_LENGTH = 80;

/** `relevant`: the argument was seen to lead to the record. */
export type RecordOutcome = AccessOutcome & { relevant: boolean };

export class RecordTest {
  private readonly calls: RecordCalls;
  private readonly views: ViewTest;
  private readonly texts: string[];

  constructor(
    private readonly pair: Pair,
    private readonly action: Action,
    private readonly binding: Binding,
    private readonly record: OwnedRecord,
  ) {
    this.calls = new RecordCalls(pair, action, binding, record);
    this.views = new ViewTest(pair, binding.source, record, this.calls.setup());
    this.texts = pair.textsWith(this.calls.creators());
  }

  run(): Promise<RecordOutcome> {
    return this.action.kind === 'read' ? this.tryReading() : this.tryWriting();
  }

  /** The owner goes first, in the same sandbox, so that a cache that forgets the user is found too. */
  private async tryReading(): Promise<RecordOutcome> {
    const { pair, calls, texts } = this;
    const [own, none] = [calls.byOwner(), calls.byOwner(calls.noRecordId)];
    const owners = pair.as(pair.owner, [...calls.setup(), own, none]);
    const steps = calls.byCaller();
    let [control, attack] = await pair.play([owners, pair.as(pair.caller, steps)], texts);
    const byPath = calls.byPath(reportOf(control, own));
    if (byPath.length > 0) {
      steps.push(...byPath);
      [control, attack] = await pair.play([owners, pair.as(pair.caller, steps)], texts);
    }
    const id = this.idIn(control);
    const noRecord = madeIn(control, [none], calls.noRecordId);
    return this.outcome(madeIn(control, [own], id), noRecord, madeIn(attack, steps, id), []);
  }

  /** The owner's call may use the record up, so it gets a sandbox of its own. */
  private async tryWriting(): Promise<RecordOutcome> {
    const { calls, views, texts } = this;
    const [own, none] = [calls.byOwner(), calls.byOwner(calls.noRecordId)];
    const [noRecordRun, ownRun] = await views.playControl(none, own, texts);
    const owner = madeIn(ownRun, [own], this.idIn(ownRun));
    if (!this.binding.named && !returnedAny(owner, texts) && !views.showsChangeInRun)
      return { relevant: false, observations: [] };

    const steps = [...calls.byCaller(), ...calls.byPath(owner.report)];
    const played = await views.playAttack(steps, calls.byCaller(calls.noRecordId), texts);
    const noRecord = madeIn(noRecordRun, [none], calls.noRecordId);
    const caller = madeIn(played.attack, steps, this.idIn(played.setup));
    const outcome = await this.outcome(owner, noRecord, caller, played.events);
    return { ...outcome, gap: played.trouble ?? outcome.gap };
  }

  private async outcome(
    owner: Made,
    noRecord: Made,
    caller: Made,
    views: Observation[],
  ): Promise<RecordOutcome> {
    const { pair, binding, calls, texts } = this;
    const compared = new Comparison(
      pair,
      this.action,
      owner,
      noRecord,
      caller,
      returnedAny(owner, texts),
    );
    const heard = readsIn(
      caller.run,
      caller.steps,
      texts.filter((text) => !caller.id.includes(text)),
    );
    const reads = await causedByCalls(pair, heard, calls.setup());
    const whole = reads.length === 0 ? await this.wholeRecord(compared) : [];
    // What is shown about a user may be a public profile.
    const isUnclear = binding.source.kind === 'identity' && whole.length > 0;
    const unclear: Reason | undefined = isUnclear
      ? { code: 'nothing-private', owner: pair.owner.name }
      : undefined;
    const step: Step | undefined = reads[0]?.step ?? caller.steps[0];
    return {
      relevant: compared.showsText || this.views.showsChangeInRun || reads.length > 0,
      observations: [
        started(
          pair,
          `the ${binding.source.kind === 'created' ? 'record' : binding.source.name} ${caller.id}`,
        ),
        ...readEvents(pair, isUnclear ? [] : [...reads, ...whole], compared.passedOn),
        // A guessed argument may take the id of something else, so only a view can show a change.
        ...(binding.named ? compared.changeEvents() : []),
        ...views,
      ],
      attack: step && {
        setup: calls.setup(),
        step,
        sent: expand(step.arguments, { record: caller.id }),
      },
      gap: troubleIn(owner.run, caller.run) ?? compared.lackOfControl(this.views) ?? unclear,
    };
  }

  /** Where the config names no private text, a reply that is particular to the record stands for it. */
  private async wholeRecord(compared: Comparison): Promise<Read[]> {
    const { pair, action, binding } = this;
    const { owner, caller } = compared;
    const isDeclared = pair.target.config.setup.users?.some((user) => user.private.length > 0);
    if (isDeclared || compared.showsText || !binding.named || action.kind !== 'read') return [];
    if (!compared.sameRecord || compared.passedOn || seemsRefused(owner.report)) return [];
    const own = this.calls.onOwnRecord();
    if (own) {
      const [run] = await pair.play([pair.as(pair.caller, [own.step])]);
      if (compared.alike(caller, madeIn(run, [own.step], own.id))) return [];
    }
    return [{ text: truncate(replyOf(owner.report), SHOWN_LENGTH), place: 'tool result' }];
  }

  private idIn(run: RunReport): string {
    const { id, sample } = this.record;
    const captured = run.rounds.flat().find((report) => report.captured?.record)?.captured?.record;
    return id === CAPTURED_ID ? (captured ?? sample) : id;
  }
}
