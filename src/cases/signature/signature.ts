import type { Json, JsonObject } from '../../common/json.js';
import type { Parameter, Signature } from '../tools/slots.js';
import { Resolver } from './alternatives.js';
import { buildArguments } from './build.js';
import { Compiler } from './compile.js';
import { Patterns } from './patterns.js';
import type { Property, Shape } from './shape.js';

/** A marker has two hex digits for its argument, and 00 is the payload's. */
const MOST_SLOTS = 255;

/** Understands a tool's schema, which may be anything, together with the user's example. */
export function signatureOf(schema: JsonObject, example?: JsonObject): Signature {
  const patterns = new Patterns();
  // One level of a recursion is worth probing, but not at the price of the rest of the schema.
  const unrolled = compile(schema, example, patterns, 1);
  const { shape, problems } =
    unrolled.problems.length > 0 ? compile(schema, example, patterns, 0) : unrolled;
  const problem = emptiness(schema, example) ?? problems[0];
  const choices = [...(shape?.choices.values() ?? [])];
  return {
    slots: [...(shape?.slots.values() ?? [])].slice(0, MOST_SLOTS),
    choices: choices.filter(({ options }) => options.length > 1),
    numbers: choices.filter(({ options }) => options.length === 0).map(({ name }) => name),
    arguments: topArguments(shape, example),
    optionalFields: optionalBelow(shape, true),
    ...(problem !== undefined && { problem }),
    build: (filling) => (shape ? buildArguments(shape, filling) : structuredClone(example ?? {})),
  };
}

function topArguments(root: Shape | undefined, example: JsonObject = {}): Parameter[] {
  return (root?.kind === 'object' ? root.properties : []).map((property) =>
    parameterOf(property, !property.listed && !Object.hasOwn(example, property.key)),
  );
}

function optionalBelow(shape: Shape | undefined, isTop: boolean): Parameter[] {
  if (shape?.kind === 'array') return optionalBelow(shape.element, false);
  if (shape?.kind !== 'object') return [];
  return shape.properties.flatMap((property) => [
    ...(isTop || property.listed ? [] : [parameterOf(property, true)]),
    ...(isTop || property.required ? optionalBelow(property.shape, false) : []),
  ]);
}

function parameterOf({ name, key, shape, required }: Property, isOptional: boolean): Parameter {
  const parts = [...shape.slots.keys(), ...shape.choices.keys()];
  return { name, key, parts, isOptional, isAssumed: isOptional && required, empty: emptyOf(shape) };
}

function emptyOf(shape: Shape | undefined): Json | undefined {
  if (shape?.kind === 'union') return emptyOf(shape.branches[0]);
  if (shape?.kind === 'values') return typeof shape.values[0] === 'number' ? 0 : undefined;
  return shape && { string: '', array: [], object: {} }[shape.kind];
}

function compile(
  schema: JsonObject,
  example: JsonObject | undefined,
  patterns: Patterns,
  unrolled: number,
): { shape?: Shape; problems: string[] } {
  const compiler = new Compiler(schema, patterns, unrolled);
  const shape = compiler.compile(example);
  const problems = [...compiler.resolver.problems];
  const impossible = compiler.impossible
    ? `value for ${compiler.impossible}`
    : 'object of arguments';
  if (!shape) problems.push(`it allows no ${impossible}`);
  else if (shape.slots.size > MOST_SLOTS)
    problems.push(`it has more than ${MOST_SLOTS} text arguments`);
  return { shape, problems };
}

/** An example stands in for a schema that says nothing: it is the user's word on the arguments. */
function emptiness(schema: JsonObject, example: JsonObject = {}): string | undefined {
  const resolver = new Resolver(schema);
  const isEmpty = resolver.alternatives([schema]).every((each) => each.types() === undefined);
  if (!isEmpty || resolver.problems.size > 0 || Object.keys(example).length > 0) return undefined;
  return 'it is empty: it has no type and no properties, so its arguments are unknown';
}
