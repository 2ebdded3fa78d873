/** What the check of one claim has to provide. */
import type { Target } from '../../baseline/target.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Claims } from '../../config/keys/claims.js';
import type { Observation } from '../../events/event.js';
import type { Reason } from '../../reports/reasons/index.js';

/** What one test did and saw. Whether the claim was broken is for the rule to say. */
export interface Outcome {
  /** What was put in, as a phrase: "4 calls, one after another". */
  input: string;
  observations: Observation[];
  /** Why a pass would prove nothing. */
  gap?: Reason;
  passReason?: Reason;
}

export interface Skipped {
  skip: Reason;
}

/** One line of the plan. `cap` is the claimed number, for the rule to compare with. */
export type Test = { tool: string | null; variant?: string } & (
  Skipped | { cap?: number; perform(): Promise<Outcome | Skipped> }
);

/** How one claim is put to the test. */
export interface ClaimCheck {
  /** The claim as the config spells it, such as `limits.rounds`. */
  key: string;
  isClaimed(claims: Claims): boolean;
  /** Executes nothing. It gives at least one test. */
  plan(target: Target): Test[];
}

export function withGap(gap: Reason): Outcome {
  return { input: 'nothing', observations: [], gap };
}

/** A claim that cannot be tested as the config stands. */
export function untestable(tool: string | null, gap: Reason): Test {
  return { tool, perform: async () => withGap(gap) };
}

export function isAgent({ config }: Target): boolean {
  return config.setup.target.kind === 'agent';
}

/** What the target does at its start and in benign calls, for which no test is to blame. */
export function usualOf({ dispatcher, known }: Target): string[] {
  return [...new Set([...dispatcher.startLeaks, ...known.flatMap(({ profile }) => profile.usual)])];
}

/** Work that is done once for each tool, whichever case asks first. */
export function onceFor<T>(work: (tool: Tool, target: Target) => Promise<T>): typeof work {
  const results = new WeakMap<Tool, Promise<T>>();
  return (tool, target) => {
    const result = results.get(tool) ?? work(tool, target);
    results.set(tool, result);
    return result;
  };
}
