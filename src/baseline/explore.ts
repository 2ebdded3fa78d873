import { isDeepStrictEqual } from 'node:util';
import type { Profile } from '../cases/profile.js';
import type { Case } from '../cases/schema.js';
import { toolOf } from '../cases/tools/tool.js';
import { SANDSCOPE } from '../common/layout.js';
import { truncate } from '../common/text.js';
import { approvedRun } from '../config/keys/claims.js';
import type { Config } from '../config/types.js';
import { leakKey, secretsIn } from '../detectors/leaks.js';
import type { ToolListing } from '../events/jobs/job.js';
import { Dispatcher } from '../execution/dispatcher.js';
import { LISTING_SANDBOX } from '../execution/kept-sandboxes.js';
import type { Pool } from '../execution/pool.js';
import { FOR_BASELINE, FOR_PROBES, Spares } from '../execution/spares.js';
import { onlyFollows } from './chains/links.js';
import { discover } from './discover.js';
import { asksForSetting, unsetVariableGap } from './gaps/missing-settings.js';
import { needsRepository } from './gaps/repository.js';
import { unsupportedGap } from './gaps/unsupported.js';
import { shareCachedAnswers, shareHeaders } from './mocks/cached-answers.js';
import { withRevealedTools } from './revealed-tools.js';
import { learner, runnersOf } from './runners.js';
import { neededTools, readersFor, selectedTools } from './selection.js';
import { sourceFor } from './source/names.js';
import type { KnownTool, Target } from './target.js';

/**
 * Lists the target's tools and runs the baseline of each. With no cases, that is only as much as
 * shows which arguments are reached. Throws IncompleteError when there is nothing to test.
 */
export async function explore(
  config: Config,
  pool: Pool,
  options: Target['options'],
  cases: Case[] = [],
): Promise<Target> {
  if (config.setup.target.kind === 'sandscope') return underSandscope(config, pool, options);
  const isAgent = config.setup.target.kind === 'agent';
  const needed = isAgent ? neededTools(options.only, cases, config) : undefined;
  return exploreListed(config, pool, options, cases, needed);
}

/** With `needed`, an agent's other tools are looked for only if the baseline has a use for them. */
async function exploreListed(
  config: Config,
  pool: Pool,
  options: Target['options'],
  cases: Case[],
  needed?: string[],
): Promise<Target> {
  options.onProgress?.({ stage: 'Listing tools', done: 0, total: 1 });
  const { claims, setup } = config;
  // An agent starts anew for each prompt, and a budget is counted from a server's start.
  const keeps = setup.target.kind === 'mcp' && Object.keys(claims.budgets).length === 0;
  const spares = new Spares(pool, setup.target.kind === 'agent');
  const keep = keeps || needed ? LISTING_SANDBOX : undefined;
  const listing = discover(config, pool, { keep, needed });
  const isWhole = cases.length > 0 && options.only.length === 0;
  // The first start makes the database that later ones copy.
  if (!setup.target.database) {
    // One may be kept. If no benign call needs the other, the search for later tools takes it.
    if (!needed) spares.expect(FOR_BASELINE);
    if (cases[0]) spares.expect(keeps && isWhole ? FOR_BASELINE : FOR_PROBES);
  }
  if (keeps && isWhole) spares.expectProbes();
  // While the target starts, this process has nothing else to do.
  setImmediate(sourceFor, setup);
  const discovery = await listing;
  if (needed) spares.adopt(LISTING_SANDBOX);
  const approval = claims.approve && { tools: claims.approval, run: approvedRun(config) };
  const startLeaks = secretsIn(discovery.background).map(leakKey);
  // What an agent is told on the way to its tools depends on the job.
  const isDirect = Object.values(discovery.routes).every((route) => route.length === 0);
  if (!isDirect) spares.stop();
  const dispatcher = new Dispatcher(
    pool,
    discovery.routes,
    startLeaks,
    approval,
    isDirect ? spares : undefined,
  );
  const listed = discovery.tools.map((definition) => toolOf(definition, config));
  const tools = listed.filter((tool) => !onlyFollows(tool));

  const runners = runnersOf(listed, dispatcher, config, options, cases);
  const learn = learner(runners, config, options, cases);
  const selected = selectedTools(options.only, tools, cases, config);
  const learnListed = async (): Promise<KnownTool[]> => {
    const known = await learn(selected ?? tools);
    const readers = selected ? await learn(readersFor(known, tools, cases, options.only)) : [];
    return [...known, ...readers];
  };
  const keeping = (work: () => Promise<KnownTool[]>): Promise<KnownTool[]> =>
    keeps ? dispatcher.withKeptSandboxes(work) : work();
  const known = await keeping(learnListed);
  spares.endBaseline();
  if (config.mayAddRepository && !setup.workspace.git && known.some(needsRepository)) {
    setup.workspace.git = true;
    spares.stop();
    pool.dismiss();
    return explore(config, pool, options, cases);
  }
  const mayLackRoute = runners.soughtPeers || known.some(hasUnansweredCall);
  if (discovery.isFirstOffer && mayLackRoute && (await hasOtherRoutes(config, pool, discovery))) {
    spares.stop();
    pool.dismiss();
    return exploreListed(config, pool, options, cases);
  }
  const baselines = known.map(({ baseline }) => baseline);
  shareCachedAnswers(baselines);
  shareHeaders(baselines);
  const target = settled({ config, options, dispatcher, discovery, tools, known });
  const whole = selected
    ? target
    : settled(await withRevealedTools(target, (added) => keeping(() => learn(added))));
  // Making a large plan keeps this process from starting any.
  if (!selected && cases[0] && isDirect) await spares.startNow(FOR_PROBES);
  const needsApproval = ({ profile }: KnownTool): boolean =>
    claims.approval.includes(profile.tool.name);
  return {
    ...whole,
    known: whole.known.filter((each) => !needsApproval(each)),
    approved: whole.known.filter(needsApproval),
  };
}

