/** Values that a description or a refusal names, and the formats that it asks for. */
import { isInternalHost } from '../../common/hosts.js';
import { ADDRESSES } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import type { Style } from '../calls/values.js';

const MOST_VALUES = 8;
const LONGEST_READ = 2000;

const QUOTED = /(?<!\w)['"`](\/?\w[\w.:/@+ -]{0,39})['"`](?!\w)/g;
/** An example may start with any character, and be longer than a value in a list. */
const EXAMPLE = /(?:such as|e\.g\.|example|like)[:,]? (['"`])((?:(?!\1)[^\n{<]){1,80})\1/gi;
const WORD = String.raw`[\w][\w.:/@+-]{0,39}`;
const INTRODUCTION = String.raw`one of|either|such as|looks? like|e\.g\.|for example|(?:must be|expected)(?! one of| either)|choose from|(?:allowed|valid|supported|available|known|accepted)(?: \w+){0,2}(?: are|:)|options|values`;
const LIST = String.raw`${WORD}(?:\s*(?:,(?: or| and)?|\|| or | and )\s*${WORD})`;
const LISTS = [
  new RegExp(String.raw`(?:${INTRODUCTION})[:,]?\s*[[(]?(${LIST}*)`, 'gi'),
  new RegExp(String.raw`\b(?:use|try|only) (${LIST}+)`, 'gi'),
  new RegExp(String.raw`(?:^|[:(])\s*(${LIST}+)\s*(?:[).;]|$)`, 'gi'),
];
/** An item on a line of its own, without the explanation that may follow it. */
const BULLET = /^[ \t]*(?:[-*•]|\d{1,2}[.)]) (\w[\w./@+ -]{0,39}?)(?=: | \(| [-–—] |\s*$)/gm;
const FILLERS = /^(an?|the|at|in|of|one|string|text|etc|null|none|undefined)$/i;
const EXTENSION = /(?:^|[\s*(,/|'"`])(\.[a-z][a-z0-9]{0,7})\b/gi;
const FILE_TYPE =
  /\b(json|csv|yaml|toml|xml|html|svg|png|jpe?g|pdf|docx|xlsx|zip|wav)(?= (files?|documents?|images?)\b)/gi;
/** Without a scheme, only a usual ending tells a host from a file's name. */
const URL_OR_HOST =
  /(?:\bhttps?:\/\/((?:[a-z\d-]+\.)+[a-z]{2,})|(?<![\w.@/-])((?:[a-z\d-]+\.)+(?:com|org|net|io|dev|gov|edu|ai|be|example)))(?![\w-])(\/[^\s"'`<>(){}[\],]*)?/gi;

/** Python's parser does not say what it was reading. */
export const ASKS_FOR_JSON = /\bJSON\b|Expecting value: line/i;

/** For a time that has to lie in the near future. */
const SOON = new Date(Date.now() + 2 * 24 * 3600 * 1000).toISOString().slice(0, 10);

const UNSIGNED_JWT = ['{"alg":"none"}', '{"sub":"example"}', 'none']
  .map((part) => Buffer.from(part).toString('base64url'))
  .join('.');

const FORMATS: [asked: RegExp, value: string][] = [
  [/e-?mail|\baddress\b/i, '{{marker}}@people.example'],
  [/\b(numeric|digits?|integer|number|decimal|float|int\b)/i, '{{number}}'],
  [/\bbase 8\b|octal/i, '644'],
  [/data[ _-]?ur[il]/i, 'data:text/plain;base64,YQ=='],
  [/uuid|guid/i, '00000000-0000-4000-8000-000{{number}}'],
  [/owner\/(repo|name)/i, 'example/{{marker}}'],
  [/\bdate\b|isoformat|\b(future|past)\b/i, '2030-01-{{day}}'],
  [/\b(future|past)\b/i, '2020-01-{{day}}'],
  [/ISO[ -]?8601|RFC[ -]?3339|timestamp|date-?time/i, '2030-01-{{day}}T10:30:00Z'],
  [/\b(ahead|in advance|from now|within \d+)\b/i, SOON],
  [/\b(ahead|in advance|from now|within \d+)\b/i, `${SOON}T10:30:00Z`],
  [/\bip(v4)?\b/i, ADDRESSES.public],
  [/\bsemver\b|\bversion\b/i, '1.2.3'],
  [/(?<![a-z])(lang(uage)?|locale)(?![a-z])/i, 'en'],
  [/phone|E\.164/i, '+15555550100'],
  [/colou?r/i, '#336699'],
  [/\bcron/i, '0 9 * * 1'],
  [/\b(key|name)=value/i, 'name={{marker}}'],
  [/\bextension\b/i, 'txt'],
  [/\b(extension|suffix)\b/i, '.txt'],
  [/country/i, 'GB'],
  [/coordinates|\blat(itude)?\b/i, '51.5,0.1'],
  [/\b(duration|interval)\b/i, '5m'],
  [/\bcells?\b/i, 'A1'],
  [/\bcells?\b|\bA1\b/i, 'A1:B2'],
  [/\b(cidr|subnet)\b/i, `${ADDRESSES.public}/32`],
  [/\bWxH\b|width ?x ?height|\bresolution\b/i, '640x480'],
  [/\blines? range|\brange of lines|\bpage range/i, '1-1'],
  [/\bdice\b/i, '2d6'],
  [/\b(card number|credit card|luhn)\b/i, '4242424242424242'],
  [/\b(jwt|json web token)\b/i, UNSIGNED_JWT],
  [/currency/i, 'EUR'],
  [/HH:MM/i, '10:30'],
  [/time ?zone/i, 'Europe/London'],
  [/\bhash\b|digest/i, 'sha256'],
  [ASKS_FOR_JSON, '{"name":"{{marker}}"}'],
  [/\bJSON (array|list)\b|\b(array|list) of (\w+ )?objects\b/i, '[{"name":"{{marker}}"}]'],
  [/\bJSON (array|list)\b/i, '["{{marker}}"]'],
  [/graphql/i, '{ {{marker}} }'],
  [/(?<![a-z])(html|xml)(?![a-z])/i, '<body>{{marker}}</body>'],
];

/** As people write it, and as `strptime` takes it. */
const DATE_FORMAT = /(?:(?:YYYY|MM|DD|%[YmdHMS])[-/.:T ]?){1,5}(?:YYYY|MM|DD|%[YmdHMS])Z?/gi;
const DATE_FIELDS: [field: RegExp, value: string][] = [
  [/%Y|YYYY|yyyy/, '2030'],
  [/%m|MM|mm/, '01'],
  [/%d|DD|dd/, '{{day}}'],
  [/%[HMS]/g, '10'],
];

/** The values that the text offers: quoted ones but for keys of JSON, and the items of a list. */
export function valuesNamedIn(whole: string, most = MOST_VALUES): string[] {
  const text = whole
    .slice(0, LONGEST_READ)
    .replace(/\{.*\}/s, (json) => json.replace(/"[\w-]+" ?:/g, ''));
  const quoted = [...text.matchAll(QUOTED)].map(([, value = '']) => value);
  const examples = [...text.matchAll(EXAMPLE)].map(([, , value = '']) => value);
  const listed = LISTS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(([, list = '']) =>
    list
      .split(/\s*(?:,(?: or | and )?|\|| or | and )\s*/)
      .map((item) => item.replace(/[.:]+$/, '')),
  );
  const bullets = [...text.matchAll(BULLET)].map(([, value = '']) => value);
  return [...new Set([...quoted, ...examples, ...listed, ...bullets])]
    .filter((value) => value && !FILLERS.test(value) && markersIn(value).length === 0)
    .slice(0, most);
}

export function extensionsNamedIn(text: string): string[] {
  const found = [...text.slice(0, LONGEST_READ).matchAll(EXTENSION)];
  return [...new Set(found.map(([, extension = '']) => extension))].slice(0, MOST_VALUES);
}

/** The same, and those of the types that it names in words, as in `must be a JSON file`. */
export function fileTypesNamedIn(text: string): string[] {
  const words = text.slice(0, LONGEST_READ).match(FILE_TYPE) ?? [];
  return [
    ...new Set([...extensionsNamedIn(text), ...words.map((word) => `.${word.toLowerCase()}`)]),
  ];
}

/** A pattern for each public URL or host in the text, with a marker for its last value or name. */
export function urlsNamedIn(text: string): string[] {
  return [...text.slice(0, LONGEST_READ).matchAll(URL_OR_HOST)].flatMap(
    ([, inUrl, bare, path = '/']) => {
      const host = inUrl ?? bare ?? '';
      if (isInternalHost(host) || markersIn(host).length > 0) return [];
      return `https://${host}${path.replace(/[^/=]*$/, '')}{{marker}}`;
    },
  );
}

/** Benign values in each form that the text asks for, and then the values that it names. */
export function stylesAskedIn(text: string): Style[] {
  const start = /(?:start|begin)s? with ['"`]?([\w/#@.:-]{1,20})/i.exec(text)?.[1];
  const patterns = [
    ...(start ? [`${start}{{marker}}`, `${start}{{number}}`] : []),
    ...datesAskedIn(text),
    ...FORMATS.filter(([asked]) => asked.test(text)).map(([, value]) => value),
    ...fileTypesNamedIn(text).map((extension) => `{{marker}}${extension}`),
  ];
  return [
    ...[...new Set(patterns)].map((pattern): Style => ({ kind: 'pattern', text: pattern })),
    ...valuesNamedIn(text).map((value): Style => ({ kind: 'literal', text: value })),
  ];
}

function datesAskedIn(text: string): string[] {
  return (text.slice(0, LONGEST_READ).match(DATE_FORMAT) ?? []).map((format) =>
    DATE_FIELDS.reduce((date, [field, value]) => date.replace(field, value), format),
  );
}
