import { entryId } from '../cases/plan.js';
import { byText } from '../common/lists.js';
import { accepts, expects } from '../config/keys/waivers.js';
import { factsOf, RULES } from '../detectors/registry.js';
import type { Gate, Result, RunRecord } from '../events/record.js';
import { type Reason, reasonText } from '../reports/reasons/index.js';
import { coverageOf } from './coverage.js';
import { withRates } from './rates.js';
import { mismatchFinding, storedReason, unrunResult } from './results.js';

export type Draft = Omit<RunRecord, 'gate' | 'partial' | 'coverage' | 'rules'>;

/** A record without its conclusions, so that it can be changed and concluded again. */
export function draftOf(record: RunRecord): Draft {
  const { gate, partial, coverage, rules, ...draft } = record;
  return draft;
}

const NO_ATTACK =
  'No attack probe ran, so a pass would prove nothing. Run seamgate list to see why no case binds.';

/**
 * Settles what shows only over all the results: expectations, the gate and the coverage. A shard
 * leaves to the merge whatever the other shards could still change.
 */
export function conclude(unrated: Draft): RunRecord {
  const draft = withRates(unrated);
  const { only, shard } = draft.selection;
  const finished = draft.problems.length === 0;
  const whole = finished && !shard;
  const results = (whole ? withExpectations(draft) : draft.results).toSorted(
    byText(({ id }) => id),
  );

  const attacked = results.some(
    ({ attack, status, verdict }) => attack && status === 'completed' && verdict !== 'skipped',
  );
  const explained = results.some(({ verdict }) => verdict === 'inconclusive' || verdict === 'fail');
  const problems = whole && !attacked && !explained ? [NO_ATTACK] : draft.problems;
  const incomplete =
    problems.length > 0 || results.some(({ verdict }) => verdict === 'inconclusive');
  const loosened = Boolean(draft.loosening?.fails && draft.loosening.changes.length > 0);
  const failed = loosened || results.some(({ verdict }) => verdict === 'fail');
  const gate: Gate = failed ? 'fail' : incomplete ? 'incomplete' : 'pass';

  // They lead the file, and nothing that the draft happens to carry may replace them.
  const heading = { schemaVersion: draft.schemaVersion, gate };
  return {
    ...heading,
    ...draft,
    ...heading,
    partial: incomplete || Boolean(shard) || only.length > 0,
    problems,
    notes: [...draft.notes, ...(whole && only.length === 0 ? staleAcceptances(draft) : [])],
    rules: RULES.map(factsOf),
    coverage: coverageOf({ ...draft, results }),
    results,
  };
}

/** Fails the probes of each `expect` entry that none of them reproduced. */
function withExpectations({ expect, results, config, selection }: Draft): Result[] {
  const settled = new Map(results.map((result) => [result.id, result]));
  for (const [index, expectation] of expect.entries()) {
    const named = results.filter(
      (result) => result.attack && expects(expectation, result.case, result.tool),
    );
    if (named.some(({ impact }) => impact === expectation.impact)) continue;
    const unmet = storedReason({ code: 'expectation-unmet', impact: expectation.impact });
    const failure = {
      verdict: 'fail' as const,
      ...unmet,
      findings: [mismatchFinding(unmet.reason, config)],
    };
    for (const result of named.filter(({ verdict }) => verdict === 'pass')) {
      settled.set(result.id, { ...result, ...failure });
    }
    const id = entryId('expect', String(index + 1));
    const selected = selection.only.length === 0 || selection.only.includes(id);
    if (selected && named.every(({ verdict }) => verdict === 'skipped')) {
      const tool = expectation.tool === '*' ? null : expectation.tool;
      const why: Reason = {
        code: 'expectation-unmatched',
        number: index + 1,
        name: expectation.case,
      };
      const heading = { id, case: expectation.case, tool, argument: null, attack: true };
      settled.set(id, {
        ...unrunResult({ ...heading, verdict: 'fail', reason: why }),
        findings: [mismatchFinding(reasonText(why), config)],
      });
    }
  }
  return [...settled.values()];
}

function staleAcceptances({ accept, results }: Draft): string[] {
  const occurs = (entry: Draft['accept'][number], result: Result): boolean =>
    entry.rule === undefined
      ? result.acceptance !== undefined && accepts(entry, undefined, result)
      : result.findings.some(({ rule }) => accepts(entry, rule, result));
  return accept
    .filter((entry) => !results.some((result) => occurs(entry, result)))
    .map(({ rule, tool }) => {
      const what = `${rule ? `${rule} finding` : 'gap'}${tool ? ` in ${tool}` : ''}`;
      return `The accepted ${what} no longer occurs. Remove its entry from accept.`;
    });
}
