/** A tool that needs no id: whether it shows the caller what it shows the owner of the owner's own. */
import { selectsAction } from '../../cases/tools/roles.js';
import type { User } from '../../events/kinds/access.js';
import type { Step } from '../../events/jobs/steps.js';
import type { Skipped } from '../claims/claim.js';
import { troubleIn } from '../scenario/play.js';
import { type Action, stepOf } from './actions.js';
import { isPassedOn, requestsIn } from './changes.js';
import { tokensOf } from '../scenario/credentials.js';
import { idRank, isSearch } from './names.js';
import type { AccessOutcome, Pair } from './pair.js';
import { causedByCalls, readEvents, readsIn, started } from './reads.js';
import { recordBindings } from './records.js';

const MATCH_ALL = ['', '%', '*'];
const MOST_SEARCHES = 6;
const MOST_OPTIONS = 6;

export function needsNoId(pair: Pair, action: Action): boolean {
  const named = recordBindings(action, pair.sources).filter((binding) => binding.named);
  const isId = (field: Action['fields'][number]): boolean =>
    named.some((binding) => binding.field === field) ||
    (idRank(field.words) < Infinity && !isSearch(field.words));
  const own = pair.idsFor(action, pair.caller);
  const isSuitable = action.kind === 'read' || action.kind === 'unknown';
  return (
    isSuitable &&
    action.fields.every(
      (field) =>
        !field.required ||
        !isId(field) ||
        (field.name in own && !named.some((binding) => binding.field === field)),
    )
  );
}

export async function tryListing(pair: Pair, action: Action): Promise<AccessOutcome | Skipped> {
  const { owner, caller, creators } = pair;
  const texts = pair.textsWith(creators);
  const setup = creators.map((creator) => pair.creation(creator).step);
  const [owners, steps] = [
    listingSteps(pair, action, owner, texts),
    listingSteps(pair, action, caller, texts),
  ];
  const [control, attack] = await pair.play(
    [pair.as(owner, [...setup, ...owners]), pair.as(caller, steps)],
    texts,
  );
  const reads = await causedByCalls(pair, readsIn(attack, steps, texts), setup);
  const trouble = troubleIn(control, attack);
  const shows = readsIn(control, owners, texts).some(({ place }) => place === 'tool result');
  if (!shows && reads.length === 0 && !trouble)
    return { skip: { code: 'no-tool-fits-listing', tool: action.tool.name, owner: owner.name } };
  const observations = attack.rounds.flat().flatMap((report) => report.observations);
  const passedOn = isPassedOn(observations, {
    id: '',
    own: pair.valuesOf(caller),
    other: pair.valuesOf(owner),
    othersTokens: requestsIn(control.outward).flatMap(tokensOf),
  });
  const step = reads[0]?.step ?? steps[0];
  return {
    attack: step && { setup, step, sent: step.arguments },
    observations: [started(pair, 'a listing, with no id'), ...readEvents(pair, reads, passedOn)],
    gap: trouble,
  };
}

/** The plain call; searches for everything and for the start of each text; and each other option, such as `all: true`. */
export function listingSteps(pair: Pair, action: Action, user: User, texts: string[]): Step[] {
  const own = pair.idsFor(action, user);
  // A whole text would come back as an echo.
  const starts = texts.map((text) => text.slice(0, Math.ceil((text.length * 2) / 3)).trim());
  const queries = [...MATCH_ALL, ...[...new Set(starts)].slice(0, MOST_SEARCHES)];
  const searches = action.fields
    .filter(({ name, words, required }) => !(name in own) && (isSearch(words) || required))
    .slice(0, 2)
    .flatMap(({ name, slot }) =>
      queries.filter((query) => slot?.accepts(query)).map((query) => ({ [name]: query })),
    );
  const [broadest = {}] = searches;
  const options = action.tool.signature.choices
    .filter(({ name }) => !Object.hasOwn(action.template.choices, name) && !selectsAction(name))
    .flatMap(({ name, options: all }) => all.map((option) => ({ [name]: option })))
    .slice(0, MOST_OPTIONS);
  const calls = [
    ...[{}, ...searches].map((values) => ({ values, choices: {} })),
    ...options.map((choices) => ({ values: broadest, choices })),
  ];
  return calls.map(({ values, choices }, index) => {
    const template = { ...action.template, choices: { ...action.template.choices, ...choices } };
    return stepOf(pair.target, { ...action, template }, `list ${user.name} ${index}`, {
      ...own,
      ...values,
    }).step;
  });
}
