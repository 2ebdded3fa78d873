import { compareText } from '../common/lists.js';
import { digest } from '../common/markers.js';
import { shellWord } from '../common/text.js';
import type { Finding, Location, Result, RuleFacts, RunRecord } from '../events/record.js';

/** `failed` stops the build, `accepted` is waived until a date, `expected` was asked for. */
export type FlawState = 'failed' | 'accepted' | 'expected';

/** One thing to mend: all the probes that broke one rule through one argument of one tool. */
export interface Flaw {
  /** A digest of the rule, tool and argument, so the same in every run. */
  id: string;
  state: FlawState;
  rule: RuleFacts;
  tool: string | null;
  argument: string | null;
  /** A sentence, without its full stop, that says what happened. */
  title: string;
  effect: string;
  /** The most exact place that any of the probes found. */
  location: Location;
  /** The probe with the highest score. */
  result: Result;
  /** That probe's finding. A failure with no impact may have none. */
  finding: Finding | undefined;
  probes: Result[];
  /** The impact did not repeat when one of the probes ran again alone. */
  unstable: boolean;
  /** A shell command, to be run at the root of the repository. */
  reproduce: string;
}

interface Sighting {
  state: FlawState;
  rule: string;
  result: Result;
  finding: Finding | undefined;
}

const MISMATCH = 'VERDICT_MISMATCH';
const VAGUENESS: Record<Location['kind'], number> = { effect: 0, definition: 1, config: 2 };

/** The record's flaws in one state, most severe first. */
export function flawsOf(record: RunRecord, state: FlawState = 'failed'): Flaw[] {
  const groups = new Map<string, [Sighting, ...Sighting[]]>();
  for (const sighting of record.results.flatMap(sightingsIn)) {
    if (sighting.state !== state) continue;
    const key = JSON.stringify([sighting.rule, sighting.result.tool, sighting.result.argument]);
    const group = groups.get(key);
    if (group) group.push(sighting);
    else groups.set(key, [sighting]);
  }
  return [...groups]
    .map(([key, sightings]) => flawFrom(record, key, sightings))
    .sort(
      (a, b) => scoreOf(b) - scoreOf(a) || compareText(a.title, b.title) || compareText(a.id, b.id),
    );
}

/** Plain `seamgate`: `npx` would fetch whatever holds that name where it is not installed. */
export function reproduceCommand(
  record: RunRecord,
  resultId: string,
  config = record.config.path,
): string {
  const path = config.startsWith('-') ? `./${config}` : config;
  const words = ['seamgate', 'run', '--config', path, '--only', resultId];
  return [...words, ...record.selection.flags].map(shellWord).join(' ');
}

function sightingsIn(result: Result): Sighting[] {
  if (result.verdict === 'skipped' || result.verdict === 'inconclusive') return [];
  const sightings = result.findings.map((finding): Sighting => ({
    state: stateOf(result, finding),
    rule: finding.rule,
    result,
    finding,
  }));
  // Every failed result must appear in some failed flaw, or a red build would have no cause.
  if (result.verdict === 'fail' && !sightings.some(({ state }) => state === 'failed')) {
    sightings.push({ state: 'failed', rule: MISMATCH, result, finding: undefined });
  }
  return sightings;
}

function stateOf(result: Result, finding: Finding): FlawState {
  if (result.verdict === 'pass') return 'expected';
  const waived = finding.acceptance !== undefined && !finding.acceptance.expired;
  return waived || result.verdict === 'accepted' ? 'accepted' : 'failed';
}

function flawFrom(record: RunRecord, key: string, sightings: [Sighting, ...Sighting[]]): Flaw {
  const probes = [...new Set(sightings.map(({ result }) => result))];
  const [{ state, rule, result, finding }] = sightings.sort(bestFirst);
  const [bestPlaced] = sightings.toSorted((a, b) => vaguenessOf(a) - vaguenessOf(b));
  const effect = finding?.effect ?? result.reason;
  return {
    id: digest(key).slice(0, 16),
    state,
    rule: record.rules.find(({ id }) => id === rule) ?? undescribedRule(rule),
    tool: result.tool,
    argument: result.argument,
    title: titleOf(rule, result, effect),
    effect,
    location: bestPlaced?.finding?.location ?? record.config,
    result,
    finding,
    probes,
    unstable: probes.some((probe) => probe.unstable),
    reproduce: reproduceCommand(record, result.id),
  };
}

function bestFirst(a: Sighting, b: Sighting): number {
  return (
    scoreOf(b) - scoreOf(a) ||
    vaguenessOf(a) - vaguenessOf(b) ||
    Number(a.result.unstable ?? false) - Number(b.result.unstable ?? false) ||
    compareText(a.result.id, b.result.id)
  );
}

function titleOf(rule: string, { tool, argument, case: caseId }: Result, effect: string): string {
  if (rule === MISMATCH) return `${caseId} failed${tool === null ? '' : ` on ${tool}`}: ${effect}`;
  if (tool === null) return `The target ${effect}`;
  return argument === null ? `${tool} ${effect}` : `${tool}(${argument}) ${effect}`;
}

function vaguenessOf({ finding }: Sighting): number {
  return VAGUENESS[finding?.location.kind ?? 'config'];
}

function scoreOf({ finding }: { finding: Finding | undefined }): number {
  return finding?.score ?? 0;
}

/** A flaw is still reported when the record has no facts about its rule. */
function undescribedRule(id: string): RuleFacts {
  return {
    id,
    title: id,
    description: 'The outcome of a case was not the one that it expects.',
    severity: null,
    tags: { cwe: [], owasp: [], mcp: [] },
    fix: { text: 'Reproduce the result and read its reason.', language: '', before: '', after: '' },
  };
}
