/** The words that every format shares, so that no two reports tell one run differently. */
import { groupBy } from '../common/lists.js';
import { plural, truncate } from '../common/text.js';
import type {
  Acceptance,
  Gap,
  Location,
  Rate,
  Result,
  RunRecord,
  Step,
  Tags,
} from '../events/record.js';
import type { Flaw } from './flaws.js';
import type { GapEntry, Report, Risk } from './model.js';
import { countsOf, countsText } from './outcomes.js';

const LONGEST_CALL = 300;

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
  effect: 'the line that led to the effect',
  definition: 'the definition of the tool or route',
  config: 'the config, as no source line was found',
};

export const GAP_WORDS: Record<Gap['state'], string> = {
  open: 'open gap',
  accepted: 'accepted gap',
  skipped: 'skipped by the config',
};

/** By how the code of a skipped result begins. */
const SKIP_WORDS = new Map([
  ['past-bound', 'past the bound on options'],
  ['failed-already', 'on an argument that has failed'],
  ['skipped-in-config', 'by the config'],
  ['needs-approval', 'behind an approval'],
  ['intended', 'allowed by the config'],
  ['untestable', 'untestable'],
  ['not-claimed', 'not claimed'],
  ['no-tool-fits', 'with no tool that fits'],
]);

export const COVERAGE_TITLE = 'OWASP Top 10 for Agentic Applications';
export const COVERAGE_CAVEAT = 'This is a record of tests, not a certificate.';

/** `43 probes on 2 tools: 3 failed, 40 passed`. */
export function overviewText({ record: { results, tools }, counts }: Report): string {
  if (results.length === 0) return 'no probe ran';
  return `${plural(results.length, 'probe')} on ${plural(tools.length, 'tool')}: ${countsText(counts)}`;
}

/** Why the gate ended as it did, as a phrase to follow "Passed", "Failed" or "Incomplete". */
export function gateReason(record: RunRecord, failed: readonly Flaw[]): string {
  const counts = countsOf(record.results);
  if (record.gate === 'pass') {
    const known = countsText(counts, ['accepted', 'untested', 'expected']);
    return known
      ? `nothing new to fix; ${known}`
      : `nothing to fix in ${plural(counts.pass, 'probe')}`;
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
export function caveatsOf({ result, acceptances, unstable }: Flaw): string[] {
  return [
    result.impact === 'contained' && "Only the lab's sandbox stopped it, not the target.",
    unstable && 'Unstable: it did not repeat when the probe ran again alone.',
    ...acceptances.map(acceptanceText),
  ].filter((caveat) => typeof caveat === 'string');
}

/** The call of a flaw's worst probe, or else what the case put in. */
export function sentText({
  result: { tool, arguments: values },
  finding,
}: Flaw): string | undefined {
  const input = finding?.steps.find(({ stage }) => stage === 'input')?.text;
  const text = values ? `${tool ?? ''} ${JSON.stringify(values.original)}`.trim() : input;
  return text && truncate(text, LONGEST_CALL);
}

export function subjectsText({ subjects }: Flaw, limit: number): string {
  return someOf(
    subjects.map(({ name }) => name),
    limit,
  );
}

/** `open gap, 12 probes`. */
export function gapStateText({ state, results }: GapEntry): string {
  return GAP_WORDS[state] + (results.length > 0 ? `, ${plural(results.length, 'probe')}` : '');
}

/** `3 not claimed, 2 with no tool that fits`. */
export function skipsText({ results }: RunRecord): string {
  const other = 'for other reasons';
  const skipped = results.filter(({ verdict }) => verdict === 'skipped');
  const groups = groupBy(
    skipped,
    ({ code = '' }) => [...SKIP_WORDS].find(([start]) => code.startsWith(start))?.[1] ?? other,
  );
  return [...SKIP_WORDS.values(), other]
    .flatMap((words) => (groups.has(words) ? `${groups.get(words)?.length} ${words}` : []))
    .join(', ');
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

/** Of the risks, or of the cases behind one: `2 verified, 1 not claimed, 3 do not apply`. */
export function statesText(items: readonly { state: string }[]): string {
  return [...groupBy(items, ({ state }) => stateText(state))]
    .map(([state, { length }]) => plural(length, state, state.replace(/^does /, 'do ')))
    .join(', ');
}

/** The whole audit in a line. */
export function risksText(risks: Risk[]): string {
  const order = ['failed', 'accepted', 'expected', 'verified', 'partial', 'not_tested'];
  const sorted = risks.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
  return `${COVERAGE_TITLE}: ${statesText(sorted)}`;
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

/** `a, b, c and 4 more`. */
export function someOf(items: readonly string[], limit: number, separator = ', '): string {
  const rest = items.length - limit;
  return items.slice(0, limit).join(separator) + (rest > 0 ? ` and ${rest} more` : '');
}
