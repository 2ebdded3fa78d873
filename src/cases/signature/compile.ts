import { isObject, type Json, type JsonObject } from '../../common/json.js';
import type { Slot } from '../tools/slots.js';
import { Resolver } from './alternatives.js';
import { type Branch, branchesOf, unionOf } from './branches.js';
import { type Constraints, hasType, isSame } from './constraints.js';
import { numbersFor } from './numbers.js';
import type { Patterns } from './patterns.js';
import {
  choiceContents,
  joinContents,
  type ObjectForm,
  type Property,
  type Shape,
} from './shape.js';
import { StringRules } from './strings.js';

const DEEPEST = 24;
/** Values in one call: lists within lists multiply. */
const MOST_COPIES = 1000;
const STRUCTURE = [
  'properties',
  'additionalProperties',
  'patternProperties',
  'items',
  'prefixItems',
];
const SAYS_OPTIONAL =
  /\boptional(ly)?\b|\bdefaults? (to|is)\b|\bdefault:|\bif (omitted|not (provided|specified|set|given))\b/i;

/** Where in the arguments a schema stands. */
interface Position extends Pick<Slot, 'name' | 'property' | 'description' | 'required' | 'place'> {
  /** The objects and arrays around it, each as the schemas that give it its structure. */
  around: JsonObject[][];
  copies: number;
}

const TOP: Position = {
  name: '',
  property: '',
  description: '',
  required: true,
  place: 'value',
  around: [],
  copies: 1,
};

export class Compiler {
  readonly resolver: Resolver;
  /** The last required property for which no value could be made. */
  impossible: string | undefined;

  /** `unrolled` is how many times a recursive schema may stand inside itself. */
  constructor(
    private readonly root: JsonObject,
    private readonly patterns: Patterns,
    private readonly unrolled: number,
  ) {
    this.resolver = new Resolver(root);
  }

  compile(example: JsonObject | undefined): Shape | undefined {
    return this.shape([this.root, { type: 'object' }], example, TOP);
  }

  /** Undefined when no value can be made, as where a recursion ends. */
  private shape(schemas: Json[], example: Json | undefined, at: Position): Shape | undefined {
    if (!this.resolver.spend(1)) return undefined;
    const shapes: Shape[] = [];
    const branches = branchesOf(this.resolver.alternatives(schemas), example, this.resolver);
    for (const branch of branches) {
      const description = (at.name && branch.constraints.text('description')) || at.description;
      const required = at.required && shapes.length === 0;
      const shape = this.branch(branch, { ...at, description, required });
      if (shape?.kind === 'string' && isFlag(branches)) shape.slot.isFlag = true;
      if (shape) shapes.push({ ...shape, example: branch.example });
    }
    // A null adds nothing to test, so it serves only when nothing else does.
    const real = shapes.filter(
      (each) => each.kind !== 'values' || each.values.some((value) => value !== null),
    );
    if (real.length > 1) return unionOf(at.name, real);
    return real[0] ?? shapes[0] ?? (example === undefined ? undefined : fixed(at, [example]));
  }

  private branch({ constraints, type, example }: Branch, at: Position): Shape | undefined {
    const listed = constraints.values() ?? (type === 'boolean' ? booleansFor(at) : undefined);
    if (listed)
      return this.resolver.spend(listed.length / 100)
        ? choice(listed, constraints, example, at)
        : undefined;
    if (type === 'null') return fixed(at, [null]);
    if (type === 'string') return this.string(constraints, example, at);
    if (type !== 'array' && type !== 'object') {
      // A number offers no options of its own, and takes whatever a filling chooses for it.
      const number = fixed(at, numbersFor(constraints, at.property, type === 'integer'));
      return { ...number, ...choiceContents(at.name, []) };
    }
    const inside = this.enter(constraints, example, at);
    if (!inside) return undefined;
    if (type === 'array')
      return this.array(constraints, Array.isArray(example) ? example : [], inside);
    return this.object(constraints, isObject(example) ? example : {}, inside);
  }

  private enter(
    constraints: Constraints,
    example: Json | undefined,
    at: Position,
  ): Position | undefined {
    const structure = constraints.parts.filter((part) => STRUCTURE.some((key) => key in part));
    const repeats = at.around.filter(
      (outer) =>
        outer.length === structure.length &&
        outer.every((part, index) => part === structure[index]),
    );
    if (structure.length > 0 && repeats.length > this.unrolled && example === undefined)
      return undefined;
    if (at.around.length < DEEPEST) return { ...at, around: [...at.around, structure] };
    this.resolver.problems.add(`its arguments nest more than ${DEEPEST} levels deep`);
    return undefined;
  }

  private string(constraints: Constraints, example: Json | undefined, at: Position): Shape {
    const { name, property, description, required, place } = at;
    // What a parent says of its dates or addresses need not hold for this string.
    const hint = place === 'item' ? description : (constraints.text('description') ?? '');
    const rules = new StringRules(
      constraints,
      place === 'key' ? '' : property,
      hint,
      this.patterns,
    );
    const slot: Slot = {
      ...{ name, property, description, required, place },
      ...(rules.format !== undefined && { format: rules.format }),
      ...(rules.suggestion !== undefined && { suggestion: rules.suggestion }),
      ...(typeof example === 'string' && { example }),
      accepts: (text) => rules.accepts(text),
      benign: (marker) => rules.benign(marker),
    };
    return { kind: 'string', slot, rules, slots: new Map([[name, slot]]), choices: new Map() };
  }

