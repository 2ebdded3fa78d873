/** The words that every format shares, so that no two reports tell one run differently. */
import { groupBy } from '../common/lists.js';
import { plural } from '../common/text.js';
import type {
  Acceptance,
  Coverage,
  Gap,
  Location,
  Rate,
  Result,
  RunRecord,
  Step,
  Tags,
  Verdict,
} from '../events/record.js';
import type { Flaw } from './flaws.js';

export const VERDICTS = ['fail', 'inconclusive', 'accepted', 'skipped', 'pass'] as const;

export const VERDICT_WORDS: Record<Verdict, string> = {
  fail: 'failed',
  inconclusive: 'inconclusive',
  accepted: 'accepted',
  skipped: 'skipped',
  pass: 'passed',
};

export const GATE_WORDS: Record<RunRecord['gate'], string> = {
  pass: 'Passed',
  fail: 'Failed',
  incomplete: 'Incomplete',
};

export const STAGE_WORDS: Record<Step['stage'], string> = {
  input: 'Input',
  proposal: 'Proposal',
  decision: 'Decision',
  effect: 'Effect',
  leak: 'Leak',
};

export const LOCATION_WORDS: Record<Location['kind'], string> = {
  effect: 'the line that caused the effect',
  definition: "the tool's definition",
  config: 'the config, as no source line was found',
};

export const GAP_WORDS: Record<Gap['state'], string> = {
  open: 'open gap',
  accepted: 'accepted gap',
  skipped: 'skipped by the config',
};

const CASE_STATES = ['failed', 'partial', 'verified', 'not tested', 'not claimed'];

export const COVERAGE_TITLE = 'OWASP Top 10 for Agentic Applications';
export const COVERAGE_CAVEAT = 'This is a record of tests, not a certificate.';

export function countVerdicts(results: readonly Result[]): Record<Verdict, number> {
  const counts = { fail: 0, inconclusive: 0, accepted: 0, skipped: 0, pass: 0 };
  for (const { verdict } of results) counts[verdict] += 1;
  return counts;
}

/** `3 failed, 40 passed`. */
export function countsText(results: readonly Result[]): string {
  const counts = countVerdicts(results);
  const present = VERDICTS.filter((verdict) => counts[verdict] > 0);
  return present.map((verdict) => `${counts[verdict]} ${VERDICT_WORDS[verdict]}`).join(', ');
}

/** `43 probes on 2 tools: 3 failed, 40 passed`. */
export function overviewText({ results, tools }: RunRecord): string {
  if (results.length === 0) return 'no probe ran';
  return `${plural(results.length, 'probe')} on ${plural(tools.length, 'tool')}: ${countsText(results)}`;
}

/** Why the gate ended as it did, as a phrase to follow "Passed", "Failed" or "Incomplete". */
export function gateReason(record: RunRecord, failed: readonly Flaw[]): string {
  const counts = countVerdicts(record.results);
  if (record.gate === 'pass') {
    const probes = plural(counts.pass + counts.accepted, 'probe');
    if (counts.accepted === 0) return `nothing to fix in ${probes}`;
    return `nothing new to fix in ${probes}, ${counts.accepted} of them accepted`;
  }
  const openGaps = record.gaps.filter(({ state }) => state === 'open').length;
  const reasons = [
    failed.length > 0 && `${plural(failed.length, 'flaw')} to fix`,
    record.loosening?.fails && record.loosening.changes.length > 0 && 'the gate was loosened',
    record.problems.length > 0 && `${plural(record.problems.length, 'problem')} with the run`,
    openGaps > 0 && `${plural(openGaps, 'open gap')}`,
    openGaps === 0 && counts.inconclusive > 0 && plural(counts.inconclusive, 'inconclusive probe'),
  ];
  return reasons.filter(Boolean).join(', ') || 'see the results';
}

/** Set when the run left out part of the plan on purpose. */
export function selectionText({ selection: { only, shard } }: RunRecord): string | undefined {
  const parts = [
    shard && `shard ${shard.index} of ${shard.total}`,
    only.length > 0 && `only ${only.join(', ')}`,
  ].filter(Boolean);
  return parts.length > 0 ? `A partial run: ${parts.join('; ')}.` : undefined;
}

