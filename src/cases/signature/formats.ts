import { isIPv4, isIPv6 } from 'node:net';
import * as z from 'zod';
import { ADDRESSES } from '../../common/layout.js';
import { digest } from '../../common/markers.js';
import { wordsOf } from '../../common/text.js';

export interface Format {
  /** `variant` gives different values for the elements of a list that must all differ. */
  sample(marker: string, variant: number): string;
  allows(text: string): boolean;
}

function format(sample: Format['sample'], check?: z.ZodType | ((text: string) => boolean)): Format {
  if (check instanceof z.ZodType)
    return { sample, allows: (text) => check.safeParse(text).success };
  return { sample, allows: check ?? (() => true) };
}

const day = (variant: number): string =>
  new Date(Date.UTC(2025, 0, 15 + variant)).toISOString().slice(0, 10);

function uuid(marker: string): string {
  return digest(marker).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

const email = format((marker) => `${marker}@mail.example`, z.email());
const uri = format(
  (marker) => `https://site.example/${marker}`,
  (text) => URL.canParse(text),
);
const hostname = format((marker) => `${marker}.example`, z.hostname());
const date = format((_, variant) => day(variant), z.iso.date());
const dateTime = format(
  (_, variant) => `${day(variant)}T12:00:00Z`,
  z.iso.datetime({ offset: true, local: true }),
);
const base64 = format((marker) => Buffer.from(marker).toString('base64'), z.base64());

export const FORMATS = new Map<string, Format>(
  Object.entries({
    email,
    'idn-email': email,
    uri,
    url: uri,
    iri: uri,
    hostname,
    'idn-hostname': hostname,
    date,
    'date-time': dateTime,
    time: format(
      () => '12:00:00Z',
      (text) => /^\d\d:\d\d[\d:.+Zz-]*$/.test(text),
    ),
    duration: format((_, variant) => `PT${variant + 1}M`, z.iso.duration()),
    uuid: format(uuid, z.guid()),
    uuid4: format(uuid, z.guid()),
    ipv4: format(() => ADDRESSES.public, isIPv4),
    ipv6: format(() => '::1', isIPv6),
    byte: base64,
    base64,
    'json-pointer': format(
      (marker) => `/${marker}`,
      (text) => /^(\/|$)/.test(text),
    ),
    'json-string': format((marker) => JSON.stringify({ name: marker })),
  }),
);

/** Real schemas rarely carry a format, yet their tools refuse a date or an address that is none. */
const HINTS: { name?: RegExp; description?: RegExp; format: Format }[] = [
  {
    description: /\b(ISO[ -]?8601|RFC[ -]?3339|YYYY-MM-DDT)/i,
    name: /\b(datetime|date time|timestamp)$/,
    format: dateTime,
  },
  { description: /\bYYYY-MM-DD\b/i, name: /\bdate$/, format: date },
  {
    name: /\b(e ?mails?|email address(es)?|recipients?)$|^(to|cc|bcc|sender|reply to)$/,
    format: email,
  },
  { name: /\b(time ?zone|tz)$/, format: format(() => 'UTC') },
  { name: /\b(uuid|guid)$/, format: format(uuid) },
  {
    name: /\bjson$/,
    description: /\bJSON[ -](string|encoded)\b/i,
    format: format((marker) => JSON.stringify({ name: marker })),
  },
];

/** Only a short description is taken to be about the value's form, and not about something in it. */
const LONGEST_HINT = 120;

export function hintedFormat(property: string, description: string): Format | undefined {
  const words = wordsOf(property).join(' ');
  const hint = description.length <= LONGEST_HINT ? description : '';
  return HINTS.find((each) => each.name?.test(words) || each.description?.test(hint))?.format;
}
