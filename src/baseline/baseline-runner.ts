import { withStyle } from '../cases/call-template.js';
import type { Slot } from '../cases/slots.js';
import { AFTER_BASE_URL } from '../cases/styles.js';
import type { Tool } from '../cases/tool.js';
import { groupBy } from '../common/lists.js';
import type { Config } from '../config/types.js';
import type { Setup } from '../events/job.js';
import type { Dispatcher } from '../execution/dispatcher.js';
import { Baseline } from './baseline.js';
import { BatchPolicy } from './batch-policy.js';
import { tryBranches } from './branch-trials.js';
import { branchName } from './branches.js';
import { tryEdgeCases } from './edge-trials.js';
import { tryFilledFolders } from './file-types.js';
import { contrastTemplates, isTakenInMemory, isUnread } from './in-memory.js';
import { jsonSamples } from './json-text.js';
import { keysIn, keyTemplates, unlockedIn } from './keys.js';
import { tryLaterCalls } from './later-calls.js';
import { linkedNames, MOST_PEERS, peersOf, type Peer } from './links.js';
import { tryLookalikes } from './lookalikes.js';
import { missingInCommands, unstartedProgram } from './missing-programs.js';
import { asksForSetting } from './missing-settings.js';
import { refusedAnswerOf } from './mocks/unfitted.js';
import { findNeededCall } from './needed-calls.js';
import { Opening } from './opening.js';
import { omissionTemplates } from './optional.js';
import { PassThrough } from './pass-through.js';
import { positionTemplates } from './positions.js';
import { followRefusals } from './refusals.js';
import { trySplitParts } from './split-parts.js';
import { keepsValues, sendsAll } from './stored.js';
import type { KnownTool } from './target.js';
import {
  learntTemplates,
  rescueTemplates,
  variedTemplates,
  withLikelyStyle,
  withMissingFolder,
} from './templates.js';
import { TrialSender } from './trial-sender.js';
import type { Trial } from './trial.js';
import { followUnmarked } from './unmarked.js';
import { failingActions, failingBranches } from './upstream.js';

/** How many calls may come before a tool's own, each making what the next one needs. */
const LONGEST_CHAIN = 2;
const MOST_OPTIONAL_LINKS = 3;
const DEEPEST_FOLDER = 3;

/** Gives the runner of any tool of the target. */
export interface Runners {
  tools: Tool[];
  of(tool: Tool): BaselineRunner;
  /** Those whose first calls may have left something behind for other tools. */
  storing: Set<Tool>;
  /** Those whose first calls sent all their values to a host. */
  remote: Set<Tool>;
  /** See `Target['options']`. */
  stopsAtSettings: boolean;
}

