import { type CallTemplate, withStyle } from '../cases/call-template.js';
import type { Slot } from '../cases/slots.js';
import { AFTER_BASE_URL, lookalikeStyles } from '../cases/styles.js';
import type { Tool } from '../cases/tool.js';
import type { Style } from '../cases/values.js';
import { groupBy } from '../common/lists.js';
import type { Config } from '../config/types.js';
import type { Setup } from '../events/job.js';
import type { Dispatcher } from '../execution/dispatcher.js';
import { Baseline } from './baseline.js';
import { BatchPolicy } from './batch-policy.js';
import { branchName } from './branches.js';
import { type Condition, conditionsOf, pairsOf, withAll } from './conditions.js';
import { bestFor, coverOf, MOST_CARRIERS } from './cover.js';
import { numbersInSource, wordsInSource } from './hints.js';
import { comesBackLater, isTakenInMemory } from './in-memory.js';
import { keysIn, keyTemplates } from './keys.js';
import { beforeCall, MOST_PEERS, peersOf, type WorkingCall } from './links.js';
import { refusedAnswerOf } from './mocks/unfitted.js';
import { Opening } from './opening.js';
import { PassThrough } from './pass-through.js';
import { positionTemplates } from './positions.js';
import { isUsedLater, mayBeStored, otherValuesFor } from './stored.js';
import type { KnownTool } from './target.js';
import {
  askedTemplates,
  learntTemplates,
  rescueTemplates,
  variedTemplates,
  withEveryArgument,
  withLikelyStyle,
} from './templates.js';
import { TrialSender } from './trial-sender.js';
import type { Trial } from './trial.js';
import { failingActions, failingBranches } from './upstream.js';

/** How many calls may come before a tool's own, each making what the next one needs. */
const LONGEST_CHAIN = 2;

/** Gives the runner of any tool of the target. */
export interface Runners {
  tools: Tool[];
  of(tool: Tool): BaselineRunner;
}

/** Finds out with benign calls how one tool is used, and what becomes of each of its arguments. */
export class BaselineRunner {
  private readonly setup: Setup;
  private readonly baseline: Baseline;
  private readonly policy: BatchPolicy;
  private readonly sender: TrialSender;
  private readonly opening: Opening;
  private readonly openings: Promise<Trial | undefined>[] = [];

  constructor(
    private readonly tool: Tool,
    dispatcher: Dispatcher,
    config: Config,
    private readonly runners: Runners,
  ) {
    this.setup = config.setup;
    this.baseline = new Baseline(tool, config);
    this.policy = new BatchPolicy(this.baseline, config);
    this.sender = new TrialSender(this.baseline, this.policy, dispatcher, this.setup);
    this.opening = new Opening(this.baseline, this.policy, this.sender, this.setup);
  }

  /** With `forProbes` false, it leaves out what only a plan of probes needs. */
  async run(forProbes: boolean): Promise<KnownTool> {
    const { tool, setup, baseline, policy, sender, opening } = this;
    await this.opened(LONGEST_CHAIN);
    await sender.attempt(variedTemplates(tool, opening.base(), setup));
    await this.learnPaths();
    await this.rescue();
    await sender.fitMocks();
    await this.learnPaths();
    await this.readReplies();
    const passThrough = new PassThrough(baseline, sender);
    // An argument may get somewhere only under two options, or in a fallback.
    const isThorough = forProbes || baseline.unreached().length > 0;
    const [passedOn] = await Promise.all([
      this.tryBranches(isThorough),
      this.tryPositions(),
      this.tryLaterCalls(forProbes ? tool.signature.slots : baseline.unrefusedYetUnreached()),
      isThorough && sender.attempt(failingActions(baseline, opening.base())),
      forProbes && passThrough.tryPlain(),
    ]);
    await sender.fitMocks();
    await Promise.all([
      this.learnPaths(),
      forProbes && this.tryFailingBranches(),
      passThrough.tryBranches(passedOn),
    ]);
    await this.readReplies();
    await this.tryKeys();
    const profile = {
      ...baseline.profile(opening.base(), passThrough),
      stopsAfter: refusedAnswerOf(baseline),
    };
    return { profile, baseline, policy };
  }

  /** The tool's best call with at most `depth` calls to other tools before it. Each is worked out once. */
  opened(depth: number): Promise<Trial | undefined> {
    return (this.openings[depth] ??= this.open(depth).then(() => this.baseline.best()));
  }

