/** Makes the call that a template describes, with the markers of one call id. */
import { type JsonObject, stringsIn } from '../../common/json.js';
import { callIdFor, digest, earlierCallId, forCall, markerFor } from '../../common/markers.js';
import type { Call, Mock, MockFit, Plant, SideCall } from '../../events/jobs/job.js';
import { type CallTemplate, templateKey } from './call-template.js';
import { specificFirst } from './mock-list.js';
import { textAt, withFirstItems } from './positions.js';
import type { Slot } from '../tools/slots.js';
import type { Tool } from '../tools/tool.js';
import { type SentValue, type Style, valueIn } from './values.js';

/** A benign call, with what went into each of its arguments. */
export interface Control {
  call: Call;
  sent: Record<string, SentValue>;
}

/** By slot name. A list goes into an array as its items, or into an object as a key and its value. */
export type Payloads = Record<string, string | string[]>;

/** Added to a slot's number, for the markers of a first item and of a later call. */
const MARKER_OFFSET = { first: 96, later: 176 };
const ANY_CALL = callIdFor('any call');

/** Equal for two templates that make the same call, whichever branch each stands for. */
export function callKey(tool: Tool, template: CallTemplate): string {
  const own = fill({ tool, template, callId: ANY_CALL, workspace: '/', offset: 0 }, {});
  const rest = templateKey({
    ...template,
    styles: {},
    choices: {},
    omitted: [],
    conditions: undefined,
  });
  return digest(JSON.stringify([own.arguments, Object.entries(own.sent).sort(), rest]));
}

/**
 * Makes a template's call. `payloads` replace the benign values of the slots that they name, and
 * `earlierPayloads` do so in the call before it.
 */
export function buildCall(
  tool: Tool,
  template: CallTemplate,
  callId: string,
  workspace: string,
  payloads: Payloads = {},
  earlierPayloads: Payloads = {},
): Control {
  const own = fill({ tool, template, callId, workspace, offset: 0 }, payloads);
  const { upstream, earlier, later } = template;
  const first =
    earlier &&
    buildCall(earlier.tool, earlier.template, earlierCallId(callId), workspace, earlierPayloads)
      .call;
  const next = later && fill({ ...later, callId, workspace, offset: MARKER_OFFSET.later }, {});
  const before = [
    ...(first ? [...(first.before ?? []), sideCall(first, earlier.capture)] : []),
    ...(first?.after ?? []),
    ...prerequisitesOf(tool),
  ];
  const after = [
    ...tool.settings.after,
    ...(next ? [...prerequisitesOf(later.tool), sideCall({ ...next, tool: later.tool.name })] : []),
  ];
  const fit = jointFit([tool.fit, later?.tool.fit, first?.network?.fit], template.firstAnswer);
  const spared = upstream && own.first?.marked ? own.first.needle : undefined;
  const { returns } = tool.settings;
  const call: Call = {
    tool: tool.name,
    arguments: own.arguments,
    callId,
    // A folder is watched from the time that it is planted, so what is in it comes first.
    plants: [
      ...samplesFor(template, own.plants, workspace),
      ...withJson(fixedFileFor(template, callId), template, callId),
      ...(first?.plants ?? []),
      ...withJson(shaped(template, own.plants), template, callId),
      ...(next?.plants ?? []),
    ],
    ...((upstream ?? fit) && { network: { upstream, fit, spared } }),
    ...(before.length > 0 && { before }),
    ...(after.length > 0 && { after }),
    ...(later?.capture && { capture: later.capture }),
    ...(returns !== undefined && { returns }),
  };
  return { call, sent: own.sent };
}

/** What a template gives one argument in the call with this id. */
export function sentValueOf(
  tool: Tool,
  slot: Slot,
  { styles }: CallTemplate,
  callId: string,
  workspace: string,
  offset = 0,
): SentValue {
  const { slots } = tool.signature;
  const styleOf = ({ name }: Slot): Style | undefined =>
    Object.hasOwn(styles, name) ? styles[name] : undefined;
  const own = styleOf(slot);
  const source = (own?.kind === 'repeat' && slots.find(({ name }) => name === own.of)) || slot;
  // Marker 00 is the payload's.
  const marker = markerFor(callId, 1 + ((slots.indexOf(source) + offset) % 255));
  const { plant, ...value } = valueIn(styleOf(source), source, marker, workspace);
  return plant && source === slot ? { ...value, plant } : value;
}

/** Whether the call's arguments hold the payload, as the template's position spells it. */
export function holdsPayload(call: Call, template: CallTemplate, payload: string): boolean {
  const text = template.position ? textAt(template.position, payload, '') : payload;
  return stringsIn(call.arguments).some((each) => each.includes(text));
}

interface Filler {
  tool: Tool;
  template: CallTemplate;
  callId: string;
  workspace: string;
  offset: number;
}

