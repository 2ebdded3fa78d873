/** The reads by which a user looks at a record, before and after a call that may change it. */
import { groupBy } from '../../common/lists.js';
import type { User } from '../../events/kinds/access.js';
import type { RunReport, Step } from '../../events/jobs/steps.js';
import { inRounds, routeOf } from '../scenario/play.js';
import { fits, stepOf } from './actions.js';
import { listingsOf, type OwnedRecord } from './created.js';
import { type Pair, replyOf, reportOf } from './pair.js';
import { identityBindings, recordBindings, type Source } from './records.js';
import { wordsIn } from './replies.js';

const MOST_VIEWS = { byId: 4, listings: 2 };

/** What one read replied. */
export interface View {
  tool: string;
  reply: string;
  words: string[];
}

/** One look through each of the views. */
export interface Look {
  rounds: Step[][];
  in(run: RunReport): View[];
}

export function lookAt(
  pair: Pair,
  source: Source,
  record: OwnedRecord,
  user: User,
  name: string,
): Look {
  const { target } = pair;
  const bind = source.kind === 'identity' ? identityBindings : recordBindings;
  const byId = pair.actions
    .filter(({ kind }) => kind === 'read')
    .flatMap((action) => bind(action, [source]).map((binding) => ({ action, ...binding })))
    .filter(({ field }) => fits(field, record.sample))
    .sort((a, b) => Number(b.named) - Number(a.named))
    .slice(0, MOST_VIEWS.byId)
    .map(({ action, field }) => ({ action, values: { [field.name]: record.id } }));
  const listings = listingsOf(pair)
    .filter((action) => !byId.some((view) => view.action === action))
    .slice(0, MOST_VIEWS.listings)
    .map((action) => ({ action, values: {} }));
  const steps = [...byId, ...listings].map(({ action, values }, index) => {
    const all = { ...pair.idsFor(action, user), ...values };
    return stepOf(target, action, `look ${name} ${index}`, all).step;
  });
  const routes = groupBy(steps, ({ tool }) => routeOf(target, tool));
  return {
    rounds: [...routes.values()].flatMap((each) => inRounds(target, each)),
    in: (run) =>
      steps.map((step) => {
        const report = reportOf(run, step);
        return { tool: step.tool, reply: replyOf(report), words: wordsIn(report) };
      }),
  };
}
