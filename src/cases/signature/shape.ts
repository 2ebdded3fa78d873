/** A schema and its example, compiled once into what `build` needs for each call. */
import type { Json } from '../../common/json.js';
import type { Choice, Slot } from '../tools/slots.js';
import type { StringRules } from './strings.js';

export type Shape = Contents & Form & { example?: Json };

/** Everything at or beneath a shape, by name. The branches of a union may repeat a name. */
export interface Contents {
  slots: Map<string, Slot>;
  choices: Map<string, Choice>;
}

export type Form = StringForm | ValuesForm | ArrayForm | ObjectForm | UnionForm;

export interface StringForm {
  kind: 'string';
  slot: Slot;
  rules: StringRules;
}

/** A number, a boolean, an enum or a constant. The first value is the one used. */
export interface ValuesForm {
  kind: 'values';
  name: string;
  values: Json[];
}

export interface ArrayForm {
  kind: 'array';
  tuple: Shape[];
  element?: Shape;
  /** How many items to make when nothing says otherwise. */
  length: number;
}

export interface Property {
  key: string;
  /** From the top of the arguments, as a slot's name is. */
  name: string;
  shape: Shape;
  required: boolean;
  /** The schema says so. Else `required` is a guess. */
  listed: boolean;
  /** Properties that must be present whenever this one is. */
  needs: string[];
}

export interface ObjectForm {
  kind: 'object';
  properties: Property[];
  free?: { key: Shape; value: Shape };
  minProperties: number;
}

export interface UnionForm {
  kind: 'union';
  /** Of the choice whose options are the branches' numbers. */
  name: string;
  /** The first is the one used, unless a filling needs another. */
  branches: Shape[];
}

/** The contents of several shapes together. A shared slot accepts what any of them accepts. */
export function joinContents(all: Contents[]): Contents {
  const slots = new Map<string, Slot>();
  const options = new Map<string, Map<string, Json>>();
  for (const contents of all) {
    for (const [name, slot] of contents.slots) {
      const known = slots.get(name);
      slots.set(
        name,
        known ? { ...known, accepts: (text) => known.accepts(text) || slot.accepts(text) } : slot,
      );
    }
    for (const [name, choice] of contents.choices) {
      const known = options.get(name) ?? new Map<string, Json>();
      for (const option of choice.options) known.set(JSON.stringify(option), option);
      options.set(name, known);
    }
  }
  const choices = new Map(
    [...options].map(([name, known]) => [name, { name, options: [...known.values()] }]),
  );
  return { slots, choices };
}

export function choiceContents(name: string, options: Json[]): Contents {
  return { slots: new Map(), choices: new Map([[name, { name, options }]]) };
}