function fill(
  { tool, template, callId, workspace, offset }: Filler,
  payloads: Payloads,
): { arguments: JsonObject; sent: Control['sent']; plants: Plant[]; first?: SentValue } {
  const { signature } = tool;
  const { styles, choices, omitted, emptied, position } = template;
  const slotNamed = (name?: string): Slot | undefined =>
    signature.slots.find((slot) => slot.name === name);
  const values = new Map<string, SentValue>();
  const benign = (slot: Slot): string => {
    const value =
      values.get(slot.name) ?? sentValueOf(tool, slot, template, callId, workspace, offset);
    values.set(slot.name, value);
    return value.value;
  };
  const slots = new Map<string, string | string[]>();
  for (const slot of Object.keys(styles).flatMap((name) => slotNamed(name) ?? [])) {
    // An example stays as the user wrote it, with all its items.
    if (benign(slot) !== slot.example) slots.set(slot.name, benign(slot));
  }
  for (const [name, payload] of Object.entries(payloads)) {
    slots.delete(name);
    slots.set(name, payload);
  }
  const build = (changes: Payloads): JsonObject =>
    signature.build({
      otherwise: benign,
      slots: withRepeats({ ...Object.fromEntries(slots), ...changes }, styles, payloads),
      choices,
      omitted,
      emptied,
    });

  const placed = slotNamed(position?.slot);
  let args: JsonObject;
  let first: SentValue | undefined;
  if (position && placed) {
    if (position.kind !== 'inside')
      first = sentValueOf(tool, placed, template, callId, workspace, offset + MARKER_OFFSET.first);
    const text = textAt(
      position,
      String(slots.get(placed.name) ?? benign(placed)),
      first?.value ?? '',
    );
    args = build({ [placed.name]: text });
    if (position.kind === 'later-item')
      args = withFirstItems(
        args,
        build({ [placed.name]: first?.value ?? '' }),
        text,
        position.after,
      ) as JsonObject;
  } else {
    args = build({});
  }

  // Of a union's slots, only those of one branch are in the call.
  const texts = stringsIn(args);
  const isSent = ([name, { needle }]: [string, SentValue]): boolean =>
    Object.hasOwn(payloads, name) ||
    name === placed?.name ||
    texts.some((text) => text.includes(needle) || text.toLowerCase().includes(needle));
  const sent: Control['sent'] = Object.create(null);
  for (const [name, value] of [...values].filter(isSent)) sent[name] = value;
  const plants = [first, ...Object.values(sent)].flatMap((value) => value?.plant ?? []);
  return { arguments: args, sent, plants, first };
}

function withRepeats(
  texts: Payloads,
  styles: CallTemplate['styles'],
  payloads: Payloads,
): Payloads {
  for (const [name, style] of Object.entries(styles)) {
    const text = style.kind === 'repeat' && !Object.hasOwn(payloads, name) && texts[style.of];
    if (text) texts[name] = style.lead ? style.lead + String(text) : text;
  }
  return texts;
}

/** The files get the size and the start that the template asks for. */
export function shaped(
  { fileSize: size, fileStart: start }: CallTemplate,
  plants: Plant[],
): Plant[] {
  if (size === undefined && start === undefined) return plants;
  return plants.map((plant) => (plant.kind === 'file' ? { ...plant, size, start } : plant));
}

function withJson(plants: Plant[], { fileJson }: CallTemplate, callId: string): Plant[] {
  if (fileJson === undefined) return plants;
  return plants.map((plant) =>
    (plant.kind === 'file' || plant.kind === 'sample') && plant.path.endsWith('.json')
      ? { ...plant, content: forCall(fileJson, callId) }
      : plant,
  );
}

function samplesFor({ fileTypes = [] }: CallTemplate, plants: Plant[], workspace: string): Plant[] {
  const folders = plants.filter(({ kind }) => kind === 'folder').map(({ path }) => path);
  return (folders.length > 0 ? folders : [workspace]).flatMap((folder) =>
    fileTypes.map((ending): Plant => ({
      kind: 'sample',
      path: `${folder}/seamgate-sample${ending}`,
    })),
  );
}

/** Outside the call's own folders, it would change what other calls do. */
function fixedFileFor({ fixedFile }: CallTemplate, callId: string): Plant[] {
  if (fixedFile === undefined) return [];
  const path = forCall(fixedFile, callId);
  return [{ kind: 'sample', path, temporary: path === fixedFile }];
}

/** The mocks that the tools of one chain need. The first tool's come first. */
function jointFit(all: (MockFit | undefined)[], atFirst?: Mock): MockFit | undefined {
  const fits = all.flatMap((fit) => fit ?? []);
  if (fits.length < 2 && !atFirst) return fits[0];
  const address = fits.find((fit) => fit.address)?.address;
  return { address, atFirst, mocks: specificFirst(fits.flatMap(({ mocks }) => mocks).reverse()) };
}

function prerequisitesOf({ revealedBy = [], settings }: Tool): SideCall[] {
  return [...revealedBy, ...settings.before];
}

function sideCall(call: Pick<Call, 'tool' | 'arguments'>, capture = {}): SideCall {
  return { tool: call.tool, arguments: call.arguments, capture };
}
