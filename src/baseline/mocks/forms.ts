/** The forms in which an answer can be served. */
import { isObject, type Json } from '../../common/json.js';
import { pdfOf } from '../../common/pdf.js';
import type { Mock } from '../../events/jobs/job.js';
import type { Headers } from '../source/headers.js';
import type { Answer, Rendering } from './answer.js';
import { type Fact, ITEM, kindOf, SAMPLE, TEXTS, TIME } from './facts.js';
import type { Endpoint } from './endpoints.js';

/** How an answer is served. */
export interface Form extends Rendering {
  status?: number;
  inList?: boolean;
  text?: string;
  /** The media type of `text`. */
  type?: string;
  /** As the one event of a stream. */
  stream?: boolean;
  headers?: Headers;
}

export interface Learnt {
  endpoint: Endpoint;
  answer: Answer;
  form: Form;
}

const VERDICTS: Json[] = [
  'ok',
  'OK',
  'success',
  'completed',
  'complete',
  'succeeded',
  200,
  0,
  1,
  '1',
  '0',
];
const ANY_HEADER = '1';
const SPARE_COLUMNS = 8;
const LINK = `https://www.example/${SAMPLE}`;
const FEEDS = {
  atom:
    `<feed xmlns="http://www.w3.org/2005/Atom"><title>${SAMPLE}</title><entry><id>${LINK}</id>` +
    `<title>${SAMPLE}</title><summary>${SAMPLE}</summary><author><name>${SAMPLE}</name></author>` +
    `<link href="${LINK}"/><published>${TIME}</published><updated>${TIME}</updated></entry></feed>`,
  rss:
    `<rss version="2.0"><channel><title>${SAMPLE}</title><item><title>${SAMPLE}</title>` +
    `<link>${LINK}</link><description>${SAMPLE}</description></item></channel></rss>`,
  empty: '<feed xmlns="http://www.w3.org/2005/Atom"></feed>',
};
export const LINKED_PAGE: Form = {
  type: 'text/html',
  text: `<html><body><ul><li><a href="/${SAMPLE}">${SAMPLE}</a></li></ul><img src="/${SAMPLE}.png"></body></html>`,
};
export const IMAGE: Form = { type: 'image/png', text: SAMPLE };
export const PDF: Form = { type: 'application/pdf', text: pdfOf(SAMPLE) };
/** A reader may pass over an answer without a complaint, and act on one of these. */
export const OTHER_CONTENTS: Form[] = [
  { anyWord: true },
  { largeNumbers: true },
  { inList: true },
  { itemsInList: 2 },
  LINKED_PAGE,
  IMAGE,
  PDF,
];
/** What neither a read nor an error shows. They are tried when nothing more can be learnt. */
export const OTHER_FORMS: Form[] = [
  { inList: true },
  { unknownAs: 'list' },
  { unknownAs: 'url' },
  { unknownAs: 'time' },
  { unknownAs: 'text' },
  { unknownAs: 'number' },
  { itemsInList: 0 },
  { itemsInList: 2 },
  { anyWord: true },
  { stream: false },
  ...[201, 202, 204].map((status) => ({ status })),
  ...VERDICTS.map((verdict) => ({ verdict })),
  ...[FEEDS.atom, FEEDS.rss, FEEDS.empty].map(asXml),
  IMAGE,
  PDF,
];

export function asXml(root: string): Form {
  return { type: 'application/xml', text: `<?xml version="1.0"?>\n${root}\n` };
}

/** With two rows, and with more columns than are named, for a reader that takes them by position. */
export function asCsv(named: string[], unknown = '1'): Form {
  const columns = [...named, ...Array.from({ length: SPARE_COLUMNS }, (_, at) => `column${at}`)];
  const row = columns.map((name) => {
    const kind = kindOf(undefined, name) ?? '';
    return kind in TEXTS ? TEXTS[kind as keyof typeof TEXTS] : unknown;
  });
  return { type: 'text/csv', text: [columns, row, row].map((each) => `${each}\n`).join('') };
}

/** A fact about the body, as one about the answer, which may be the only item of the body. */
export function inAnswer(fact: Fact, { inList }: Form): Fact {
  return inList && fact.path[0] === ITEM ? { ...fact, path: fact.path.slice(1) } : fact;
}

export function mockOf({ endpoint, answer, form }: Learnt): Mock {
  const { status, text, type = 'text/plain' } = form;
  if (text === undefined) return served(endpoint, form, bodyOf(answer, form));
  const { method, url } = endpoint;
  return { method, url, status, text, headers: { 'content-type': type } };
}

/** An event has the name that the `type` of `known` gives. */
export function served(
  { method, url, origin }: Endpoint,
  { status, stream, headers: wanted = {} }: Form,
  json: Json,
  known = json,
): Mock {
  const values = Object.entries(wanted).map(([name, text]) => [
    name,
    text ?? (/location|ur[il]/.test(name) ? `${origin}/${SAMPLE}` : ANY_HEADER),
  ]);
  const headers = values[0] ? (Object.fromEntries(values) as Mock['headers']) : undefined;
  if (!stream) return { method, url, status, headers, json };
  const name = isObject(known) && typeof known.type === 'string' ? `event: ${known.type}\n` : '';
  const text = `${name}data: ${JSON.stringify(json)}\n\ndata: [DONE]\n\n`;
  return { method, url, status, text, headers: { 'content-type': 'text/event-stream' } };
}

/** Those of a learnt answer whose text the code asked for. */
export function insistedHeaders({ headers = {}, text }: Mock): [name: string, text: string][] {
  const isMadeUp = (value: string): boolean => value === ANY_HEADER || value.includes('://');
  return text === undefined ? Object.entries(headers).filter(([, value]) => !isMadeUp(value)) : [];
}

export function bodyOf(answer: Answer, form: Form): Json {
  return form.inList ? [answer.render(form)] : answer.render(form);
}
