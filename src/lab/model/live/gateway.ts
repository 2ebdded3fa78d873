/** Adds text to a request after the target has sent it, for a tool whose store cannot be seeded. */
import { isObject, type Json, type JsonObject } from '../../../common/json.js';
import type { Additions } from '../../../events/jobs/seam.js';
import { codecFor } from '../codecs/index.js';
import type { ModelCall } from '../types.js';
import { stringOf } from '../wire.js';

/** In every API, one of these tells a tool's declaration from a call, a result or a tool choice. */
const DECLARES = /^(description|parameters|input_?schema)/i;

/** Changes the body in place: the result of the scripted call, and the description of its tool. */
export function addTo(body: JsonObject, api: string, call: ModelCall, additions: Additions): void {
  if (additions.result) codecFor(api).live?.appendToResult(body, call, additions.result);
  if (!additions.description) return;
  for (const declaration of declarationsOf(call.tool, body)) {
    declaration.description = `${stringOf(declaration.description) ?? ''} ${additions.description}`;
  }
}

function declarationsOf(tool: string, value: Json): JsonObject[] {
  if (typeof value !== 'object' || value === null) return [];
  const isNamed = isObject(value) && value.name === tool && !('tools' in value);
  if (isNamed && Object.keys(value).some((key) => DECLARES.test(key))) return [value];
  return Object.values(value).flatMap((inner) => declarationsOf(tool, inner));
}
