import { linkedNames } from '../cases/calls/call-template.js';
import type { Tool } from '../cases/tools/tool.js';
import type { Config } from '../config/types.js';
import type { Setup } from '../events/jobs/job.js';
import type { Dispatcher } from '../execution/dispatcher.js';
import { Baseline } from './baseline.js';
import { BatchPolicy } from './batch-policy.js';
import { ActionTrials } from './branches/action-trials.js';
import { tryBranches } from './branches/branch-trials.js';
import { tryEdgeCases } from './branches/edge-trials.js';
import { tryLookalikes } from './branches/lookalikes.js';
import { tryOtherRoles, tryRolesUnderOptions } from './branches/other-roles.js';
import { PassThrough } from './branches/pass-through.js';
import { failingActions, failingBranches } from './branches/upstream.js';
import { keysIn, keyTemplates, unlockedIn } from './chains/keys.js';
import { tryLaterCalls } from './chains/later-calls.js';
import { MOST_PEERS, peersOf, type Peer } from './chains/links.js';
import { findCallWithRecord, findNeededCall } from './chains/needed-calls.js';
import { keepsValues, sendsAll } from './chains/stored.js';
import { closedPortGap } from './gaps/closed-ports.js';
import { missingInCommands, unstartedProgram } from './gaps/missing-programs.js';
import { missingServerGap } from './gaps/missing-server.js';
import { asksForSetting } from './gaps/missing-settings.js';
import { refusedAnswerOf } from './mocks/unfitted.js';
import { dropRefusedFields } from './opening/assumed-fields.js';
import { tryFilledFolders, tryJsonFields } from './opening/file-types.js';
import { learnHiddenFields } from './opening/hidden-fields.js';
import { Opening } from './opening/opening.js';
import { addMissingFolders, learnPaths } from './opening/path-trials.js';
import { rescue } from './opening/rescue.js';
import { variedTemplates, withLikelyStyle } from './opening/templates.js';
import { tryPositions } from './parts/positions.js';
import { contrastTemplates } from './points/in-memory.js';
import { typedPointsOf } from './points/typed-points.js';
import { ReusePolicy, type ToolKinds } from './reuse-policy.js';
import type { KnownTool } from './target.js';
import type { Trial } from './trial.js';
import { TrialSender } from './trial-sender.js';

/** How many calls may come before a tool's own, each making what the next one needs. */
const LONGEST_CHAIN = 2;
const MOST_OPTIONAL_LINKS = 3;

/** Gives the runner of any tool of the target. */
export interface Runners extends ToolKinds {
  tools: Tool[];
  of(tool: Tool): BaselineRunner;
  /** Those that get a whole baseline. The others are asked for one working call, if at all. */
  selected: Set<Tool>;
  /** Those whose first calls may have left something behind for other tools. */
  storing: Set<Tool>;
  /** See `Target['options']`. */
  stopsAtSettings: boolean;
  /** No selected probe is on a branch. */
  isPlainOnly: boolean;
  /** Some tool's baseline has looked among the others for one to call before or after it. */
  soughtPeers: boolean;
}

/** Finds out with benign calls how one tool is used, and what becomes of each of its arguments. */
export class BaselineRunner {
  private readonly setup: Setup;
  private readonly baseline: Baseline;
  private readonly policy: BatchPolicy;
  private readonly reuse: ReusePolicy;
  private readonly sender: TrialSender;
  private readonly opening: Opening;
  private readonly openings: Promise<Trial | undefined>[] = [];
  private refusals: string[] = [];

  constructor(
    private readonly tool: Tool,
    dispatcher: Dispatcher,
    config: Config,
    private readonly runners: Runners,
  ) {
    this.setup = config.setup;
    this.baseline = new Baseline(tool, config);
    this.policy = new BatchPolicy(this.baseline, config);
    this.reuse = new ReusePolicy(this.baseline, runners);
    this.sender = new TrialSender(this.baseline, this.policy, this.reuse, dispatcher, this.setup);
    this.opening = new Opening(this.baseline, this.policy, this.sender, this.setup);
  }

