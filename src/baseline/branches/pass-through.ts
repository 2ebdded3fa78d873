/**
 * Finds the arguments that a tool only sends on to a host. Most arguments of a large server are such,
 * and they need few blind probes.
 */
import { type CallTemplate, type Style, withStyle } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import { groupBy, highest } from '../../common/lists.js';
import type { Baseline } from '../baseline.js';
import { coverOf } from '../points/cover.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { branchName } from './names.js';

/**
 * It names no command and leaves no folder, but no shell, interpreter or template engine can parse it.
 * A URL decoder can, since many tools decode an id before they encode it.
 */
const PUNCTUATED = '{{marker}}\'"`${{ <%41;|&\\a/b/../{{marker}}';
const STYLE: Style = { kind: 'pattern', text: PUNCTUATED };

export class PassThrough {
  /** By branch, how each argument's punctuation was spelt in the requests. */
  private readonly spellings = new Map<string, Map<Slot, string>>();
  private readonly unescaped = new Set<Slot>();
  private branches: string[] = [];

  constructor(
    private readonly baseline: Baseline,
    private readonly sender: TrialSender,
  ) {}

  /** Whether the tool sends the argument on, punctuation and all, and then goes on as usual. */
  has(slot: Slot): boolean {
    return this.spellings.get('')?.has(slot) ?? false;
  }

  /** Whether it does so on this branch too, and spells it alike. A pair that had no call of its own counts by its options. */
  repeatsOn(branch: string, slot: Slot): boolean {
    const spelling = (name: string): string | undefined => this.spellings.get(name)?.get(slot);
    const names = this.branches.includes(branch) ? [branch] : branch.split('+');
    return this.has(slot) && names.every((name) => spelling(name) === spelling(''));
  }

  /** Whether its slashes get into the plain call's route. */
  isUnescaped(slot: Slot): boolean {
    return this.unescaped.has(slot);
  }

  /** All arguments in one call. Where that is refused, each in a call of its own. */
  async tryPlain(): Promise<void> {
    const { baseline } = this;
    if (baseline.sees('program')) return;
    const plain = baseline.plain().filter((trial) => trial.onlySends());
    const slots = baseline.tool.signature.slots.filter((slot) =>
      baseline.plain().every((trial) => trial.onlySends() || trial.sinksOf(slot).length === 0),
    );
    const cover = [...coverOf(slots, plain)];
    const together = [...groupBy(cover, ([, trial]) => trial)].map(([trial, each]): Candidate => [
      trial,
      each.map(([slot]) => slot).filter((slot) => slot.accepts(PUNCTUATED)),
    ]);
    await this.try(together.filter(([, own]) => own.length > 1));
    await this.try(cover.flatMap(([slot, trial]) => (this.has(slot) ? [] : [[trial, [slot]]])));
  }

  async tryBranches(branches: string[]): Promise<void> {
    this.branches = branches;
    const slotsIn = (trial: Trial): Slot[] =>
      trial.reached().filter((slot) => this.has(slot) && trial.control.sent[slot.name]?.marked);
    const byBranch = groupBy(
      this.baseline.trials.filter((trial) => trial.onlySends()),
      ({ template }) => branchName(template),
    );
    const fullest = branches.flatMap(
      (name) => highest(byBranch.get(name) ?? [], (trial) => slotsIn(trial).length) ?? [],
    );
    await this.try(fullest.map((trial) => [trial, slotsIn(trial)]));
  }

  private async try(all: Candidate[]): Promise<void> {
    const candidates = all.filter(([, slots]) => slots.length > 0);
    const trials = await this.sender.sendEachOnce(candidates.map(punctuated));
    for (const [index, [usual, slots]] of candidates.entries()) {
      const trial = trials[index];
      if (!trial || trial.conduct() !== usual.conduct()) continue;
      const name = branchName(usual.template);
      const spellings = this.spellings.get(name) ?? new Map<Slot, string>();
      for (const slot of slots.filter((each) => trial.getsToSink(each))) {
        spellings.set(slot, spellingOf(trial, slot));
        if (name === '' && addsSegments(trial, slot)) this.unescaped.add(slot);
      }
      this.spellings.set(name, spellings);
    }
  }
}

/** A working call, and the arguments to punctuate in it. */
type Candidate = [Trial, Slot[]];

function punctuated([{ template }, slots]: Candidate): CallTemplate {
  return slots.reduce((changed, slot) => withStyle(changed, slot, STYLE), template);
}

function addsSegments(trial: Trial, slot: Slot): boolean {
  const { needle } = trial.argumentOf(slot);
  const routes = trial.sinksOf(slot).flatMap(({ url }) => url?.path.split('?', 1) ?? []);
  return routes.some((route) => route.split(needle)[1]?.includes('/'));
}

/** What stands between the two markers of the value. */
function spellingOf(trial: Trial, slot: Slot): string {
  const { needle } = trial.argumentOf(slot);
  const between = trial.sinksOf(slot).map(({ text }) => text.split(needle)[1] ?? '');
  return [...new Set(between)].sort().join('\n');
}
