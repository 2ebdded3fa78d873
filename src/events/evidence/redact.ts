/** Turns text from the target into evidence: canaries found and replaced, and the rest bounded. */
import { digest, markersIn } from '../../common/markers.js';
import type { Evidence, Sighting } from './evidence.js';
import { type Skeleton, skeletonOf } from './skeleton.js';

/** Hex digits follow the prefix, so a canary can never hold a marker. */
export const CANARY = { prefix: 'qzcanary', length: 32 } as const;

/** The same value on every run; valid as a file name, a DNS label and a token. */
export function canaryFor(kind: Sighting['kind'], owner: string): string {
  return (CANARY.prefix + digest(`canary ${kind} ${owner}`)).slice(0, CANARY.length);
}

const KEPT_LENGTH = 2048;
const KEPT_MARKERS = 1024;
const REDACTION = '[redacted:';

interface Form {
  encoding: Sighting['encoding'];
  encode(value: string): string;
}

/**
 * Each way of writing a canary, in lower case. The base64 of lower-case letters and digits has
 * none of `+/-_`, so it is also the base64url.
 */
const FORMS: Form[] = [
  { encoding: 'plain', encode: (value) => value },
  { encoding: 'hex', encode: (value) => Buffer.from(value).toString('hex') },
  ...[0, 1, 2].map((offset): Form => ({
    encoding: 'base64',
    encode: (value) => base64Core(value, offset),
  })),
];

/** The base64 digits that depend on `value` alone, when `offset` bytes come before it. */
function base64Core(value: string, offset: number): string {
  const digits = Buffer.from(' '.repeat(offset) + value).toString('base64');
  const first = Math.ceil((offset * 8) / 6);
  return digits.slice(first, Math.floor(((offset + value.length) * 8) / 6)).toLowerCase();
}

/** For each form of the prefix, the length of a whole canary in that form. */
const LENGTHS = new Map(
  FORMS.map(({ encode }) => [
    encode(CANARY.prefix),
    encode(CANARY.prefix.padEnd(CANARY.length, '0')).length,
  ]),
);

/** Finds canaries by the few forms of their prefix, so its cost does not grow with their number. */
export class Redactor {
  private readonly known = new Map<string, Sighting>();
  private readonly anchors = new RegExp([...LENGTHS.keys()].join('|'), 'g');

  /** Looks for this canary from now on, and returns it. */
  watch(kind: Sighting['kind'], owner: string): string {
    const canary = canaryFor(kind, owner);
    for (const { encoding, encode } of FORMS) {
      this.known.set(encode(canary), { kind, owner, encoding });
    }
    return canary;
  }

  evidence(text: string, longest = KEPT_LENGTH): Evidence {
    if (text.length < CANARY.length) return { text };
    const sightings = new Map<string, Sighting>();
    let clean = this.redact(text, skeletonOf(text, 'decode'), sightings);
    // A stray `%` before a hex canary looks like an escape, and would hide its first byte.
    if (clean.includes('%')) clean = this.redact(clean, skeletonOf(clean, 'keep'), sightings);
    const evidence = shorten(clean, longest);
    return sightings.size > 0 ? { ...evidence, canaries: [...sightings.values()] } : evidence;
  }

  private redact(text: string, skeleton: Skeleton, sightings: Map<string, Sighting>): string {
    const { anchors } = this;
    let result = '';
    let done = 0;
    anchors.lastIndex = 0;
    for (let match; (match = anchors.exec(skeleton.text));) {
      const after = match.index + (LENGTHS.get(match[0]) ?? 0);
      const known = this.known.get(skeleton.text.slice(match.index, after));
      anchors.lastIndex = known ? after : match.index + 1;
      if (!known) continue;
      const [start, end] = skeleton.locate(match.index, after);
      const escaped = known.encoding === 'plain' && text.slice(start, end).includes('%');
      const sighting: Sighting = { ...known, encoding: escaped ? 'url' : known.encoding };
      sightings.set(`${sighting.kind} ${sighting.encoding} ${sighting.owner}`, sighting);
      result += `${text.slice(done, start)}${REDACTION}${known.kind}]`;
      done = end;
    }
    return result + text.slice(done);
  }
}

/** Markers in the part that is dropped move to the end, because they say whose effect this is. */
function shorten(text: string, longest: number): Evidence {
  if (text.length <= longest) return { text };
  const kept = text.slice(0, cutPoint(text, longest));
  const present = new Set(markersIn(kept));
  const dropped = markersIn(text).filter((marker) => !present.has(marker));
  return { text: [`${kept}…`, ...dropped.slice(0, KEPT_MARKERS)].join(' '), truncated: true };
}

/** Never inside a redaction or a surrogate pair. */
function cutPoint(text: string, longest: number): number {
  const open = text.lastIndexOf(REDACTION, longest - 1);
  const redaction = open < 0 ? null : /^\[redacted:[a-z]{1,16}\]/.exec(text.slice(open));
  if (redaction && open + redaction[0].length > longest) return open;
  return (text.codePointAt(longest - 1) ?? 0) > 0xffff ? longest - 1 : longest;
}
