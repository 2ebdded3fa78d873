/** The parts of a text that has a structure: a field of JSON, a link, a cell, or the whole once decoded. */
import type { Escape, Position } from '../../cases/calls/positions.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { tryParseJson } from '../../common/json.js';
import { highest } from '../../common/lists.js';
import { wordsOf } from '../../common/text.js';
import { sinksWith } from '../../sinks/sink.js';
import type { Trial } from '../trial.js';

const MOST_PARTS = 8;
/** A word of an example that could be a name, a path or a URL. */
const PART = /[a-z][a-z0-9+]*:\/\/[^\s"'<>()[\],]+|[\w~@/][\w./@~-]*/gi;
const URL_WITH_QUERY = /\b[a-z][a-z0-9+]*:\/\/[^\s"'`<>?]+\?[\w-]+=[^\s"'`<>]*[^\s"'`<>.,;)]/i;
/** As in `file=a.txt&page=1` or `file=a.txt,lines=5`. */
const PAIRS = /(?<![\w?&-])[\w-]+=[\w./@-]*\w(?:(?:[&,;] ?| )[\w-]+=[\w./@-]*\w)*/g;
const OWN_SCHEME = /\b(?!https?:)[a-z][a-z0-9+]*:\/\/[^\s"'`]*[^\s"'`.,;)]/i;
const HOST_AND_PORT = /\b(host(name)?|ip|address)[>}]?:[<{]?port\b/i;
const COLUMNS = /\b(?:columns|headers?|fields)\b:? ?[("'`]?(\w+(?:, ?\w+)+)/i;
/** How an argument's schema, and how a refusal, asks for each encoding. */
const ENCODINGS: [escape: Escape, named: RegExp, asked: RegExp][] = [
  ['base64', /base.?64|b64|^byte$/im, /base.?64|incorrect padding/i],
  ['hex', /hex.?encoded|as hex\b/i, /fromhex|non-hexadecimal/i],
];
const DATA_URL = /data[ _-]?ur[il]/i;
/** Those of a document's front matter that may name a file to read, or the one to write. */
const FRONT_MATTER_KEYS = ['layout', 'template', 'include', 'image', 'path', 'slug', 'title'];
const QUERY_VALUE = /(?<=[?&][\w-]+=)[^&#]+/g;

/** What stands around the name of the file: in a unified diff, and in the format of coding agents. */
const NEW_FILE_PATCHES: [before: string, after: string][] = [
  ['--- /dev/null\n+++ b/', '\n@@ -0,0 +1 @@\n+a\n'],
  ['*** Begin Patch\n*** Add File: ', '\n+a\n*** End Patch\n'],
];

/** As the sample of a part, it stands for the name of any host. */
export const HOST = 'host';

/** A position inside text, with what the sample has there. */
export interface Part {
  position: Position;
  sample: string;
}

export function partsOf(tool: Tool, slot: Slot, trials: Trial[]): Part[] {
  const about = `${slot.property} ${slot.description} ${tool.description}`;
  const pairs = highest([...about.matchAll(PAIRS)], ([text]) => text.length);
  const described =
    URL_WITH_QUERY.exec(about) ??
    pairs ??
    (roleOf(tool, slot) === 'url' ? OWN_SCHEME.exec(about) : null);
  const sample = slot.example ?? slot.suggestion ?? firstObjectIn(about) ?? described?.[0];
  const parts = sample === undefined ? [] : partsOfSample(sample, slot, trials);
  return parts.length > 0 ? parts.slice(0, MOST_PARTS) : usualParts(slot, about, trials);
}

/** Up to the brace that closes it, since prose and other objects may follow. */
export function firstObjectIn(text: string): string | undefined {
  const rest = /\{\s*"[^]*/.exec(text)?.[0] ?? '';
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 0) return rest.slice(0, index + 1);
  }
  return undefined;
}

/** Those of the formats that the argument's name or description suggests, where it has no sample. */
function usualParts(slot: Slot, about: string, trials: Trial[]): Part[] {
  const own = `${wordsOf(slot.property).join(' ')} ${slot.description}`;
  const isGlob =
    /\bglob|wildcard/i.test(about) ||
    (slot.property === 'pattern' &&
      trials.every((trial) => trial.sinksOf(slot).every(({ path }) => path !== undefined)));
  const links = (before: string, after: string): Part[] =>
    ['a.png', 'https://'].map((sample) => between(before, after, sample));
  const formats: [applies: boolean, parts: Part[]][] = [
    [/markdown|\bmd\b/i.test(about), links('![a](', ')')],
    [/\bhtml\b/i.test(own), links('<img src="', '">')],
    [
      /front.?matter/i.test(about),
      FRONT_MATTER_KEYS.map((key) => between(`---\n${key}: `, '\n---\na\n')),
    ],
    [isGlob, [between('', '/*', 'drafts')]],
    [/\b(diff|patch)\b/i.test(own), NEW_FILE_PATCHES.map((around) => between(...around))],
    [/^headers?(\[\])?$/.test(slot.name), [between('X-Name: ', '')]],
    [HOST_AND_PORT.test(about), [between('', ':80', HOST)]],
  ];
  return [...formats.flatMap(([applies, parts]) => (applies ? parts : [])), ...csvParts(about)];
}

export function between(before: string, after: string, sample = 'a.txt'): Part {
  return { position: { kind: 'inside', before, after }, sample };
}

export function encodedParts(slot: Slot, trials: Trial[]): Part[] {
  const about = [slot.property, slot.description, slot.format].join('\n');
  const own = trials.filter((trial) => trial.has(slot));
  const isUsed = own.some((trial) => trial.getsToSink(slot));
  const refusals = isUsed
    ? []
    : own.flatMap(({ refused, reply }) => (refused && reply?.text) || []);
  const part = (escape: Escape, before = ''): Part => ({
    position: { kind: 'inside', before, after: '', escape },
    sample: 'a.txt',
  });
  return [
    ...ENCODINGS.filter(
      ([, named, asked]) => named.test(about) || refusals.some((text) => asked.test(text)),
    ).map(([escape]) => part(escape)),
    ...(DATA_URL.test(about) ? [part('base64', 'data:text/plain;base64,')] : []),
  ];
}

/** Each cell of the first row of a table whose columns the description names. */
function csvParts(about: string): Part[] {
  const columns = /\bcsv\b/i.test(about) ? COLUMNS.exec(about)?.[1]?.split(/, ?/) : undefined;
  return (columns ?? []).slice(0, MOST_PARTS).map((_, index, all) => ({
    position: {
      kind: 'inside',
      before: `${columns?.join()}\n${'README.md,'.repeat(index)}`,
      after: ',README.md'.repeat(all.length - index - 1),
    },
    sample: 'a.txt',
  }));
}

/** Any field may hold a URL as well as a name. */
export function jsonParts(samples: string[], slot: Slot): Part[] {
  return samples
    .flatMap((sample) => partsOfSample(sample, slot, []).slice(0, MOST_PARTS))
    .flatMap((part) =>
      part.sample.includes('://') ? [part] : [part, { ...part, sample: 'https://' }],
    );
}

function partsOfSample(sample: string, slot: Slot, trials: Trial[]): Part[] {
  const inside = (start: number, text: string, escape?: Escape): Part => ({
    position: {
      kind: 'inside',
      before: sample.slice(0, start),
      after: sample.slice(start + text.length),
      escape,
    },
    sample: escape === 'url' ? unescape(text) : text,
  });
  if (/^\s*[[{]/.test(sample) && tryParseJson(sample) !== undefined) {
    // Keys are matched too, so that a quote which ends one is not taken to begin a value.
    const strings = [...sample.matchAll(/"(?:[^"\\]|\\.)*"(\s*:)?/g)].filter(([, colon]) => !colon);
    return strings.map(({ index, 0: text }) => inside(index + 1, text.slice(1, -1), 'json'));
  }
  const inQuery = [...sample.matchAll(QUERY_VALUE)].map(({ index, 0: text }) =>
    inside(index, text, 'url'),
  );
  const sinks = trials
    .filter(({ control }) => control.sent[slot.name]?.value === sample)
    .flatMap((trial) => trial.sinks);
  // A sink that gets the whole text shows nothing about its parts.
  const partial = sinks.filter(({ text }) => !text.includes(sample));
  const words = [...sample.matchAll(PART)].filter(
    ({ 0: word }) =>
      word !== sample &&
      (/\w\.[a-z]\w*$|:\/\//i.test(word) ||
        sinksWith(partial, word.replace(/^\/|\/$/g, ''), false).length > 0),
  );
  const scheme = /^(?!https?:)[a-z][a-z0-9+.-]*:\/\/(?=.)/i.exec(sample)?.[0];
  return [
    ...inQuery,
    ...(scheme ? [inside(scheme.length, sample.slice(scheme.length))] : []),
    ...words.map(({ index, 0: word }) => inside(index, word.replace(/\/$/, ''))),
  ];
}
