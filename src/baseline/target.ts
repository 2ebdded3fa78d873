import type { Profile } from '../cases/profile.js';
import type { Tool } from '../cases/tools/tool.js';
import type { GateOptions } from '../config/options.js';
import type { Config } from '../config/types.js';
import type { Call, DiscoverReport } from '../events/jobs/job.js';
import type { Dispatcher } from '../execution/dispatcher.js';
import type { Baseline } from './baseline.js';
import type { BatchPolicy } from './batch-policy.js';

export interface KnownTool {
  profile: Profile;
  baseline: Baseline;
  policy: BatchPolicy;
}

/** What is known of the target once its tools have been listed and tried with benign calls. */
export interface Target {
  config: Config;
  options: Omit<GateOptions, 'out'> & {
    /** For `init`, which will change the settings: a tool that asks for one gets no further calls. */
    stopsAtSettings?: boolean;
  };
  dispatcher: Dispatcher;
  discovery: DiscoverReport;
  /** Every tool that the target lists. */
  tools: Tool[];
  /** Those that may be probed: not skipped, not forbidden, and with a usable schema. */
  known: KnownTool[];
  /** Those that work only with the approval that `claims.approve` gives. Only probes go to them. */
  approved?: KnownTool[];
  /** Each run of a scenario begins with this call, which its report leaves out. */
  opening?: Call;
}

/** What the baseline found of the tool, if it was run for it. */
export function knownTool(target: Target, name: string | null): KnownTool | undefined {
  return probedTools(target).find(({ profile }) => profile.tool.name === name);
}

export function probedTools({ known, approved = [] }: Target): KnownTool[] {
  return [...known, ...approved];
}
