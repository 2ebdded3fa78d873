import type { Json, JsonObject } from '../../common/json.js';

/** One free string in a tool's arguments: a place where a payload can go. */
export interface Slot {
  /** `path`, `options.output`, `files[]`, `edits[].text`; `flags{}` is a key of a free-form object and `flags.*` its value. */
  name: string;
  /** The innermost property name, and the description that stands nearest to it. */
  property: string;
  description: string;
  format?: string;
  /** False when a call is valid without it. */
  required: boolean;
  /** `item` is an element of an array; `key` is a key of a free-form object. */
  place: 'value' | 'item' | 'key';
  /** It may be a boolean instead, so the string is most likely that boolean spelt out. */
  isFlag?: boolean;
  /** The user's `example` for it. */
  example?: string;
  /** What the schema itself suggests: its default, or the first of its examples. */
  suggestion?: string;
  /** Whether the schema's pattern, format and lengths allow the text. */
  accepts(text: string): boolean;
  /** A harmless value that the schema allows, with the marker in it wherever that is possible. */
  benign(marker: string): string;
}

/**
 * An enum, a boolean or a union: something that selects what the tool does. The first option is the
 * one that a plain call uses. A union with no constant to tell its branches apart is `name|`.
 */
export interface Choice {
  name: string;
  options: Json[];
}

/** What to put where. Slots that are named here are present, with whatever their parents require. */
export interface Filling {
  /** The value of each required slot that is neither named below nor in the example. */
  otherwise(slot: Slot): string;
  /** By slot name. A list fills an `item` slot with several elements; `[key, value]` fills a `key` slot. */
  slots?: Record<string, string | string[]>;
  choices?: Record<string, Json>;
  /** The names of optional parameters to leave out, unless something above names a part of them. */
  omitted?: string[];
  /** Arguments that get an empty value, with the same exception. */
  emptied?: JsonObject;
}

/** A property of a tool's arguments, or of an object in them. */
export interface Parameter {
  /** From the top, as a slot's name is. */
  name: string;
  key: string;
  /** The names of the slots, choices and numbers in it. */
  parts: string[];
  /** Neither the schema nor the user's example asks for it. */
  isOptional: boolean;
  /** It is optional, but the schema lists none as required, so a call has it unless it is omitted. */
  isAssumed: boolean;
  /** `''`, `[]`, `{}` or 0. */
  empty: Json | undefined;
}

/** A tool's schema and the user's example, understood. */
export interface Signature {
  slots: Slot[];
  choices: Choice[];
  /** The names of the arguments that are numbers. A filling sets one under `choices`. */
  numbers: string[];
  arguments: Parameter[];
  /** The optional properties of the objects inside the arguments. */
  optionalFields: Parameter[];
  /** Why the schema cannot be used, such as one that says nothing at all. */
  problem?: string;
  /** Arguments that are valid apart from what the filling puts in, built over the example. */
  build(filling: Filling): JsonObject;
}
