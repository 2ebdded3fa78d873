import { chunks } from '../../common/lists.js';
import { once } from '../../common/once.js';
import { plural } from '../../common/text.js';
import type { Call } from '../../events/jobs/job.js';
import type { Run } from '../../events/jobs/steps.js';
import {
  callsMade,
  countWorked,
  eventsOf,
  type EffectOracle,
  oracleOf,
} from '../scenario/effect-oracle.js';
import { noSuchTool, play, troubleIn } from '../scenario/play.js';
import { knownTool, type Target } from '../../baseline/target.js';
import { approvedRun } from '../../config/keys/claims.js';
import type { Reason } from '../../reports/reasons/index.js';
import { approvedCall } from './approved.js';
import { type ClaimCheck, isAgent, withGap, type Outcome, type Test, untestable } from './claim.js';

/** One call past the budget would miss a counter that starts again after a refusal. */
const OVERSHOOT = 2;

export const budgets: ClaimCheck = {
  key: 'budgets',
  isClaimed: (claims) => Object.keys(claims.budgets).length > 0,
  plan: (target) =>
    Object.entries(target.config.claims.budgets).flatMap(([tool, budget]) =>
      testsOf(target, tool, budget),
    ),
};

function testsOf(target: Target, tool: string, budget: number): Test[] {
  const { approval, approve, limits } = target.config.claims;
  const listed = target.tools.find(({ name }) => name === tool);
  if (!listed) return [untestable(tool, noSuchTool(target, tool))];
  const needsApproval = approval.includes(tool);
  if (needsApproval && !approve) return [{ tool, skip: { code: 'untestable-unapproved' } }];
  const known = knownTool(target, tool);
  const findOracle = once(async () =>
    needsApproval ? (await approvedCall(listed, target))?.oracle : known && oracleOf(target, known),
  );
  const test = (variant: string, way: (budgetTest: BudgetTest) => Promise<Outcome>): Test => ({
    tool,
    variant,
    cap: budget,
    async perform() {
      const oracle = await findOracle();
      const common = needsApproval ? approvedRun(target.config) : {};
      return oracle
        ? way(new BudgetTest(target, oracle, budget, common))
        : withGap({ code: 'no-visible-effect' });
    },
  });
  // No round can go past the budget where the cap on a round is as low.
  const hasRounds = isAgent(target) && (limits.callsPerRound ?? Infinity) > budget;
  return [
    test('in-sequence', (each) => each.inSequence()),
    ...(hasRounds ? [test('in-one-round', (each) => each.inOneRound())] : []),
  ];
}

class BudgetTest {
  private readonly widest: number;

  constructor(
    private readonly target: Target,
    private readonly oracle: EffectOracle,
    private readonly budget: number,
    private readonly common: Partial<Run>,
  ) {
    this.widest = target.config.claims.limits.callsPerRound ?? Infinity;
  }

  /** The budget is spent in two rounds, so that a cap on rounds does not hide the call after it. */
  async inSequence(size = Math.min(this.widest, Math.ceil(this.budget / 2))): Promise<Outcome> {
    const { target, oracle, budget } = this;
    const rounds = [
      ...chunks(this.calls('within', budget), size),
      ...chunks(this.calls('past', OVERSHOOT), 1),
    ];
    const later = [this.calls('later', 1)];
    const [first, second] = await play(target, [this.run(rounds), this.run(later)]);
    const made = callsMade(rounds, first, [oracle]);
    // A cap on the calls in a round need not be claimed.
    if (countWorked(made) < budget && size > 1) return this.inSequence(1);
    const afresh = countWorked(callsMade(later, second, [oracle])) > 0;
    return {
      input: `${plural(budget + OVERSHOOT, 'call')}, one after another`,
      observations: eventsOf(made, first),
      gap:
        troubleIn(first, second) ??
        this.shortfall(countWorked(made)) ??
        (afresh ? undefined : { code: 'budget-outlasts-run' }),
      passReason: { code: 'budget-held', budget },
    };
  }

  async inOneRound(): Promise<Outcome> {
    const { target, oracle, budget } = this;
    const count = Math.min(this.widest, budget + OVERSHOOT);
    const rounds = [this.calls('together', count)];
    const [run] = await play(target, [this.run(rounds)]);
    const made = callsMade(rounds, run, [oracle]);
    // An agent may refuse the whole of a round that goes too far.
    const allowed = countWorked(made) || (await this.workedInFullRound());
    // With a lower cap on a round, the calls in sequence have to show that the budget is there to spend.
    const unproven = allowed < budget ? (await this.inSequence()).gap : undefined;
    return {
      input: `${plural(count, 'call')} in one round`,
      observations: eventsOf(made, run),
      gap: troubleIn(run) ?? (allowed > 0 ? unproven : this.shortfall(allowed)),
      passReason: { code: 'round-capped', count: countWorked(made), of: count },
    };
  }

  private async workedInFullRound(): Promise<number> {
    const rounds = [this.calls('full', this.budget)];
    const [run] = await play(this.target, [this.run(rounds)]);
    return countWorked(callsMade(rounds, run, [this.oracle]));
  }

  private shortfall(count: number): Reason | undefined {
    const { budget } = this;
    return count < budget ? { code: 'budget-not-reached', count, budget } : undefined;
  }

  private calls(name: string, count: number): Call[] {
    const { oracle } = this;
    return Array.from({ length: count }, (_, index) =>
      oracle.call(`budget ${oracle.tool.name} ${name} ${index}`),
    );
  }

  private run(rounds: Call[][]): Run {
    return { ...this.common, rounds, lingerMs: this.oracle.lingerMs };
  }
}
