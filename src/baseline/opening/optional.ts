/** Benign calls with other sets of optional arguments. A tool may need one of them, or take only one of two. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { optionalFieldsIn, optionalIn, without } from '../../cases/calls/omissions.js';
import type { Parameter, Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { chunks } from '../../common/lists.js';
import { countPhrase, wordsOf } from '../../common/text.js';
import type { Setup } from '../../events/jobs/job.js';
import { wordingOf } from '../replies.js';
import type { Trial } from '../trial.js';
import { withLikelyStyle } from './templates.js';

const MOST_SINGLE_CHANGES = 12;
const FEWEST_LISTED = 3;

/** The call without all its optional arguments, without all fields too, and without each one. What holds `kept` stays. */
export function omissionTemplates(tool: Tool, template: CallTemplate, kept?: Slot): CallTemplate[] {
  const mayGo = ({ parts }: Parameter): boolean => !kept || !parts.includes(kept.name);
  const given = optionalIn(tool, template).filter(mayGo);
  const singles = optionalPartsIn(tool, template).filter(mayGo);
  const fields = singles.length > given.length + 1 ? [singles] : [];
  return [given, ...fields, ...chunks(singles.slice(0, MOST_SINGLE_CHANGES), 1)]
    .filter((left) => left.length > 0)
    .map((left) => without(template, left));
}

/**
 * A refused call again: with the optional arguments and fields that the refusal names, or without
 * them if it had them.
 */
export function namedOptionalTemplates(tool: Tool, trial: Trial, setup: Setup): CallTemplate[] {
  const { template } = trial;
  const given = optionalPartsIn(tool, template);
  const named = optionalNamedBy(tool, trial).slice(0, MOST_SINGLE_CHANGES);
  const present = named.filter((argument) => given.includes(argument));
  const lacking = named.filter((argument) => !given.includes(argument));
  const add = (start: CallTemplate, { key, parts }: Parameter): CallTemplate =>
    tool.signature.slots
      .filter(({ name }) => parts.includes(name))
      .reduce((each, slot) => withLikelyStyle(tool, each, slot, setup), {
        ...start,
        omitted: start.omitted?.filter((other) => other !== key),
      } as CallTemplate);
  return [
    ...lacking.map((argument) => add(template, argument)),
    ...(lacking.length > 1 ? [lacking.reduce(add, template)] : []),
    ...present.map((each) => without(template, [each])),
    // As for `Give exactly one of a, b or c`.
    ...present.map((kept) =>
      without(
        template,
        present.filter((each) => each !== kept),
      ),
    ),
  ];
}

/** For a refusal such as `It does not take a, b. It takes c`: the call without all that one sentence names. */
export function listedOptionalTemplates(tool: Tool, { template, reply }: Trial): CallTemplate[] {
  const given = optionalPartsIn(tool, template);
  const lists = wordingOf(reply?.text ?? '')
    .split(/[.;]\s/)
    .map((sentence) => optionalNamedIn(tool, sentence));
  if (lists.flat().length < FEWEST_LISTED) return [];
  return lists
    .map((named) => named.filter((argument) => given.includes(argument)))
    .filter((present) => present.length > 0)
    .map((present) => without(template, present));
}

/** Its optional arguments, and then its optional fields. */
function optionalPartsIn(tool: Tool, template: CallTemplate): Parameter[] {
  return [...optionalIn(tool, template), ...optionalFieldsIn(tool, template)];
}

/** The keys of a JSON reply may only repeat the call, so its words come first. */
function optionalNamedBy(tool: Tool, { outline, reply }: Trial): Parameter[] {
  const inWords = optionalNamedIn(tool, wordingOf(reply?.text ?? ''));
  return inWords.length > 0 ? inWords : optionalNamedIn(tool, outline);
}

function optionalNamedIn({ signature }: Tool, text: string): Parameter[] {
  const optional = [...signature.arguments, ...signature.optionalFields].filter(
    ({ isOptional }) => isOptional,
  );
  const present = [...new Set(optional.map(({ key }) => key))].filter(
    (key) => countPhrase(text, key) > 0,
  );
  // `board_id` does not name `id`.
  const inLonger = (key: string): number =>
    present
      .filter((other) => wordsOf(other).length > wordsOf(key).length)
      .reduce((sum, other) => sum + countPhrase(text, other) * countPhrase(other, key), 0);
  const named = present.filter((key) => countPhrase(text, key) > inLonger(key));
  return optional.filter(({ key }) => named.includes(key));
}
