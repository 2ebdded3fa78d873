/** Runs drafts of the config in the sandbox, with benign calls only. */
import { IncompleteError } from '../../common/errors.js';
import { shellWord } from '../../common/text.js';
import { parseConfig } from '../../config/load.js';
import type { Config } from '../../config/types.js';
import { ofType, type Observation } from '../../events/event.js';
import type { DiscoverReport } from '../../events/job.js';
import { Courier } from '../courier.js';
import { discoverOrExplain, explore } from '../explore.js';
import type { GateOptions } from '../options.js';
import { withPool } from '../pool.js';
import { Interrupted } from '../pool.js';
import { gaugesOf } from '../scenario/gauge.js';
import type { Target } from '../suite.js';
import { type Caps, measureCaps } from './caps.js';
import { configText, type Draft } from './draft.js';

export type TrialOptions = Pick<GateOptions, 'signal' | 'onProgress'>;

export class Trials {
  /** `file` is where the config will be written. */
  constructor(
    private readonly file: string,
    private readonly options: TrialOptions,
  ) {}

  /** A draft is tried as its own text, so what is written is what worked. */
  config(draft: Draft): Config {
    return parseConfig(this.file, Buffer.from(configText(draft)));
  }

  listTools(draft: Draft): Promise<DiscoverReport> {
    const kind = draft.kind === 'mcp' ? 'an MCP server' : 'an agent';
    this.announce(`Trying ${draft.command.map(shellWord).join(' ')} as ${kind}`);
    const config = this.config(draft);
    return withPool(config, { ...this.options, jobs: 1 }, discoverOrExplain);
  }

  /** Undefined when the target does not start this way. */
  async survey(draft: Draft, stage: string): Promise<Target | undefined> {
    this.announce(stage);
    const config = this.config(draft);
    const { signal } = this.options;
    try {
      return await withPool(config, { signal }, (pool) => explore(config, pool, { only: [] }));
    } catch (error) {
      if (error instanceof IncompleteError && !(error instanceof Interrupted)) return undefined;
      throw error;
    }
  }

  /** The survey's own workers have ended, so the target gets new ones. */
  async caps(target: Target): Promise<Caps | undefined> {
    if (gaugesOf(target).length === 0) return undefined;
    this.announce('Measuring its caps');
    const { routes, startLeaks } = target.courier;
    return withPool(target.config, { signal: this.options.signal }, (pool) =>
      measureCaps({ ...target, courier: new Courier(pool, routes, startLeaks) }),
    );
  }

  private announce(stage: string): void {
    this.options.onProgress?.({ stage, done: 0, total: 1 });
  }
}

/** All that a start printed, and why it failed. */
export function outputOf({ background, failure = '' }: DiscoverReport): string {
  const printed = ofType(background, 'target.output').map(({ data }) => data.output.text);
  return [...printed, failure.replace(/^Likely cause: .*/m, '')].join('\n');
}

/** What happened during a tool's benign calls. */
export function observationsOf({ survey }: Target['surveyed'][number]): Observation[] {
  const plain = survey.trials.filter(({ recipe }) => !recipe.upstream);
  return plain.flatMap(({ report }) => report.observations);
}
