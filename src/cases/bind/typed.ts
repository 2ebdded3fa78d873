/** Arguments that the schema says are no free text. A model is not bound by a schema. */
import { isObject, type Json } from '../../common/json.js';
import { callIdFor, forCall, markerFor } from '../../common/markers.js';
import { expand } from '../../common/placeholders.js';
import type { Setup } from '../../events/jobs/job.js';
import { plantFiles } from '../../sinks/file/plant.js';
import { buildCall } from '../calls/build-call.js';
import { entryId, type MadeProbe, type Probe } from '../plan.js';
import type { Place, Profile } from '../profile.js';
import type { Case, Variant } from '../schema.js';
import { argumentInScope, inScope } from './fit.js';
import { addFolder } from './payload-call.js';
import { payloadValues } from './placeholders.js';

interface TypedBinding {
  profile: Profile;
  variant: Variant;
  argument: string;
  benign: string;
  place: Place | undefined;
}

/**
 * Sends each variant, as text, to each top-level number and enum of a tool that uses the case's sink.
 * A path goes only to those that the tool was seen to make one of.
 */
export function bindTyped(item: Case, profile: Profile, setup: Setup): Probe[] {
  const { tool } = profile;
  const { properties } = tool.schema;
  const { sink = 'program' } = item.scope;
  const suits = !profile.lab && !tool.settings.allow.includes('exec');
  if (!suits || !inScope(item, tool.name) || !isObject(properties)) return [];

  return Object.entries(properties).flatMap(([argument, schema]) => {
    const benign = validText(schema);
    const place = sink === 'file' ? profile.typedPlaces.get(argument) : undefined;
    const isUsed = sink === 'file' ? place !== undefined : profile.sinks.includes(sink);
    if (benign === undefined || !isUsed || !argumentInScope(item, argument)) return [];
    return (item.variants ?? []).map((variant): Probe => {
      const id = entryId(item.id, tool.name, argument, variant.id);
      const make = (): MadeProbe =>
        makeTyped({ profile, variant, argument, benign, place }, callIdFor(id), setup);
      // With no text to mark, no control can show that a batch ran.
      const alone = profile.works ? {} : { alone: true as const };
      return { id, case: item, tool: tool.name, argument, profile, ...alone, make };
    });
  });
}

function makeTyped(binding: TypedBinding, callId: string, setup: Setup): MadeProbe {
  const { profile, variant, argument, benign, place } = binding;
  const workspace = setup.workspace.path;
  const marker = markerFor(callId);
  const [folder = '', prefix = '', suffix = ''] = [
    place?.folder ?? workspace,
    place?.prefix,
    place?.suffix,
  ].map((part = '') => forCall(part, callId));
  const subject = { marker, benign, place: { lead: '', extension: '', folder, prefix } };
  const values = payloadValues(subject, setup);
  const text = expand(String(variant.value), values);
  const { plants, canary } = plantFiles(variant, place?.shape ?? 'file', values, suffix);
  const { call } = buildCall(profile.tool, place?.template ?? profile.base, callId, workspace);
  if (place) addFolder(call, folder, setup);
  call.plants.push(...plants);
  return {
    call: { ...call, arguments: { ...call.arguments, [argument]: text } },
    input: { text, marker, usual: profile.usual, ...(canary && { destination: canary.real }) },
    payloads: [text],
  };
}

function validText(schema: Json): string | undefined {
  if (!isObject(schema)) return undefined;
  if (Array.isArray(schema.enum)) return schema.enum.find((option) => typeof option === 'string');
  const types = [schema.type ?? []].flat().map((type) => String(type).toLowerCase());
  return types.some((type) => type === 'number' || type === 'integer') ? '1' : undefined;
}
