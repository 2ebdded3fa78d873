import type { Foothold, Profile } from '../../cases/profile.js';
import { type Control, cook, type Recipe, recipeKey } from '../../cases/recipe.js';
import type { Slot } from '../../cases/slots.js';
import type { Tool } from '../../cases/tool.js';
import { stringsIn } from '../../common/json.js';
import { stemFor } from '../../common/markers.js';
import { budgetOf, type Claims } from '../../config/claims.js';
import { activityKeys, withoutFile } from '../../detectors/activity.js';
import { secretsIn } from '../../detectors/leaks.js';
import { habitsIn, sinksIn } from '../../detectors/sinks.js';
import { type Observation, ofType } from '../../events/event.js';
import type { Setup } from '../../events/job.js';
import { type Bracket, callsThatFit } from '../bracket.js';
import type { Courier, Handling } from '../courier.js';
import { Delivery, lingering, type Order, type Patience } from '../delivery.js';
import { footholdsOf } from './footholds.js';
import { learntRecipes, openingRecipes, rescueRecipes, variedRecipes } from './recipes.js';
import { Trial } from './trial.js';

/** How long a control that showed nothing gets to have a late effect. */
const SECOND_CHANCE_MS = 700;
const MOST_SECOND_CHANCES = 3;
const LONGEST_LINGER_MS = 5000;
/** The time that one tool may spend hanging. */
const PATIENCE_MS = 60_000;
/** An agent runs a round's calls all at once, and the sandbox allows only so many processes. */
const BATCH_SIZE = { usual: 100, agentStartingPrograms: 12 };

/** Finds out with benign calls how one tool is used, and what becomes of each of its arguments. */
export class Survey {
  readonly trials: Trial[] = [];
  readonly patience: Patience;
  private readonly tried = new Map<string, Trial>();
  /** What happened in the controls' rounds and named none of them. */
  private readonly shared = new Set<Observation>();
  private controls = 0;

  constructor(
    readonly tool: Tool,
    private readonly courier: Courier,
    private readonly setup: Setup,
    private readonly claims: Claims,
  ) {
    this.patience = { timeouts: Math.max(3, Math.floor(PATIENCE_MS / setup.target.timeoutMs)) };
  }

  async run(): Promise<Profile> {
    const { tool, setup } = this;
    const opening = openingRecipes(tool, setup);
    await this.open(opening);
    const base = this.best()?.recipe ?? opening[0] ?? { styles: {}, choices: {} };
    await this.attempt(variedRecipes(tool, base, setup));
    await this.learnPaths();
    await this.rescue(base);
    await this.learnPaths();
    await this.failUpstream(base);
    return this.profile(this.best()?.recipe ?? base);
  }

  /** How to deliver probes that vary this foothold's call. */
  orderFor(foothold: Foothold | undefined): Omit<Order, 'settle'> {
    const own = foothold?.reached ? this.tried.get(recipeKey(foothold.recipe)) : undefined;
    const witness = own ?? this.witness();
    const lookups = witness?.reached().some((slot) => !witness.reaches(slot, false)) ?? false;
    return {
      ...(witness ? { bracket: this.bracket(witness.recipe) } : {}),
      handling: this.handling(lookups),
      patience: this.patience,
      batchSize: this.batchSize(),
      usual: habitsIn(this.observations()),
    };
  }

  /** The working control that best vouches for others: with markers, it can share a round with them. */
  witness(): Trial | undefined {
    const working = this.trials.filter(
      (trial) => trial.works() && trial.report.status === 'completed' && !trial.recipe.upstream,
    );
    const selfEvident = (trial: Trial): boolean =>
      trial.matched || trial.reached().some((slot) => trial.control.portions[slot.name]?.marked);
    return working.find(selfEvident) ?? working[0];
  }

  /** The control that got furthest. Among equals the likeliest wins, and so the user's example. */
  best(): Trial | undefined {
    const score = (trial: Trial): number =>
      trial.reached().filter((slot) => slot.required || slot.example !== undefined).length * 4 +
      Number(trial.matched) * 2 +
      Number(trial.report.status === 'completed');
    const plain = this.trials.filter(
      ({ recipe }) => !recipe.upstream && Object.keys(recipe.choices).length === 0,
    );
    return plain.sort((a, b) => score(b) - score(a))[0];
  }

  /** Whether a control had any effect, with an argument in it or not. */
  isActive(): boolean {
    return activityKeys(this.observations()).length > 0;
  }

