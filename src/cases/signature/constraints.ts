import { isObject, type Json, type JsonObject } from '../../common/json.js';

export type Type = 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object' | 'null';

const TYPES: Type[] = ['string', 'integer', 'number', 'boolean', 'array', 'object', 'null'];

const MOST_SUGGESTIONS = 10;

/** Hand-written schemas use their own language's names. */
const TYPE_ALIASES = new Map<string, Type>([
  ['str', 'string'],
  ['int', 'integer'],
  ['float', 'number'],
  ['bool', 'boolean'],
  ['list', 'array'],
  ['dict', 'object'],
]);

/** Keywords that betray the type of a schema that names none. */
const TELLTALES: [Type, string[]][] = [
  ['object', ['properties', 'additionalProperties', 'patternProperties']],
  ['array', ['items', 'prefixItems', 'minItems']],
  ['string', ['pattern', 'format', 'minLength', 'maxLength']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
];

export function typeOf(value: Json): Type {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : (typeof value as Type);
}

export function hasType(value: Json, type: Type): boolean {
  return typeOf(value) === type || (type === 'number' && typeof value === 'number');
}

export function isSame(one: Json | undefined, other: Json | undefined): boolean {
  return (
    one === other || (typeof one === 'object' && JSON.stringify(one) === JSON.stringify(other))
  );
}

/** Schemas that all apply to one value, outermost first, read as if they were one. */
export class Constraints {
  constructor(readonly parts: readonly JsonObject[]) {}

  all(keyword: string): Json[] {
    return this.parts.map((part) => part[keyword]).filter((value) => value !== undefined);
  }

  text(keyword: string): string | undefined {
    return this.all(keyword).find((value) => typeof value === 'string');
  }

  /** Gemini writes its bounds as strings. */
  numbers(keyword: string): number[] {
    const written = this.all(keyword).filter((value) =>
      ['number', 'string'].includes(typeof value),
    );
    return written.map(Number).filter(Number.isFinite);
  }

  /** The bounds that `minLength` and `maxLength`, or their kin, set. */
  size(of: 'Length' | 'Items' | 'Properties'): { min: number; max: number } {
    return {
      min: Math.max(0, ...this.numbers(`min${of}`)),
      max: Math.min(...this.numbers(`max${of}`)),
    };
  }

  /** The default, then the examples. */
  suggestions(): Json[] {
    return [...this.all('default'), ...this.all('examples').flat(), ...this.all('example')].slice(
      0,
      MOST_SUGGESTIONS,
    );
  }

  /** The types that are named, or else implied. Undefined when nothing says. */
  types(): Type[] | undefined {
    const named = this.all('type')
      .map(typesNamed)
      .filter((types) => types.length > 0);
    if (named.length === 0) {
      const implied = TELLTALES.find(([, words]) =>
        words.some((word) => this.all(word).length > 0),
      );
      return implied && [implied[0]];
    }
    const allows = (types: Type[], type: Type): boolean =>
      types.includes(type) || (type === 'integer' && types.includes('number'));
    return [...new Set(named.flat())].filter((type) => named.every((types) => allows(types, type)));
  }

  /** What `enum` and `const` leave. Undefined when there is neither. */
  values(): Json[] | undefined {
    const [first, ...others] = [
      ...this.all('const').map((value) => [value]),
      ...this.all('enum').filter((values) => Array.isArray(values)),
    ];
    const sets = others.map((values) => new Set(values.map((value) => JSON.stringify(value))));
    const excluded = this.all('not')
      .filter(isObject)
      .flatMap((each) => each.enum ?? each.const);
    return first?.filter(
      (value) => sets.every((set) => set.has(JSON.stringify(value))) && !excluded.includes(value),
    );
  }

  propertyNames(): string[] {
    return [...new Set(this.all('properties').filter(isObject).flatMap(Object.keys))];
  }

  /** The schemas of one property. For a name that is not declared, those of any other key. */
  property(name: string): Json[] {
    const declared = this.all('properties')
      .filter(isObject)
      .flatMap((properties) => (Object.hasOwn(properties, name) ? [properties[name] ?? true] : []));
    if (declared.length === 0) return this.all('additionalProperties').filter(isObject);
    // The `else` of a condition on this property alone rules out the condition's values.
    const ruledOut = this.all('not')
      .filter(isObject)
      .map((each) => each.properties)
      .filter(isObject)
      .filter((properties) => isSame(Object.keys(properties), [name]));
    return [...declared, ...ruledOut.map((properties) => ({ not: properties[name] ?? false }))];
  }

  /** Undefined when no part has a `required` list. */
  required(): Set<string> | undefined {
    const lists = this.all('required').filter((names) => Array.isArray(names));
    if (lists.length === 0) return undefined;
    return new Set(lists.flat().filter((name) => typeof name === 'string'));
  }

  /** The schemas of a tuple's places, in either draft's spelling. */
  tuple(): Json[] {
    return [...this.all('prefixItems'), ...this.all('items')].find(Array.isArray) ?? [];
  }

  /** The schemas of the elements after the tuple's. */
  elements(): Json[] {
    return [...this.all('items'), ...this.all('additionalItems')].filter(
      (each) => !Array.isArray(each),
    );
  }
}

function typesNamed(written: Json): Type[] {
  return [written].flat().flatMap((name) => {
    const lower = String(typeof name === 'object' ? null : name).toLowerCase();
    return TYPES.find((type) => type === lower) ?? TYPE_ALIASES.get(lower) ?? [];
  });
}
