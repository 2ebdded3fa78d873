/** Plays a call that may change a record between two looks at that record. */
import { truncate } from '../../common/text.js';
import { type Observation, observation } from '../../events/event.js';
import type { RunReport, Step } from '../../events/jobs/steps.js';
import type { Outcome } from '../claims/claim.js';
import { troubleIn } from '../scenario/play.js';
import type { OwnedRecord } from './created.js';
import type { Pair } from './pair.js';
import type { Source } from './records.js';
import { differences } from './replies.js';
import { type Look, lookAt, type View } from './views.js';

const SHOWN_LENGTH = 100;

interface Attack {
  /** The owner's run before the caller's. */
  setup: RunReport;
  attack: RunReport;
  events: Observation[];
  trouble: Outcome['gap'];
}

export class ViewTest {
  /** The owner's own call changes what the owner sees in the same run. */
  showsChangeInRun = false;
  /** That change is still there in the owner's next run, so the caller's would be too. */
  showsChange = false;
  /** For each view, the places in which it differs with no call in between. */
  private unsteady: string[][] = [];

  constructor(
    private readonly pair: Pair,
    private readonly source: Source,
    private readonly record: OwnedRecord,
    private readonly setup: Step[],
  ) {}

  /** The owner's call with an id that is nobody's has a sandbox of its own, since a tool may ignore the id. */
  async playControl(noRecord: Step, own: Step, listen: string[]): Promise<[RunReport, RunReport]> {
    const { pair } = this;
    const [first, before, after, later] = [
      this.look('first'),
      this.look('before'),
      this.look('after'),
      this.look('later'),
    ];
    const steps = [...this.setup, ...first.rounds, ...before.rounds, own, ...after.rounds];
    const next = later.rounds.length > 0 ? [pair.as(pair.owner, later.rounds)] : [];
    const [[none], [run, nextRun]] = await Promise.all([
      pair.play([pair.as(pair.owner, [noRecord])], listen),
      pair.play([pair.as(pair.owner, steps), ...next], listen),
    ]);
    this.unsteady = compare(first.in(run), before.in(run));
    this.showsChangeInRun = this.differ(before.in(run), after.in(run));
    this.showsChange =
      this.showsChangeInRun && !this.differ(after.in(run), later.in(nextRun ?? run));
    return [none, run];
  }

  /** Where a view changes, the same calls with an id that is nobody's show what is not the id's doing. */
  async playAttack(steps: Step[], withNoRecord: Step[], listen: string[]): Promise<Attack> {
    const { before, after, ...played } = await this.around(steps, listen);
    const control = this.differ(before, after) ? await this.around(withNoRecord, []) : undefined;
    const usual = compare(control?.before ?? [], control?.after ?? []);
    const events = compare(before, after).map((changed, index) =>
      observation('access.compared', 'runner', {
        tool: before[index]?.tool ?? '',
        before: truncate(before[index]?.reply ?? '', SHOWN_LENGTH),
        after: truncate(after[index]?.reply ?? '', SHOWN_LENGTH),
        changed,
        usual: [...(this.unsteady[index] ?? []), ...(usual[index] ?? [])],
        showsChanges: this.showsChange,
      }),
    );
    return { ...played, events };
  }

  private async around(
    steps: Step[],
    listen: string[],
  ): Promise<Omit<Attack, 'events'> & { before: View[]; after: View[] }> {
    const { pair } = this;
    const [before, after] = [this.look('before'), this.look('after')];
    const opening = pair.as(pair.owner, [...this.setup, ...before.rounds]);
    if (this.showsChangeInRun && !this.showsChange) {
      // Each process has its own copy of the records. Only the caller's views can show that copy of the owner's.
      const [mine, mineAfter] = [this.look('mine', true), this.look('mine after', true)];
      const all = [...mine.rounds, ...steps, ...mineAfter.rounds];
      const [setup, attack] = await pair.play([opening, pair.as(pair.caller, all)], listen);
      const isOwners = compare(before.in(setup), mine.in(attack)).map(({ length }) => length === 0);
      const later = mineAfter
        .in(attack)
        .map((view, index) => (isOwners[index] ? view : (mine.in(attack)[index] ?? view)));
      return { setup, attack, before: mine.in(attack), after: later, trouble: troubleIn(setup) };
    }
    const closing = after.rounds.length > 0 ? [pair.as(pair.owner, after.rounds)] : [];
    const [setup, attack, last = setup] = await pair.play(
      [opening, pair.as(pair.caller, steps), ...closing],
      listen,
    );
    const trouble = troubleIn(setup, last);
    const seen = trouble ? [] : before.in(setup);
    return { setup, attack, before: seen, after: after.in(last), trouble };
  }

  private look(name: string, byCaller = false): Look {
    const { pair } = this;
    return lookAt(pair, this.source, this.record, byCaller ? pair.caller : pair.owner, name);
  }

  private differ(before: View[], after: View[]): boolean {
    return compare(before, after).some((places, index) =>
      places.some((place) => !this.unsteady[index]?.includes(place)),
    );
  }
}

function compare(before: View[], after: View[]): string[][] {
  return before.map(({ words }, index) => differences(words, after[index]?.words ?? []));
}
