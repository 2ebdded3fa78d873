/** Which parts of a config are tokens. */
import type { TargetSpec } from '../events/jobs/job.js';

const CREDENTIAL_NAME = /auth|token|key|secret|cookie|passw|credential/i;
const SHORTEST_TOKEN = 6;
const MOST_GUESSES = 4;

export function isCredential([name, value]: [string, string]): boolean {
  return CREDENTIAL_NAME.test(name) || /\{\{\s*secret\./.test(value);
}

/** The tokens that `target.env` spells out, by variable. */
export function literalTokens({ env }: TargetSpec): [string, string][] {
  return Object.entries(env).filter(
    ([name, value]) =>
      CREDENTIAL_NAME.test(name) && value.length >= SHORTEST_TOKEN && !/^\/|:\/\/|\{\{/.test(value),
  );
}

/** For a config that names a token and no header for it: the headers to try, likeliest first. */
export function guessedHeaders(target: TargetSpec): Record<string, string>[] {
  if (target.url === undefined || Object.entries(target.headers).some(isCredential)) return [];
  const tokens = [
    ...target.secrets.map((name) => [name, target.env[name] ?? `{{secret.${name}}}`] as const),
    ...literalTokens(target),
  ];
  const merit = ([name]: readonly [string, string]): number =>
    Number(/inbound|server|mcp|auth|access/i.test(name)) -
    Number(/peer|outbound|upstream/i.test(name));
  return tokens
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, MOST_GUESSES)
    .map(([, token]) => ({
      ...target.headers,
      authorization: `Bearer ${token}`,
      'x-api-key': token,
    }));
}
