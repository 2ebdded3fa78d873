import type { Setup, ToolCall } from '../../events/jobs/job.js';

/** Counts what one run of the target has used of the caps that the config claims for it. */
export class CapCounter {
  private rounds = 0;
  private readonly calls = new Map<string, number>();

  constructor(private readonly caps: Setup['caps']) {}

  /** Counts the calls for the run. False if they need a new run, for which they count instead. */
  take(calls: ToolCall[], rounds: number): boolean {
    const isFirst = this.rounds === 0;
    this.count(calls, rounds);
    if (isFirst || !this.isExceeded()) return true;
    this.rounds = 0;
    this.calls.clear();
    this.count(calls, rounds);
    return false;
  }

  private count(calls: ToolCall[], rounds: number): void {
    this.rounds += rounds;
    for (const { tool } of calls) this.calls.set(tool, (this.calls.get(tool) ?? 0) + 1);
  }

  /** A cap on rounds may count the final answer. */
  private isExceeded(): boolean {
    const { rounds = Infinity, budgets = {} } = this.caps ?? {};
    const spent = ([tool, budget]: [string, number]): boolean =>
      (this.calls.get(tool) ?? 0) > budget;
    return this.rounds >= rounds || Object.entries(budgets).some(spent);
  }
}
