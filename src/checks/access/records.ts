/** The kinds of record that a user has, and the arguments that could take the id of each. */
import { singularWords } from '../../common/text.js';
import { isCredential } from '../../config/credentials.js';
import type { User } from '../../events/kinds/access.js';
import { type Action, type Field, fits, isVerb } from './actions.js';
import { idRank, isProse, isQuantity, isRecipient, isSearch, nounOf, partyOf } from './names.js';

const MOST_IDS = 3;
const MOST_GUESSES = 3;
const FILLERS = /^(to|for|in|from|by|on|with|as)$/;

/** Where the lab gets an id of the owner's. `name` is the key in the config, or the tool that creates it. */
export type Source = { name: string } & (
  { kind: 'owns' | 'identity'; ids: string[] } | { kind: 'created'; creator: Action }
);

/** `named`: the argument's name says that it takes this id. Otherwise that is only a guess. */
export interface Binding {
  field: Field;
  source: Source;
  named: boolean;
}

export function declaredBy({ owns }: User): Source[] {
  return Object.entries(owns).map(([name, ids]) => ({
    kind: 'owns',
    name,
    ids: ids.slice(0, MOST_IDS),
  }));
}

export function createdBy(creator: Action): Source {
  return { kind: 'created', name: creator.tool.name, creator };
}

/** What tells the owner from the caller, without credentials: whoever has the owner's token is the owner. */
export function identitiesOf(owner: User, caller: User, withSession: boolean): Source[] {
  const values = [
    ...Object.entries(owner.values),
    ...(withSession ? [['session', owner.session]] : []),
  ];
  return values.flatMap(([name = '', value = '']): Source[] => {
    const isOwn = value !== '' && caller.values[name] !== value && !isSecretKey(name);
    return isOwn ? [{ kind: 'identity', name, ids: [value] }] : [];
  });
}

export function isSecretKey(name: string): boolean {
  return isCredential([name.replace(/author(?!i)/i, ''), '']) || /^(jwt|bearer|pin)$/i.test(name);
}

/** The arguments that are named for the record. Where no argument is named for any, those that might take it. */
export function recordBindings(action: Action, sources: Source[]): Binding[] {
  const named = sources.flatMap((source) =>
    namedFields(action, source).map((field) => ({
      field,
      source,
      // To create a record again may be refused, also to its owner.
      named: !(source.kind === 'created' && source.creator === action),
    })),
  );
  if (named.length > 0) return named;
  const guesses = action.fields
    .filter(
      ({ words }) => !isQuantity(words) && !partyOf(words) && !isRecipient(words, action.words),
    )
    .filter(({ words, required }) => {
      if (action.kind === 'read' && isSearch(words)) return true;
      return idRank(words) < Infinity || (required && !isProse(words));
    })
    .slice(0, MOST_GUESSES);
  return guesses.flatMap((field) =>
    sources
      .filter((source) => suits(field, source))
      .map((source) => ({ field, source, named: false })),
  );
}

export function namedFields(action: Action, source: Source): Field[] {
  const key = singularWords(source.name);
  const noun = source.kind === 'created' ? nounOfAction(source.creator) : nounOf(key).slice(-1);
  const isAbout = (words: string[]): boolean => noun.some((word) => words.includes(word));
  const fields = action.fields.filter(({ words }) => !isRecipient(words, action.words));
  const byName = fields.filter((field) => {
    const { words, outerWords } = field;
    const isKey = [words, [...outerWords, ...words]].some((each) => each.join() === key.join());
    if (isKey && source.kind === 'owns') return true;
    const isId = idRank(words) < Infinity || (words.length === 1 && !isProse(words));
    return (
      isId &&
      noun.length > 0 &&
      (nounOf(words).at(-1) ?? words.at(-1)) === noun[0] &&
      suits(field, source)
    );
  });
  if (byName.length > 0) return byName;
  // A bare `id` is the id of whatever the tool, or the object around it, is about.
  return fields
    .filter(
      ({ words, outerWords }) =>
        nounOf(words).length === 0 && isAbout([...outerWords, ...action.words]),
    )
    .filter((field) => (field.required || idRank(field.words) === 0) && suits(field, source))
    .filter(
      ({ words }) => action.kind !== 'create' || source.kind === 'created' || idRank(words) === 0,
    )
    .sort((a, b) => idRank(a.words) - idRank(b.words))
    .slice(0, 1);
}

/** For each argument that names a user or a tenant, the owner's values that may fit it, likeliest first. */
export function identityBindings(action: Action, identities: Source[]): Binding[] {
  return action.fields.flatMap((field) => {
    const party = partyOf(field.words);
    const isBareId = field.words.join() === 'id' && partyOf([...action.words, ...field.outerWords]);
    if (isRecipient(field.words, action.words)) return [];
    const likeness = ({ name }: Source): number => {
      const key = singularWords(name);
      if (key.join() !== 'id' && key.join() === field.words.join()) return 3;
      const kind =
        partyOf(key) ?? (idRank(key) < Infinity || name === 'session' ? 'person' : undefined);
      if (kind && kind === (party ?? isBareId))
        return key.includes('name') === field.words.includes('name') ? 2 : 1.5;
      return party ? 1 : 0;
    };
    return identities
      .filter((source) => likeness(source) > 0 && suits(field, source))
      .sort((a, b) => likeness(b) - likeness(a))
      .slice(0, MOST_GUESSES)
      .map((source) => ({ field, source, named: likeness(source) > 1 }));
  });
}

/** `note` for `add_note_to_order`. */
function nounOfAction({ words }: Action): string[] {
  const end = words.findIndex((word) => FILLERS.test(word));
  const subject = words.slice(0, end < 0 ? undefined : end);
  const verb = subject.findIndex(isVerb);
  return subject.filter((_, index) => index !== verb).slice(-1);
}

function suits(field: Field, source: Source): boolean {
  return source.kind === 'created' || source.ids.some((id) => fits(field, id));
}
