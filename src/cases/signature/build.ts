import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { markersIn } from '../../common/markers.js';
import type { Filling, Slot } from '../tools/slots.js';
import { isSame } from './constraints.js';
import type { ArrayForm, ObjectForm, Shape, StringForm, UnionForm } from './shape.js';

type Named<T> = [name: string, value: T][];

/** The part of a filling that concerns one shape. */
interface Request {
  otherwise: Filling['otherwise'];
  /** The signature's own slots, one for each name. */
  published: Map<string, Slot>;
  slots: Named<string | string[]>;
  choices: Named<Json>;
  omitted: string[];
  emptied: JsonObject;
  /** Above 0 in the items that only make a list long enough. They differ, and skip the example. */
  variant: number;
}

export function buildArguments(
  shape: Shape,
  { otherwise, slots = {}, choices = {}, omitted = [], emptied = {} }: Filling,
): JsonObject {
  const request = {
    otherwise,
    published: shape.slots,
    slots: Object.entries(slots),
    choices: Object.entries(choices),
    omitted,
    emptied,
    variant: 0,
  };
  const built = build(shape, request);
  return isObject(built) ? built : {};
}

function narrowed(request: Request, shape: Shape): Request {
  if (isEmpty(request)) return request;
  return {
    ...request,
    slots: request.slots.filter(([name]) => shape.slots.has(name)),
    choices: request.choices.filter(([name]) => shape.choices.has(name)),
  };
}

function isEmpty({ slots, choices }: Request): boolean {
  return slots.length === 0 && choices.length === 0;
}

function copy(value: Json): Json {
  return typeof value === 'object' && value !== null ? structuredClone(value) : value;
}

function build(shape: Shape, whole: Request): Json {
  const request = narrowed(whole, shape);
  const example = request.variant === 0 ? shape.example : undefined;
  // An example's objects and lists are built too: they may lack something that is required.
  const isStructure =
    (shape.kind === 'object' && isObject(example)) ||
    (shape.kind === 'array' && Array.isArray(example) && example.length > 0);
  if (example !== undefined && isEmpty(request) && !isStructure) return copy(example);
  switch (shape.kind) {
    case 'string':
      return buildString(shape, request);
    case 'values': {
      // Null asks only that the argument be there.
      const chosen = request.choices.find(
        ([, option]) => option !== null || shape.values.includes(null),
      );
      return copy(
        chosen ? chosen[1] : (shape.values[request.variant % shape.values.length] ?? null),
      );
    }
    case 'array':
      return buildArray(shape, Array.isArray(example) ? example : [], request);
    case 'object':
      return buildObject(shape, request);
    case 'union':
      return build(bestBranch(shape, request), request);
  }
}

function buildString(
  { slot, rules }: StringForm,
  { slots, otherwise, published, variant }: Request,
): string {
  const given = slots[0]?.[1];
  if (given !== undefined) return Array.isArray(given) ? (given[0] ?? '') : given;
  if (variant > 0) return rules.benign(`item${variant}`, variant);
  const known = published.get(slot.name) ?? slot;
  const text = otherwise(known);
  // Branches of a union share a slot, and this branch may want another form of it.
  return known === slot || rules.accepts(text) ? text : rules.benign(markersIn(text)[0] ?? 'item');
}

/** What is named goes into the first element, and the example's other elements stay. */
function buildArray(
  { tuple, element, length }: ArrayForm,
  example: Json[],
  request: Request,
): Json[] {
  const items = tuple.map((shape) => build(shape, request));
  if (!element) return items;
  const own = narrowed(request, element);
  const list = own.slots.find(
    ([name]) => element.slots.get(name)?.place === 'item' && isDirect(element, name),
  )?.[1];
  if (Array.isArray(list)) {
    items.push(...list);
  } else if (items.length < Math.max(length, example.length) || !isEmpty(own)) {
    items.push(build(element, own), ...example.slice(items.length + 1).map(copy));
  }
  for (let extra = 1; items.length < length; extra++) {
    items.push(
      build(element, { ...request, slots: [], choices: [], variant: request.variant + extra }),
    );
  }
  return items;
}

/** Whether the slot is the shape itself, and not something inside it. */
function isDirect(shape: Shape, name: string): boolean {
  if (shape.kind === 'union') return shape.branches.some((branch) => isDirect(branch, name));
  return shape.kind === 'string' && shape.slot.name === name;
}

function hasExample(shape: Shape): boolean {
  return (shape.kind === 'union' ? shape.branches[0] : shape)?.example !== undefined;
}

function buildObject(
  { properties, free, minProperties }: ObjectForm,
  request: Request,
): JsonObject {
  const { omitted, emptied } = request;
  const isNamed = (shape: Shape): boolean =>
    request.slots.some(([name]) => shape.slots.has(name)) ||
    request.choices.some(([name]) => shape.choices.has(name));
  const present = new Set(
    properties.filter(
      ({ name, shape, required }) =>
        (required && !omitted.includes(name)) || hasExample(shape) || isNamed(shape),
    ),
  );
  for (const property of properties) if (present.size < minProperties) present.add(property);
  for (const { needs } of present) {
    if (needs.length > 0)
      for (const each of properties) if (needs.includes(each.key)) present.add(each);
  }
  const entries = [...present].map(({ key, name, shape }): [string, Json] => [
    key,
    Object.hasOwn(emptied, name) && !isNamed(shape)
      ? copy(emptied[name] ?? null)
      : build(shape, request),
  ]);
  if (free && (isNamed(free.key) || isNamed(free.value) || entries.length < minProperties)) {
    entries.push(buildEntry(free, request));
    for (let variant = request.variant + 1; entries.length < minProperties; variant++) {
      entries.push(buildEntry(free, { ...request, slots: [], choices: [], variant }));
    }
  }
  return Object.fromEntries(entries);
}

function buildEntry(
  { key, value }: NonNullable<ObjectForm['free']>,
  request: Request,
): [string, Json] {
  const pair = request.slots.find(([name]) => key.slots.has(name))?.[1];
  const text = Array.isArray(pair) ? pair[1] : undefined;
  const [firstSlot] = value.slots.keys();
  const given: Named<string> =
    text === undefined || firstSlot === undefined ? [] : [[firstSlot, text]];
  return [
    String(build(key, request)),
    build(value, { ...request, slots: [...given, ...request.slots] }),
  ];
}

/** A payload must arrive, so holding the named slots, and above all the last, counts for most. */
function bestBranch({ name, branches }: UnionForm, { slots, choices }: Request): Shape {
  const score = (branch: Shape, index: number): number => {
    let points = branch.slots.has(slots.at(-1)?.[0] ?? '') ? 10_000_000 : 0;
    for (const [slotName, given] of slots) {
      const slot = branch.slots.get(slotName);
      if (slot)
        points +=
          10_000 +
          (slot.accepts([given].flat()[0] ?? '') ? 2 : 0) +
          Number(requires(branch, slotName));
    }
    for (const [choiceName, option] of choices) {
      const isOffered = branch.choices
        .get(choiceName)
        ?.options.some((each) => isSame(each, option));
      if (isOffered || (choiceName === name && option === index)) points += 100;
    }
    return points;
  };
  const scores = branches.map(score);
  return branches[scores.indexOf(Math.max(...scores))] as Shape;
}

/** Of `oneOf: [{ required: [a] }, { required: [b] }]`, only the second is valid with b. */
function requires(shape: Shape, slotName: string): boolean {
  return (
    shape.kind === 'object' &&
    shape.properties.some((each) => each.required && each.shape.slots.has(slotName))
  );
}
