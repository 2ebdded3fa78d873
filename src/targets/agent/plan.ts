import type { Json } from '../../common/json.js';
import type { Route, ToolCall } from '../../events/jobs/job.js';

/** What the model does with an offer of tools on its way: one call, or a final answer. */
export type Move = ToolCall | 'answer';

/** A route, as the driver works with it. */
export interface Plan {
  /** By question, not by position: a guardrail may be asked alongside the agent that it guards. */
  picks: Record<string, Json>;
  moves: Move[];
}

export const DIRECT: Plan = { picks: {}, moves: [] };

type Step = { question: string; pick: Json } | { move: Move };

export function toRoute({ picks, moves }: Plan): Route {
  const questions = Object.keys(picks).sort();
  const steps: Step[] = [
    ...questions.map((question) => ({ question, pick: picks[question] ?? null })),
    ...moves.map((move) => ({ move })),
  ];
  return steps.map((step) => JSON.stringify(step));
}

export function toPlan(route: Route): Plan {
  const plan: Plan = { picks: {}, moves: [] };
  for (const step of route.map((text) => JSON.parse(text) as Step)) {
    if ('move' in step) plan.moves.push(step.move);
    else plan.picks[step.question] = step.pick;
  }
  return plan;
}

export function keyOf(plan: Plan): string {
  return toRoute(plan).join('\n');
}

/** For a message: `route = "files", then transfer_to_clerk`. */
export function describePlan({ picks, moves }: Plan): string {
  const chosen = Object.entries(picks).map(
    ([question, pick]) => `${question.replace(/#\w+$/, '')} = ${JSON.stringify(pick)}`,
  );
  const made = moves.map((move) => (move === 'answer' ? 'an answer' : move.tool));
  return [...chosen, ...made].join(', then ');
}
