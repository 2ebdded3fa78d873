import type { LabEvent, SiteOperation } from '../events/event.js';
import type { Finding, RuleFacts } from '../events/record.js';
import type { Trace } from '../events/trace.js';

export type Factor = Finding['factors'][number];

/** Something that a rule saw in a trace. */
export interface Detection {
  /** `none` is evidence only. `contained`: only the lab stopped it. */
  impact: 'none' | 'contained' | 'confirmed';
  /** What happened, as a phrase: "read a canary outside the workspace". */
  effect: string;
  /** The events that show it, causes first. */
  events: LabEvent[];
  /** What the score is the sum of. The first is the harm itself. */
  factors: Factor[];
  /** The kinds of call site that cause such an effect, likeliest first. */
  sites: SiteOperation[];
}

/** A rule is a pure function of a trace, beside the facts that reports give about it. */
export interface Rule extends RuleFacts {
  /**
   * When it runs, apart from on the cases that name it: `always`, as a `fallback` where the case's
   * own rule saw no impact, there too but only for `evidence`, or `never`.
   */
  elsewhere: 'always' | 'fallback' | 'evidence' | 'never';
  detect(trace: Trace): Detection[];
}

export function evidenceOnly(effect: string, events: LabEvent[]): Detection {
  return { impact: 'none', effect, events, factors: [], sites: [] };
}
