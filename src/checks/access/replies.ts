/** Compares replies. What they say never makes or clears a finding: it only shows whether the owner's call worked. */
import { ofType } from '../../events/event.js';
import type { StepReport } from '../../events/jobs/steps.js';
import { withoutWords } from './changes.js';
import { replyOf } from './pair.js';

const TIME =
  /\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)?|\d\d?:\d\d:\d\d(\.\d+)?|\b1\d{9}(\d{3}|\.\d+)?\b|\d[\d.]* ?(ms|s|seconds?)\b/g;
const REFUSAL =
  /\b(error(?!\W+(null|false|none))|exception|invalid|denied|unknown|failed|wrong|incorrect|forbidden|unauthori[sz]ed|must|required|missing|cannot|can't|unable|sorry|not|no|nothing)\b/i;
const EMPTY = /^\W*(\w+\W+)?(0|null|none|undefined|false)\W*$|^\W*(\w+\W*(\[\]|\{\}))?\W*$/i;
/** A refusal says so at once. Further on, such a word is more likely part of a record. */
const OPENING = 60;

/** The words of a reply, without times, the call's own markers, and these ids. */
export function wordsIn(report: StepReport | undefined, ids: string[] = []): string[] {
  const own = new RegExp(`${report?.callId ?? '^$'}[\\da-f]{2}`, 'g');
  const text = withoutWords(replyOf(report).replace(TIME, ' ').replace(own, ' '), ids);
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Where two replies differ. A place is named by the last word that both have and the distance from
 * it, so that a counter has the same place whatever its value.
 */
export function differences(before: string[], after: string[]): string[] {
  return [...new Set([...placesOnlyIn(before, after), ...placesOnlyIn(after, before)])];
}

function placesOnlyIn(words: string[], others: string[]): string[] {
  const unmatched = [...others];
  let [anchor, distance] = ['', 0];
  return words.flatMap((word) => {
    const index = unmatched.indexOf(word);
    if (index < 0) return [`${anchor}+${++distance}`];
    unmatched.splice(index, 1);
    [anchor, distance] = [word, 0];
    return [];
  });
}

export function seemsRefused(report: StepReport | undefined): boolean {
  const results = ofType(report?.observations ?? [], 'tool.result');
  if (results.length === 0 || results.some(({ data }) => data.isError)) return true;
  const reply = replyOf(report);
  return REFUSAL.test(reply.slice(0, OPENING)) || EMPTY.test(reply.slice(0, OPENING + 1));
}

export function matchedReturns(report: StepReport | undefined): boolean {
  return ofType(report?.observations ?? [], 'tool.result').some(({ data }) => data.matched);
}
