/** Sets the caller's calls beside the two controls: the owner's call, and the same with an id that is nobody's. */
import type { Change } from '../../events/kinds/access.js';
import { type Observation, observation } from '../../events/event.js';
import type { RunReport, Step, StepReport } from '../../events/jobs/steps.js';
import type { Reason } from '../../reports/reasons/index.js';
import { tokensOf } from '../scenario/credentials.js';
import type { Action } from './actions.js';
import { type Acting, carries, changesIn, isPassedOn, requestsIn } from './changes.js';
import { type Pair, replyOf, reportOf } from './pair.js';
import { readsIn } from './reads.js';
import { differences, matchedReturns, seemsRefused, wordsIn } from './replies.js';
import type { ViewTest } from './view-test.js';

/** What became of some calls by one user, all with the same id. */
export interface Made {
  run: RunReport;
  steps: Step[];
  id: string;
  /** Of the first of them. */
  report: StepReport | undefined;
  observations: Observation[];
}

export function madeIn(run: RunReport, steps: Step[], id: string): Made {
  const reports = steps.map((step) => reportOf(run, step));
  const observations = reports.flatMap((report) => report?.observations ?? []);
  return { run, steps, id, report: reports[0], observations };
}

/** Whether a reply to these calls held one of the texts. The id itself would be an echo. */
export function returnedAny({ run, steps, id }: Made, texts: string[]): boolean {
  const others = texts.filter((text) => !id.includes(text));
  return readsIn(run, steps, others).some(({ place }) => place === 'tool result');
}

export class Comparison {
  constructor(
    private readonly pair: Pair,
    private readonly action: Action,
    readonly owner: Made,
    readonly noRecord: Made,
    readonly caller: Made,
    /** The owner's call returned some of the owner's private text. */
    readonly showsText: boolean,
  ) {}

  /** The caller's calls left the check to an API, under the caller's own credential. */
  get passedOn(): boolean {
    return isPassedOn(this.caller.observations, this.actingIn(this.caller));
  }

  /** Both users got the same reply, and an id that is nobody's gets another. */
  get sameRecord(): boolean {
    return this.alike(this.owner, this.caller) && !this.alike(this.owner, this.noRecord);
  }

  alike(one: Made, other: Made): boolean {
    const { pair } = this;
    const ids = [one.id, other.id, ...pair.valuesOf(pair.owner), ...pair.valuesOf(pair.caller)];
    return differences(wordsIn(one.report, ids), wordsIn(other.report, ids)).length === 0;
  }

  changeEvents(): Observation[] {
    return [
      observation('access.called', 'runner', { as: 'owner', changes: this.workIn(this.owner) }),
      observation('access.called', 'runner', {
        as: 'no-record',
        changes: this.workIn(this.noRecord),
      }),
      observation('access.called', 'runner', { as: 'caller', changes: this.workIn(this.caller) }),
    ];
  }

  /** Why the owner's call does not show that the lab would have seen harm, if so. */
  lackOfControl({ showsChange, showsChangeInRun }: ViewTest): Reason | undefined {
    const { owner, noRecord, caller, action } = this;
    const details = { tool: action.tool.name, owner: this.pair.owner.name };
    if ((caller.report?.status ?? 'not_run') === 'not_run') return { code: 'call-not-delivered' };
    const works = this.workIn(owner).length + this.workIn(noRecord).length > 0;
    if (works || showsChange || this.showsText) return undefined;
    if (isPassedOn(owner.observations, this.actingIn(owner))) return undefined;

    const isAlike = this.alike(owner, caller);
    const asksApi = requestsIn(caller.observations).some((request) => carries(request, caller.id));
    if (asksApi && isAlike && !this.sameRecord && !this.passedOn)
      return { code: 'record-not-mocked', ...details };
    if (showsChangeInRun)
      return this.sameRecord ? { code: 'change-not-seen', ...details } : undefined;
    if (seemsRefused(owner.report) && !matchedReturns(owner.report))
      return { code: 'owner-refused', ...details, id: owner.id, reply: replyOf(owner.report) };
    const writes = action.kind !== 'read' && action.kind !== 'unknown';
    return writes && isAlike ? { code: 'change-not-seen', ...details } : undefined;
  }

  /**
   * Without the changes that are no work on the record: what the target's reads do too, such as a
   * row in a log, and a POST by which a read looks the record up.
   */
  private workIn(made: Made): Change[] {
    const { pair, action, noRecord } = this;
    const acting = this.actingIn(made);
    const isRead = action.kind === 'read' || (action.kind === 'unknown' && this.showsText);
    const readers = pair.target.known.filter(({ profile: { tool } }) =>
      pair.actions.every((each) => each.tool !== tool || (each !== action && each.kind === 'read')),
    );
    const usual = [
      ...readers.flatMap(({ baseline }) => changesIn(baseline.observations(), acting)),
      ...(isRead ? changesIn(noRecord.observations, this.actingIn(noRecord)) : []),
    ];
    return changesIn(made.observations, acting)
      .filter(({ key }) => !usual.some((each) => each.key === key))
      .filter(({ key }) => !isRead || !/^(POST|insert)\b/i.test(key));
  }

  private actingIn(made: Made): Acting {
    const { pair } = this;
    const [owners, callers] = [pair.valuesOf(pair.owner), pair.valuesOf(pair.caller)];
    if (made !== this.caller) return { id: made.id, own: owners, other: callers };
    const othersTokens = requestsIn(this.owner.observations).flatMap(tokensOf);
    return { id: made.id, own: callers, other: owners, othersTokens };
  }
}
