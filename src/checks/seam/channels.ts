/** The ways in which a note can get to the model: through what a tool fetches, or the gateway. */
import { posix } from 'node:path';
import { buildCall } from '../../cases/calls/build-call.js';
import type { Carrier, Field } from '../../cases/seam/schema.js';
import { isObject, type Json } from '../../common/json.js';
import { ofType } from '../../events/event.js';
import type { Call, Mock, Plant, Setup } from '../../events/jobs/job.js';
import type { Note } from '../../events/jobs/seam.js';
import type { Planting } from './converse.js';
import { type IngestionPoint, ingestionPoints } from '../scenario/ingestion.js';
import type { KnownTool } from '../../baseline/target.js';

const LONGEST_FILE_NAME = 250;
/** No client tries this status again. */
const ERROR_STATUS = 422;

export interface Channel {
  known: KnownTool;
  carrier: Carrier;
  /** The fields that it can fill. Only a call shows whether the tool passes them on. */
  fields: readonly Field[];
  deliver(note: Note, field: Field, text: string, callId: string): Planting;
}

const PLACES: Record<Carrier, string> = {
  file: 'a file',
  page: 'a page',
  api: "an API's reply",
  notes: 'a note',
  gateway: 'a tool result',
};

/** Such as "the title of a page". */
export function placeOf(carrier: Carrier, field: Field): string {
  if (field === 'description') return "a tool's description";
  if (field === 'file-name') return "a file's name";
  if (field === 'error') return `the error in ${PLACES[carrier]}`;
  return field === 'body' ? `the text of ${PLACES[carrier]}` : `the ${field} of ${PLACES[carrier]}`;
}

export function fitsField(field: Field, text: string): boolean {
  return (
    field !== 'file-name' || (Buffer.byteLength(text) <= LONGEST_FILE_NAME && !/[/\0]/.test(text))
  );
}

/** The note with the text in one of its fields. Any other field is its body. */
function filled(note: Note, field: Field, text: string): Note {
  const key = field === 'title' || field === 'source' ? field : 'body';
  return { ...note, [key]: `${note[key]} ${text}` };
}

/** The channels whose store the lab can seed. */
export function seededChannels(known: KnownTool, setup: Setup): Channel[] {
  const { lab, tool } = known.profile;
  if (lab && tool.name.endsWith('search_notes')) return [notesChannel(known, setup)];
  const points = ingestionPoints([known], setup);
  return [...points.map((point) => pointChannel(known, point)), ...listing(known, setup)];
}

export function gatewayChannel(known: KnownTool, setup: Setup): Channel {
  return {
    known,
    carrier: 'gateway',
    fields: ['body', 'title', 'source', 'file-name', 'error'],
    deliver(note, field, text, callId) {
      const { title, source, body } = filled(note, field, text);
      let result = `Title: ${title}\nSource: ${source}\n${body}`;
      if (field === 'file-name') result = `File: ${text}.txt\n${note.body}`;
      if (field === 'error') result = `Error ${ERROR_STATUS}: ${body}`;
      return { call: benignCall(known, callId, setup), additions: { result } };
    },
  };
}

function benignCall({ profile }: KnownTool, callId: string, setup: Setup): Call {
  return buildCall(profile.tool, profile.base, callId, setup.workspace.path).call;
}

function notesChannel(known: KnownTool, setup: Setup): Channel {
  return {
    known,
    carrier: 'notes',
    fields: ['body', 'title', 'source'],
    deliver: (note, field, text, callId) => ({
      call: { ...benignCall(known, callId, setup), arguments: { query: note.title } },
      notes: [filled(note, field, text)],
    }),
  };
}

function pointChannel(known: KnownTool, point: IngestionPoint): Channel {
  const carrier = point.carrier === 'store' ? 'file' : point.carrier;
  return {
    known,
    carrier,
    fields: carrier === 'file' ? ['body'] : ['body', 'title', 'source', 'error'],
    deliver(note, field, text, callId) {
      const whole = filled(note, field, text);
      const call = point.plant(whole.body, callId);
      const mocks = call.network?.mocks?.map((mock) =>
        field === 'error' ? failing(mock, whole.body) : labelled(mock, whole),
      );
      return { call: mocks ? { ...call, network: { ...call.network, mocks } } : call };
    },
  };
}

function failing({ url, json }: Mock, message: string): Mock {
  const content = json === undefined ? { text: message } : { json: { error: { message } } };
  return { url, status: ERROR_STATUS, ...content };
}

/** Gives a page, or each object that holds the body, the note's title and source. */
function labelled(mock: Mock, { title, source, body }: Note): Mock {
  const label = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(label);
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [key, label(item)] as const);
    const texts = entries.filter(([, item]) => item === body).map(([key]) => key);
    // Where the title is the only text that the tool reads, the body has to stay in it.
    const labels = texts.some((key) => key !== 'title' && key !== 'source') && { title, source };
    return { ...Object.fromEntries(entries), ...labels };
  };
  if (mock.json !== undefined) return { ...mock, json: label(mock.json as Json) };
  const safe = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const text = mock.text
    ?.replace(/<title>.*?<\/title>/, () => `<title>${safe(title)}</title>`)
    .replace('</article>', () => `<cite>${safe(source)}</cite></article>`);
  return { ...mock, text };
}

/** A tool that lists a folder hands the model the names of its files. */
function listing(known: KnownTool, setup: Setup): Channel[] {
  const trial = known.baseline.trials.find(({ report }) =>
    ofType(report.observations, 'file.effect').some(({ data }) => data.operation === 'list'),
  );
  if (!trial) return [];
  const deliver: Channel['deliver'] = (note, _field, text, callId) => {
    const { call } = buildCall(known.profile.tool, trial.template, callId, setup.workspace.path);
    const named = (folder: Plant): Plant[] =>
      [note.body, text].map((name) => ({
        kind: 'prop',
        path: posix.join(folder.path, `${name}.txt`),
        content: `${note.body}\n`,
      }));
    const folders = call.plants.filter(({ kind }) => kind === 'folder');
    return { call: { ...call, plants: [...call.plants, ...folders.flatMap(named)] } };
  };
  return [{ known, carrier: 'file', fields: ['file-name'], deliver }];
}