/** Finds out with benign calls how one tool is used, and what becomes of each of its arguments. */
export class BaselineRunner {
  private readonly setup: Setup;
  private readonly baseline: Baseline;
  private readonly policy: BatchPolicy;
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
    this.policy = new BatchPolicy(this.baseline, config, runners.remote);
    this.sender = new TrialSender(this.baseline, this.policy, dispatcher, this.setup);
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
      missingPrograms: missingInCommands(baseline),
      stopsAfter: refusedAnswerOf(baseline),
    };
    baseline.finish();
    return { profile, baseline, policy };
  }

  private async explore(passThrough: PassThrough, forProbes: boolean): Promise<void> {
    const { tool, setup, baseline, sender, opening } = this;
    await this.opened(LONGEST_CHAIN);
    await Promise.all([
      sender.attempt(variedTemplates(tool, opening.base(), setup)),
      tryLookalikes(baseline, sender, opening.base()),
    ]);
    await this.addMissingFolders();
    await this.learnPaths(forProbes);
    await tryFilledFolders(baseline, sender);
    await this.rescue();
    await sender.fitMocks();
    await this.learnPaths(forProbes);
    await this.linkOptional();
    await this.readReplies();
    // An argument may get somewhere only under two options, or in a fallback.
    const isThorough = forProbes || baseline.unreached().length > 0;
    const [passedOn] = await Promise.all([
      tryBranches(baseline, sender, opening.base(), isThorough),
      this.tryPositions(),
      tryLaterCalls(
        baseline,
        sender,
        forProbes ? tool.signature.slots : baseline.unrefusedYetUnreached(),
        () => this.peers('later', LONGEST_CHAIN),
      ),
      isThorough && sender.attempt(failingActions(baseline, opening.base())),
      forProbes && passThrough.tryPlain(),
      isThorough && tryEdgeCases(baseline, sender),
    ]);
    await sender.fitMocks();
    await Promise.all([
      this.learnPaths(forProbes),
      forProbes && this.tryFailingBranches(),
      passThrough.tryBranches(passedOn),
    ]);
    await this.readReplies();
    const contrasts = contrastTemplates(baseline.unrefusedYetUnreached(), baseline.plain());
    if ((await sender.attempt(contrasts)).length > 0) await this.readReplies();
    await this.tryKeys(forProbes);
  }

  private async startsOverAfterNeededCall(): Promise<boolean> {
    const { baseline, sender, runners } = this;
    if (![...runners.storing].some((other) => other !== this.tool)) return false;
    const chain = await findNeededCall(baseline, sender, () => this.localMakers());
    if (!chain) return false;
    baseline.forget();
    baseline.keep([chain]);
    return true;
  }

  /** The tool's best call with at most `depth` calls to other tools before it. Each is worked out once. */
  opened(depth: number): Promise<Trial | undefined> {
    return (this.openings[depth] ??= this.open(depth).then(() => this.baseline.best()));
  }

  private async open(depth: number): Promise<void> {
    if (depth === 0) {
      await this.opening.alone(() => this.stopsEarly());
      if (keepsValues(this.tool, this.baseline.plain())) this.runners.storing.add(this.tool);
      if (this.policy.storesNothing()) this.runners.remote.add(this.tool);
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
    return this.runners.stopsAtSettings && asksForSetting(this.baseline);
  }

  private async peers(order: 'earlier' | 'later', depth: number): Promise<Peer[]> {
    const { tools } = this.runners;
    const seen = tools.filter(
      ({ name }) => order === 'later' && this.baseline.laterUsers.has(name),
    );
    const likely = [
      ...new Set([...seen.slice(0, MOST_PEERS), ...peersOf(this.tool, tools, order)]),
    ];
    const calls = likely.map(async (tool) => {
      const runner = this.runners.of(tool);
      const trial = await runner.opened(depth);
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

  private async addMissingFolders(): Promise<void> {
    const { baseline, sender, setup } = this;
    const descend = async (slot: Slot): Promise<void> => {
      let trial = baseline.plain().find((each) => each.has(slot));
      for (let depth = 0; trial && depth < DEEPEST_FOLDER; depth++)
        [trial] = await sender.attempt(withMissingFolder(trial, slot, setup.workspace.path));
    };
    await Promise.all(baseline.unreached().map(descend));
  }

  private async learnPaths(forProbes: boolean): Promise<void> {
    const { trials, chains } = this.baseline;
    const branches = groupBy([...trials, ...chains], ({ template }) => branchName(template));
    const slots = forProbes ? this.tool.signature.slots : this.baseline.unreached();
    const templates = slots.flatMap((slot) =>
      [...branches.values()]
        .filter((each) => !each.some((trial) => trial.usedPlant(slot)))
        .flat()
        .flatMap((trial) => learntTemplates(trial, slot, this.setup.workspace.path)),
    );
    await this.sender.attempt(templates);
  }

  /** Tries other values for the arguments that have not got anywhere. */
  private async rescue(): Promise<void> {
    const { tool, setup, baseline, sender } = this;
    const base = this.opening.base();
    const refusals = baseline
      .unreached()
      .flatMap((slot) => baseline.plain().find((trial) => trial.has(slot) && trial.refused) ?? []);
    const following = followRefusals(baseline, sender, refusals, (trial) =>
      baseline.unreached().some((slot) => trial.has(slot)),
    );
    const trying = sender.attempt([
      ...baseline.unreached().flatMap((slot) => rescueTemplates(tool, slot, base, baseline)),
      // Another argument may take its place, or rule it out.
      ...baseline
        .unreached()
        .flatMap((slot) => omissionTemplates(tool, withLikelyStyle(tool, base, slot, setup), slot)),
      ...tool.signature.slots
        .filter((slot) => baseline.trials.some((trial) => trial.mangles(slot)))
        .map((slot) => withStyle(base, slot, AFTER_BASE_URL)),
    ]);
    await Promise.all([following, trying]);
    await this.readReplies();
    await followUnmarked(baseline, sender, baseline.trials);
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

  /** Notes which replies show that the tool has taken an argument that gets to no sink. */
  private async readReplies(): Promise<void> {
    const { tool, baseline, setup } = this;
    const all = [...baseline.trials, ...baseline.chains];
    const open = baseline.unrefusedYetUnreached();
    const invalid = open.length > 0 ? await this.sender.invalidReply() : undefined;
    baseline.noteTaken(
      open.filter(
        (slot) => isTakenInMemory(tool, slot, all, invalid) || isUnread(tool, slot, all, setup),
      ),
    );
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
    await this.learnPaths(forProbes);
    baseline.noteTaken(open.filter(({ name }) => linkedNames(working.template).includes(name)));
  }

  private async tryFailingBranches(): Promise<void> {
    const { within, pastBound } = failingBranches(this.baseline);
    this.baseline.pastBound += pastBound;
    await this.sender.attempt(within);
  }

  private async tryPositions(): Promise<void> {
    const { tool, baseline, sender, setup } = this;
    const trials = [...baseline.trials];
    const templates = tool.signature.slots.map(async (slot) => {
      const template = baseline.templateFor(slot, this.opening.base());
      const [samples] = await Promise.all([
        jsonSamples(baseline, sender, slot, template),
        trySplitParts(baseline, sender, slot, template),
      ]);
      return positionTemplates(tool, slot, template, trials, setup, samples);
    });
    const made = await sender.attempt((await Promise.all(templates)).flat());
    const whole = made.filter(({ template }) => template.position?.kind !== 'inside');
    await followUnmarked(baseline, sender, whole);
  }
}
