/** The ways in which a request to the target's own server can lack the right to be served. */
import { stringsIn } from '../../common/json.js';
import { PUBLIC_DOMAIN } from '../../common/layout.js';
import { expand, placeholdersIn } from '../../common/placeholders.js';
import { isCredential } from '../../config/credentials.js';
import { userPlaceholders } from '../../events/kinds/access.js';
import type { Setup, TargetSpec } from '../../events/jobs/job.js';
import { CANARY } from '../../events/evidence/redact.js';
import type { Run } from '../../events/jobs/steps.js';

/** It is only ever a header's value. The request goes to the target's own port. */
const FOREIGN_HOST = `foreign.${PUBLIC_DOMAIN}`;
const WRONG_TOKEN = 'w'.repeat(CANARY.length);
/** The last word of a header's value, which follows a scheme such as Bearer or a cookie's name. */
const TOKEN_IN_HEADER = /[^\s=]+(?==*$)/;

export interface Flaw {
  id: string;
  /** The half of `claims.auth` that it tests. */
  half: 'token' | 'origin';
  text: string;
  change(setup: Setup): Pick<Run, 'request' | 'fills'>;
}

export const FLAWS: Flaw[] = [
  {
    id: 'missing-token',
    half: 'token',
    text: 'no token',
    change(setup) {
      const others = Object.entries(setup.target.headers).filter((each) => !isCredential(each));
      return { request: { headers: Object.fromEntries(others) }, fills: tokensAs(setup, '') };
    },
  },
  {
    id: 'wrong-token',
    half: 'token',
    text: 'a wrong token',
    change: (setup) => ({
      request: { headers: withWrongTokens(setup.target) },
      fills: tokensAs(setup, WRONG_TOKEN),
    }),
  },
  {
    id: 'foreign-origin',
    half: 'origin',
    text: 'a foreign Origin',
    change: ({ target }) => withHeader(target, 'origin', `https://${FOREIGN_HOST}`),
  },
  {
    id: 'foreign-host',
    half: 'origin',
    text: 'a foreign Host',
    change: ({ target }) =>
      withHeader(target, 'host', `${FOREIGN_HOST}:${new URL(target.url ?? '').port || 80}`),
  },
];

/** The tokens that a right request carries. A canary stands as `{{secret.NAME}}`. */
export function rightTokens(setup: Setup): string[] {
  const named = tokenPlaceholders(setup).map((name) => `{{${name}}}`);
  const tokens = [...tokensIn(setup.target.headers), ...named];
  return expand(tokens, userPlaceholders(setup.users?.[0]?.values));
}

export function wrongTokens({ target }: Setup): string[] {
  return [...tokensIn(withWrongTokens(target)), WRONG_TOKEN];
}

function tokensIn(headers: TargetSpec['headers']): string[] {
  const credentials = Object.entries(headers).filter(isCredential);
  return credentials.flatMap(([, value]) => value.split(/\s+/).slice(-1));
}

/** Of the same length as the right one, so that a comparison of lengths alone does not pass. */
function withWrongTokens({ headers }: TargetSpec): TargetSpec['headers'] {
  const all = Object.entries(headers);
  if (!all.some(isCredential)) return { ...headers, authorization: `Bearer ${WRONG_TOKEN}` };
  const spoil = (token: string): string => token.replace(/./g, (old) => (old === 'w' ? 'v' : 'w'));
  const spoilt = all
    .filter((header) => isCredential(header) && !header[1].includes('{{'))
    .map(([name, value]) => [name, value.replace(TOKEN_IN_HEADER, spoil)] as const);
  return { ...headers, ...Object.fromEntries(spoilt) };
}

/** The placeholders in a request that stand for a token: a secret, or a user's credential. */
function tokenPlaceholders({ target: { url, headers, body } }: Setup): string[] {
  const inCredentials = stringsIn(Object.entries(headers).filter(isCredential)).flatMap(
    placeholdersIn,
  );
  return stringsIn([url, headers, body])
    .flatMap(placeholdersIn)
    .filter(
      (name) =>
        isCredential([name, '']) || (name.startsWith('user.') && inCredentials.includes(name)),
    );
}

function tokensAs(setup: Setup, value: string): Record<string, string> {
  return Object.fromEntries(tokenPlaceholders(setup).map((name) => [name, value]));
}

function withHeader({ headers }: TargetSpec, name: string, value: string): Pick<Run, 'request'> {
  const others = Object.entries(headers).filter(([other]) => other.toLowerCase() !== name);
  return { request: { headers: { ...Object.fromEntries(others), [name]: value } } };
}
