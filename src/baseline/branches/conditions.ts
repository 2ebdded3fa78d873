/** The branches of a tool: each option, optional argument and named value, alone and in pairs. */
import {
  type CallTemplate,
  skeletonOf,
  withChoice,
  withCondition,
  withStyle,
} from '../../cases/calls/call-template.js';
import { extensionsNamedIn, valuesNamedIn } from '../../cases/tools/mentions.js';
import { optionalIn, without } from '../../cases/calls/omissions.js';
import { argumentName, roleOf, selectsAction } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Style } from '../../cases/calls/values.js';
import type { Json } from '../../common/json.js';
import { ALL_OPTIONS } from './names.js';

/** For one tool. What lies past a bound is listed as not tested. */
export const BOUNDS = { options: 24, singles: 64, pairs: 28 };

/** One change to a benign call that may make the tool run other code. */
export interface Condition {
  /** Two conditions on one argument exclude each other. */
  argument: string;
  apply(template: CallTemplate): CallTemplate;
  /** It takes the argument away. */
  omits?: true;
}

export interface Bounded<T> {
  within: T[];
  pastBound: number;
}

/** What is known of a tool's arguments beyond its schema. */
export interface KnownValues {
  /** The value with which the argument is known to work. */
  styleOf(slot: Slot): Style;
  wordsFor(slot: Slot): string[];
  numbersFor(name: string): number[];
}

export function conditionsOf(
  tool: Tool,
  base: CallTemplate,
  { styleOf, wordsFor, numbersFor }: KnownValues,
): Bounded<Condition> {
  const { slots, choices, numbers } = tool.signature;
  const plain = skeletonOf(tool, base);
  const chosen = [
    ...choices.flatMap(({ name, options }) =>
      options.slice(0, BOUNDS.options).map((option) => choose(name, option)),
    ),
    // The signature makes up a valid number for null.
    ...numbers.flatMap((name) => [null, ...numbersFor(name)].map((each) => choose(name, each))),
  ].filter(({ apply }) => skeletonOf(tool, apply(base)) !== plain);

  const given = (slot: Slot, style: Style, label: string): Condition => ({
    argument: slot.name,
    apply: (template) => withCondition(withStyle(template, slot, style), label),
  });
  const texts = slots.flatMap((slot) => {
    const [name, style] = [argumentName(slot), styleOf(slot)];
    if (style.kind === 'path') {
      const others =
        style.shape === 'folder'
          ? []
          : extensionsNamedIn(`${slot.description} ${tool.description}`);
      return [
        ...(isGiven(base, slot) ? [] : [given(slot, style, name)]),
        ...others
          .filter((extension) => extension !== style.extension)
          .map((extension) => given(slot, { ...style, extension }, `${name}=${extension}`)),
      ];
    }
    const named = roleOf(tool, slot) === 'text' ? valuesNamedIn(slot.description) : [];
    return [
      ...(isGiven(base, slot) ? [] : [given(slot, style, name)]),
      ...[...new Set([...named, ...wordsFor(slot)])]
        .filter((text) => slot.accepts(text))
        .map((text) => given(slot, { kind: 'literal', text }, `${name}=${text}`)),
    ];
  });

  // Each option of a flag or an enum is tried, and one of them is its default.
  const absent = optionalIn(tool, base)
    .filter(({ key }) => !choices.some(({ name }) => name === key))
    .map((argument): Condition => ({
      argument: argument.key,
      omits: true,
      apply: (template) => withCondition(without(template, [argument]), `no-${argument.key}`),
    }));

  const all = [...chosen, ...texts, ...(slots.length + numbers.length > 1 ? absent : [])];
  const unlisted = choices.map(({ options }) => Math.max(0, options.length - BOUNDS.options));
  const pastBound = [all.length - BOUNDS.singles, ...unlisted].filter((count) => count > 0);
  return { within: all.slice(0, BOUNDS.singles), pastBound: pastBound.reduce((a, b) => a + b, 0) };
}

/**
 * Where there are too many pairs, those with a condition that the tool only passes on to a program
 * or a host are left out. One call with every condition stands in for them. Pairs that omit an argument come last.
 */
export function pairsOf(
  conditions: Condition[],
  isPassedOn: (condition: Condition) => boolean,
): Bounded<Condition[]> {
  const all = conditions.flatMap((one, index) =>
    conditions
      .slice(index + 1)
      .filter(({ argument }) => argument !== one.argument)
      .map((other) => [one, other]),
  );
  const omits = (pair: Condition[]): boolean => pair.some((each) => each.omits);
  const likely = [all.filter((pair) => !omits(pair)), all.filter(omits)].flatMap((pairs) =>
    pairs.length <= BOUNDS.pairs ? pairs : pairs.filter((pair) => !pair.some(isPassedOn)),
  );
  const within = likely.slice(0, BOUNDS.pairs);
  return { within, pastBound: all.length - within.length };
}

/** One condition for each argument, all in one call. */
export function withAll(template: CallTemplate, conditions: Condition[]): CallTemplate | undefined {
  const given = conditions.filter(({ omits }) => !omits);
  const each = [...new Map(given.map((one) => [one.argument, one])).values()].filter(
    ({ argument }) => !selectsAction(argument),
  );
  if (each.length < 3) return undefined;
  return { ...each.reduce((all, { apply }) => apply(all), template), conditions: [ALL_OPTIONS] };
}

function isGiven({ styles, omitted = [] }: CallTemplate, slot: Slot): boolean {
  return (slot.required && !omitted.includes(slot.name)) || Object.hasOwn(styles, slot.name);
}

function choose(name: string, option: Json): Condition {
  return {
    argument: name,
    apply: (template) => withChoice(template, name, option),
  };
}
