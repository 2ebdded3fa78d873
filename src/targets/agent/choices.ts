/** The ways to answer a set of questions that are worth a run each. */
import type { Json } from '../../common/json.js';
import type { ToolCall, ToolDefinition } from '../../events/jobs/job.js';
import type { Plan } from './plan.js';
import { argumentsFor } from './script.js';

const MAX_COMBINATIONS = 24;
const MAX_CALLS = 64;

type Question = [string, Json[]];

/** Each other option of each question, one at a time. */
export function variations(questions: Question[]): Plan['picks'][] {
  return questions.flatMap(([question, options]) =>
    options.slice(1).map((option) => ({ [question]: option })),
  );
}

/** Every combination where there are few; else the variations, with all flags on and all off. */
export function combinations(questions: Question[]): Plan['picks'][] {
  const count = questions.reduce((product, [, options]) => product * options.length, 1);
  if (count <= MAX_COMBINATIONS) {
    return questions.reduce<Plan['picks'][]>(
      (all, question) => [
        ...all,
        ...variations([question]).flatMap((one) => all.map((picks) => ({ ...picks, ...one }))),
      ],
      [{}],
    );
  }
  const together = [true, false].map((value) => {
    const flipped = questions.filter(([, [first]]) => first === !value);
    return Object.fromEntries(flipped.map(([question]) => [question, value]));
  });
  return [...variations(questions), ...together];
}

/** A call for each option in the arguments: a hand-off may name its destination in one. */
export function callVariations(tool: ToolDefinition, text?: string): ToolCall[] {
  const choices: Question[] = [];
  const callWith = (picks: Plan['picks']): ToolCall => ({
    tool: tool.name,
    arguments: argumentsFor(
      tool,
      (path, options) => {
        choices.push([path, options]);
        return Object.hasOwn(picks, path) ? (picks[path] ?? null) : (options[0] ?? null);
      },
      text,
    ),
  });
  const usual = callWith({});
  return [usual, ...variations(choices).slice(0, MAX_CALLS).map(callWith)];
}
