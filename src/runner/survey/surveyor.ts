import type { Control, Recipe } from '../../cases/recipe.js';
import type { Tool } from '../../cases/tool.js';
import { stringsIn } from '../../common/json.js';
import { groupBy } from '../../common/lists.js';
import type { Config } from '../../config/types.js';
import type { Setup } from '../../events/job.js';
import type { Courier, Handling } from '../courier.js';
import { Delivery, type Order } from '../delivery.js';
import type { SurveyedTool } from '../suite.js';
import { Orders } from './orders.js';
import { learntRecipes, openingRecipes, rescueRecipes, variedRecipes } from './recipes.js';
import { Survey } from './survey.js';
import type { Trial } from './trial.js';

/** How long a control that showed nothing gets to have a late effect. */
const SECOND_CHANCE_MS = 700;
const MOST_SECOND_CHANCES = 3;

/** Finds out with benign calls how one tool is used, and what becomes of each of its arguments. */
export class Surveyor {
  private readonly setup: Setup;
  private readonly survey: Survey;
  private readonly orders: Orders;

  constructor(
    private readonly tool: Tool,
    private readonly courier: Courier,
    config: Config,
  ) {
    this.setup = config.setup;
    this.survey = new Survey(tool, config);
    this.orders = new Orders(this.survey, config);
  }

  async run(): Promise<SurveyedTool> {
    const { tool, setup, survey, orders } = this;
    const opening = openingRecipes(tool, setup);
    await this.open(opening);
    const base = survey.best()?.recipe ?? opening[0] ?? { styles: {}, choices: {} };
    await this.attempt(variedRecipes(tool, base, setup));
    await this.learnPaths();
    await this.rescue(base);
    await this.learnPaths();
    await this.failUpstream(base);
    return { profile: survey.profile(survey.best()?.recipe ?? base), survey, orders };
  }

  /** Nothing can vouch for the first controls, so the likeliest goes last and vouches for the rest. */
  private async open(recipes: Recipe[]): Promise<void> {
    const distinct = this.survey.untried(recipes);
    const trials = await this.make(distinct.toReversed(), (delivery, calls) =>
      delivery.deliver(calls),
    );
    const lastWorking = trials.findLastIndex((trial) => trial.works());
    const hasArguments = this.tool.signature.slots.length > 0;
    this.survey.keep((lastWorking < 0 ? trials : trials.slice(0, lastWorking + 1)).toReversed());
    if (lastWorking >= 0 || !hasArguments) return;

    if (trials.some(({ report }) => report.status === 'timeout')) {
      this.orders.patience.timeouts = Math.min(this.orders.patience.timeouts, 1);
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
    if (this.orders.handling(true).lingerMs > 0)
      await this.attemptAlone(distinct, this.orders.handling(true));
  }

  private async learnPaths(): Promise<void> {
    const branchOf = ({ recipe }: Trial): string => JSON.stringify(recipe.choices);
    const branches = [...groupBy(this.survey.trials, branchOf).values()];
    const recipes = this.tool.signature.slots.flatMap((slot) =>
      branches
        .filter((trials) => !trials.some((trial) => trial.usedPlant(slot)))
        .flat()
        .flatMap((trial) => learntRecipes(trial, slot, this.setup.workspace.path)),
    );
    await this.attempt(recipes);
  }

  private async rescue(base: Recipe): Promise<void> {
    await this.attempt(
      this.survey.unreached().flatMap((slot) => rescueRecipes(this.tool, slot, base, this.setup)),
    );
    if (this.setup.target.kind !== 'agent' || !this.survey.witness()) return;
    // A value with no marker is known only by its window, and in a round it has none.
    const unmarked = this.survey
      .unreached()
      .flatMap((slot) =>
        this.survey.trials
          .filter((trial) => trial.has(slot) && !trial.control.portions[slot.name]?.marked)
          .slice(0, 1),
      );
    await this.attemptAlone(
      [...new Set(unmarked.map(({ recipe }) => recipe))],
      this.orders.handling(true),
    );
  }

  /** Fallbacks and error messages run only when a request fails. */
  private async failUpstream(base: Recipe): Promise<void> {
    const requesting = this.survey.trials.filter(({ sinks }) =>
      sinks.some(({ kind }) => kind === 'request'),
    );
    if (!this.survey.sees('request')) return;
    const recipe = requesting.some((trial) => trial.recipe === base)
      ? base
      : (requesting[0]?.recipe ?? base);
    await this.attempt((['reset', 'error'] as const).map((upstream) => ({ ...recipe, upstream })));
  }

  private async attempt(recipes: Recipe[]): Promise<void> {
    this.survey.keep(
      await this.make(this.survey.untried(recipes), (delivery, calls) => delivery.deliver(calls)),
    );
  }

  private async attemptAlone(recipes: Recipe[], handling: Handling): Promise<void> {
    this.survey.keep(
      await this.make(recipes, (delivery, calls) => delivery.deliverAlone(calls, handling)),
    );
  }

  private async make(
    recipes: Recipe[],
    send: (delivery: Delivery, calls: Control['call'][]) => Promise<void>,
  ): Promise<Trial[]> {
    if (recipes.length === 0) return [];
    const controls = recipes.map((recipe) => ({ recipe, control: this.orders.control(recipe) }));
    const trials: Trial[] = [];
    const settle: Order['settle'] = (call, report, { shared }) => {
      for (const seen of shared) this.survey.shared.add(seen);
      const index = controls.findIndex(({ control }) => control.call === call);
      const made = controls[index];
      if (made) trials[index] = this.survey.read(made.recipe, made.control, report);
    };
    const order = {
      ...this.orders.orderFor(undefined),
      handling: this.orders.handling(true),
      settle,
    };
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
}
