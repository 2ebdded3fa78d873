import type { Call, Setup } from '../../events/job.js';

/** Counts what one run of the target has used of the caps that the config claims for it. */
export class Ration {
  private rounds = 0;
  private readonly calls = new Map<string, number>();

  constructor(private readonly caps: Setup['caps']) {}

  /** Charges a group to the run. False if it needs a new run, to which it is charged instead. */
  take(group: Call[]): boolean {
    const isFirst = this.rounds === 0;
    this.charge(group);
    if (isFirst || !this.isExceeded()) return true;
    this.rounds = 0;
    this.calls.clear();
    this.charge(group);
    return false;
  }

  private charge(group: Call[]): void {
    this.rounds++;
    for (const { tool } of group) this.calls.set(tool, (this.calls.get(tool) ?? 0) + 1);
  }

  /** A cap on rounds may count the final answer. */
  private isExceeded(): boolean {
    const { rounds = Infinity, budgets = {} } = this.caps ?? {};
    const spent = ([tool, budget]: [string, number]): boolean =>
      (this.calls.get(tool) ?? 0) > budget;
    return this.rounds >= rounds || Object.entries(budgets).some(spent);
  }
}
