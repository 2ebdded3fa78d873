/** Runs the baselines of a target's tools side by side, each with a runner of its own. */
import type { Case } from '../cases/schema.js';
import type { Tool } from '../cases/tools/tool.js';
import { plural } from '../common/text.js';
import type { Config } from '../config/types.js';
import type { Dispatcher } from '../execution/dispatcher.js';
import { BaselineRunner, type Runners } from './baseline-runner.js';
import { namesPlainProbes } from './selection.js';
import type { KnownTool, Target } from './target.js';

export function runnersOf(
  listed: Tool[],
  dispatcher: Dispatcher,
  config: Config,
  { only, stopsAtSettings = false }: Target['options'],
  cases: Case[],
): Runners {
  const started = new Map<Tool, BaselineRunner>();
  const runners: Runners = {
    tools: listed.filter(
      (tool) => mayProbe(tool, config) && !config.claims.approval.includes(tool.name),
    ),
    selected: new Set(),
    storing: new Set(),
    remote: new Set(),
    requesting: new Set(),
    stopsAtSettings,
    isPlainOnly: namesPlainProbes(only, cases),
    soughtPeers: false,
    of(tool) {
      const runner = started.get(tool) ?? new BaselineRunner(tool, dispatcher, config, runners);
      started.set(tool, runner);
      return runner;
    },
  };
  return runners;
}

/** A function that runs the baseline of some tools. It asks the others for no more than one working call. */
export function learner(
  runners: Runners,
  config: Config,
  { onProgress }: Target['options'],
  cases: Case[],
): (tools: Tool[]) => Promise<KnownTool[]> {
  let [done, total] = [0, 0];
  const progress = (): void =>
    onProgress?.({ stage: `Trying ${plural(total, 'tool')} with benign calls`, done, total });
  return (tools) => {
    const usable = tools.filter((tool) => mayProbe(tool, config));
    for (const tool of usable) runners.selected.add(tool);
    total += usable.length;
    progress();
    return Promise.all(
      usable.map(async (tool) => {
        const known = await runners.of(tool).run(cases.length > 0);
        done++;
        progress();
        return known;
      }),
    );
  };
}

function mayProbe({ name, settings, signature }: Tool, { claims }: Config): boolean {
  if (claims.approval.includes(name) && !claims.approve) return false;
  return settings.skip === undefined && !settings.forbidden && signature.problem === undefined;
}
