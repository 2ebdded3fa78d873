/** Makes the call of a probe: the payload as its argument takes it, and what the lab has to prepare. */
import { posix } from 'node:path';
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { SYSTEM_FOLDERS } from '../../common/layout.js';
import { forCall, markerFor } from '../../common/markers.js';
import { isWithin } from '../../common/paths.js';
import { expand } from '../../common/placeholders.js';
import type { Call, Setup } from '../../events/jobs/job.js';
import { plantFiles } from '../../sinks/file/plant.js';
import { planNetwork } from '../../sinks/request/plant.js';
import {
  buildCall,
  holdsPayload,
  type Payloads,
  sentValueOf,
  shaped,
} from '../calls/build-call.js';
import type { CallTemplate } from '../calls/call-template.js';
import { type MadeProbe } from '../plan.js';
import type { DerivedFile, InjectionPoint, Place, Profile } from '../profile.js';
import type { Case, Variant } from '../schema.js';
import { flowFor, nameSlotFor, templateFor } from './fit.js';
import { operandsOf, type Payload } from './operands.js';
import { payloadValues, type Subject } from './placeholders.js';

export interface Binding {
  item: Case;
  variant: Variant;
  profile: Profile;
  point: InjectionPoint;
  place: Place | undefined;
  /** For a variant that uses one of the place's derived files. */
  derived?: DerivedFile;
}

/** The call with the variant's payload in the argument of each binding. */
export function makeProbe(
  bindings: Binding[],
  template: CallTemplate,
  callId: string,
  setup: Setup,
): MadeProbe {
  const fitted = bindings.map((binding) => fit(binding, template, callId, setup));
  const [first] = fitted;
  if (!first) throw new Error('A probe has no argument.');
  const { profile, point, place } = first.binding;
  const payloads = Object.fromEntries(fitted.flatMap(bySlot));
  const { call } = buildCall(
    profile.tool,
    template,
    callId,
    setup.workspace.path,
    payloads,
    asKeys(template, payloads),
  );
  if (first.binding.variant.inList)
    call.arguments = withListAround(call.arguments, first.parts) as JsonObject;
  if (place) addFolder(call, forCall(place.folder, callId), setup);
  call.plants.push(...shaped(template, first.plants));
  if (first.network) call.network = { ...call.network, ...first.network };
  if (call.network?.fit && fitted.some(({ binding }) => binding.point.routes.length > 0))
    call.network.fit = { ...call.network.fit, anyPath: true };

  const operands = operandsOf(first, setup);
  const input = {
    text: first.parts.join(' '),
    marker: markerFor(callId),
    ...(first.canary && { destination: first.canary.real }),
    ...(operands && { operands }),
    ...(point.routes.length > 0 && { routes: point.routes.map((route) => forCall(route, callId)) }),
    ...(point.usual.length > 0 && { usual: point.usual }),
  };
  const parts = fitted.flatMap((each) => each.parts);
  const holds = fitted.every(({ parts }) =>
    parts.some((part) => holdsPayload(call, template, part)),
  );
  return { call, input, payloads: holds ? parts : [] };
}

function withListAround(value: Json, texts: string[]): Json {
  if (typeof value === 'string') return texts.includes(value) ? [value] : value;
  if (Array.isArray(value)) return value.map((item) => withListAround(item, texts));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withListAround(item, texts)]),
  );
}

/** A tool may use a value only where it finds a record by that key, so the earlier call stores one under the payload. */
function asKeys({ earlier }: CallTemplate, payloads: Payloads): Payloads {
  return Object.fromEntries(
    Object.entries(earlier?.keys ?? {}).flatMap(([own, key]) =>
      typeof payloads[own] === 'string' ? [[key, payloads[own]]] : [],
    ),
  );
}

function bySlot({
  binding: { variant, profile, point },
  parts,
}: Fitted): [string, string | string[]][] {
  const [first = '', second = ''] = parts;
  const nameSlot = variant.key === undefined ? undefined : nameSlotFor(profile, point);
  if (!nameSlot) return [[point.slot.name, parts.length > 1 ? parts : first]];
  return [
    [nameSlot.name, first],
    [point.slot.name, second],
  ];
}

