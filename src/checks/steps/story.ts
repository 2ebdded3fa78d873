/** What happened in each step of a case, as events. */
import { posix } from 'node:path';
import { findEffect } from '../../detectors/rules/policy-effects.js';
import { expand } from '../../common/placeholders.js';
import { type Observation, observation } from '../../events/event.js';
import type { EffectPattern } from '../../events/kinds/steps.js';
import type { StepReport } from '../../events/jobs/steps.js';
import { sinksIn } from '../../sinks/sink.js';
import { patternsOf } from '../../cases/steps/schema.js';
import { type BoundStep, filledPatterns, replyKey } from './runs.js';

/** These hang from the one call of a probe, and a case with steps has many calls. */
const OF_ONE_CALL: Observation['type'][] = [
  'policy.decision',
  'tool.start',
  'tool.end',
  'code.site',
];
const CLUE_LENGTH = 80;

export interface MadeStep extends BoundStep {
  /** From 1. */
  number: number;
  report: StepReport;
  must: EffectPattern[];
  never: EffectPattern[];
  events: Observation[];
}

export function madeSteps(steps: BoundStep[], reports: StepReport[]): MadeStep[] {
  const captured: Record<string, string> = {};
  return reports.flatMap((report, index) => {
    const step = steps[index];
    if (!step) return [];
    const { must, never } = step.written;
    const values = { ...step.values, ...captured };
    const matches = [...patternsOf(must), ...patternsOf(never)]
      .filter(
        ({ kind, pattern }) => kind === 'reply' && replyKey(pattern) in (report.captured ?? {}),
      )
      .flatMap(({ pattern }) => filledPatterns({ reply: pattern }, values))
      .map(({ pattern }) => observation('reply.matched', 'runner', { pattern }));
    Object.assign(captured, report.captured);
    return {
      ...step,
      values,
      number: index + 1,
      report,
      must: filledPatterns(must, values),
      never: filledPatterns(never, values),
      events: [
        ...report.observations.filter(({ type }) => !OF_ONE_CALL.includes(type)),
        ...matches,
      ],
    };
  });
}

/** The trace about one step. Of the others it keeps what had to happen, and any loss of evidence. */
export function storyAbout(subject: MadeStep, steps: MadeStep[]): Observation[] {
  return steps.flatMap((step) => {
    const { number, call, written, must, events, values } = step;
    const data = {
      number,
      tool: call.tool,
      arguments: expand(call.arguments, values),
      ...(written.as !== undefined && { user: written.as }),
      must,
      never: step === subject ? step.never : [],
    };
    const made = observation('step.made', 'model', data);
    const wanted = must.map((pattern) => findEffect(pattern, events)?.event);
    const kept =
      step === subject
        ? [...events, ...sitesOf(step)]
        : events.filter((seen) => wanted.includes(seen) || seen.type === 'evidence.lost');
    return [{ ...made, at: events[0]?.at ?? made.at }, ...kept];
  });
}

/** The step's call sites: first those that name what its `never` is about, and the latest first. */
function sitesOf({ never, events, report: { sites = [] } }: MadeStep): Observation[] {
  const effects = never.flatMap((pattern) => findEffect(pattern, events)?.event ?? []);
  if (effects.length === 0) return [];
  const clues = sinksIn(effects).map(({ url, path, argv, text }) => {
    const name = path ?? argv?.[0];
    // A statement's bound values follow a NUL.
    const [start = ''] = text.slice(0, CLUE_LENGTH).split('\0');
    return url?.path ?? (name ? posix.basename(name) : start);
  });
  const fits = (subject: string): number => Number(clues.some((clue) => subject.includes(clue)));
  return sites
    .toReversed()
    .sort((a, b) => fits(b.subject) - fits(a.subject))
    .map(({ operation, frames }) =>
      observation('code.site', 'hook', { operation, markers: [], frames }),
    );
}
