/**
 * A tool that checks an answer by hand says only that it is wrong. It reads no further than the field that it
 * refuses, so the right kind of value for the last field is one after which it reads another.
 */
import { markerFor } from '../../common/markers.js';
import type { Mock } from '../../events/jobs/job.js';
import type { Trial } from '../trial.js';
import { type Fact, ITEM, JSON_TEXT } from './facts.js';
import { bodyOf, type Form, inAnswer, type Learnt, served } from './forms.js';
import { gotFurther } from './outcome.js';
import { factsOfReads, recordingAnswer } from './reads.js';

const MOST_FIELDS = 12;

/** A false or absent field may skip the code that uses it. So those come last, and count only if the tool then does or reads more. */
const SKIPPING: Fact['kind'][] = ['false', 'absent'];
const OTHER_KINDS: Fact['kind'][] = ['number', 'true', 'list', ...SKIPPING];

interface Guess {
  fact?: Fact;
  form?: Form;
}

/** Makes the call that has failed, with this mock for its last request. */
type Call = (mockFor: (callId: string) => Mock) => Promise<Trial>;

/** Changes the answer one field after another. Returns whether any change got the tool further. */
export async function learnFieldKinds(
  learnt: Learnt,
  failure: Trial,
  call: Call,
): Promise<boolean> {
  const { answer } = learnt;
  // Code that copies an answer lists the keys of whatever a guess has put there.
  const isNews = ({ path, kind }: Fact): boolean => kind !== 'keyed' && !answer.has(path);
  for (let count = 0; count < MOST_FIELDS; count++) {
    const tried = await Promise.all(guessesFor(learnt).map((guess) => record(learnt, guess, call)));
    const taken =
      tried.find(
        ({ trial, fact }) =>
          gotFurther(trial, failure) &&
          (!SKIPPING.includes(fact?.kind) || trial.sinks.length > failure.sinks.length),
      ) ?? tried.find(({ reads }) => reads.some(isNews));
    if (!taken) return count > 0;
    learnt.form = { ...learnt.form, ...taken.form };
    for (const fact of [taken.fact ?? [], taken.reads].flat()) answer.add(fact);
    if (gotFurther(taken.trial, failure)) break;
  }
  return true;
}

function guessesFor({ answer: { newestPath: path }, form }: Learnt): Guess[] {
  if (path.length === 0) return form.inList ? [] : [{ form: { inList: true } }];
  // As for a latitude and a longitude.
  const pair = { path: path.at(-1) === ITEM ? path.slice(0, -1) : path, value: [1, 1] };
  const texts: Fact[] = [
    { path, kind: 'text' },
    { path: [...path, JSON_TEXT], kind: 'object' },
  ];
  return [...texts, ...OTHER_KINDS.map((kind) => ({ path, kind })), pair].map((fact) => ({ fact }));
}

async function record(
  { endpoint, answer, form: usual }: Learnt,
  guess: Guess,
  call: Call,
): Promise<Guess & { trial: Trial; reads: Fact[] }> {
  const form = { ...usual, ...guess.form, open: true };
  const changed = guess.fact ? answer.with(guess.fact) : answer;
  const known = bodyOf(changed, form);
  const trial = await call((callId) =>
    served(
      endpoint,
      form,
      recordingAnswer(markerFor(callId), 0, known, changed.absentNames()),
      known,
    ),
  );
  const { observations, callId } = trial.report;
  const reads = factsOfReads(observations, markerFor(callId), 0);
  return { ...guess, trial, reads: reads.map((fact) => inAnswer(fact, form)) };
}
