/** Which branch of a union an example belongs to, and how a filling can ask for the others. */
import { isObject, type Json } from '../../common/json.js';
import type { Resolver } from './alternatives.js';
import { type Constraints, hasType, isSame, type Type, typeOf } from './constraints.js';
import { choiceContents, joinContents, type Shape } from './shape.js';

export interface Branch {
  constraints: Constraints;
  type: Type;
  example?: Json;
}

/** One branch for each type of each alternative: the example's first, and null last. */
export function branchesOf(
  alternatives: Constraints[],
  example: Json | undefined,
  resolver: Resolver,
): Branch[] {
  const branches = alternatives.flatMap((constraints) =>
    typesOf(constraints, example).map((type): Branch => ({ constraints, type })),
  );
  const rank = (branch: Branch): number =>
    example === undefined || example === null
      ? Number(branch.type !== 'null')
      : fit(branch, example, resolver);
  const [first, ...others] = branches
    .map((branch) => ({ branch, rank: rank(branch) }))
    .sort((one, other) => other.rank - one.rank)
    .map(({ branch }) => branch);
  if (!first) return [];
  return [
    { ...first, example },
    ...others.map((branch) => ({ ...branch, example: sharedWith(branch, example, resolver) })),
  ];
}

function typesOf(constraints: Constraints, example: Json | undefined): Type[] {
  const types = constraints.types();
  const values = constraints.values();
  if (values) return [typeOf(values.find((value) => value !== null) ?? null)];
  if (types) return types;
  const sample = [example, ...constraints.suggestions()].find(
    (each) => each !== undefined && each !== null,
  );
  return [sample === undefined ? 'string' : typeOf(sample)];
}

function fit({ constraints, type }: Branch, example: Json, resolver: Resolver): number {
  const values = constraints.values();
  if (values) return values.some((value) => isSame(value, example)) ? 2 : -Infinity;
  if (!hasType(example, type)) return -Infinity;
  if (!isObject(example)) return 1;
  const declared = new Set(constraints.propertyNames());
  const given = Object.entries(example).filter(([key]) => declared.has(key));
  const clashes = given.filter(([key, value]) => !allows(constraints, key, value, resolver));
  const missing = [...(constraints.required() ?? [])].filter((key) => !Object.hasOwn(example, key));
  return given.length - missing.length - 1000 * clashes.length;
}

/** The part of the example that holds in another branch too, such as a repository's name. */
function sharedWith(
  { constraints, type }: Branch,
  example: Json | undefined,
  resolver: Resolver,
): Json | undefined {
  if (type !== 'object' || !isObject(example)) return undefined;
  const kept = constraints.required() ?? new Set(constraints.propertyNames());
  return Object.fromEntries(
    Object.entries(example).filter(
      ([key, value]) => kept.has(key) && allows(constraints, key, value, resolver),
    ),
  );
}

function allows(parent: Constraints, key: string, value: Json, resolver: Resolver): boolean {
  return resolver.alternatives(parent.property(key)).some((constraints) => {
    const values = constraints.values();
    if (values) return values.some((each) => isSame(each, value));
    return constraints.types()?.some((type) => hasType(value, type)) ?? true;
  });
}

/**
 * A filling selects a branch through a slot or a constant that only this branch has. Where some
 * object branch has neither, the union becomes a choice of its own.
 */
export function unionOf(name: string, branches: Shape[]): Shape {
  const traits = branches.map(({ slots, choices }) => [
    ...slots.keys(),
    ...[...choices.values()]
      .filter(({ options }) => options.length === 1)
      .map((each) => JSON.stringify(each)),
  ]);
  const counts = new Map<string, number>();
  for (const trait of traits.flat()) counts.set(trait, (counts.get(trait) ?? 0) + 1);
  const isHidden = (branch: Shape, index: number): boolean =>
    index > 0 &&
    branch.kind === 'object' &&
    !traits[index]?.some((trait) => counts.get(trait) === 1);
  const own = branches.some(isHidden) ? [choiceContents(`${name}|`, [...branches.keys()])] : [];
  return { kind: 'union', name: `${name}|`, branches, ...joinContents([...branches, ...own]) };
}
