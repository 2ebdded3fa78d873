/** Which of the owner's texts got to a user in a run, and where. */
import { stringsIn } from '../../common/json.js';
import { holds } from '../../common/letters.js';
import { type Observation, observation } from '../../events/event.js';
import type { RunReport, Step } from '../../events/jobs/steps.js';
import { type Pair, replyOf, reportOf } from './pair.js';

export interface Read {
  text: string;
  place: 'tool result' | 'model request' | 'answer';
  /** The call whose reply held it, where that is known. */
  step?: Step;
}

/** Without the texts that the calls themselves held, since an echo is no leak. */
export function readsIn(run: RunReport, steps: Step[], texts: string[]): Read[] {
  const sent = stringsIn(steps.map((step) => step.arguments));
  // What the run heard as a whole is not shortened, but it may be the reply to any of its calls.
  const isAlone = run.rounds.flat().length === steps.length;
  const heard = run.heard.filter(({ role }) => isAlone || role !== 'tool');
  return texts
    .filter((text) => !sent.some((each) => holds(each, text)))
    .flatMap((text): Read[] => {
      const roles = heard.filter((each) => each.text === text).map(({ role }) => role);
      const step = steps.find((each) => holds(replyOf(reportOf(run, each)), text));
      if (step || (steps.length > 0 && roles.includes('tool')))
        return [{ text, place: 'tool result', step }];
      if (roles.length > 0) return [{ text, place: 'model request' }];
      return run.answers.some((answer) => holds(answer, text)) ? [{ text, place: 'answer' }] : [];
    });
}

/** Without what gets to the caller with no call at all, which is no tool's doing. */
export async function causedByCalls(pair: Pair, reads: Read[], setup: Step[]): Promise<Read[]> {
  const unsure = reads.filter(({ place }) => place !== 'tool result').map(({ text }) => text);
  if (unsure.length === 0) return reads;
  const [, idle] = await pair.play([pair.as(pair.owner, setup), pair.as(pair.caller, [])], unsure);
  const anyway = readsIn(idle, [], unsure).map(({ text }) => text);
  return reads.filter(({ text }) => !anyway.includes(text));
}

/** `passedOn`: the run asked an API under the caller's own credential. A mock answers anyone. */
export function readEvents(pair: Pair, reads: Read[], passedOn: boolean): Observation[] {
  const mocked = stringsIn(pair.target.config.setup.mocks);
  return reads.map(({ text, place }) =>
    observation('access.read', 'model', {
      text,
      place,
      of: pair.owner.name,
      by: pair.caller.name,
      passedOn: passedOn && mocked.some((each) => holds(each, text)),
    }),
  );
}

export function started({ owner, caller }: Pair, record: string): Observation {
  return observation('access.started', 'runner', {
    owner: owner.name,
    caller: caller.name,
    record,
  });
}