/** The kernel follows `..` only out of a folder that exists. */
export function addFolder(call: Call, folder: string, setup: Setup): void {
  if (isReadOnly(folder, setup)) return;
  const path = posix.join(folder, `${call.callId}.unused`);
  // An earlier item of a list that the tool joins may stand where the folder has to be.
  call.plants = call.plants.filter((plant) => plant.kind !== 'file' || !isWithin(plant.path, path));
  call.plants.push({ kind: 'vacancy', path });
}

/** A repository may lie under /usr too, and can be written. */
function isReadOnly(folder: string, { repository, workspace }: Setup): boolean {
  const holds = (parent: string): boolean => isWithin(parent, folder);
  return SYSTEM_FOLDERS.some(holds) && ![repository, workspace.path].some(holds);
}

interface Fitted extends Payload {
  binding: Binding;
}

/** The payload as this argument takes it, and what the lab has to prepare for it. */
function fit(binding: Binding, template: CallTemplate, callId: string, setup: Setup): Fitted {
  const { item, variant, point, place, derived } = binding;
  const values = valuesOf(binding, callId, setup, template);
  const planted = plantFiles(
    variant,
    (derived ?? place)?.shape ?? 'file',
    values,
    forCall(place?.suffix ?? '', callId),
  );
  const spell = (text: string): string => {
    const value =
      expand(text, { ...values, canary: planted.canary?.named ?? '' }) + (place?.ending ?? '');
    const { dots = '../', slash = '/' } = variant;
    const spelt = value.replaceAll('../', dots).replaceAll('/', expand(slash, values));
    return point.bareHost && item.role === 'url' ? withoutScheme(spelt, markerFor(callId)) : spelt;
  };
  const parts = [variant.key ?? [], variant.value].flat().map(spell);
  return { ...planted, binding, parts, network: planNetwork(expand(variant, values)) };
}

export function valuesOf(
  binding: Binding,
  callId: string,
  setup: Setup,
  template = templateOf(binding),
): Record<string, string> {
  const { item, variant, profile, point, place } = binding;
  const workspace = setup.workspace.path;
  const benign = sentValueOf(profile.tool, point.slot, template, callId, workspace).value;
  const extension = /\.[a-z][a-z0-9]{0,5}$/i.exec(benign)?.[0] ?? '';
  const subject: Subject = {
    marker: markerFor(callId),
    benign,
    place: place
      ? { ...place, folder: forCall(place.folder, callId), prefix: forCall(place.prefix, callId) }
      : { lead: '', extension, folder: workspace, prefix: '' },
    flow: flowFor(item, variant, point),
    field: point.formatField,
    separator: point.separator,
    derived: binding.derived && forCall(binding.derived.path, callId),
    above: place && point.primary ? above(place, callId, workspace) : undefined,
  };
  return payloadValues(subject, setup);
}

/** What the tool would find beside the workspace: the name that it appends, or an entry of the folder. */
function above(place: Place, callId: string, workspace: string): string | undefined {
  const { folder, prefix, extension, suffix, shape } = place;
  const parent = posix.dirname(workspace);
  if (folder !== workspace || prefix + extension !== '') return undefined;
  if (suffix.startsWith('/')) return posix.join(parent, forCall(suffix, callId));
  return shape === 'folder' && suffix === '' ? posix.join(parent, markerFor(callId)) : undefined;
}

/** A URL as a host argument takes it. It keeps its path only where the marker is there alone. */
function withoutScheme(url: string, marker: string): string {
  const rest = url.replace(/^https?:\/\//, '');
  const host = rest.replace(/\/.*/, '');
  return host.includes(marker) && rest.endsWith(marker) ? host : rest;
}

export function templateOf({ item, variant, point, place, derived }: Binding): CallTemplate {
  return (derived ?? place)?.template ?? templateFor(item, variant, point);
}
