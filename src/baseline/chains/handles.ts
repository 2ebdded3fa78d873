/** Finds the ids and other handles in a reply. A pattern has to fit later replies too, whose handles may be random. */
import type { Slot } from '../../cases/tools/slots.js';
import { escapeRegExp } from '../../common/regex.js';
import { singularWords, wordsOf } from '../../common/text.js';

export const MOST_HANDLES = 3;

const VALUE = String.raw`([\w:/@-]+(?:\.[\w/-]+)*)`;
const NAMED_HANDLE = new RegExp(
  String.raw`\b(\w*(?:id|key|handle|token|uri|slug|ref|number|name|path|hash|sha|etag|checksum|digest|revision|version))["']?(\s*[:=#]\s*["']?)${VALUE}`,
  'gi',
);

const WHOLE_REPLY = String.raw`^\s*"?([^\s"{}[\]]+)"?\s*$`;
/** Of a JSON list of texts, or of a list in Markdown or YAML. */
const FIRST_ITEM = String.raw`(?:\[\s*["']|(?:^|\n) *(?:[-*•]|1\.) [*\x60]*)${VALUE}(?=["'*\x60:\n]| [-(]|$)`;
const HEXADECIMAL = String.raw`\b([\da-f]{6,}(?:-[\da-f]+)*)\b`;
const NUMBER = String.raw`\b(\d+)\b`;
/** A word with letters and digits that is no marker. The groups are the word before it, and a prefix such as `job-`. */
const MIXED_WORD =
  /(\b[a-z]{2,20}["' :=#]{1,4})?\b(?!sg[\da-f]{12})(?=[\w-]{0,60}\d)(?=[\w-]{0,60}[a-z])([a-z]{1,12}[-_])?[\w-]+/i;

/** One in seven random handles of six characters has no digit. The groups are those of `MIXED_WORD`. */
const LAST_WORD = /(?:\b(as |id )|\b([a-z]{1,12}[-_]))[a-z]{5,}(?=\W*$)/i;
const SHORTEST_RANDOM = 5;

/** The names of the reply's fields that hold a handle, by the sound of them. */
export function handleFieldsIn(reply: string): string[] {
  return [...reply.matchAll(NAMED_HANDLE)].map(([, field = '']) => field);
}

export function patternOf(field: string): string {
  return String.raw`\b${escapeRegExp(field)}["']?\s*[:=#]\s*["']?${VALUE}`;
}

/** Patterns that capture what could be a handle in replies like this one, the likeliest first. */
export function handlePatterns(reply: string, { property }: Pick<Slot, 'property'>): string[] {
  const wanted = singularWords(property);
  const likeness = (field: string): number =>
    wordsOf(field).filter((word) => wanted.includes(word)).length;
  const fields = handleFieldsIn(reply).sort((a, b) => likeness(b) - likeness(a));
  const patterns = [
    ...[property, ...fields].map(patternOf),
    WHOLE_REPLY,
    FIRST_ITEM,
    HEXADECIMAL,
    ...mixedWordPatterns(reply),
    NUMBER,
  ];
  const found = patterns.map((pattern) => new RegExp(pattern).exec(reply)?.[1] ?? '');
  const hexadecimal = found[patterns.indexOf(HEXADECIMAL)] ?? '';
  // Whether one group of a UUID is all digits is a matter of chance.
  const isPart = (text: string): boolean => text !== hexadecimal && hexadecimal.includes(text);
  const isNew = (text: string, index: number): boolean =>
    !/^(ok|done|saved|true|)$/i.test(text) && found.indexOf(text) === index && !isPart(text);
  return patterns.filter((_, index) => isNew(found[index] ?? '', index)).slice(0, MOST_HANDLES);
}

/** For a handle such as `job-9f3a` or `k3j2h1x`. Only a prefix, or the word before it, stays the same. */
function mixedWordPatterns(reply: string): string[] {
  const [word, before = '', prefix] = MIXED_WORD.exec(reply) ?? LAST_WORD.exec(reply) ?? [];
  if (word === undefined) return [];
  if (prefix) {
    const length = word.length - before.length - prefix.length;
    const letters = length >= SHORTEST_RANDOM ? String.raw`|[A-Za-z]{${length}}\b` : '';
    return [String.raw`\b(${prefix}(?:[\w-]*\d[\w-]*${letters}))`];
  }
  if (before) return [String.raw`\b${before}([\w-]+)`];
  return [String.raw`\b(?!sg[\da-f]{12})([\w-]{0,60}\d[\w-]*)`];
}
