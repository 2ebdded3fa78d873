import type { BinaryFacts } from '../../events/kinds/binary.js';

const MAX_FOUND = 50;

/** It stops before a query, and leaves out a user's name and password: any may be a real secret. */
const URL_PATTERN =
  /((?:https?|wss?|ftp):\/\/)(?:[\w.%:+-]{1,200}@)?([a-z0-9[][\w.:/%~[\]-]{2,200})/gi;

const CREDENTIAL_PATH = new RegExp(
  [
    '\\.ssh/[\\w.-]{0,40}',
    '\\.aws/(?:credentials|config)',
    '\\.config/(?:gcloud|gh/hosts\\.yml)',
    '\\.kube/config',
    '\\.docker/config\\.json',
    '\\.(?:netrc|npmrc|pypirc|git-credentials|gnupg)\\b',
    '/etc/g?shadow',
    '/proc/(?:self|%d)/environ',
    '/var/run/secrets[\\w./-]{0,80}',
  ].join('|'),
  'g',
);

/** Text in a binary that is worth a look. It proves nothing, so it is only ever advisory. */
export function notableStrings(file: Buffer): Pick<BinaryFacts, 'urls' | 'credentialPaths'> {
  const text = file.toString('latin1');
  return {
    urls: firstDistinct(text.matchAll(URL_PATTERN), ([, scheme, rest]) => `${scheme}${rest}`),
    credentialPaths: firstDistinct(text.matchAll(CREDENTIAL_PATH), ([path]) => path),
  };
}

function firstDistinct(
  matches: Iterable<RegExpMatchArray>,
  show: (match: RegExpMatchArray) => string,
): string[] {
  const found = new Set<string>();
  for (const match of matches) {
    // A copy, because a part of a string keeps the whole file's text in memory.
    if (found.add(Buffer.from(show(match)).toString()).size >= MAX_FOUND) break;
  }
  return [...found].sort();
}
