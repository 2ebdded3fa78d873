import type { Entry } from '../cases/plan.js';
import type { Profile } from '../cases/profile.js';
import type { Case } from '../cases/schema.js';
import type { Tool } from '../cases/tool.js';
import type { Config } from '../config/types.js';
import type { Call, DiscoverReport } from '../events/job.js';
import type { Courier } from './courier.js';
import type { Ledger } from './ledger.js';
import type { GateOptions } from './options.js';
import type { Orders } from './survey/orders.js';
import type { Survey } from './survey/survey.js';

export interface SurveyedTool {
  profile: Profile;
  survey: Survey;
  orders: Orders;
}

/** What is known of the target once its tools have been listed and surveyed. */
export interface Target {
  config: Config;
  options: Omit<GateOptions, 'out'>;
  courier: Courier;
  discovery: DiscoverReport;
  /** Every tool that the target lists. */
  tools: Tool[];
  /** Those that may be probed: not skipped, not forbidden, and with a usable schema. */
  surveyed: SurveyedTool[];
  /** Each run of a scenario begins with this call, which its report leaves out. */
  opening?: Call;
}

/** One way of testing. It plans the cases that are its own, and runs those that are selected. */
export interface Suite<E extends Entry = Entry> {
  /** Executes nothing. The same target gives the same entries, since shards must agree. */
  plan(cases: Case[], target: Target): E[];
  /** Why `plan` found nothing for the case, if the case is its own. */
  lack?(item: Case, target: Target): string | undefined;
  /** Enters one attempt for each entry in the ledger. */
  run(entries: E[], target: Target, ledger: Ledger): Promise<void>;
}

/** What the survey found of the tool, unless it was not surveyed. */
export function surveyOf({ surveyed }: Target, name: string | null): SurveyedTool | undefined {
  return surveyed.find(({ profile }) => profile.tool.name === name);
}