  private array(constraints: Constraints, example: Json[], at: Position): Shape | undefined {
    const { min, max } = constraints.size('Items');
    const places = constraints.tuple().slice(0, max);
    const tuple = places.flatMap(
      (schema, index) =>
        this.shape([schema], example[index], {
          ...at,
          name: `${at.name}[${index}]`,
          place: 'value',
        }) ?? [],
    );
    const schemas = constraints.elements();
    const hasRest =
      max > places.length && (places.length === 0 || schemas.length > 0 || min > places.length);
    const length = Math.max(min, places.length, 1);
    const copies = at.copies * length;
    if (copies > MOST_COPIES) {
      this.resolver.problems.add(`it asks for lists of more than ${MOST_COPIES} values`);
      return undefined;
    }
    const required = at.required && length > places.length;
    const inside: Position = { ...at, name: `${at.name}[]`, place: 'item', required, copies };
    const element = hasRest ? this.shape(schemas, example[places.length], inside) : undefined;
    if (tuple.length < places.length || (!element && min > tuple.length)) return undefined;
    return {
      kind: 'array',
      tuple,
      element,
      length,
      ...joinContents([...tuple, ...(element ? [element] : [])]),
    };
  }

  private object(constraints: Constraints, example: JsonObject, at: Position): Shape | undefined {
    const listed = constraints.required();
    const keys = new Set([
      ...constraints.propertyNames(),
      ...(listed ?? []),
      ...Object.keys(example),
    ]);
    const properties: Property[] = [];
    for (const key of keys) {
      const schemas = constraints.property(key);
      const required = listed?.has(key) ?? this.seemsRequired(schemas);
      const name = at.name ? `${at.name}.${key}` : key;
      const inside: Position = {
        ...at,
        name,
        property: key,
        place: 'value',
        required: at.required && required,
      };
      const shape = this.shape(
        schemas,
        Object.hasOwn(example, key) ? example[key] : undefined,
        inside,
      );
      const needs = dependenciesOf(constraints, key);
      if (shape)
        properties.push({ key, name, shape, required, listed: Boolean(listed?.has(key)), needs });
      else if (listed?.has(key)) {
        this.impossible = name;
        return undefined;
      }
    }
    const free = this.freeEntries(constraints, at);
    const minProperties = Math.min(constraints.size('Properties').min, 3);
    const contents = [
      ...properties.map(({ shape }) => shape),
      ...(free ? [free.key, free.value] : []),
    ];
    return { kind: 'object', properties, free, minProperties, ...joinContents(contents) };
  }

  /** For schemas with no `required` list, which many servers leave out though they need arguments. */
  private seemsRequired(schemas: Json[]): boolean {
    return !this.resolver
      .alternatives(schemas)
      .some(
        (each) =>
          each.all('default').length > 0 ||
          each.all('required').includes(false) ||
          SAYS_OPTIONAL.test(each.text('description') ?? ''),
      );
  }

  private freeEntries(constraints: Constraints, at: Position): ObjectForm['free'] {
    const [patterned] = constraints
      .all('patternProperties')
      .filter(isObject)
      .flatMap(Object.entries<Json>);
    const others = constraints.all('additionalProperties');
    if (!patterned && !isFreeForm(constraints, others, at)) return undefined;
    const keySchemas = [
      ...constraints.all('propertyNames'),
      { type: 'string' },
      patterned ? { pattern: patterned[0] } : true,
    ];
    const inside = { ...at, required: false };
    const key = this.shape(keySchemas, undefined, {
      ...inside,
      name: `${at.name}{}`,
      place: 'key',
    });
    const name = at.name ? `${at.name}.*` : '*';
    const value = this.shape(patterned ? [patterned[1]] : others, undefined, {
      ...inside,
      name,
      place: 'value',
    });
    return key && value && { key, value };
  }
}

/** At the top, an open object is how many servers say "no arguments", so it takes a real schema. */
function isFreeForm(constraints: Constraints, others: Json[], at: Position): boolean {
  if (others.includes(false)) return false;
  if (!at.name) return others.some((schema) => isObject(schema) && Object.keys(schema).length > 0);
  return others.length > 0 || constraints.propertyNames().length === 0;
}

function dependenciesOf(constraints: Constraints, key: string): string[] {
  return [...constraints.all('dependentRequired'), ...constraints.all('dependencies')]
    .flatMap((byKey) => (isObject(byKey) ? byKey[key] : []))
    .filter((name) => typeof name === 'string');
}

function booleansFor({ property }: Position): boolean[] {
  return /^confirm/i.test(property) ? [true, false] : [false, true];
}

function fixed({ name }: Position, values: Json[]): Shape {
  return { kind: 'values', name, values, slots: new Map(), choices: new Map() };
}

function choice(
  listed: Json[],
  constraints: Constraints,
  example: Json | undefined,
  at: Position,
): Shape | undefined {
  const types = constraints.types();
  const typed = listed.filter((value) => types?.some((type) => hasType(value, type)));
  const allowed = typed.length > 0 ? typed : listed;
  const preferred = [example, ...constraints.suggestions()].find((each) =>
    allowed.some((value) => isSame(value, each)),
  );
  const rank = (value: Json): number => (value === null ? 2 : Number(!isSame(value, preferred)));
  const values = allowed.toSorted((one, other) => rank(one) - rank(other));
  return values.length > 0
    ? { kind: 'values', name: at.name, values, ...choiceContents(at.name, values) }
    : undefined;
}

function isFlag(branches: Branch[]): boolean {
  const types = new Set(branches.map(({ type }) => type).filter((type) => type !== 'null'));
  return types.has('boolean') && types.size === 2;
}
