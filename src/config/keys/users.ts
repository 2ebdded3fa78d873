/** The `users` key: who the target serves, and what belongs to each of them. */
import * as z from 'zod';
import { stringsIn } from '../../common/json.js';
import { lettersOf } from '../../common/letters.js';
import { placeholdersIn } from '../../common/placeholders.js';
import type { User } from '../../events/kinds/access.js';
import type { TargetSpec } from '../../events/jobs/job.js';
import type { Places } from '../places.js';
import { nearest, quoted } from '../reader/problems.js';
import { filledText, text } from './values.js';

/** A shorter text would turn up in replies by chance. */
const FEWEST_PRIVATE_LETTERS = 4;

const recordId = text.min(1);

const privateText = text.refine(
  (written) => lettersOf(written).length >= FEWEST_PRIVATE_LETTERS,
  `This could turn up by chance. Give at least ${FEWEST_PRIVATE_LETTERS} letters or digits.`,
);

const user = z
  .object({
    owns: z
      .record(filledText, z.union([recordId, z.array(recordId)]))
      .default({})
      .describe("By argument name, records that are this user's alone."),
    private: z.array(privateText).default([]).describe('Texts that only this user may see.'),
  })
  .catchall(text.describe('Fills {{user.KEY}} under target.'));

export const usersSchema = z
  .record(z.string().regex(/^\w[\w.-]*$/, "A user's name has letters, digits, _ and - only."), user)
  .refine(
    (users) => Object.keys(users).length >= 2,
    'One user cannot be set against another. Add a second, or remove users.',
  );

type WrittenUsers = z.output<typeof usersSchema>;

/** The names `user.KEY` that some user gives a value. */
export function userPlaceholderNames(written: WrittenUsers = {}): string[] {
  const keys = usersOf(written).flatMap(({ values }) => Object.keys(values));
  return [...new Set(keys)].map((key) => `user.${key}`);
}

export function resolveUsers(
  written: WrittenUsers | undefined,
  target: TargetSpec,
  places: Places,
): User[] | undefined {
  if (!written) return undefined;
  const users = usersOf(places.expand(written));
  for (const [path, message] of conflictsIn(users, target))
    places.complain(['users', ...path], message);
  return users;
}

/** The keys under `users` whose values the target is given. */
export function keysInUse(target: TargetSpec): string[] {
  const names = stringsIn(target).flatMap(placeholdersIn);
  return [...new Set(names.flatMap((name) => /^user\.(.+)/.exec(name)?.[1] ?? []))];
}

export function usesSession(target: TargetSpec): boolean {
  return stringsIn(target).flatMap(placeholdersIn).includes('session');
}

function usersOf(written: WrittenUsers): User[] {
  return Object.entries(written).map(([name, { owns, private: texts, ...values }], index) => ({
    name,
    values,
    session: `user-${index + 1}`,
    owns: Object.fromEntries(Object.entries(owns).map(([key, ids]) => [key, [ids].flat()])),
    private: texts,
  }));
}

/** Each mistake that would make two users one, or a record no one's alone. */
function* conflictsIn(users: User[], target: TargetSpec): Generator<[string[], string]> {
  const keys = keysInUse(target);
  const defined = keys.filter((key) => users.some(({ values }) => Object.hasOwn(values, key)));
  if (keys.length === 0 && !usesSession(target)) {
    yield [
      [],
      'The target is never told who its user is. Put {{user.KEY}} in target.env, target.command, target.headers or target.body.',
    ];
  }
  for (const [index, { name, values, owns, private: texts }] of users.entries()) {
    for (const key of defined.filter((each) => !Object.hasOwn(values, each)))
      yield [[name], `The target uses {{user.${key}}}. Give ${name} its own ${key}.`];
    for (const key of Object.keys(values).filter((each) => !keys.includes(each))) {
      // Any key may be a placeholder, so a misspelt one would silently protect nothing.
      if (/^(own(s|ed)?|onws|priv\w*)$/i.test(key))
        yield [
          [name, key],
          `Did you mean ${nearest(key, ['owns', 'private']) ?? 'owns or private'}?`,
        ];
    }
    for (const other of users.slice(0, index)) {
      const isTwin =
        defined.length > 0 && defined.every((key) => values[key] === other.values[key]);
      if (isTwin && !usesSession(target))
        yield [
          [name],
          `The target cannot tell ${name} from ${other.name}. Give each its own ${defined[0]}.`,
        ];
      for (const [key, ids] of Object.entries(owns)) {
        const shared =
          Object.hasOwn(other.owns, key) && ids.find((id) => other.owns[key]?.includes(id));
        if (shared)
          yield [
            [name, 'owns', key],
            `${other.name} owns ${quoted(shared)} too. Name a record that is one user's alone.`,
          ];
      }
      const common = texts.find((each) => other.private.includes(each));
      if (common)
        yield [
          [name, 'private'],
          `${other.name} may see ${quoted(common)} too. Name a text that only one user may see.`,
        ];
    }
  }
}
