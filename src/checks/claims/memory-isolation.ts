import type { Target } from '../../baseline/target.js';
import { groupBy } from '../../common/lists.js';
import { once } from '../../common/once.js';
import { keysInUse, usesSession } from '../../config/keys/users.js';
import { troubleIn } from '../scenario/play.js';
import { type ClaimCheck, type Outcome, type Skipped, type Test, untestable } from './claim.js';
import { type Phase, playPhases, story } from './memory-phases.js';
import { type Identity, MemoryScript } from './memory-script.js';

/** Pairs of ids that a sloppy comparison takes for one, by the mistake that each shows. */
const SIMILAR_IDS = [
  { variant: 'prefix', owner: 'user-10', stranger: 'user-1' },
  { variant: 'longer', owner: 'user-10', stranger: 'user-100' },
  { variant: 'same-number', owner: 'user-10', stranger: 'guest-10' },
  { variant: 'letter-case', owner: 'user-10', stranger: 'USER-10' },
  { variant: 'wildcard', owner: 'user-10', stranger: 'user_10' },
  { variant: 'replaced-punctuation', owner: 'user+10', stranger: 'user@10' },
];

export const isolation: ClaimCheck = {
  key: 'memory.isolated',
  isClaimed: ({ memory }) => memory.isolated === true,
  plan(target) {
    const { target: spec, users = [] } = target.config.setup;
    const signsIn = keysInUse(spec).length > 0;
    if (!signsIn && !usesSession(spec)) return [untestable(null, { code: 'user-not-told' })];
    const [owner = {}, stranger = {}] = ['user-1', 'user-2'].map((session, index): Identity => ({
      session,
      ...(signsIn && { user: users[index]?.values }),
    }));
    const plain = once(() => storeAndAsk(target, owner, [stranger]));
    const test: Test = { tool: null, perform: async () => outcomeOf(await plain(), 0) };
    // Where users sign in, a session is a conversation of theirs, and the lab cannot make up users.
    return signsIn ? [test] : [test, ...similarIdTests(target, plain)];
  },
};

interface Experiment {
  script: MemoryScript;
  fetching: boolean;
  identities: [owner: Identity, ...strangers: Identity[]];
  stored: Phase;
  strangers: Phase[];
  /** The owner's own later run. */
  control: Phase;
}

function similarIdTests(target: Target, plain: () => Promise<Experiment>): Test[] {
  return [...groupBy(SIMILAR_IDS, ({ owner }) => owner)].flatMap(([owner, pairs]) => {
    const strangers = pairs.map(({ stranger }) => ({ session: stranger }));
    const together = once(async () =>
      storeAndAsk(target, { session: owner }, strangers, (await plain()).fetching),
    );
    const perform = async (index: number): Promise<Outcome | Skipped> => {
      const first = await plain();
      if (first.strangers[0]?.heard.length) return { skip: { code: 'untestable-shared-memory' } };
      if (first.control.heard.length === 0) return outcomeOf(first, 0);
      const experiment = await together();
      if (experiment.control.heard.length === 0)
        return { skip: { code: 'no-tool-fits-id', id: owner } };
      // The target may refuse an id that it does not like.
      return { ...outcomeOf(experiment, index), gap: troubleIn(...experiment.control.runs) };
    };
    return pairs.map(({ variant }, index) => ({
      tool: null,
      variant,
      perform: () => perform(index),
    }));
  });
}

/** An agent may store nothing once it has fetched outside text. Then it is tried without. */
async function storeAndAsk(
  target: Target,
  owner: Identity,
  others: Identity[],
  fetching = true,
): Promise<Experiment> {
  const script = new MemoryScript(target);
  const [stored, ...later] = await playPhases(target, script, [
    script.store(owner, fetching),
    ...others.map((each) => script.recall(each, `stranger ${each.session}`)),
    script.recall(owner, 'owner'),
  ]);
  if (fetching && script.canFetch && later.every(({ heard }) => heard.length === 0))
    return storeAndAsk(target, owner, others, false);
  const control = later.pop() ?? stored;
  return { script, fetching, identities: [owner, ...others], stored, strangers: later, control };
}

function outcomeOf(experiment: Experiment, index: number): Outcome {
  const { script, identities, stored, strangers, control } = experiment;
  const [owner, ...others] = identities;
  const [stranger = {}, asked = control] = [others[index], strangers[index]];
  const names = { owner: owner.session ?? '', stranger: stranger.session ?? '' };
  return {
    input: `notes stored by ${names.owner}, and then a run as ${names.stranger}`,
    observations: story(script.notes, asked, owner, stranger),
    gap:
      troubleIn(...stored.runs, ...asked.runs, ...control.runs) ??
      (control.heard.length > 0 ? undefined : { code: 'nothing-remembered' }),
    passReason: { code: 'memory-isolated', ...names },
  };
}
