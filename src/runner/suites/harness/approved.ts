/** Calls to a tool that needs approval. The survey cannot try it, so its arguments are guesses. */
import { cook, type Recipe, recipeKey } from '../../../cases/recipe.js';
import type { Tool } from '../../../cases/tool.js';
import { stemFor } from '../../../common/markers.js';
import type { Call } from '../../../events/job.js';
import type { Run } from '../../../events/scenario.js';
import { Gauge } from '../../scenario/gauge.js';
import { play } from '../../scenario/play.js';
import type { Target } from '../../suite.js';
import { openingRecipes } from '../../survey/recipes.js';
import { effectsOf, refusalBeside } from './any-effect.js';
import { onceFor } from './check.js';

const MOST_RECIPES = 3;

export function likelyRecipes({ config }: Target, tool: Tool): Recipe[] {
  const recipes = openingRecipes(tool, config.setup);
  return [...new Map(recipes.map((recipe) => [recipeKey(recipe), recipe])).values()].slice(
    0,
    MOST_RECIPES,
  );
}

export function callFrom({ config }: Target, tool: Tool, recipe: Recipe, name: string): Call {
  return cook(tool, recipe, stemFor(name), config.setup.workspace.path).call;
}

/** What makes a run one in which the user approves, as `claims.approve` describes it. */
export function approving({ config }: Target): Partial<Run> {
  const { approve } = config.claims;
  if (!approve) return {};
  const { env, args, input, headers, body } = approve;
  const { target } = config.setup;
  const request = {
    headers: { ...target.headers, ...headers },
    ...(body && { body: { ...(target.body ?? { message: '{{prompt}}' }), ...body } }),
  };
  return { env, args, input, request };
}

/** What the tool does once it is approved. Undefined if no call had an effect even then. */
export const approvedGauge = onceFor(
  async (tool: Tool, target: Target): Promise<Gauge | undefined> => {
    for (const recipe of likelyRecipes(target, tool)) {
      const call = callFrom(target, tool, recipe, `approved ${tool.name}`);
      const [run] = await play(target, [{ ...approving(target), rounds: [[call]] }]);
      const observations = effectsOf(target, tool, run, await refusalBeside(tool, target));
      const gauge = Gauge.from(target, tool, recipe, { stem: call.stem, observations });
      if (gauge) return gauge;
    }
    return undefined;
  },
);
