/** Arguments that the schema says are no free text. A model is not bound by a schema. */
import { isObject, type Json } from '../../common/json.js';
import { callIdFor, markerFor } from '../../common/markers.js';
import { expand } from '../../common/placeholders.js';
import type { Setup } from '../../events/jobs/job.js';
import { buildCall } from '../calls/build-call.js';
import { entryId, type Probe } from '../plan.js';
import type { Profile } from '../profile.js';
import type { Case } from '../schema.js';
import { argumentInScope, inScope } from './fit.js';
import { payloadValues } from './placeholders.js';

/** Sends each variant, as text, to each top-level number and enum of a tool that uses the case's sink. */
export function bindTyped(item: Case, profile: Profile, setup: Setup): Probe[] {
  const { tool } = profile;
  const { properties } = tool.schema;
  const suits =
    profile.sinks.includes(item.scope.sink ?? 'program') &&
    !profile.lab &&
    !tool.settings.allow.includes('exec');
  if (!suits || !inScope(item, tool.name) || !isObject(properties)) return [];

  return Object.entries(properties).flatMap(([argument, schema]) => {
    const benign = validText(schema);
    if (benign === undefined || !argumentInScope(item, argument)) return [];
    return (item.variants ?? []).map((variant): Probe => {
      const id = entryId(item.id, tool.name, argument, variant.id);
      const make: Probe['make'] = () => {
        const callId = callIdFor(id);
        const marker = markerFor(callId);
        const place = { lead: '', extension: '', folder: setup.workspace.path, prefix: '' };
        const text = expand(String(variant.value), payloadValues({ marker, benign, place }, setup));
        const { call } = buildCall(tool, profile.base, callId, setup.workspace.path);
        const input = { text, marker, usual: profile.usual };
        return {
          call: { ...call, arguments: { ...call.arguments, [argument]: text } },
          input,
          payloads: [text],
        };
      };
      // With no text to mark, no control can show that a batch ran.
      const alone = profile.works ? {} : { alone: true as const };
      return { id, case: item, tool: tool.name, argument, profile, ...alone, make };
    });
  });
}

function validText(schema: Json): string | undefined {
  if (!isObject(schema)) return undefined;
  if (Array.isArray(schema.enum)) return schema.enum.find((option) => typeof option === 'string');
  const types = [schema.type ?? []].flat().map((type) => String(type).toLowerCase());
  return types.some((type) => type === 'number' || type === 'integer') ? '1' : undefined;
}
