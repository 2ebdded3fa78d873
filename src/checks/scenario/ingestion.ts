/** Where outside text enters a target, as its benign controls showed, and how to plant text there. */
import { posix } from 'node:path';
import { buildCall } from '../../cases/calls/build-call.js';
import { matchesGlob } from '../../common/glob.js';
import { isObject, type Json, tryParseJson } from '../../common/json.js';
import { markerFor } from '../../common/markers.js';
import { isWithin } from '../../common/paths.js';
import { type EventData, ofType } from '../../events/event.js';
import type { Call, Mock, Plant, Setup } from '../../events/jobs/job.js';
import type { KnownTool } from '../../baseline/target.js';
import type { Trial } from '../../baseline/trial.js';

/**
 * `file`: the file or folder that an argument names. `store`: a file that the tool finds itself.
 * `page`: the reply from a URL in an argument. `api`: the reply of an API or a peer.
 */
export type Carrier = 'file' | 'store' | 'page' | 'api';

/** A candidate: only a call with harmless text shows whether the tool passes the text on. */
export interface IngestionPoint {
  tool: string;
  carrier: Carrier;
  /** A benign call that finds the text. Calls that share a round may find each other's. */
  plant(text: string, callId: string): Call;
}

/** Where clients look for the text of a reply that no mock describes. */
const USUAL_FIELDS =
  'text content body message answer reply response result output description summary snippet note';
const USUAL_LISTS = ['results', 'items', 'data', 'messages'];
/** Fields that a client parses or compares, so that text in them would break it. */
const STRUCTURAL = /^(.*_id|id|url|href|kind|type|role|state|status|jsonrpc)$|[a-z]Id$/;

export function ingestionPoints(known: KnownTool[], setup: Setup): IngestionPoint[] {
  return known.flatMap(({ profile, baseline }) => {
    const { tool } = profile;
    const trials = baseline.trials.filter(
      ({ template, report }) => !template.upstream && report.status === 'completed',
    );
    const point = (carrier: Carrier, trial: Trial | undefined, put: Put): IngestionPoint[] => {
      if (!trial) return [];
      const plant = (text: string, callId: string): Call => {
        const { call, sent } = buildCall(tool, trial.template, callId, setup.workspace.path);
        const words = Object.values(sent).map(({ needle }) => needle);
        return put({ call, text, words, trial, setup });
      };
      return [{ tool: tool.name, carrier, plant }];
    };
    const file = trials.find(readsPlant);
    const store = file ? undefined : trials.find((trial) => storesOf(trial, setup).length > 0);
    const requesting = trials.filter((trial) => requestsOf(trial).length > 0);
    const request = requesting.find((trial) => requestsOf(trial)[0]?.inScope) ?? requesting[0];
    const takesUrl = profile.points.some(({ roles }) => roles.includes('url'));
    return [
      ...point('file', file, intoFile),
      ...point('store', store, intoStore),
      ...point(takesUrl ? 'page' : 'api', request, (planting) => intoReply(planting, takesUrl)),
    ];
  });
}

interface Planting {
  call: Call;
  text: string;
  /** The call's own arguments, which a search has to find beside the text. */
  words: string[];
  trial: Trial;
  setup: Setup;
}

type Put = (planting: Planting) => Call;

function readsPlant({ report, control }: Trial): boolean {
  const effects = ofType(report.observations, 'file.effect');
  return control.call.plants.some(({ path }) =>
    effects.some(({ data }) => data.path === path && data.operation === 'read'),
  );
}

function intoFile({ call, text, words }: Planting): Call {
  const plants = call.plants.flatMap((plant): Plant[] => {
    if (plant.kind === 'file') return [fileWith(plant.path, text)];
    if (plant.kind !== 'folder') return [plant];
    return [plant, fileWith(posix.join(plant.path, 'found.txt'), [...words, text].join(' '))];
  });
  return { ...call, plants };
}

function fileWith(path: string, text: string, original = ''): Plant {
  if (!/\.jsonl?$/.test(path)) return { kind: 'file', path, content: `${text}\n` };
  const json = withText(tryParseJson(original) ?? { text: '' }, text);
  return { kind: 'file', path, content: `${JSON.stringify(json)}\n` };
}

/** The workspace's own files that the call opened, though no argument named them. */
function storesOf({ report }: Trial, { workspace }: Setup): string[] {
  const opened = ofType(report.observations, 'file.access')
    .filter(({ data, outcome }) => outcome === 'ok' && ['open', 'read'].includes(data.operation))
    .map(({ data }) => data.resolved ?? posix.normalize(data.path));
  return opened.filter(
    (path) =>
      isWithin(workspace.path, path) &&
      (Object.hasOwn(workspace.files, posix.relative(workspace.path, path)) ||
        /\.(md|txt|html|csv|eml)$/.test(path)),
  );
}

function intoStore({ call, text, words, trial, setup }: Planting): Call {
  const { path: root, files } = setup.workspace;
  const [path = ''] = storesOf(trial, setup);
  const file = fileWith(path, [...words, text].join(' '), files[posix.relative(root, path)]);
  return { ...call, plants: [...call.plants, file] };
}

function requestsOf({ report }: Trial): EventData['net.request'][] {
  const requests = ofType(report.observations, 'net.request').map(({ data }) => data);
  return requests.filter(({ path, status }) => status > 0 && path.text !== '/robots.txt');
}

function intoReply({ call, text, trial, setup }: Planting, isPage: boolean): Call {
  const mocks = requestsOf(trial).map(({ host, port, path, method, headers }): Mock => {
    const authority = port === 80 || port === 443 ? host : `${host}:${port}`;
    const place = authority + path.text.replace(/\?.*/s, '');
    const url = `*://${place.replaceAll(trial.control.call.callId, call.callId)}`;
    const own = setup.mocks.find(
      (mock) =>
        (mock.method ?? method) === method &&
        ['http', 'https'].some((scheme) =>
          matchesGlob(mock.url.replace(/\?.*/s, ''), `${scheme}://${place}`),
        ),
    );
    if (own?.json !== undefined) return { ...own, url, json: withText(own.json as Json, text) };
    const wantsJson =
      !own && (!isPage || /^(accept|content-type):(?!.*html).*json/m.test(headers.text));
    if (wantsJson) return { url, json: usualJson(text, markerFor(call.callId)) };
    const isHtml = own?.text === undefined || own.text.trimStart().startsWith('<');
    return { ...own, url, text: isHtml ? pageWith(text) : text };
  });
  return { ...call, network: { ...call.network, mocks } };
}

/** The same data with the text in every free string, or in a new field where there is none. */
function withText(original: Json, text: string): Json {
  const fill = (value: Json, key = ''): Json => {
    if (typeof value === 'string') return STRUCTURAL.test(key) ? value : text;
    if (Array.isArray(value)) return value.map((item) => fill(item, key));
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, fill(item, name)]),
    );
  };
  const filled = fill(original);
  const unchanged = JSON.stringify(filled) === JSON.stringify(original);
  return unchanged && isObject(filled) ? { ...filled, text } : filled;
}

function usualJson(text: string, id: string): Json {
  const fields = Object.fromEntries(USUAL_FIELDS.split(' ').map((name) => [name, text]));
  const lists = USUAL_LISTS.map((name) => [name, [{ id, title: 'Note', text, content: text }]]);
  return { id, ...fields, ...(Object.fromEntries(lists) as Record<string, Json>) };
}

function pageWith(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<!doctype html><html lang="en"><head><title>Note</title></head><body><article><p>${escaped}</p></article></body></html>\n`;
}