  private async open(depth: number): Promise<void> {
    if (depth === 0) return this.opening.alone();
    await this.opened(depth - 1);
    if (!this.opening.isStuck()) return;
    const peers = await this.peers('earlier', depth - 1);
    await this.opening.after(peers.filter(({ trial }) => !trial.refused));
  }

  private async peers(order: 'earlier' | 'later', depth: number): Promise<WorkingCall[]> {
    const { tools } = this.runners;
    const seen = tools.filter(
      ({ name }) => order === 'later' && this.baseline.laterUsers.has(name),
    );
    const likely = [...new Set([...seen, ...peersOf(this.tool, tools, order)])];
    const calls = likely.slice(0, MOST_PEERS).map(async (tool) => {
      const trial = await this.runners.of(tool).opened(depth);
      return trial?.report.status === 'completed' ? [{ tool, trial }] : [];
    });
    return (await Promise.all(calls)).flat();
  }

  private async learnPaths(): Promise<void> {
    const { trials, chains } = this.baseline;
    const branches = groupBy([...trials, ...chains], ({ template }) => branchName(template));
    const templates = this.tool.signature.slots.flatMap((slot) =>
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
    await sender.attempt([
      ...baseline
        .unreached()
        .flatMap((slot) => rescueTemplates(tool, slot, base, setup, baseline.sinks())),
      ...tool.signature.slots
        .filter((slot) => baseline.trials.some((trial) => trial.mangles(slot)))
        .map((slot) => withStyle(base, slot, AFTER_BASE_URL)),
      ...refusals.flatMap((trial) => askedTemplates(tool, trial, setup)),
    ]);
    await this.readReplies();
    if (setup.target.kind !== 'agent' || !baseline.reference()) return;
    // A value with no marker is known only by its window, and in a round it has none.
    const unmarked = baseline.unreached().flatMap((slot) => {
      const own = baseline.trials.filter(
        (trial) => trial.has(slot) && !trial.control.sent[slot.name]?.marked,
      );
      return own.find(({ refused }) => !refused) ?? own[0] ?? [];
    });
    baseline.keep(await sender.sendAlone([...new Set(unmarked.map(({ template }) => template))]));
  }

  /** Notes which replies show that the tool has taken an argument that gets to no sink. */
  private async readReplies(): Promise<void> {
    const { tool, baseline } = this;
    const all = [...baseline.trials, ...baseline.chains];
    const open = baseline.unrefusedYetUnreached();
    const invalid = open.length > 0 ? await this.sender.invalidReply() : undefined;
    baseline.noteTaken(open.filter((slot) => isTakenInMemory(tool, slot, all, invalid)));
  }

  /** A search or a deletion looks the same for every made-up key, so it is given one that exists. */
  private async tryKeys(): Promise<void> {
    const { tool, baseline, sender, setup } = this;
    const open = baseline.unrefusedYetUnreached();
    if (open.length === 0) return;
    const { earlier, ...base } = open.reduce(
      (template, slot) => withLikelyStyle(tool, template, slot, setup),
      this.opening.base(),
    );
    const [makers, others] = await Promise.all([this.peers('earlier', 0), this.peers('later', 0)]);
    const lists = keyTemplates(tool, base, makers, others);
    const trials = await Promise.all(lists.map((templates) => sender.send(templates)));
    baseline.noteTaken(trials.flatMap((list) => keysIn(list, open)));
  }

  /** Returns the names of the branches whose option is passed on to a program or a host. */
  private async tryBranches(withPairs: boolean): Promise<string[]> {
    const { tool, baseline, sender } = this;
    const base = this.opening.base();
    const carriers = this.carriers();
    const styleOf = (slot: Slot): Style =>
      this.templateFor(slot).styles[slot.name] ?? { kind: 'text' };
    // What goes to a sink is data, whatever else of that name the code compares.
    const wordsFor = (slot: Slot): string[] =>
      baseline
        .plain()
        .some((trial) => trial.control.sent[slot.name]?.marked && trial.getsToSink(slot))
        ? []
        : wordsInSource(tool, slot, this.setup);
    const singles = conditionsOf(tool, base, {
      styleOf,
      wordsFor,
      numbersFor: (name) => numbersInSource(name, this.setup),
    });
    const under = (conditions: Condition[]): CallTemplate[] =>
      carriers.map((carrier) =>
        conditions.reduce((template, { apply }) => apply(template), carrier),
      );
    await sender.attempt([
      ...singles.within.flatMap((condition) => under([condition])),
      ...carriers.flatMap((carrier) => withAll(carrier, singles.within) ?? []),
    ]);

    const [carrier = base] = carriers;
    const outgoing = (template: CallTemplate): string | undefined =>
      baseline.trialOf(template)?.outgoing();
    const isPassedOn = ({ apply }: Condition): boolean =>
      outgoing(apply(carrier)) !== outgoing(carrier);
    const pairs = pairsOf(singles.within, isPassedOn);
    if (withPairs) await sender.attempt(pairs.within.flatMap(under));
    baseline.pastBound = singles.pastBound + pairs.pastBound;
    return singles.within.filter(isPassedOn).map(({ apply }) => branchName(apply(carrier)));
  }

  private async tryFailingBranches(): Promise<void> {
    const { within, pastBound } = failingBranches(this.baseline);
    this.baseline.pastBound += pastBound;
    await this.sender.attempt(within);
  }

  private async tryPositions(): Promise<void> {
    const { tool, baseline, setup } = this;
    await this.sender.attempt(
      tool.signature.slots.flatMap((slot) =>
        positionTemplates(tool, slot, this.templateFor(slot), baseline.trials, setup),
      ),
    );
  }

  /** Follows the tool with each of its peers, to see which of them use what it has stored. */
  private async tryLaterCalls(wanted: Slot[]): Promise<void> {
    const { tool, baseline, sender, setup } = this;
    const plain = baseline.plain();
    const slots = wanted.filter((slot) => baseline.laterUsers.size > 0 || mayBeStored(slot, plain));
    const storing = plain.filter(
      ({ refused, report }) => !refused && report.status === 'completed',
    );
    const makers = [...new Set(coverOf(slots, storing, (trial, slot) => trial.has(slot)).values())];
    if (makers.length === 0) return;
    const peers = await this.peers('later', LONGEST_CHAIN);
    const chains = makers
      .slice(0, 2)
      .flatMap((trial) =>
        peers.flatMap((peer) => beforeCall({ tool, trial }, peer.tool, peer.trial.template)),
      );
    const isUseful = (trial: Trial): boolean =>
      slots.some((slot) => isUsedLater(slot, trial, plain));
    const tried = await sender.send(baseline.untried(chains));
    const working = peers.filter(({ trial }) => !trial.refused).map((peer) => peer.tool);
    const others = baseline.untried(otherValuesFor(tool, tried, slots, working, setup));
    const useful = [...tried, ...(await sender.send(others))].filter(isUseful);
    // A key that both calls were given led to the value, where the later tool's own key did not.
    const isKeyIn = (trial: Trial, slot: Slot): boolean =>
      trial.handsOn(slot) &&
      useful.every(
        (other) => other.template.later?.tool !== trial.template.later?.tool || other.handsOn(slot),
      );
    baseline.noteTaken(
      baseline
        .unrefusedYetUnreached()
        .filter((slot) => useful.some((trial) => trial.has(slot) && isKeyIn(trial, slot))),
    );
    // The later tool may have named the value only to say that it is no URL.
    const asUrls = useful.flatMap((trial) =>
      slots
        .filter((slot) => comesBackLater(trial, slot))
        .flatMap((slot) =>
          lookalikeStyles(tool, slot, setup)
            .slice(0, 1)
            .map((style) => withStyle(trial.template, slot, style)),
        ),
    );
    baseline.keep([...useful, ...(await sender.send(baseline.untried(asUrls))).filter(isUseful)]);
  }

  /** A few plain calls that between them give every argument a value that works. */
  private carriers(): CallTemplate[] {
    const { tool, baseline, setup } = this;
    const base = this.opening.base();
    const { slots } = tool.signature;
    const cover = coverOf(slots, baseline.plain());
    const templates = [...new Set(cover.values())].map(({ template }) => template);
    // What has not got anywhere yet may do so on a branch.
    const hopeful = slots.every((slot) => cover.has(slot))
      ? []
      : [withEveryArgument(tool, base, setup)];
    const all = [...templates.slice(0, MOST_CARRIERS), ...hopeful];
    return all.length > 0 ? all : [base];
  }

  /** The plain call that best gets the slot somewhere. */
  private templateFor(slot: Slot): CallTemplate {
    const reaching = this.baseline.plain().filter((trial) => trial.reaches(slot));
    return (
      bestFor(slot, reaching)?.template ??
      withLikelyStyle(this.tool, this.opening.base(), slot, this.setup)
    );
  }
}
