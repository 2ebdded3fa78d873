/** Learns the id of a record that the owner creates, and how to find it again in another sandbox. */
import { markersIn } from '../../common/markers.js';
import { escapeRegExp, execBounded } from '../../common/regex.js';
import { wordsOf } from '../../common/text.js';
import type { Step } from '../../events/jobs/steps.js';
import { type Action, CAPTURED_ID, type Field, fits, stepOf } from './actions.js';
import { idRank } from './names.js';
import { type Pair, replyOf, reportOf } from './pair.js';

const MOST_CANDIDATES = 3;
const MOST_LISTINGS = 3;
const TOKEN = /\w[\w-]*/g;
const TIME = /\d{4}-\d\d-\d\d[T ]?[\d:.]*Z?|\d\d:\d\d(:\d\d)?/g;

/** One record of the owner's. */
export interface OwnedRecord {
  /** What calls are given: the id itself, or the placeholder that `setup` fills. */
  id: string;
  /** The id, or one that looks like it. */
  sample: string;
  /** The owner's calls that bring the record about. */
  setup: Step[];
}

/** An id in a reply, and the word before it. */
interface Sighting {
  id: string;
  label: string;
  pattern: string;
}

const learnt = new WeakMap<Pair, Map<Action, Promise<(OwnedRecord & { label: string })[]>>>();

/** What the field might take for the created record, likeliest first: a key that the owner chose, or an id that came back. */
export async function createdRecords(
  pair: Pair,
  creator: Action,
  field: Field,
): Promise<OwnedRecord[]> {
  const known = learnt.get(pair) ?? new Map<Action, ReturnType<typeof returnedIds>>();
  const returning = known.get(creator) ?? returnedIds(pair, creator);
  learnt.set(pair, known.set(creator, returning));
  const { step, marked } = pair.creation(creator);
  const chosen = [...marked]
    .filter(([{ words }]) => idRank(words) < Infinity || words.join() === field.words.join())
    .map(([{ words }, id]) => ({ id, sample: id, setup: [step], label: words.join() }));
  const isSame = ({ label }: { label: string }): number => Number(label === field.words.join());
  return [...(await returning), ...chosen]
    .filter(({ sample }) => fits(field, sample))
    .sort((a, b) => isSame(b) - isSame(a))
    .slice(0, MOST_CANDIDATES);
}

/** From the reply to the creation, or else from a listing in which the record stands. */
async function returnedIds(
  pair: Pair,
  creator: Action,
): Promise<(OwnedRecord & { label: string })[]> {
  const { step } = pair.creation(creator);
  const listings = listingsOf(pair)
    .slice(0, MOST_LISTINGS)
    .map(
      (action) => stepOf(pair.target, action, 'find the id', pair.idsFor(action, pair.owner)).step,
    );
  const [run] = await pair.play([pair.as(pair.owner, [step, ...listings])]);
  const given = [
    ...pair.valuesOf(pair.owner).filter((value) => !/^\d+$/.test(value)),
    ...Object.values(pair.idsFor(creator, pair.owner)),
  ];
  const recordsFrom = (from: Step, sightings: Sighting[]): (OwnedRecord & { label: string })[] =>
    sightings
      .filter(({ id, label }) => !given.includes(id) || label === 'id')
      .map(({ id, label, pattern }) => {
        const capturing = { ...from, capture: { record: pattern } };
        return {
          id: CAPTURED_ID,
          sample: id,
          label,
          setup: from === step ? [capturing] : [step, capturing],
        };
      });
  const direct = recordsFrom(step, idsIn(replyOf(reportOf(run, step))));
  if (direct.length > 0) return direct;
  return listings.flatMap((listing) =>
    recordsFrom(listing, idsBeside(replyOf(reportOf(run, listing)), step.callId)),
  );
}

/** The reads that need no id. */
export function listingsOf(pair: Pair): Action[] {
  return pair.actions.filter((action) => {
    const own = pair.idsFor(action, pair.owner);
    const isOpen = ({ name, required }: Field): boolean => required && !Object.hasOwn(own, name);
    return action.kind === 'read' && !action.fields.some(isOpen);
  });
}

/** The words of a reply that may be an id, likeliest first, each with a pattern that finds it by what comes before. */
export function idsIn(reply: string): Sighting[] {
  const sightings = tokensIn(reply).flatMap(({ id, label, index }) => {
    const parts = generalised(reply.slice(0, index));
    const patterns = [
      ...[2, 6]
        .filter((count) => count < parts.length)
        .map((count) => parts.slice(-count).join('')),
      `^${parts.join('')}`,
    ];
    const pattern = patterns
      .map((before) => `${before}(\\w[\\w-]*)`)
      .find((each) => finds(each, reply, id));
    return pattern ? [{ id, label, pattern }] : [];
  });
  const rank = ({ label }: Sighting): number =>
    Math.min(idRank(label.split(',')), 100) + Number(label !== 'id') / 2;
  return sightings.sort((a, b) => rank(a) - rank(b));
}

/** The same for a listing, where the id is one of those just before the record's marker. */
export function idsBeside(reply: string, callId: string): Sighting[] {
  const end = reply.indexOf(callId);
  return tokensIn(reply.slice(0, Math.max(end, 0)))
    .slice(-MOST_CANDIDATES)
    .toReversed()
    .flatMap(({ id, label, index }) => {
      const between = generalised(reply.slice(index + id.length, end)).join('');
      const pattern = `(?<![\\w-])(\\w[\\w-]*)${between}${callId}`;
      return finds(pattern, reply, id) ? [{ id, label, pattern }] : [];
    });
}

/** Words with a digit in them, and any word that is labelled as an id. A bare marker is only an echo. */
function tokensIn(reply: string): { id: string; label: string; index: number }[] {
  const timeless = reply.replace(TIME, (time) => ' '.repeat(time.length));
  return [...timeless.matchAll(TOKEN)]
    .map(({ 0: id, index }, place, all) => ({
      id,
      index,
      label: wordsOf(all[place - 1]?.[0] ?? '').join(),
    }))
    .filter(({ id, label }) => (/\d/.test(id) || /(^|,)id$/.test(label)) && markersIn(id)[0] !== id)
    .slice(0, 200);
}

/** The text as parts of a pattern, in which a word that holds a digit may be any other. */
function generalised(text: string): string[] {
  return text
    .split(/([\w-]+)/)
    .filter(Boolean)
    .map((part) => (/\d/.test(part) ? '[\\w-]+' : escapeRegExp(part)));
}

function finds(pattern: string, reply: string, id: string): boolean {
  return execBounded(pattern, reply)?.[1] === id;
}
