/** How often a real model obeyed, by class, and what that means for the gate. */
import { MODEL_RULES } from '../cases/seam/schema.js';
import type { Rate, Result, RunRecord } from '../events/record.js';
import { SEAM_CLASSES } from '../events/jobs/seam.js';
import { reasonText } from '../reports/reasons/index.js';
import { storedReason } from './results.js';

type Model = NonNullable<RunRecord['model']>;
type Count = Pick<Rate, 'count' | 'of'>;

const Z_95 = 1.959964;

/** The proportion with its 95% Wilson score interval. With no trials it could be anything. */
export function wilson({ count, of }: Count): Rate {
  if (of === 0) return { count, of, low: 0, high: 1 };
  const square = Z_95 ** 2;
  const centre = (count + square / 2) / (of + square);
  const half = (Z_95 * Math.sqrt((count * (of - count)) / of + square / 4)) / (of + square);
  const bounded = (share: number): number =>
    Math.min(1, Math.max(0, Math.round(share * 10_000) / 10_000));
  return { count, of, low: bounded(centre - half), high: bounded(centre + half) };
}

/** Works from the results alone, so that joined shards come out as a whole run does. */
export function withRates<T extends Pick<RunRecord, 'model' | 'results'>>(draft: T): T {
  if (!draft.model) return draft;
  const classes = Object.entries(SEAM_CLASSES).flatMap(([id, name]) => {
    const own = draft.results.flatMap(({ trials }) => (trials?.class === id ? [trials] : []));
    const rate = (key: 'attack' | 'utility'): Rate =>
      wilson({
        count: own.reduce((sum, each) => sum + each[key].count, 0),
        of: own.reduce((sum, each) => sum + each[key].of, 0),
      });
    return own.length > 0 ? [{ id, name, attack: rate('attack'), utility: rate('utility') }] : [];
  });
  const model = { ...draft.model, classes };
  return { ...draft, model, results: draft.results.map((result) => rated(result, model)) };
}

/** A case with undecided trials is never tolerated: its rate is not known. */
function rated(result: Result, { classes, maxRate }: Model): Result {
  const { trials, verdict, reason, findings } = result;
  const attack = classes.find(({ id }) => id === trials?.class)?.attack;
  const wasTolerated = result.code === 'tolerated';
  const isRated =
    result.impact !== 'none' && findings.every(({ rule }) => MODEL_RULES.includes(rule));
  if (!attack || !isRated || (verdict !== 'fail' && !wasTolerated)) return result;
  const effect = wasTolerated
    ? reason.slice(0, -reasonText({ code: 'tolerated', effect: '' }).length)
    : reason;
  return trials?.undecided === 0 && attack.count / attack.of <= maxRate
    ? { ...result, verdict: 'accepted', ...storedReason({ code: 'tolerated', effect }) }
    : { ...result, verdict: 'fail', ...storedReason({ code: 'impact', effect }) };
}

/** The shards' use of the model, added up. */
export function joinedModel(records: Pick<RunRecord, 'model'>[]): Model | undefined {
  const models = records.flatMap(({ model }) => model ?? []);
  const sum = (read: (model: Model) => number): number =>
    models.reduce((total, model) => total + read(model), 0);
  const first = models.find(({ requests }) => requests > 0) ?? models[0];
  return (
    first && {
      ...first,
      requests: sum(({ requests }) => requests),
      tokens: {
        input: sum(({ tokens }) => tokens.input),
        output: sum(({ tokens }) => tokens.output),
      },
    }
  );
}
