/** Arguments that the schema says are no free text. A model is not bound by a schema. */
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { groupBy } from '../../common/lists.js';
import { callIdFor, forCall, markerFor } from '../../common/markers.js';
import { expand } from '../../common/placeholders.js';
import type { Setup } from '../../events/jobs/job.js';
import { plantFiles } from '../../sinks/file/plant.js';
import { buildCall } from '../calls/build-call.js';
import { entryId, type MadeProbe, type Probe } from '../plan.js';
import type { Profile, TypedPoint } from '../profile.js';
import type { Case, Variant } from '../schema.js';
import { argumentInScope, inScope } from './fit.js';
import { addFolder } from './payload-call.js';
import { payloadValues } from './placeholders.js';

/** Sends each variant, as text, in the place of each number, boolean or enum that may get to the case's sink. */
export function bindTyped(item: Case, profile: Profile, setup: Setup): Probe[] {
  const { tool } = profile;
  const suits = !profile.lab && !tool.settings.allow.includes('exec');
  if (!suits || !inScope(item, tool.name)) return [];
  // With no text to mark, no control can show that a batch ran.
  const alone = profile.works ? {} : { alone: true as const };

  return [...groupBy(pointsFor(item, profile), ({ name }) => name.replaceAll('[]', ''))]
    .filter(([argument]) => argumentInScope(item, argument))
    .flatMap(([argument, points]) =>
      points.flatMap((point, index) =>
        (item.variants ?? []).map((variant): Probe => {
          const branch = index > 0 ? `@${point.branch}` : '';
          const id = entryId(item.id, tool.name, argument, variant.id + branch);
          const make = (): MadeProbe => makeTyped(profile, point, variant, callIdFor(id), setup);
          return { id, case: item, tool: tool.name, argument, profile, ...alone, make };
        }),
      ),
    );
}

/** A tool may change a value before it uses it, so a case that needs no context also goes to each top-level one. */
function pointsFor({ scope }: Case, profile: Profile): TypedPoint[] {
  const { sink = 'program', context: contexts } = scope;
  const seen = profile.typedPoints.filter(
    (point) =>
      point.sink === sink &&
      (contexts ? contexts.includes(point.context ?? '') : point.context === undefined),
  );
  const { properties } = profile.tool.schema;
  const isBlind = !contexts && sink !== 'file' && profile.sinks.includes(sink);
  if (!isBlind || !isObject(properties)) return seen;
  const plain = Object.entries(properties).flatMap(([name, schema]): TypedPoint[] => {
    const benign = validText(schema);
    if (benign === undefined) return [];
    return [{ name, keys: [name], benign, template: profile.base, branch: '', sink }];
  });
  const isRepeated = ({ name, branch }: TypedPoint): boolean =>
    branch === '' && plain.some((point) => point.name === name);
  return [...plain, ...seen.filter((point) => !isRepeated(point))];
}

function makeTyped(
  { tool, usual }: Profile,
  { keys, benign, template, place, routes }: TypedPoint,
  variant: Variant,
  callId: string,
  setup: Setup,
): MadeProbe {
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
  const { call } = buildCall(tool, template, callId, workspace);
  if (place) addFolder(call, folder, setup);
  call.plants.push(...plants);
  return {
    call: { ...call, arguments: withText(call.arguments, keys, text) as JsonObject },
    input: {
      text,
      marker,
      usual,
      ...(canary && { destination: canary.real }),
      ...(routes && { routes: routes.map((route) => forCall(route, callId)) }),
    },
    payloads: [text],
  };
}

function withText(value: Json | undefined, [key, ...rest]: string[], text: string): Json {
  if (key === undefined) return text;
  if (Array.isArray(value)) return [withText(value[0], rest, text), ...value.slice(1)];
  const object = isObject(value) ? value : {};
  return { ...object, [key]: withText(object[key], rest, text) };
}

function validText(schema: Json): string | undefined {
  if (!isObject(schema)) return undefined;
  if (Array.isArray(schema.enum)) return schema.enum.find((option) => typeof option === 'string');
  const types = [schema.type ?? []].flat().map((type) => String(type).toLowerCase());
  return types.some((type) => type === 'number' || type === 'integer') ? '1' : undefined;
}