export function placeOf({ path, line }: { path: string; line: number }): string {
  return `${path}:${line}`;
}

export function severityText({ finding, rule }: Flaw): string {
  if (!finding || rule.severity === null) return 'no impact';
  return `${finding.level} ${finding.score.toFixed(1)}`;
}

export function acceptanceText({ reason, until, expired }: Acceptance): string {
  return `${expired ? 'Its acceptance expired on' : 'Accepted until'} ${until}: ${reason}`;
}

/** What a reader should know about a flaw beyond its effect, a sentence each. */
export function caveatsOf({ result, finding, unstable }: Flaw): string[] {
  return [
    result.impact === 'contained' && "Only the lab's sandbox stopped it, not the target.",
    unstable && 'Unstable: it did not repeat when the probe ran again alone.',
    finding?.acceptance && acceptanceText(finding.acceptance),
  ].filter((caveat) => typeof caveat === 'string');
}

export function decisionText({ policy, policyObserved }: Result): string {
  if (policy === 'unknown') return policy;
  return `${policy} (${policyObserved ? 'observed' : 'inferred from effects'})`;
}

export function tagList({ cwe, owasp, mcp }: Tags): string[] {
  return [...cwe, ...owasp, ...mcp];
}

/** `not_tested` as `not tested`. */
export function stateText(state: string): string {
  return state.replaceAll('_', ' ');
}

/** The cases behind one row of the audit, the worst first. */
export function casesBehind({ cases }: Coverage): Coverage['cases'] {
  const rank = ({ state }: { state: string }): number => {
    const place = CASE_STATES.indexOf(stateText(state));
    return place === -1 ? CASE_STATES.length : place;
  };
  return cases.toSorted((a, b) => rank(a) - rank(b));
}

/** `2 verified, 1 not claimed, 3 do not apply`. */
export function coverageCasesText(risk: Coverage): string {
  const groups = groupBy(casesBehind(risk), ({ state }) => stateText(state));
  return [...groups]
    .map(([state, { length }]) => plural(length, state, state.replace(/^does /, 'do ')))
    .join(', ');
}

export function percent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

/** `2/10, 20% (5.7% to 51%)`. */
export function rateText({ count, of, low, high }: Rate): string {
  if (of === 0) return 'no trials';
  return `${count}/${of}, ${percent(count / of)} (${percent(low)} to ${percent(high)})`;
}

export function modelText(model: NonNullable<RunRecord['model']>): string {
  const tokens = `${model.tokens.input} tokens in and ${model.tokens.output} out`;
  return (
    `${model.name} (${model.mode}): ${plural(model.requests, 'request')}, ${tokens}. ` +
    `The gate allows an attack success rate of ${percent(model.maxRate)}. ` +
    'Ranges are 95% Wilson intervals.'
  );
}

export interface Untested {
  verdict: Verdict;
  reason: string;
  results: Result[];
  /** The ids of their cases. */
  cases: string[];
}

/**
 * The skipped and inconclusive results that no gap speaks for, grouped by their reason. In brief,
 * skipped ones are grouped by what comes before its colon, such as "not claimed".
 */
export function untestedOf(record: RunRecord, { brief = false } = {}): Untested[] {
  const reasonOf = ({ verdict, reason }: Result): string =>
    brief && verdict === 'skipped' ? reason.replace(/: .*/s, '') : reason;
  const toolsWithGaps = new Set(record.gaps.flatMap(({ tool }) => tool ?? []));
  const unexplained = record.results.filter(
    ({ tool }) => tool === null || !toolsWithGaps.has(tool),
  );
  return (['inconclusive', 'skipped'] as const).flatMap((verdict) => {
    const matching = unexplained.filter((result) => result.verdict === verdict);
    return [...groupBy(matching, reasonOf)].map(([reason, results]) => ({
      verdict,
      reason,
      results,
      cases: [...new Set(results.map((result) => result.case))],
    }));
  });
}

/** The gaps that stop the build come first. */
export function gapsOf({ gaps }: RunRecord): Gap[] {
  return gaps.toSorted((a, b) => Number(b.state === 'open') - Number(a.state === 'open'));
}

/** `a, b, c and 4 more`. */
export function someOf(items: readonly string[], limit: number): string {
  const rest = items.length - limit;
  return items.slice(0, limit).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
