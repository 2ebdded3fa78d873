/** A draft that starts, with what benign calls showed under it. A change is tried on the tools that it concerns. */
import { isDeepStrictEqual } from 'node:util';
import type { KnownTool, Target } from '../../../baseline/target.js';
import { firstOfEach } from '../../../common/lists.js';
import type { Draft } from '../draft.js';
import type { Trials } from '../trials.js';
import { variablesNamed } from '../variables.js';
import { nameOf, seenIn, totalProgress } from './progress.js';
import { endsOtherwise, isWorthReplaying } from './replay.js';

export type Change = [what: string, change: (draft: Draft) => Draft];

const TOOLS_WORTH_A_START = 8;

export class Refinement {
  constructor(
    readonly trials: Trials,
    public draft: Draft,
    public target: Target,
  ) {}

  unproven(): KnownTool[] {
    return this.target.known.filter(
      ({ profile }) => !profile.works || profile.points.some(({ reached }) => !reached),
    );
  }

  /** Keeps the change if these tools get further with it. */
  async adopt(tools: KnownTool[], [what, change]: Change): Promise<boolean> {
    const draft = change(this.draft);
    if (!(await this.mayHelp(tools, what, draft))) return false;
    const tried = await this.attempt(tools, what, draft);
    const again = seenIn(tried, tools);
    if (!tried || totalProgress(again) <= totalProgress(tools)) return false;
    this.take(draft, tried, again);
    return true;
  }

  /** Where many tools refuse alike, one of them tells whether the draft is worth a try on all. */
  async mayHelp(tools: KnownTool[], what: string, draft: Draft): Promise<boolean> {
    if (await this.changesNothing(tools, draft)) return false;
    const sample = firstOfEach(tools, obstacleOf);
    if (tools.length - sample.length < TOOLS_WORTH_A_START) return true;
    const again = seenIn(await this.attempt(sample, what, draft), sample);
    return totalProgress(again) > totalProgress(sample);
  }

  /** Undefined when there is nothing to try, or the target does not start under the draft. */
  async attempt(tools: KnownTool[], what: string, draft: Draft): Promise<Target | undefined> {
    if (tools.length === 0 || isDeepStrictEqual(draft, this.draft)) return undefined;
    return this.trials.baseline(draft, `Trying it with ${what}`, tools.map(nameOf));
  }

  /** Gives these tools a whole baseline under the draft as it is now. */
  async repeat(tools: KnownTool[], stage: string): Promise<void> {
    if (tools.length === 0) return;
    const tried = await this.trials.baseline(this.draft, stage, tools.map(nameOf), false);
    if (tried) this.take(this.draft, tried, seenIn(tried, tools));
  }

  /** Goes on with this draft. `again` are the tools that have had a baseline under it. */
  take(draft: Draft, { discovery }: Target, again: KnownTool[]): void {
    const known = this.target.known.map(
      (each) => again.find((other) => nameOf(other) === nameOf(each)) ?? each,
    );
    this.draft = draft;
    this.target = { ...this.target, config: this.trials.config(draft), discovery, known };
  }

  private async changesNothing(tools: KnownTool[], draft: Draft): Promise<boolean> {
    if (isDeepStrictEqual(draft, this.draft)) return true;
    // The calls that were made hold the old workspace's path.
    if (draft.workspace.path !== this.draft.workspace.path || !isWorthReplaying(tools))
      return false;
    const target = { ...this.target, config: this.trials.config(draft) };
    return !(await this.trials.withDispatcher(target, (each) => endsOtherwise(tools, each)));
  }
}

/** Equal for tools that ask for the same variables, or refuse in the same words. */
function obstacleOf(known: KnownTool): string {
  const best = known.baseline.best();
  if (!best?.refused) return nameOf(known);
  return variablesNamed(best.outline).join() || best.outline;
}
