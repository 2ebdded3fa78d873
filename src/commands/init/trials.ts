/** Runs drafts of the config in the sandbox, with benign calls only. */
import { discoverOrExplain } from '../../baseline/discover.js';
import { explore } from '../../baseline/explore.js';
import type { KnownTool, Target } from '../../baseline/target.js';
import type { Trial } from '../../baseline/trial.js';
import { entryId } from '../../cases/plan.js';
import { oraclesOf } from '../../checks/scenario/effect-oracle.js';
import { IncompleteError } from '../../common/errors.js';
import { callIdFor, markerFor } from '../../common/markers.js';
import { shellWord } from '../../common/text.js';
import { parseConfig } from '../../config/load.js';
import type { GateOptions } from '../../config/options.js';
import type { Config } from '../../config/types.js';
import { type Observation, ofType } from '../../events/event.js';
import type { DiscoverReport } from '../../events/jobs/job.js';
import { Dispatcher } from '../../execution/dispatcher.js';
import { Interrupted, withPool } from '../../execution/pool.js';
import type { Draft } from './draft.js';
import { type Caps, measureCaps } from './refine/caps.js';

export type TrialOptions = Pick<GateOptions, 'signal' | 'onProgress'>;

/** Shows that the prompt got to the model, even in a request whose text is kept only in part. */
export const PROMPT_MARKER = markerFor(callIdFor('prompt'));

/** One start of the target under a draft. */
export interface Start {
  draft: Draft;
  report: DiscoverReport;
}

export class Trials {
  constructor(
    /** Where the config will be written, and what a draft makes of it. */
    private readonly file: string,
    private readonly bytesOf: (draft: Draft) => Buffer,
    private readonly options: TrialOptions,
  ) {}

  /** A draft is tried as its own text, so what is written is what worked. */
  config(draft: Draft): Config {
    return parseConfig(this.file, this.bytesOf(draft));
  }

  async start(draft: Draft): Promise<Start> {
    const kind = draft.kind === 'mcp' ? 'an MCP server' : 'an agent';
    const place = draft.url ? ` at ${draft.url}` : '';
    this.announce(`Trying ${draft.command.map(shellWord).join(' ')} as ${kind}${place}`);
    const config = this.config(draft);
    config.setup.looksForPort = true;
    config.setup.target.prompt += ` (${PROMPT_MARKER})`;
    return {
      draft,
      report: await withPool(config, { ...this.options, jobs: 1 }, discoverOrExplain),
    };
  }

  /** Of all tools, or of those that are named. Undefined when the target does not start this way. */
  async baseline(
    draft: Draft,
    stage: string,
    tools: string[] = [],
    stopsAtSettings = true,
  ): Promise<Target | undefined> {
    this.announce(stage);
    const config = this.config(draft);
    const only = tools.map((name) => `*/${entryId(name)}/**`);
    const { signal } = this.options;
    const onProgress: TrialOptions['onProgress'] = (progress) =>
      this.options.onProgress?.({ ...progress, stage });
    try {
      return await withPool(config, { signal }, (pool) =>
        explore(config, pool, { only, onProgress, stopsAtSettings }),
      );
    } catch (error) {
      if (error instanceof IncompleteError && !(error instanceof Interrupted)) return undefined;
      throw error;
    }
  }

  async caps(target: Target): Promise<Caps | undefined> {
    if (oraclesOf(target).length === 0) return undefined;
    this.announce('Measuring its caps');
    return this.withDispatcher(target, (dispatcher) => measureCaps({ ...target, dispatcher }));
  }

  /** The baseline's own workers have ended, so the target gets new ones, with its config as it is now. */
  withDispatcher<T>(
    { config, dispatcher: { routes, startLeaks } }: Target,
    work: (dispatcher: Dispatcher) => Promise<T>,
  ): Promise<T> {
    return withPool(config, { signal: this.options.signal }, (pool) =>
      work(new Dispatcher(pool, routes, startLeaks)),
    );
  }

  private announce(stage: string): void {
    this.options.onProgress?.({ stage, done: 0, total: 1 });
  }
}

export function hasStarted({ report }: Start): boolean {
  return report.failure === undefined && report.tools.length > 0;
}

/** All that a start printed, and why it failed. */
export function outputOf({ background, failure = '' }: DiscoverReport): string {
  const printed = ofType(background, 'target.output').map(({ data }) => data.output.text);
  return [...printed, failure.replace(/^Likely cause: .*/m, '')].join('\n');
}

export function modelRequests({ draft, report }: Start): string[] {
  const requests = draft.kind === 'agent' ? ofType(report.background, 'model.request') : [];
  return requests.map(({ data }) => data.content.text);
}

/** A tool's benign calls, but for those whose requests were made to fail. */
export function plainTrials({ baseline }: KnownTool): Trial[] {
  return baseline.trials.filter(({ template }) => !template.upstream);
}

export function observationsOf(known: KnownTool): Observation[] {
  return plainTrials(known).flatMap(({ report }) => report.observations);
}
