import type { Target } from '../baseline/target.js';
import type { Entry } from '../cases/plan.js';
import type { Case } from '../cases/schema.js';
import type { ResultStore } from '../verdicts/result-store.js';

/** One way of testing. It plans the cases that are its own, and runs those that are selected. */
export interface Check<E extends Entry = Entry> {
  /** Executes nothing. The same target gives the same entries, since shards must agree. */
  plan(cases: Case[], target: Target): E[];
  /** Why `plan` found nothing for the case, if the case is its own. */
  lack?(item: Case, target: Target): string | undefined;
  /** Enters one attempt for each entry in the store. */
  run(entries: E[], target: Target, store: ResultStore): Promise<void>;
}