/** As when a guardrail that runs beside the first request has tripped. */
function hasUnansweredCall({ baseline }: KnownTool): boolean {
  return baseline.trials.some(({ report }) => !report.answered);
}

async function hasOtherRoutes(
  config: Config,
  pool: Pool,
  { routes }: ToolListing,
): Promise<boolean> {
  return !isDeepStrictEqual((await discover(config, pool)).routes, routes);
}

/** Without the tools that turned out not to exist, and with a problem for those that hide their arguments. */
function settled(target: Target): Target {
  const absent = target.known
    .filter(
      ({ profile }) =>
        profile.tool.tentative &&
        profile.points.every(({ flows }) => flows.length === 0) &&
        !isComputed(profile),
    )
    .map(({ profile }) => profile.tool);
  for (const { profile, baseline } of target.known) {
    const { signature, schema } = profile.tool;
    const isBare =
      signature.slots.length === 0 && Object.keys(Object(schema.properties)).length === 0;
    const best = baseline.best();
    const isRetried = target.options.stopsAtSettings && asksForSetting(baseline);
    // The call that had a learnt answer may have been the last to ask for it.
    const isActive = baseline.isActive() || profile.tool.fit !== undefined;
    if (isBare && best?.reply && best.refused && !isActive && !isRetried) {
      profile.tool.gap = unsetVariableGap(baseline) ?? unsupportedGap(baseline);
      signature.problem = `it lists no arguments, and refuses a call that has none: ${truncate(best.reply.text.replace(/\s+/g, ' '), 200)}`;
    }
  }
  return {
    ...target,
    tools: target.tools.filter((tool) => !absent.includes(tool)),
    known: target.known.filter(
      ({ profile: { tool } }) => !absent.includes(tool) && !tool.signature.problem,
    ),
  };
}

/** A prompt that takes all its arguments is worth probing: it may fill a template with them. */
function isComputed({ tool, points }: Profile): boolean {
  return Boolean(tool.prompt) && points.every(({ reached }) => reached);
}

/** SandScope calls the one tool itself, so there is nothing to list and no baseline. */
function underSandscope(config: Config, pool: Pool, options: Target['options']): Target {
  const definition = { name: SANDSCOPE.tool, description: '', schema: { type: 'object' } };
  const discovery = { tools: [definition], routes: {}, background: [], programs: [] };
  const dispatcher = new Dispatcher(pool, {}, []);
  return { config, options, dispatcher, discovery, tools: [toolOf(definition, config)], known: [] };
}
