/** Turns the steps of a case into runs of the target. */
import type { Target } from '../../baseline/target.js';
import type { Case } from '../../cases/schema.js';
import { type CaseStep, type Effects, patternsOf } from '../../cases/steps/schema.js';
import { isObject, type Json } from '../../common/json.js';
import { fixedPlaceholders } from '../../common/layout.js';
import { callIdFor, markerFor } from '../../common/markers.js';
import { expand, placeholdersIn } from '../../common/placeholders.js';
import { type User, userPlaceholders } from '../../events/kinds/access.js';
import { type EffectPattern, expandInPattern } from '../../events/kinds/steps.js';
import type { Run, Step } from '../../events/jobs/steps.js';

export interface BoundStep {
  written: CaseStep;
  call: Step;
  user: User | undefined;
  /** The values of its placeholders, apart from captures. */
  values: Record<string, string>;
}

export function bindSteps({ id, steps = [] }: Case, { config, tools }: Target): BoundStep[] {
  const { repository, workspace, users = [] } = config.setup;
  const common = {
    ...fixedPlaceholders(repository, workspace.path),
    // It belongs to no call, so an effect that holds it is charged to the step that is under way.
    marker: markerFor(callIdFor(`${id} marker`)),
  };
  return steps.map((written, index) => {
    const user = users.find(({ name }) => name === written.as) ?? users[0];
    const values = { ...common, ...userPlaceholders(user?.values) };
    // The worker tries them on the whole reply. No capture's name has a space in it.
    const replies = [...patternsOf(written.must), ...patternsOf(written.never)]
      .filter(({ kind }) => kind === 'reply')
      .map(({ pattern }) => [replyKey(pattern), pattern] as const);
    const capture = [...Object.entries(written.capture), ...replies].map(
      ([name, pattern]) => [name, expandInPattern(pattern, values)] as const,
    );
    const schema = tools.find(({ name }) => name === written.tool)?.schema;
    const call: Step = {
      callId: callIdFor(`${id} step ${index}`),
      tool: written.tool,
      arguments: expand(written.arguments, values),
      plants: [],
      capture: Object.fromEntries(capture),
      numeric: numericIn(written.arguments, schema),
    };
    return { written, call, user, values };
  });
}

export function replyKey(pattern: string): string {
  return `reply ${pattern}`;
}

/** One run for each stretch of steps that one user makes, with a round for each step. */
export function runsOf(steps: Pick<BoundStep, 'call' | 'user'>[]): Run[] {
  const runs: Run[] = [];
  for (const [index, { call, user }] of steps.entries()) {
    if (index === 0 || user !== steps[index - 1]?.user) {
      runs.push({ rounds: [], restarts: true, user: user?.values, session: user?.session });
    }
    runs.at(-1)?.rounds.push([call]);
  }
  return runs;
}

export function filledPatterns(
  effects: Effects | undefined,
  values: Record<string, string>,
): EffectPattern[] {
  return patternsOf(effects).map(({ kind, pattern }) => {
    const fill = kind === 'sql' || kind === 'reply' ? expandInPattern : expand;
    return { kind, pattern: fill(pattern, values) };
  });
}

/** The placeholders that stand where the schema wants a number and no string. */
function numericIn(value: Json, schema: Json | undefined): string[] {
  if (!isObject(schema)) return [];
  const branches = [schema, ...[schema.anyOf ?? [], schema.oneOf ?? []].flat()].filter(isObject);
  if (Array.isArray(value)) {
    return value.flatMap((item) => branches.flatMap(({ items }) => numericIn(item, items)));
  }
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      branches.flatMap(({ properties }) =>
        isObject(properties) ? numericIn(item, properties[key]) : [],
      ),
    );
  }
  const types = branches
    .flatMap(({ type }) => type ?? [])
    .map((type) => String(type).toLowerCase());
  const isNumber = types.some((type) => type === 'number' || type === 'integer');
  return typeof value === 'string' && isNumber && !types.includes('string')
    ? placeholdersIn(value)
    : [];
}
