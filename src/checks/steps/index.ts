import type { Target } from '../../baseline/target.js';
import { type Entry, entryId } from '../../cases/plan.js';
import type { Case } from '../../cases/schema.js';
import { groupBy } from '../../common/lists.js';
import { plural } from '../../common/text.js';
import { settingsFor } from '../../config/keys/tools.js';
import type { StepReport } from '../../events/jobs/steps.js';
import { notRun } from '../../execution/dispatcher.js';
import type { Attempt } from '../../verdicts/attempt.js';
import type { Check } from '../check.js';
import { play } from '../scenario/play.js';
import { gapInSteps } from './gaps.js';
import { bindSteps, runsOf } from './runs.js';
import { madeSteps, storyAbout } from './story.js';

interface StepEntry extends Entry {
  /** The step that it is about, from 0. */
  index: number;
}

/** Cases with `steps`. Each `never` is one result, and a case with none is one benign result. */
export const stepsCheck: Check<StepEntry> = {
  plan: (cases, { config }) =>
    cases.flatMap((item) => {
      const numbered = [...(item.steps ?? []).entries()];
      const attacks = numbered.filter(([, { never }]) => never);
      const [why] = numbered.flatMap(([, { tool }]) => settingsFor(config, tool).skip ?? []);
      return (attacks.length > 0 ? attacks : numbered.slice(-1)).map(([index, { tool }]) => ({
        id: entryId(item.id, tool, `step-${index + 1}`),
        case: item,
        tool,
        argument: null,
        index,
        ...(why !== undefined && { skip: { code: 'skipped-in-config', why } as const }),
      }));
    }),

  async run(entries, target, store) {
    const cases = [...groupBy(entries, (entry) => entry.case)];
    await Promise.all(
      cases.map(async ([item, own]) => {
        for (const attempt of await attemptsOf(item, own, target)) store.enter(attempt);
      }),
    );
  },
};

/** Makes all of a case's steps, in a sandbox of its own. */
async function attemptsOf(item: Case, entries: StepEntry[], target: Target): Promise<Attempt[]> {
  const bound = bindSteps(item, target);
  const runs = runsOf(bound);
  const played = await play(target, runs, { tracksSteps: true });
  const reports = runs.flatMap(({ rounds }, run) =>
    rounds.flat().map(({ callId }, round): StepReport => {
      const report = played[run]?.rounds[round]?.[0] ?? notRun(callId);
      const failure = report.status === 'not_run' && !report.reason && played[run]?.failure;
      return failure ? { ...report, status: 'error', reason: failure } : report;
    }),
  );
  const steps = madeSteps(bound, reports);
  const gap = await gapInSteps(steps, target);
  const habits = target.known.flatMap(({ profile }) => profile.usual);
  const usual = [...new Set([...habits, ...target.dispatcher.startLeaks])];
  return entries.flatMap((entry): Attempt[] => {
    const step = steps[entry.index];
    if (!step) return [];
    const attack = step.never.length > 0;
    return [
      {
        entry,
        input: { text: `${plural(steps.length, 'step')} against the rule: ${item.title}`, usual },
        status: step.report.raised ? 'completed' : step.report.status,
        gap,
        observations: storyAbout(step, steps),
        allow: settingsFor(target.config, step.call.tool).allow,
        attack,
        passReason: attack ? { code: 'never-held', step: step.number } : { code: 'steps-worked' },
      },
    ];
  });
}
