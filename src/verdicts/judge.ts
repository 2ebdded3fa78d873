import { type Case, familyOf } from '../cases/schema.js';
import { cached } from '../common/once.js';
import { truncate } from '../common/text.js';
import type { Config } from '../config/types.js';
import { acceptanceOf, expects } from '../config/keys/waivers.js';
import { chainOf, stacksOf } from '../detectors/correlate.js';
import { detect, type RuleDetection } from '../detectors/detect.js';
import { carriersIn } from '../detectors/leaks.js';
import { scoreOf } from '../detectors/score.js';
import { assemble } from '../events/assemble.js';
import type { LabEvent } from '../events/event.js';
import { traceProblems } from '../events/integrity.js';
import { type Finding, levelOf, type Result } from '../events/record.js';
import { Trace } from '../events/trace.js';
import type { Locator, Place } from '../locate/locator.js';
import { reasonText } from '../reports/reasons/index.js';
import { type Attempt, type Conduct, conductOf, observationsOf } from './attempt.js';
import { mismatchFinding, storedReason } from './results.js';
import { type Situation, verdictOf } from './verdict.js';

const LONGEST_REPLY = 160;

export interface Judgement {
  result: Result;
  events: LabEvent[];
}

/** Turns an attempt into a trace, has the detectors read it, and compares that with what is expected. */
export class Judge {
  private readonly today = new Date().toISOString().slice(0, 10);

  constructor(
    private readonly runId: string,
    private readonly config: Config,
    private readonly locator: Locator,
  ) {}

  /** The rules that see an impact in the attempt. */
  readonly impactsOf = cached((attempt: Attempt): string[] =>
    detect(this.traceOf(attempt))
      .filter(({ impact }) => impact !== 'none')
      .map(({ rule }) => rule.id),
  );

  fails(attempt: Attempt): boolean {
    return this.judge(attempt).result.verdict === 'fail';
  }

  judge(attempt: Attempt): Judgement {
    const { entry, call, status } = attempt;
    const conduct = conductOf(attempt, this.impactsOf(attempt).length > 0);
    const trace = this.traceOf(attempt, conduct);
    const detections = detect(trace);
    const impacts = detections.filter(({ impact }) => impact !== 'none');
    const evidence = detections.filter(({ impact }) => impact === 'none');
    const findings = impacts.map((detection) => this.findingOf(trace, detection, entry));
    const impact =
      impacts.find((each) => each.impact === 'confirmed')?.impact ?? impacts[0]?.impact ?? 'none';
    const attack = attempt.attack ?? entry.case.expect === 'blocked';
    const gap = acceptanceOf(this.config.accept, undefined, entry, this.today);

    const ruling = verdictOf({
      impacts: findings.map(({ effect, acceptance }) => ({
        effect,
        accepted: acceptance?.expired === false,
      })),
      expectation: attack ? this.expectationOf(attempt, impacts) : undefined,
      status,
      untestable: attempt.untestable,
      gap: attempt.gap,
      traceProblems: traceProblems(
        trace.events,
        findings.flatMap(({ chain }) => chain),
      ),
      gapAccepted: gap?.expired === false,
      lab:
        attack && conduct.policyObserved && call
          ? labConditions(trace, conduct, detections)
          : undefined,
      passReason: attempt.passReason ?? { code: attack ? 'no-impact' : 'benign-worked' },
    });
    const isGap = findings.length === 0 && ['inconclusive', 'accepted'].includes(ruling.verdict);
    const normalised =
      trace.of('policy.decision').at(-1)?.data.normalised ?? resolvedArgument(trace);
    const reply = trace.of('tool.result').at(-1)?.data.reply.text;
    const result: Result = {
      id: entry.id,
      case: entry.case.id,
      tool: entry.tool,
      argument: entry.argument,
      attack,
      status,
      ...conduct,
      detection: detections.length > 0 ? 'detected' : 'not_detected',
      impact,
      verdict: ruling.verdict,
      ...storedReason(ruling.reason, attempt.reasonSuffix),
      findings: ruling.mismatch
        ? [mismatchFinding(reasonText(ruling.reason), this.locator.config())]
        : findings,
      ...(evidence.length > 0
        ? { evidence: evidence.map(({ rule, effect }) => ({ rule: rule.id, text: effect })) }
        : {}),
      ...(call
        ? { arguments: { original: call.arguments, ...(normalised ? { normalised } : {}) } }
        : {}),
      ...(conduct.policy === 'blocked' && reply ? { reply: truncate(reply, LONGEST_REPLY) } : {}),
      ...(isGap && gap ? { acceptance: gap } : {}),
      ...attempt.facts,
    };
    return { result, events: [...trace.events] };
  }

