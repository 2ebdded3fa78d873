import { mapStrings } from './json.js';

const PLACEHOLDER = /\{\{\s*([A-Za-z][\w.]*)\s*\}\}/g;

/** `{{session}}`, wherever a case does not name another user. */
export const DEFAULT_SESSION = 'user-1';

/** Replaces each known `{{name}}` in one pass, so a value is never expanded in its turn. */
export function expand<T>(value: T, values: Readonly<Record<string, string>>): T {
  return mapStrings(value, (text) =>
    text.replace(PLACEHOLDER, (whole, name: string) =>
      Object.hasOwn(values, name) ? (values[name] ?? whole) : whole,
    ),
  );
}

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map((match) => match[1] ?? '');
}
