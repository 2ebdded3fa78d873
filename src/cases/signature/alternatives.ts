import { unescape } from 'node:querystring';
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { truncate } from '../../common/text.js';
import { Constraints, isSame } from './constraints.js';

const MOST_ALTERNATIVES = 256;
const MOST_STEPS = 30_000;
const DEEPEST_COMBINATION = 64;

type Parts = JsonObject[];

/** Follows references and multiplies out combinations, within a budget for the whole schema. */
export class Resolver {
  /** Why some of the schema was not understood. */
  readonly problems = new Set<string>();
  private steps = 0;

  constructor(private readonly root: JsonObject) {}

  /** The ways in which a value can meet all the schemas. None of them has a union left in it. */
  alternatives(schemas: Json[]): Constraints[] {
    return this.allOf(schemas, []).map((parts) => new Constraints(parts));
  }

  /** Counts some work, and says whether the budget allows it. */
  spend(steps: number): boolean {
    this.steps += steps;
    if (this.steps > MOST_STEPS) this.problems.add('it is too large to explore');
    return this.steps <= MOST_STEPS;
  }

  private allOf(schemas: Json[], trail: Parts): Parts[] {
    return schemas.reduce<Parts[]>((ways, each) => this.both(ways, this.expand(each, trail)), [[]]);
  }

  private expand(schema: Json | undefined, trail: Parts): Parts[] {
    if (schema === false || !this.spend(1)) return [];
    // Some servers publish `{ "path": "string" }`.
    if (typeof schema === 'string') return [[{ type: schema }]];
    if (!isObject(schema) || trail.includes(schema)) return [[]];
    if (isSame(schema.not, {})) return [];
    if (trail.length > DEEPEST_COMBINATION) {
      this.problems.add(`it combines schemas more than ${DEEPEST_COMBINATION} deep`);
      return [[]];
    }
    const inner = [...trail, schema];
    const reference = schema.$ref ?? schema.ref;
    const referred = typeof reference === 'string' ? [this.follow(reference)] : [];
    const joined = [...referred, ...(Array.isArray(schema.allOf) ? schema.allOf : [])];
    return unionsIn(schema).reduce<Parts[]>(
      (ways, union) =>
        this.both(
          ways,
          union.flatMap((branch) => this.expand(branch, inner)),
        ),
      this.both([[schema]], this.allOf(joined, inner)),
    );
  }

  private both(these: Parts[], those: Parts[]): Parts[] {
    if (!this.spend(these.length * those.length - 1)) return [];
    const ways = these.flatMap((one) => those.map((other) => [...one, ...other]));
    if (ways.length <= 1) return ways;
    const possible = ways.filter((parts) => this.spend(parts.length) && !contradicts(parts));
    if (possible.length > MOST_ALTERNATIVES) {
      this.problems.add(`one of its unions has more than ${MOST_ALTERNATIVES} branches`);
    }
    return possible.slice(0, MOST_ALTERNATIVES);
  }

  private follow(reference: string): Json {
    const [document, pointer = ''] = reference.split('#');
    const isLocal = (document === '' || document === this.root.$id) && /^(\/|$)/.test(pointer);
    const found = isLocal ? pointedAt(this.root, pointer) : this.named(reference);
    if (found !== undefined) return found;
    this.problems.add(`it refers to ${truncate(reference, 80)}, which it does not hold`);
    return true;
  }

  private named(reference: string): Json | undefined {
    const definitions = [this.root.$defs, this.root.definitions]
      .filter(isObject)
      .flatMap(Object.entries);
    this.spend(definitions.length);
    return definitions.find(
      ([name, schema]: [string, Json]) =>
        name === reference ||
        (isObject(schema) && (schema.$id === reference || `#${schema.$anchor}` === reference)),
    )?.[1] as Json | undefined;
  }
}

function unionsIn(schema: JsonObject): Json[][] {
  const unions = [schema.anyOf, schema.oneOf].filter((union) => Array.isArray(union));
  // A condition is a union too: arguments may exist only under its `then` or its `else`.
  const condition: Json[] =
    schema.if === undefined
      ? []
      : [
          { allOf: [schema.if, schema.then ?? true] },
          { not: schema.if, allOf: [schema.else ?? true] },
        ];
  return [...unions, condition].filter((union) => union.length > 0);
}

/** Whether two parts want different constants for one property, as two branches of a switch do. */
function contradicts(parts: Parts): boolean {
  const constants = new Map<string, string>();
  for (const { properties } of parts) {
    for (const [name, schema] of Object.entries(isObject(properties) ? properties : {})) {
      if (!isObject(schema) || schema.const === undefined) continue;
      const constant = JSON.stringify(schema.const);
      if ((constants.get(name) ?? constant) !== constant) return true;
      constants.set(name, constant);
    }
  }
  return false;
}

function pointedAt(root: Json, pointer: string): Json | undefined {
  return pointer
    .split('/')
    .slice(1)
    .map((part) => unescape(part).replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<Json | undefined>(
      (at, key) => (Object.hasOwn(Object(at), key) ? (at as JsonObject)[key] : undefined),
      root,
    );
}