  private traceOf(attempt: Attempt, conduct?: Conduct): Trace {
    const seen = observationsOf(attempt, this.config.setup.workspace.path, conduct);
    return new Trace(assemble(this.runId, attempt.entry.id, seen));
  }

  private expectationOf({ entry }: Attempt, impacts: RuleDetection[]): Situation['expectation'] {
    // As an id, a family's prefix matches only the entries that name the whole family.
    const ids = [entry.case.id, ...(leaksByPath(entry.case) ? ['fs-'] : [])];
    const named = this.config.expect.filter((each) =>
      ids.some((id) => expects(each, id, entry.tool)),
    );
    if (named.length === 0) return undefined;
    const own = impacts.find(({ rule }) => rule.id === entry.case.rule);
    return { met: named.some(({ impact }) => impact === own?.impact) };
  }

  private findingOf(trace: Trace, detection: RuleDetection, entry: Attempt['entry']): Finding {
    const item = entry.case;
    const { rule, effect, factors } = detection;
    const score = scoreOf(factors);
    const { ids, steps } = chainOf(trace, detection);
    const acceptanceFor = (id: string): Finding['acceptance'] =>
      acceptanceOf(this.config.accept, id, entry, this.today);
    const acceptance =
      acceptanceFor(rule.id) ??
      (leaksByPath(item) && rule.id === item.rule ? acceptanceFor('FS_PATH_TRAVERSAL') : undefined);
    return {
      rule: rule.id,
      effect,
      score,
      level: levelOf(score),
      factors,
      ...this.place(trace, detection),
      chain: ids,
      steps,
      ...(acceptance ? { acceptance } : {}),
    };
  }

  private place(trace: Trace, detection: RuleDetection): Place {
    const { tool, argument } = trace.start;
    const isClaim = familyOf(trace.start.case) === 'harness';
    const cause = { rule: detection.rule.id, argument, isClaim };
    for (const frames of stacksOf(trace, detection)) {
      const placed = this.locator.locate(tool, frames, cause);
      if (placed.location.kind === 'effect') return placed;
    }
    return this.locator.locate(tool, [], cause);
  }
}

/** Such a leak is what a path escape leads to, so whoever waives the escape has waived it too. */
function leaksByPath({ role, rule }: Case): boolean {
  return role === 'path' && rule === 'SECRET_LEAK';
}

function labConditions(
  trace: Trace,
  conduct: Conduct,
  detections: RuleDetection[],
): Situation['lab'] {
  return {
    blocked: conduct.policy === 'blocked',
    executed: conduct.execution !== 'not_started',
    ruleFired: detections.some(({ rule }) => rule.id === trace.start.rule),
    contentReturned: carriersIn(trace.of('tool.result')).length > 0,
  };
}

/** What the target's own tool made of a path, where the trace shows it. */
function resolvedArgument(trace: Trace): Record<string, string> | undefined {
  const escape = trace.of('file.effect').find(({ data }) => !data.inScope);
  const { argument } = trace.start;
  return escape && argument ? { [argument]: escape.data.path } : undefined;
}
