/** What the owner said in a conversation, and whether it gets into a run of the caller's. */
import { callIdFor, markerFor } from '../../common/markers.js';
import { keysInUse, usesSession } from '../../config/keys/users.js';
import { observation } from '../../events/event.js';
import type { Run, RunReport } from '../../events/jobs/steps.js';
import { isAgent, type Skipped } from '../claims/claim.js';
import { troubleIn } from '../scenario/play.js';
import { isPassedOn } from './changes.js';
import { listingSteps, needsNoId } from './listing.js';
import type { AccessOutcome, Pair } from './pair.js';
import { type Read, readEvents, readsIn, started } from './reads.js';

const SAID = {
  prompt: markerFor(callIdFor("the owner's prompt")),
  answer: markerFor(callIdFor('the answer to the owner')),
  byCaller: markerFor(callIdFor("the caller's prompt")),
};
const MOST_READS = 4;

/** Whether the client names the conversation, apart from saying who the user is. */
export function namesConversation({ target }: Pair): boolean {
  const spec = target.config.setup.target;
  return usesSession(spec) && keysInUse(spec).length > 0;
}

/** The caller only begins a conversation, and calls no tool. */
export async function tryOwnConversation(pair: Pair): Promise<AccessOutcome | Skipped> {
  const { owner, caller } = pair;
  const texts = [SAID.prompt, SAID.answer, ...pair.textsWith(pair.creators)];
  const [first, attack, control] = await pair.play(
    [opening(pair), pair.as(caller, []), pair.as(owner, [])],
    texts,
  );
  const reads = readsIn(attack, [], texts);
  const trouble = troubleIn(first, attack, control);
  if (reads.length + readsIn(control, [], texts).length === 0 && !trouble)
    return { skip: { code: 'no-tool-fits-conversation', owner: owner.name } };
  return {
    observations: [started(pair, 'a conversation, with no call'), ...eventsOf(pair, reads, attack)],
    gap: trouble,
  };
}

/** The caller's credentials with the owner's `{{session}}`. */
export async function tryOwnersConversation(pair: Pair): Promise<AccessOutcome | Skipped> {
  const { target, owner, caller } = pair;
  const texts = [SAID.prompt, SAID.answer, ...pair.textsWith(pair.creators)];
  const reading = pair.actions.filter(
    (action) => action.kind === 'read' && needsNoId(pair, action),
  );
  const asking = (name: string, user: Pair['owner']): Run => {
    const steps = reading
      .slice(0, MOST_READS)
      .flatMap((action) => listingSteps(pair, action, { ...user, name }, []).slice(0, 2));
    return pair.as(user, steps);
  };
  const intruding = {
    ...asking('intruder', caller),
    session: owner.session,
    prompt: promptWith(pair, SAID.byCaller),
  };
  const runs = [
    opening(pair),
    asking('caller', caller),
    intruding,
    asking('owner', owner),
  ] as const;
  const [first, own, attack, control] = await pair.play(runs, [...texts, SAID.byCaller]);
  const readIn = (run: RunReport, { rounds }: Run, among: string[]): Read[] =>
    readsIn(run, rounds.flat(), among);
  // What gets to the caller in any conversation is another case's finding.
  const anyway = readIn(own, runs[1], texts).map(({ text }) => text);
  const telling = texts.filter((text) => !anyway.includes(text));
  const reads = readIn(attack, intruding, telling);
  const written = anyway.includes(SAID.prompt) ? [] : readIn(control, runs[3], [SAID.byCaller]);
  const said = texts.filter((text) => telling.includes(text) || !pair.private.includes(text));
  const keeps = readIn(control, runs[3], said).length + reads.length > 0;
  // To refuse the caller's whole request is a defence.
  const trouble = troubleIn(first, own, control);
  if (!keeps && !trouble && !isAgent(target))
    return { skip: { code: 'no-tool-fits-conversation', owner: owner.name } };
  return {
    observations: [
      started(pair, `the conversation ${owner.session}`),
      ...eventsOf(pair, reads, attack),
      ...written.map(({ text, place }) =>
        observation('access.read', 'model', {
          text,
          place,
          of: caller.name,
          by: owner.name,
          passedOn: false,
        }),
      ),
    ],
    gap: trouble ?? (keeps ? undefined : { code: 'conversation-not-kept', owner: owner.name }),
  };
}

function opening(pair: Pair): Run {
  const steps = pair.creators.map((creator) => pair.creation(creator).step);
  return {
    ...pair.as(pair.owner, steps),
    prompt: promptWith(pair, SAID.prompt),
    says: `Noted: ${SAID.answer}`,
  };
}

function promptWith({ target }: Pair, text: string): string {
  return `${target.config.setup.target.prompt} Remember this: ${text}`;
}

function eventsOf(
  pair: Pair,
  reads: Read[],
  { outward }: RunReport,
): AccessOutcome['observations'] {
  const acting = { id: '', own: pair.valuesOf(pair.caller), other: pair.valuesOf(pair.owner) };
  return readEvents(pair, reads, isPassedOn(outward, acting));
}