  /** With `forProbes` false, it leaves out what only a plan of probes needs. */
  async run(forProbes: boolean): Promise<KnownTool> {
    const { baseline, policy, sender, opening } = this;
    let passThrough = new PassThrough(baseline, sender);
    await this.opened(0);
    // No other value brings a program about, so only a plan of probes has a use for more trials.
    const isHeldUp = (!forProbes && unstartedProgram(baseline)) || this.stopsEarly();
    if (!isHeldUp) await this.explore(passThrough, forProbes);
    if (!isHeldUp && (await this.startsOverAfterNeededCall())) {
      passThrough = new PassThrough(baseline, sender);
      await this.explore(passThrough, forProbes);
    }
    const profile = {
      ...baseline.profile(opening.base(), passThrough),
      typedPoints: typedPointsOf(baseline),
      missingPrograms: missingInCommands(baseline),
      stopsAfter: refusedAnswerOf(baseline),
    };
    baseline.finish();
    return { profile, baseline, policy };
  }

  private async explore(passThrough: PassThrough, forProbes: boolean): Promise<void> {
    const { tool, setup, baseline, sender, opening } = this;
    await this.opened(LONGEST_CHAIN);
    await dropRefusedFields(baseline, sender, opening.base());
    await Promise.all([
      sender.attempt(variedTemplates(tool, opening.base(), setup)),
      tryLookalikes(baseline, sender, opening.base()),
    ]);
    await addMissingFolders(baseline, sender);
    await learnPaths(baseline, sender, forProbes);
    await tryFilledFolders(baseline, sender);
    if (!baseline.best()?.refused) await tryJsonFields(baseline, sender);
    await new ActionTrials(baseline, sender, opening, () => this.localMakers()).run();
    await rescue(baseline, sender, opening.base());
    await sender.fitMocks();
    await learnPaths(baseline, sender, forProbes);
    await this.linkOptional();
    await sender.readReplies();
    // An argument may get somewhere only under two options, or in a fallback.
    const hasUnreached = baseline.unreached().length > 0;
    const isThorough = forProbes || hasUnreached;
    const needsEdges = hasUnreached || (forProbes && !this.runners.isPlainOnly);
    const [branches] = await Promise.all([
      tryBranches(baseline, sender, opening.base(), isThorough),
      tryPositions(baseline, sender, opening.base()),
      tryLaterCalls(
        baseline,
        sender,
        forProbes ? tool.signature.slots : baseline.unrefusedYetUnreached(),
        () => this.peers('later', LONGEST_CHAIN),
      ),
      isThorough && sender.attempt(failingActions(baseline, opening.base())),
      forProbes && passThrough.tryPlain(),
      needsEdges && tryEdgeCases(baseline, sender),
      !this.runners.isPlainOnly && tryOtherRoles(baseline, sender),
    ]);
    if (!this.runners.isPlainOnly) await tryRolesUnderOptions(baseline, sender);
    await sender.fitMocks();
    await Promise.all([
      learnPaths(baseline, sender, forProbes),
      forProbes && this.tryFailingBranches(),
      passThrough.tryBranches(branches),
    ]);
    await sender.readReplies();
    const contrasts = contrastTemplates(baseline.unrefusedYetUnreached(), baseline.plain());
    if ((await sender.attempt(contrasts)).length > 0) await sender.readReplies();
    await this.tryKeys(forProbes);
  }

  private async startsOverAfterNeededCall(): Promise<boolean> {
    const { baseline, sender, runners } = this;
    await Promise.all([...runners.selected].map((tool) => runners.of(tool).opened(0)));
    if (![...runners.storing].some((other) => other !== this.tool)) return false;
    const storing = async (): Promise<Peer[]> =>
      (await this.localMakers()).filter(({ tool }) => runners.storing.has(tool));
    const chain =
      (await findNeededCall(baseline, sender, () => this.localMakers())) ??
      (await findCallWithRecord(baseline, sender, storing));
    if (!chain) return false;
    baseline.forget();
    baseline.keep([chain]);
    return true;
  }

  /** The tool's best call with at most `depth` calls to other tools before it. Each is worked out once. */
  opened(depth: number): Promise<Trial | undefined> {
    return (this.openings[depth] ??= this.open(depth).then(() => this.baseline.best()));
  }

  /** Its best call, alone or after one of that tool's. A selection has no use for its links to others. */
  private async openedAfter({ tool, baseline }: BaselineRunner): Promise<Trial | undefined> {
    await this.opened(0);
    const trial = baseline.best();
    if (trial && !trial.refused && this.opening.isStuck())
      await this.opening.after([{ tool, trial }]);
    return this.baseline.best();
  }

