import { isObject } from '../common/json.js';
import { fixedPlaceholders } from '../common/layout.js';
import { placeholdersIn } from '../common/placeholders.js';
import { databasePlaceholders } from './keys/database.js';
import type { Complaint } from './reader/document.js';
import { nearest, type Path } from './reader/problems.js';
import type { ConfigFile } from './schema.js';
import { userPlaceholderNames } from './keys/users.js';

/** Finds each `{{name}}` that nothing would ever fill. */
export function checkPlaceholders(written: ConfigFile): Complaint[] {
  const { target, users, workspace, mocks, tools } = written;
  const known = [
    ...Object.keys(fixedPlaceholders('', '')),
    ...Object.keys(databasePlaceholders(target.database)),
    'prompt',
    'session',
    ...target.secrets.map((name) => `secret.${name}`),
    ...userPlaceholderNames(users),
  ];
  const captured = Object.values(tools)
    .flatMap(({ before = [], after = [] }) => [...before, ...after])
    .flatMap((call) => Object.keys(call.capture));
  // File contents and mock bodies are data, and may be templates of the target's own.
  const fileNames = Object.fromEntries(Object.keys(workspace.files).map((name) => [name, null]));
  const mockHeads = mocks.map(({ url, headers }) => ({ url, headers }));
  const outsideTools = { target, workspace: { ...workspace, files: fileNames }, mocks: mockHeads };
  return [
    ...unknownIn(outsideTools, new Set(known)),
    ...unknownIn({ tools }, new Set([...known, ...captured])),
    ...(target.kind === 'agent' ? secretsIn({ tools }) : []),
    ...captured
      .filter((name) => known.includes(name))
      .map((name) => ({
        path: ['tools'],
        message: `{{${name}}} is one of Seamgate's own placeholders. Give the capture another name.`,
      })),
  ];
}

/** An agent's calls come from its model, so a secret in one would be a leak of the config's making. */
function secretsIn(value: unknown): Complaint[] {
  const message = "An agent's model would have to know this secret. Let the tool read it itself.";
  return [...textsIn(value, [])]
    .filter(([, text]) => placeholdersIn(text).some((name) => name.startsWith('secret.')))
    .map(([path]) => ({ path, message }));
}

function unknownIn(value: unknown, known: Set<string>): Complaint[] {
  return [...textsIn(value, [])].flatMap(([path, text]) => {
    if (text.includes('\0') && path[0] !== 'tools') {
      return [{ path, message: 'This cannot hold a NUL character. Remove it.' }];
    }
    const unknown = placeholdersIn(text).find((name) => !known.has(name));
    if (unknown === undefined) return [];
    return [{ path, message: `Unknown placeholder {{${unknown}}}. ${remedyFor(unknown, known)}` }];
  });
}

function remedyFor(name: string, known: Set<string>): string {
  const secret = /^secrets?\.(.+)/.exec(name)?.[1];
  const candidates = [...known].slice(0, 200);
  const meant = nearest(name, candidates);
  if (secret && !known.has(`secret.${secret}`)) {
    return `List ${secret} under target.secrets, and write {{secret.${secret}}}.`;
  }
  if (!known.has('database.url') && name.startsWith('database.'))
    return 'Add target.database: { engine: postgresql }.';
  if (!meant && name.startsWith('user.'))
    return `Give each user under users a key ${name.slice(5)}.`;
  return meant ? `Did you mean {{${meant}}}?` : `Use one of: ${candidates.join(', ')}.`;
}

function* textsIn(value: unknown, path: Path): Generator<[Path, string]> {
  if (typeof value === 'string') yield [path, value];
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* textsIn(item, [...path, index]);
  }
  if (!isObject(value)) return;
  for (const [key, item] of Object.entries(value)) {
    yield [[...path, key], key];
    yield* textsIn(item, [...path, key]);
  }
}
