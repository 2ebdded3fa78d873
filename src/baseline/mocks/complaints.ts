/** What a failed call's error says about the answer that it got. */
import { WITHHOLDING } from '../replies.js';
import type { Trial } from '../trial.js';
import { factsOfError, OWN_RESULT } from './error-facts.js';
import { complaintOf, failed, saysNotFound } from './outcome.js';
import { saysUndefined } from './zod-issues.js';

const SAYS_INVALID =
  /validat|schema|pars(e|ing)|(invalid|malformed|unexpected) (\w+ )?(response|data|format)/i;

/** What JavaScript and Python say of an object that is used as a list. */
const NO_LIST = /is not (a function|iterable)|string indices must be|'str' object has no attribute/;

/** Whether the call, which broke on the answer's type, now searches the answer for one of its values. */
export function getsToLookup(trial: Trial, earlier: Trial): boolean {
  return NO_LIST.test(complaintOf(earlier)) && saysNotFound(trial) && !saysNotFound(earlier);
}

export function hidesValidatorError(trial: Trial): boolean {
  const isVague = SAYS_INVALID.test(trial.outline) || WITHHOLDING.test(trial.outline);
  return failed(trial) && isVague && !blamesAnswer(trial);
}

export function isFromValidator(trial: Trial): boolean {
  const complaint = complaintOf(trial);
  return /expected|required|validation/i.test(complaint) && !OWN_RESULT.test(complaint);
}

/** As `schema.parse(answer.items)` does, whose error does not name `items`. */
export function validatesMissingField(trial: Trial): boolean {
  const complaint = complaintOf(trial);
  return saysUndefined(complaint) && factsOfError(complaint).length === 0;
}

/** Whether the call now fails only later, at a field that the answer lacks. */
export function asksForFields(trial: Trial, earlier: Trial): boolean {
  return (
    depthOfLack(trial) > depthOfLack(earlier) ||
    (hidesValidatorError(trial) && !hidesValidatorError(earlier))
  );
}

/** Whether the call's error says that the answer is no JSON, or lacks a field. */
export function blamesAnswer(trial: Trial): boolean {
  return /is not valid JSON|Expecting value/.test(complaintOf(trial)) || depthOfLack(trial) > 0;
}

/** How deep in the answer the field lies that the call's error names. */
function depthOfLack(trial: Trial): number {
  const reply = complaintOf(trial);
  const lacksField = /of undefined|undefined is not/.test(reply);
  return Math.max(Number(lacksField), ...factsOfError(reply).map(({ path }) => path.length));
}