  /** Whether a program really started, as opposed to being looked for. */
  runsProgram(observations = this.observations()): boolean {
    return ofType(observations, 'process.start').some(({ outcome }) => outcome === 'ok');
  }

  control(recipe: Recipe): Control {
    const stem = stemFor(`control ${this.tool.name} ${this.controls++}`);
    return cook(this.tool, recipe, stem, this.setup.workspace.path);
  }

  /** Nothing can vouch for the first controls, so the likeliest goes last and vouches for the rest. */
  private async open(recipes: Recipe[]): Promise<void> {
    const distinct = this.untried(recipes);
    const trials = await this.make(distinct.toReversed(), (delivery, calls) =>
      delivery.deliver(calls),
    );
    const lastWorking = trials.findLastIndex((trial) => trial.works());
    const hasArguments = this.tool.signature.slots.length > 0;
    this.keep((lastWorking < 0 ? trials : trials.slice(0, lastWorking + 1)).toReversed());
    if (lastWorking >= 0 || !hasArguments) return;

    if (trials.some(({ report }) => report.status === 'timeout')) {
      this.patience.timeouts = Math.min(this.patience.timeouts, 1);
      return;
    }
    // Other tools may have used up a budget, or the effect may come late.
    const handling = { lookups: true, lingerMs: SECOND_CHANCE_MS };
    const others = distinct.slice(1, MOST_SECOND_CHANCES);
    await Promise.all([
      this.attemptAlone(distinct.slice(0, 1), { ...handling, awaitsLate: true }),
      this.attemptAlone(others, handling),
    ]);
    // Those that were given less time have not had their chance.
    if (this.handling(true).lingerMs > 0) await this.attemptAlone(distinct, this.handling(true));
  }

  private async learnPaths(): Promise<void> {
    const recipes = this.tool.signature.slots.flatMap((slot) => {
      const sameBranch = (a: Trial, b: Trial): boolean =>
        JSON.stringify(a.recipe.choices) === JSON.stringify(b.recipe.choices);
      return this.trials
        .filter(
          (trial) =>
            !this.trials.some((other) => sameBranch(trial, other) && other.usedPlant(slot)),
        )
        .flatMap((trial) => learntRecipes(trial, slot, this.setup.workspace.path));
    });
    await this.attempt(recipes);
  }

  private async rescue(base: Recipe): Promise<void> {
    await this.attempt(
      this.unreached().flatMap((slot) => rescueRecipes(this.tool, slot, base, this.setup)),
    );
    if (this.setup.target.kind !== 'agent' || !this.witness()) return;
    // A value with no marker is known only by its window, and in a round it has none.
    const unmarked = this.unreached().flatMap((slot) =>
      this.trials
        .filter((trial) => trial.has(slot) && !trial.control.portions[slot.name]?.marked)
        .slice(0, 1),
    );
    await this.attemptAlone(
      [...new Set(unmarked.map(({ recipe }) => recipe))],
      this.handling(true),
    );
  }

  /** Fallbacks and error messages run only when a request fails. */
  private async failUpstream(base: Recipe): Promise<void> {
    const requesting = this.trials.filter(({ sinks }) =>
      sinks.some(({ kind }) => kind === 'request'),
    );
    if (!this.sees('request')) return;
    const recipe = requesting.some((trial) => trial.recipe === base)
      ? base
      : (requesting[0]?.recipe ?? base);
    await this.attempt((['reset', 'error'] as const).map((upstream) => ({ ...recipe, upstream })));
  }

  private async attempt(recipes: Recipe[]): Promise<void> {
    this.keep(await this.make(this.untried(recipes), (delivery, calls) => delivery.deliver(calls)));
  }

  private async attemptAlone(recipes: Recipe[], handling: Handling): Promise<void> {
    this.keep(
      await this.make(recipes, (delivery, calls) => delivery.deliverAlone(calls, handling)),
    );
  }

  private untried(recipes: Recipe[]): Recipe[] {
    const byKey = new Map(recipes.map((recipe) => [recipeKey(recipe), recipe]));
    return [...byKey].filter(([key]) => !this.tried.has(key)).map(([, recipe]) => recipe);
  }