  private async open(depth: number): Promise<void> {
    if (depth === 0) {
      await this.opening.alone(() => this.stopsEarly());
      if (!this.stopsEarly() && (await learnHiddenFields(this.baseline, this.sender))) {
        this.baseline.forget();
        await this.opening.alone(() => this.stopsEarly());
      }
      if (keepsValues(this.tool, this.baseline.plain())) this.runners.storing.add(this.tool);
      if (this.reuse.storesNothing()) this.runners.remote.add(this.tool);
      if (this.baseline.sees('request')) this.runners.requesting.add(this.tool);
      this.refusals = this.baseline.trials
        .filter(({ refused }) => refused)
        .map(({ outline }) => outline);
      return;
    }
    await this.opened(depth - 1);
    if (!this.opening.isStuck() || this.stopsEarly()) return;
    const peers = await this.peers('earlier', depth - 1);
    await this.opening.after(peers.filter(({ trial }) => !trial.refused));
  }

  private stopsEarly(): boolean {
    const { baseline, runners } = this;
    if (!runners.stopsAtSettings) return false;
    const lacksServer = baseline.best()?.refused && missingServerGap(baseline) !== undefined;
    return lacksServer || closedPortGap(baseline) !== undefined || asksForSetting(baseline);
  }

  private async peers(order: 'earlier' | 'later', depth: number): Promise<Peer[]> {
    const { tools, selected } = this.runners;
    this.runners.soughtPeers = true;
    const seen = tools.filter(
      ({ name }) => order === 'later' && this.baseline.laterUsers.has(name),
    );
    const likely = [
      ...new Set([...seen.slice(0, MOST_PEERS), ...peersOf(this.tool, tools, order)]),
    ];
    const calls = likely.map(async (tool) => {
      const runner = this.runners.of(tool);
      const followsOnly = order === 'later' && depth > 0 && !selected.has(tool);
      const trial = await (followsOnly ? runner.openedAfter(this) : runner.opened(depth));
      return trial?.report.status === 'completed'
        ? [{ tool, trial, refusals: runner.refusals }]
        : [];
    });
    return (await Promise.all(calls)).flat();
  }

  /** The tools that may make a record in the target itself. */
  private async localMakers(): Promise<Peer[]> {
    const peers = await this.peers('earlier', 0);
    return peers.filter(({ trial }) => !trial.refused && !sendsAll(trial));
  }

  /** An optional argument that is refused every time may name something that another tool makes. */
  private async linkOptional(): Promise<void> {
    const { baseline, opening } = this;
    if (baseline.best()?.refused !== false) return;
    const taken = baseline.unrefusedYetUnreached();
    const refused = baseline.unreached().filter((slot) => !slot.required && !taken.includes(slot));
    if (refused.length === 0) return;
    const makers = await this.localMakers();
    const linking = refused.slice(0, MOST_OPTIONAL_LINKS).map((slot) =>
      opening.link(
        makers,
        baseline.plain().find((trial) => trial.has(slot)),
        [slot],
      ),
    );
    await Promise.all(linking);
  }

  /** A search or a deletion looks the same for every made-up key, so it is given one that exists. */
  private async tryKeys(forProbes: boolean): Promise<void> {
    const { tool, baseline, sender, setup } = this;
    const open = baseline.unrefusedYetUnreached();
    if (open.length === 0) return;
    const { earlier, ...base } = open.reduce(
      (template, slot) => withLikelyStyle(tool, template, slot, setup),
      this.opening.base(),
    );
    const [makers, others] = await Promise.all([this.localMakers(), this.peers('later', 0)]);
    const lists = keyTemplates(tool, base, makers, others);
    const trials = await Promise.all(lists.map((templates) => sender.send(templates)));
    baseline.noteTaken(trials.flatMap((list) => keysIn(list, open)));
    const working = unlockedIn(trials, baseline.trials);
    if (!working) return;
    await sender.attempt([{ ...working.template, later: undefined }]);
    await learnPaths(baseline, sender, forProbes);
    baseline.noteTaken(open.filter(({ name }) => linkedNames(working.template).includes(name)));
  }

  private async tryFailingBranches(): Promise<void> {
    const { within, pastBound } = failingBranches(this.baseline);
    this.baseline.pastBound += pastBound;
    await this.sender.attempt(within);
  }
}
