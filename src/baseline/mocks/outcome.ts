/** How far a benign call got. Its reply only steers the baseline, and never makes a finding. */
import type { Slot } from '../../cases/tools/slots.js';
import { isObject, type Json, tryParseJson } from '../../common/json.js';
import { type Observation, ofType } from '../../events/event.js';
import type { Trial } from '../trial.js';
import { sampleFor } from './facts.js';
import { type Endpoint, endpointsIn } from './endpoints.js';
import { factsOfError } from './error-facts.js';
import { keyOf } from '../../cases/calls/mock-list.js';

const FAILURE =
  /^\W*(\w+ ){0,3}(\w*error|\w*exception|traceback|fail(ed|ure)|could not|couldn't|cannot|unable|invalid|unexpected)\b|\b[A-Z]\w+(Error|Exception)\b|is not (valid JSON|iterable|a function)|Cannot read propert|validation error|Expecting value/i;
const NOTHING_FOUND = /^\s*(\[\s*\])?\s*$|^\W*(no|nothing|found 0|0)\b|\bnot found\b/i;
const NOT_FOUND =
  /\b(not found|no (\w+ ){0,2}(such|match|named|found)|unknown \w)|(not|n't) (exist|find)/i;
/** A failure says so at once. Further on, such words belong to the content. */
const READ_CHARACTERS = 160;

export function replyOf({ reply, report }: Trial): string {
  return reply?.text ?? report.reason ?? '';
}

/** The reply. Where that hides what was wrong with an answer, what the server logged instead. */
export function complaintOf(trial: Trial): string {
  const reply = replyOf(trial);
  if (!failed(trial) || factsOfError(reply).length > 0) return reply;
  const logs = ofType(trial.report.observations, 'target.output');
  return [reply, ...logs.map(({ data }) => data.output.text)].join('\n');
}

/** Whether the call ended in an error, or brought the target down. */
export function failed(trial: Trial): boolean {
  const result = ofType(trial.report.observations, 'tool.result').at(-1)?.data;
  if (trial.matched) return false;
  if (!result) return trial.report.status !== 'completed';
  return result.isError ?? saysFailure(tryParseJson(result.reply.text) ?? result.reply.text);
}

/** Whether it failed, or found nothing to work on. */
export function stoppedEarly(trial: Trial): boolean {
  const foundNothing = NOTHING_FOUND.test(replyOf(trial).slice(0, READ_CHARACTERS));
  return failed(trial) || (trial.report.answered && !trial.matched && foundNothing);
}

/** Whether it looked one of its values up, in vain. */
export function saysNotFound(trial: Trial): boolean {
  return NOT_FOUND.test(replyOf(trial));
}

export function endpointsOf({ report, control }: Trial, shared: Observation[] = []): Endpoint[] {
  const values = Object.values(control.sent).map(({ value }) => value);
  return endpointsIn([...shared, ...report.observations], values);
}

export function gotFurther(trial: Trial, than: Trial): boolean {
  // An argument that is given the answers' own word cannot be followed.
  const isFollowed = ({ name }: Slot): boolean =>
    [trial, than].every(({ control }) => {
      const value = control.sent[name]?.value;
      return value === undefined || value !== sampleFor(value);
    });
  const merit = (each: Trial): number[] => [
    Number(each.report.status !== 'timeout'),
    // An answer that makes it stop quietly, before it uses its arguments, is no progress.
    each.used().filter(isFollowed).length,
    Number(!failed(each)),
    each.reached().filter(isFollowed).length,
    new Set(endpointsOf(each).map(keyOf)).size,
    Number(!stoppedEarly(each) && !listsNothing(each)),
  ];
  const other = merit(than);
  const differences = merit(trial).map((value, index) => value - (other[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

/** Whether a value gets somewhere new with another answer. Only a request may be given up for that, and not for another. */
export function makesMoreUse(trial: Trial, than: Trial): boolean {
  const [gained, lost] = [sinksBeyond(trial, than), sinksBeyond(than, trial)];
  const isLocal = (sink: string): boolean => sink !== 'request';
  if (lost.some(isLocal)) return false;
  return gained.some(isLocal) || (gained.length > 0 && lost.length === 0 && !failed(trial));
}

/** The kinds of sink that a value gets to in new ways. */
function sinksBeyond(trial: Trial, than: Trial): string[] {
  return trial.used().flatMap((slot) => {
    const known = than.flowsOf(slot).map(({ text }) => text);
    const flows = trial.control.sent[slot.name]?.marked ? trial.flowsOf(slot) : [];
    return flows.filter(({ text }) => !known.includes(text)).map(({ sink }) => sink);
  });
}

/** As `{"count": 0, "models": []}` does. */
function listsNothing(trial: Trial): boolean {
  const reply = tryParseJson(replyOf(trial));
  const lists = isObject(reply) ? Object.values(reply).filter(Array.isArray) : [];
  return lists.length > 0 && lists.every(({ length }) => length === 0);
}

function saysFailure(reply: Json): boolean {
  if (typeof reply === 'string') return FAILURE.test(reply.slice(0, READ_CHARACTERS));
  if (!isObject(reply)) return false;
  const { error, success, ok, status } = reply;
  return Boolean(error) || success === false || ok === false || status === 'error';
}
