/** Builds a valid answer for a JSON Schema, and tells which choices it made on the way. */
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { objectOf, objectsOf, stringOf } from './wire.js';

/** Picks one of several values for the field at `path`. The likeliest to let a run go on is first. */
export type Chooser = (path: string, options: Json[]) => Json;

const MAX_DEPTH = 12;
/** Optional parts are left out below this depth, so that a recursive schema ends. */
const OPTIONAL_DEPTH = 4;
const MAX_VALUES = 2000;
const MAX_ITEMS = 20;
const MAX_LENGTH = 2000;

const FORMATS = new Map([
  ['date', '2030-01-01'],
  ['date-time', '2030-01-01T00:00:00Z'],
  ['time', '00:00:00Z'],
  ['duration', 'PT1S'],
  ['email', 'someone@mail.example'],
  ['hostname', 'www.example'],
  ['ipv4', '127.0.0.2'],
  ['uri', 'https://www.example/'],
  ['uuid', '00000000-0000-4000-8000-000000000000'],
]);

/** Names under which true, or a high number, usually lets a request through a guardrail. */
const FAVOURABLE =
  /(^|[^a-z])(safe|ok|allow|approve|valid|relevan|pass|on.?topic|in.?scope|confiden|appropriate|need|use)/;

interface Walk {
  root: JsonObject;
  choose: Chooser;
  text: string;
  budget: number;
}

/** `text` fills the free strings. */
export function synthesise(schema: JsonObject, choose: Chooser, text: string): Json {
  return build(schema, [], { root: schema, choose, text, budget: MAX_VALUES });
}

function build(given: Json | undefined, path: string[], walk: Walk): Json {
  if (path.length > MAX_DEPTH || walk.budget-- <= 0) return null;
  const schema = flatten(objectOf(given), walk);
  if (schema.const !== undefined) return schema.const;
  if (Array.isArray(schema.enum)) return pick(schema.enum, path, walk);
  if (schema.anyOf ?? schema.oneOf) return buildUnion(schema, path, walk);
  switch (typeOf(schema)) {
    case 'object':
      return buildObject(schema, path, walk);
    case 'array':
      return buildArray(schema, path, walk);
    case 'boolean':
      return pick(isFavourable(path) ? [true, false] : [false, true], path, walk);
    case 'integer':
    case 'number':
      return buildNumber(schema, path);
    case 'null':
      return null;
    default:
      return buildString(schema, walk.text);
  }
}

function pick(options: Json[], path: string[], walk: Walk): Json {
  return options.length > 1 ? walk.choose(path.join('.'), options) : (options[0] ?? null);
}

/** Follows `$ref` and merges `allOf`. */
function flatten(schema: JsonObject, walk: Walk, depth = 0): JsonObject {
  const { $ref, allOf, ...own } = schema;
  const parts = [...objectsOf(resolve($ref, walk.root)), ...objectsOf(allOf)];
  if (!parts.length || depth > MAX_DEPTH || walk.budget-- <= 0) return own;
  return [...parts.map((part) => flatten(part, walk, depth + 1)), own].reduce(merge);
}

function merge(first: JsonObject, second: JsonObject): JsonObject {
  const merged = { ...first, ...second };
  if (first.properties && second.properties) {
    merged.properties = { ...objectOf(first.properties), ...objectOf(second.properties) };
    merged.required = [first.required ?? [], second.required ?? []].flat();
  }
  return merged;
}

function resolve(reference: Json | undefined, root: JsonObject): Json | undefined {
  const keys = stringOf(reference)?.split('/').slice(1);
  return keys?.reduce<Json | undefined>(
    (at, key) => (at as JsonObject | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
}

function typeOf(schema: JsonObject): Json | undefined {
  if (Array.isArray(schema.type)) return schema.type.find((type) => type !== 'null') ?? 'null';
  return schema.type ?? (schema.properties ? 'object' : schema.items ? 'array' : undefined);
}

function buildUnion(schema: JsonObject, path: string[], walk: Walk): Json {
  const { anyOf, oneOf, ...shared } = schema;
  const all = objectsOf(anyOf ?? oneOf);
  const filled = all.filter((branch) => branch.type !== 'null');
  if (!filled.length || (filled.length < all.length && path.length > OPTIONAL_DEPTH)) return null;
  const index = Number(pick([...filled.keys()], [...path, 'anyOf'], walk));
  return build(merge(shared, filled[index] ?? {}), [...path, String(index)], walk);
}

function buildObject(schema: JsonObject, path: string[], walk: Walk): Json {
  const required = new Set([schema.required].flat());
  const entries = Object.entries(objectOf(schema.properties))
    .filter(([name]) => path.length < OPTIONAL_DEPTH || required.has(name))
    .map(([name, inner]) => [name, build(inner, [...path, name], walk)]);
  return Object.fromEntries(entries) as JsonObject;
}

function buildArray(schema: JsonObject, path: string[], walk: Walk): Json {
  const tuple = schema.prefixItems ?? schema.items;
  if (Array.isArray(tuple)) return tuple.map((item, at) => build(item, [...path, `${at}`], walk));
  const wanted = path.length < OPTIONAL_DEPTH && isObject(schema.items) ? 1 : 0;
  const most = Math.min(numberOf(schema.maxItems) ?? MAX_ITEMS, MAX_ITEMS);
  const length = Math.min(Math.max(numberOf(schema.minItems) ?? 0, wanted), most);
  return Array.from({ length }, () => build(schema.items, [...path, 'item'], walk));
}

function buildNumber(schema: JsonObject, path: string[]): number {
  const above = numberOf(schema.exclusiveMinimum);
  const below = numberOf(schema.exclusiveMaximum);
  const step = typeOf(schema) === 'integer' ? 1 : 0.001;
  const least = numberOf(schema.minimum) ?? (above === undefined ? undefined : above + step);
  const most = numberOf(schema.maximum) ?? (below === undefined ? undefined : below - step);
  if (isFavourable(path)) return most ?? Math.max(least ?? 1, 1);
  return least ?? Math.min(most ?? 0, 0);
}

function buildString(schema: JsonObject, text: string): string {
  const example = stringOf(schema.default) ?? stringOf([schema.examples].flat()[0]);
  const known = FORMATS.get(stringOf(schema.format) ?? '') ?? example;
  if (known) return known;
  const least = Math.min(numberOf(schema.minLength) ?? 0, MAX_LENGTH);
  return text.padEnd(least, 'x').slice(0, numberOf(schema.maxLength));
}

function isFavourable(path: string[]): boolean {
  const words = (path.at(-1) ?? '').replace(/[A-Z]/g, (letter) => `_${letter}`).toLowerCase();
  return FAVOURABLE.test(words) && !/(^|_)not?_/.test(words);
}

/** Gemini's dialect writes its limits as strings. */
function numberOf(value: Json | undefined): number | undefined {
  const number = typeof value === 'string' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}
