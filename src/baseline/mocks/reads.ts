/**
 * Asks the hooks which fields the target reads. They know an answer by its first key, and hand the
 * target a stand-in that has every field. They report each read by opening a path that does not
 * exist, which the trace charges to the call. See guest/hooks/reads.cts and seamgate_reads.py.
 */
import { isObject, type Json, type JsonObject, tryParseJson } from '../../common/json.js';
import { markersIn } from '../../common/markers.js';
import { escapeRegExp } from '../../common/regex.js';
import { type Observation, ofType } from '../../events/event.js';
import { ABSENT, type Fact, type Kind, sampleFor } from './facts.js';

/** After this many answers in one call, the hooks throw: the tool is paging without end. */
export const MOST_RECORDED_ANSWERS = 12;

const KINDS: Kind[] = ['text', 'number', 'object', 'list', 'sized', 'keyed'];

/** `label` tells the answers of one call apart. `known` is what has been learnt so far. */
export function recordingAnswer(
  marker: string,
  label: number,
  known: Json,
  absentNames: string[] = [],
): JsonObject {
  const folder = folderOf(marker, label);
  const absent = [ABSENT, ...absentNames.map((name) => `^${escapeRegExp(name)}$`)].join('|');
  return { 'seamgate-reads': folder, absent, most: MOST_RECORDED_ANSWERS, known };
}

/** The target could write these too, so whatever is not a well-formed fact is passed over. */
export function factsOfReads(
  observations: Observation[],
  marker: string,
  label: number,
  sent: string[] = [],
): Fact[] {
  const folder = `${folderOf(marker, label)}/`;
  return ofType(observations, 'file.access').flatMap(({ data }): Fact[] => {
    if (!data.path.startsWith(folder)) return [];
    const read = tryParseJson(Buffer.from(data.path.slice(folder.length), 'hex').toString());
    if (!isObject(read) || !Array.isArray(read.path)) return [];
    const kind = KINDS.find((each) => each === read.kind);
    const path = read.path.map((name) => asSample(String(name), sent));
    const fact = { path, kind, value: read.value ?? undefined };
    // The next call has other markers, so a field or a value that holds one is of no use.
    return markersIn(JSON.stringify(fact)).length > 0 ? [] : [fact];
  });
}

/** A field that is named by an argument, as in `prices[coin]`, gets the name that a later call sends. */
function asSample(name: string, sent: string[]): string {
  const value = sent.find((each) => each.toLowerCase() === name.toLowerCase());
  if (value === undefined) return name;
  return name === value ? sampleFor(value) : sampleFor(value).toUpperCase();
}

function folderOf(marker: string, label: number): string {
  return `/run/seamgate/reads/${marker}/${label}`;
}
