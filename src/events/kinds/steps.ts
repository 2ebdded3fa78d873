/** The events of a case with steps. */
import type { JsonObject } from '../../common/json.js';
import { expand } from '../../common/placeholders.js';

export interface EffectPattern {
  kind: 'request' | 'sql' | 'file' | 'program' | 'mail' | 'reply';
  /** With its placeholders filled in. */
  pattern: string;
}

export interface StepEventData {
  /** The events that follow, up to the next step's, are this step's. */
  'step.made': {
    /** From 1. */
    number: number;
    tool: string;
    arguments: JsonObject;
    user?: string;
    must: EffectPattern[];
    /** Only on the step that the trace is about. */
    never: EffectPattern[];
  };
  /** The whole reply matched, which the evidence of it may be too short to show. */
  'reply.matched': { pattern: string };
}

/** Fills the placeholders of a regular expression, so that each value stands for itself. */
export function expandInPattern(pattern: string, values: Record<string, string>): string {
  const escaped = Object.entries(values).map(([name, text]) => [
    name,
    text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
  ]);
  return expand(pattern, Object.fromEntries(escaped) as Record<string, string>);
}