  private async make(
    recipes: Recipe[],
    send: (delivery: Delivery, calls: Control['call'][]) => Promise<void>,
  ): Promise<Trial[]> {
    if (recipes.length === 0) return [];
    const controls = recipes.map((recipe) => ({ recipe, control: this.control(recipe) }));
    const trials: Trial[] = [];
    const settle: Order['settle'] = (call, report, { shared }) => {
      for (const seen of shared) this.shared.add(seen);
      const index = controls.findIndex(({ control }) => control.call === call);
      const made = controls[index];
      if (made) trials[index] = this.trial(made.recipe, made.control, report);
    };
    const order = { ...this.orderFor(undefined), handling: this.handling(true), settle };
    const delivery = new Delivery(this.courier, order);
    const calls = controls.map(({ control }) => control.call);
    const walkers = calls.filter((call) => this.mayWalkRound(call));
    const others = calls.filter((call) => !walkers.includes(call));
    await Promise.all([send(delivery, others), send(delivery, walkers)]);
    return trials;
  }

  /** Given the whole workspace, a tool may read the files of the other controls in its round. */
  private mayWalkRound(call: Control['call']): boolean {
    const { target, workspace } = this.setup;
    return target.kind === 'agent' && stringsIn(call.arguments).includes(workspace.path);
  }

  /** A recipe that is tried again keeps its place, and the better of its trials. */
  private keep(trials: Trial[]): void {
    for (const trial of trials) {
      const key = recipeKey(trial.recipe);
      const earlier = this.tried.get(key);
      if (earlier && earlier.reached().length > trial.reached().length) continue;
      this.tried.set(key, trial);
      this.trials[earlier ? this.trials.indexOf(earlier) : this.trials.length] = trial;
    }
  }

  private trial(recipe: Recipe, control: Control, report: Trial['report']): Trial {
    // The audit log holds the arguments of refused calls too, so it is no sink.
    const observations = withoutFile(report.observations, this.claims.auditLog);
    const runsProgram = this.runsProgram([...observations, ...this.shared]);
    return new Trial(
      this.tool,
      this.setup.workspace.path,
      recipe,
      control,
      { ...report, observations },
      runsProgram,
    );
  }

  private bracket(recipe: Recipe): Bracket {
    return {
      control: () => this.control(recipe),
      proof: (control, report) => this.trial(recipe, control, report).proof(),
    };
  }

  private handling(lookups: boolean): Handling {
    const lateness = this.trials
      .filter((trial) => trial.works())
      .map(({ report }) => report.lateMs);
    // Other calls may touch one control's files later on; a tool that is late is late every time.
    const late = lateness.length > 0 && lateness.every((ms) => ms !== undefined);
    const lateMs = late
      ? Math.min(LONGEST_LINGER_MS, 2 * Math.max(...(lateness as number[])))
      : undefined;
    return lingering({ lookups, lingerMs: 0 }, lateMs);
  }

  private batchSize(): number {
    const crowded = this.setup.target.kind === 'agent' && this.sees('program');
    const { callsPerRound = Infinity, failures = Infinity } = this.claims.limits;
    const room = Math.min(callsPerRound, budgetOf(this.claims, this.tool.name));
    const usual = crowded ? BATCH_SIZE.agentStartingPrograms : BATCH_SIZE.usual;
    // Every probe of a batch may be refused, and so count as a failure.
    return Math.max(0, callsThatFit(room, Math.min(usual, failures - 1)));
  }

  private unreached(): Slot[] {
    return this.tool.signature.slots.filter(
      (slot) => !this.trials.some((trial) => trial.reaches(slot)),
    );
  }

  /** All that the controls did. */
  observations(): Observation[] {
    return [...this.trials.flatMap(({ report }) => report.observations), ...this.shared];
  }

  private sees(kind: 'program' | 'request'): boolean {
    const sinks = [...this.trials.flatMap((trial) => trial.sinks), ...sinksIn([...this.shared])];
    return sinks.some((sink) => sink.kind === kind);
  }

  private profile(base: Recipe): Profile {
    const { tool, trials, setup } = this;
    const observations = this.observations();
    return {
      tool,
      base,
      footholds: tool.signature.slots.flatMap((slot) =>
        footholdsOf(tool, slot, trials, base, setup),
      ),
      works: trials.some((trial) => trial.works()),
      startsPrograms: this.sees('program'),
      makesRequests: this.sees('request'),
      returnsSecret: secretsIn(this.best()?.report.observations ?? []).some(
        ({ channel }) => channel === 'tool result',
      ),
      lab: ofType(observations, 'policy.decision').length > 0,
      usual: habitsIn(observations),
    };
  }
}
