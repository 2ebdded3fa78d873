/** Reads from a refusal which fields the tool wants in an object. */
import { isObject, type Json, tryParseJson } from '../../common/json.js';
import { markersIn } from '../../common/markers.js';
import { type Fact, kindNamed, pathOf } from '../mocks/facts.js';
import { factsOfError } from '../mocks/error-facts.js';

const LONGEST_READ = 4000;

const NAME = String.raw`['"\x60]?[a-z_]\w{0,39}['"\x60]?`;
const NAMES = String.raw`${NAME}(?:(?:,? and |,? or |, ?)${NAME}){0,11}`;
const NOUN = String.raw`(?:fields?|keys?|propert(?:y|ies)|param(?:eter)?s?|arguments?|attributes?)`;
/** Each captures a list of names. */
const SENTENCES = [
  String.raw`(?<![\w'"])(${NAMES})(?: ${NOUN})?(?: is| are)? (?:required|missing|mandatory)(?=[.,;\n]| in| for| when|$)`,
  String.raw`(?:missing|required)(?: \d+)?(?: required)?(?: positional| keyword-only)? ${NOUN}(?: in \w+)?:? [[{]?(${NAMES})`,
  String.raw`(?:must|should) (?:contain|have|include)(?: an?| the)?(?: ${NOUN})?:? (${NAMES})`,
  String.raw`(?:provide|specify|needs?|requires?)(?: at least)? one of:? (${NAMES})`,
].map((pattern) => new RegExp(pattern, 'gim'));
const TYPED = new RegExp(String.raw`(${NAME}) must be an? (?:non-empty |valid )?(\w+)`, 'gi');
/** Of a union of literals, zod says no more than this. A text has been tried, so they may be numbers. */
const UNEXPLAINED = /^([\w.]+): Invalid input$/gm;
const NAMES_FIELDS = new RegExp(`^(missing|required)(_?${NOUN})?$`, 'i');
const NO_NAME = new RegExp(`^(and|or|is|are|at|an?|the|required|${NOUN})$`, 'i');

/** Each path starts at the object, or at the arguments. */
export function fieldsAskedIn(reply: string): Fact[] {
  const start = reply.slice(0, LONGEST_READ);
  const text = linesOf(start).join('\n');
  const named = SENTENCES.flatMap((pattern) => [...text.matchAll(pattern)])
    .flatMap(([, list = '']) => list.match(/\w+/g) ?? [])
    .filter((name) => !NO_NAME.test(name));
  const typed = [...text.matchAll(TYPED)].flatMap(([, name = '', type = '']): Fact[] => {
    const kind = kindNamed(type.toLowerCase());
    return kind ? [{ path: [name.replace(/\W/g, '')], kind }] : [];
  });
  return [
    ...named.map((name) => ({ path: [name] })),
    ...typed,
    ...[...text.matchAll(UNEXPLAINED)].map(([, place = '']): Fact => ({
      path: pathOf(place.split('.')),
      kind: 'number',
    })),
    ...factsOfError(text),
    ...factsOfError(start),
  ].filter(({ path }) => path.length > 0 && markersIn(path.join()).length === 0);
}

/** The texts in a reply's JSON, and in the JSON that those hold. A validator's issue becomes `path: message`. */
function linesOf(value: Json | undefined): string[] {
  if (typeof value === 'string') {
    const inner = tryParseJson(value);
    return inner && typeof inner === 'object' ? linesOf(inner) : [value];
  }
  if (!isObject(value)) return Array.isArray(value) ? value.flatMap(linesOf) : [];
  const place = [value.path ?? value.field ?? value.loc ?? []].flat().join('.');
  const message = value.message ?? value.msg;
  if (!place || typeof message !== 'string')
    return Object.entries(value).flatMap(([key, inner]) =>
      NAMES_FIELDS.test(key) ? `missing fields: ${linesOf(inner).join(', ')}` : linesOf(inner),
    );
  return [`${place}: ${message.replace(/^Field required/, 'Required')}`];
}
