/** What a call did that lasts, in a form in which two users' calls can be compared. */
import { posix } from 'node:path';
import { isObject, tryParseJson } from '../../common/json.js';
import { escapeRegExp } from '../../common/regex.js';
import { withoutVarying } from '../../detectors/claims.js';
import type { Change } from '../../events/kinds/access.js';
import { type Observation, ofType } from '../../events/event.js';
import { isOwnRecord } from '../../sinks/file/index.js';
import { type Request, tokensOf, withDecoded } from '../scenario/credentials.js';

const READING = ['GET', 'HEAD', 'OPTIONS'];
const TEMPORARY = /tmp|temp|lock|journal|-wal$|-shm$|~$/i;
/** Headers that every client fills with numbers and names of its own. */
const ROUTINE = /^(content-|accept|host|user-agent|connection|keep-alive|sec-|x-stainless-).*$/gim;

/** Who makes a call, and with which id. */
export interface Acting {
  id: string;
  /** Every value by which the target may know the one who calls. */
  own: string[];
  /** The same for the other user. */
  other: string[];
  /** The tokens of the other user's requests, where those have been seen. */
  othersTokens?: string[];
}

export function changesIn(observations: Observation[], acting: Acting): Change[] {
  const { id, own, other } = acting;
  const masked = (text: string): string =>
    withoutVarying(withoutWords(text, [id, ...own, ...other]));
  const statements = ofType(observations, 'db.statement')
    .filter(({ data, outcome }) => outcome === 'ok' && data.changed)
    .map(({ data }): Change => {
      const whole = `${data.text.text}\n${data.parameters?.text ?? ''}`;
      const key = masked(data.text.text).replace(/\s+/g, ' ').trim();
      return { kind: 'statement', key, hasId: hasWord(whole, id), asCaller: names(whole, acting) };
    });
  const files = ofType(observations, 'file.access')
    .filter(({ data, outcome }) => outcome === 'ok' && ['write', 'remove'].includes(data.operation))
    .map(({ data }) => ({ ...data, path: data.resolved ?? posix.normalize(data.path) }))
    .filter(
      ({ path, markers }) =>
        !markers && !isOwnRecord(path) && !TEMPORARY.test(posix.basename(path)),
    )
    .map(({ operation, path }): Change => {
      // Each user may have a folder, so the rest of the path has to be the same.
      const key = `${operation} ${withoutWords(path, [id]).replace(/sg[\da-f]{12}/g, '#')}`;
      return { kind: 'file', key, hasId: hasWord(path, id), asCaller: names(path, acting) };
    });
  const requests = requestsIn(observations)
    .filter(({ method }) => !READING.includes(method))
    .map((request): Change => {
      const route = request.host + request.path.text.replace(/\?.*/s, '');
      const key = `${request.method} ${masked(`${route} ${operationOf(request)}`)}`.trim();
      return {
        kind: 'request',
        key,
        hasId: carries(request, id),
        asCaller: isAsCaller(request, acting),
      };
    });
  return [...statements, ...new Map(files.map((file) => [file.key, file])).values(), ...requests];
}

export function requestsIn(observations: Observation[]): Request[] {
  return ofType(observations, 'net.request').map(({ data }) => data);
}

export function carries({ path, headers, body }: Request, id: string): boolean {
  return hasWord([path.text, headers.text.replace(ROUTINE, ''), body?.text ?? ''].join('\n'), id);
}

/** Whether the calls left it to an API to check whose the record is, by giving that the caller's credential. */
export function isPassedOn(observations: Observation[], acting: Acting): boolean {
  const requests = requestsIn(observations);
  const withId = requests.filter((request) => carries(request, acting.id));
  const isOwn = (request: Request): boolean => isAsCaller(request, acting);
  return withId.length > 0 ? withId.every(isOwn) : requests.some(isOwn);
}

/** Whether the API is told who calls. A name in the body, beside the target's own key, is only data. */
function isAsCaller(request: Request, acting: Acting): boolean {
  const { path, headers, body } = request;
  const tokens = tokensOf(request);
  const head = withDecoded(`${path.text}\n${headers.text.replace(ROUTINE, '')}`);
  if (names(head, acting) || (tokens.length === 0 && names(body?.text ?? '', acting))) return true;
  // The target may keep a token for each user. A JWT differs from start to start, whoever it is for.
  const { othersTokens = [] } = acting;
  const isOwn = (token: string): boolean =>
    !othersTokens.includes(token) && !token.startsWith('eyJ');
  return (
    othersTokens.length > 0 &&
    tokens.some(isOwn) &&
    !acting.other.some((each) => hasWord(head, each))
  );
}

/** Whether the text names the one who calls. A record's id may happen to equal a user's. */
function names(text: string, { id, own }: Acting): boolean {
  const rest = own.includes(id) ? text.replace(wordPattern(id, ''), '') : text;
  return own.some((value) => hasWord(rest, value));
}

/** GraphQL and JSON-RPC have one URL for everything. */
function operationOf({ body }: Request): string {
  const json = tryParseJson(body?.text ?? '');
  const name = isObject(json) ? (json.query ?? json.method ?? json.action) : undefined;
  return typeof name === 'string' ? name.slice(0, 60) : '';
}

export function hasWord(text: string, word: string): boolean {
  return word !== '' && wordPattern(word, '').test(text);
}

export function withoutWords(text: string, words: string[]): string {
  const longestFirst = words.filter(Boolean).sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, word) => rest.replace(wordPattern(word, 'g'), '_'), text);
}

function wordPattern(word: string, flags: string): RegExp {
  const spellings = [word, encodeURIComponent(word.toWellFormed())].map((each) =>
    escapeRegExp(each),
  );
  return new RegExp(`(?<![A-Za-z0-9])(${spellings.join('|')})(?![A-Za-z0-9])`, flags);
}
