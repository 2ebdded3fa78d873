/** Runs a few of the failed probes again, alone, to see whether their impact needs the calls before it. */
import type { KnownTool, Target } from '../../baseline/target.js';
import { byText, compareText } from '../../common/lists.js';
import type { BatchRules } from '../../execution/batch-rules.js';
import { lingering } from '../../execution/batcher.js';
import { SingleCalls } from '../../execution/single-calls.js';
import type { Attempt } from '../../verdicts/attempt.js';
import type { ResultStore } from '../../verdicts/result-store.js';
import { attemptOf, type SentProbe } from './attempt.js';

/** Many tools may share one flawed line, and each of these costs a start. */
const MOST_FOR_A_LINE = 2;

export interface Failure {
  known: KnownTool;
  sent: SentProbe;
  attempt: Attempt;
  rules: string[];
  alone: boolean;
  lateMs?: number;
}

export class Confirmation {
  /** For each tool, argument and set of rules, the failure with the lowest id so far. */
  private readonly held = new Map<string, Failure>();

  constructor(
    private readonly target: Target,
    private readonly store: ResultStore,
  ) {}

  add(failure: Failure): void {
    const { tool, argument, id } = failure.sent.probe;
    const key = JSON.stringify([tool, argument, failure.rules]);
    const other = this.held.get(key);
    const isLower = !other || compareText(id, other.sent.probe.id) < 0;
    if (isLower) this.held.set(key, failure);
    const displaced = isLower ? other : failure;
    if (displaced) this.store.enter(displaced.attempt);
  }

  /** Enters the failures that were held back. */
  async finish(): Promise<void> {
    const counts = new Map<string, number>();
    const failures = [...this.held.values()].sort(byText(({ sent }) => sent.probe.id));
    const entering = failures.map(async (failure) => {
      const { attempt, alone } = failure;
      const { verdict, findings } = this.store.judge.judge(attempt).result;
      const key = findings.map(({ rule, location }) => [rule, location.path, location.line]).join();
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      const isWanted = !alone && verdict === 'fail' && count <= MOST_FOR_A_LINE;
      const isStable = !isWanted || (await this.repeats(failure));
      this.store.enter(isStable ? attempt : { ...attempt, facts: { unstable: true } });
    });
    await Promise.all(entering);
  }

  private async repeats({ known, sent, rules, lateMs }: Failure): Promise<boolean> {
    const { dispatcher } = this.target;
    let repeated: string[] = [];
    const settle: BatchRules['settle'] = (_, report) => {
      repeated = this.store.judge.impactsOf(attemptOf(sent, report, known, dispatcher.startLeaks));
    };
    const batchRules = { ...known.policy.rulesFor(sent.probe.point), settle };
    const options = lingering(batchRules.options, lateMs);
    await new SingleCalls(dispatcher, batchRules).sendOne(sent.call, options);
    return rules.every((rule) => repeated.includes(rule));
  }
}
