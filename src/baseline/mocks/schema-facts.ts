import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { type Fact, isAbsent, ITEM, kindNamed, likeliestOf } from './facts.js';

const MOST_SCHEMAS = 1500;
/** Optional fields are as a rule left out below the first depth, and all below the second. */
const DEPTH = { optional: 4, any: 10 };

/** Follows `$ref` within `root`. A reference to another file gives an empty schema. */
export function dereference(value: Json | undefined, root: JsonObject): JsonObject {
  let found = value;
  for (let hops = 0; hops < DEPTH.any && isObject(found); hops++) {
    if (typeof found.$ref !== 'string') return found;
    const [file, ...keys] = found.$ref.split('/');
    found = keys.reduce<Json | undefined>(
      (at, key) => (isObject(at) ? at[key.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined),
      file === '#' ? root : undefined,
    );
  }
  return {};
}

/** What a JSON Schema says of a value, shallowest first. Examples are left out: they name real hosts. */
export function factsOfSchema(
  schema: Json | undefined,
  root: JsonObject,
  optionalDepth = DEPTH.optional,
): Fact[] {
  const facts: Fact[] = [];
  const queue: [Json | undefined, string[]][] = [[schema, []]];
  for (const [given, path] of queue) {
    if (facts.length >= MOST_SCHEMAS) break;
    const own = dereference(given, root);
    const fact = factOf(own, path);
    facts.push(fact);
    if (fact.kind === 'null') continue;
    const { allOf, anyOf, oneOf, items, properties, required } = own;
    const branch = listOf(anyOf ?? oneOf).find((each) => isObject(each) && each.type !== 'null');
    for (const part of [...listOf(allOf), ...listOf(branch)]) queue.push([part, path]);
    if (path.length >= DEPTH.any) continue;
    if (items) queue.push([items, [...path, ITEM]]);
    for (const [name, inner] of Object.entries(isObject(properties) ? properties : {})) {
      const isWanted = path.length < optionalDepth && !isAbsent(name);
      if (isWanted || listOf(required).includes(name)) queue.push([inner, [...path, name]]);
    }
  }
  return facts;
}

function factOf(schema: JsonObject, path: string[]): Fact {
  const name = path.at(-1) ?? '';
  const value = schema.const ?? likeliestOf(listOf(schema.enum)) ?? schema.minimum;
  if (value !== undefined && schema.minimum !== 0) return { path, value };
  const types = [...listOf(schema.type), ...listOf(schema.anyOf).map(typeOf)];
  if (isAbsent(name) && (schema.nullable || types.includes('null'))) return { path, kind: 'null' };
  const type = String(types.find((each) => each !== 'null'));
  const format = type === 'string' ? kindNamed(String(schema.format)) : undefined;
  return { path, kind: format && format !== 'number' ? format : kindNamed(type, name) };
}

function typeOf(schema: Json): Json | undefined {
  return isObject(schema) ? schema.type : undefined;
}

function listOf(value: Json | undefined): Json[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}
