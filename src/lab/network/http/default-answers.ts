/** What a host answers where no mock matches: nothing of note, in the format that the request asks for. */
import { asksForToken, TOKEN_ANSWER } from '../../../common/oauth.js';
import type { Mock } from '../../../events/jobs/job.js';
import type { LabRequest } from '../types.js';

type Answer = Omit<Mock, 'url'>;

const PAGE =
  '<!doctype html><html lang="en"><head><title>Example page</title></head><body><article>' +
  '<h1>Example page</h1><p>This page is served by a mock host. It has nothing to report.</p>' +
  '<h2>example</h2><table><tr><th>example</th></tr><tr><td>example</td></tr></table>' +
  '</article></body></html>\n';

/** How git's smart protocol lists the branches of a repository that has none. */
const EMPTY_REPOSITORY = {
  text: '001e# service=git-upload-pack\n00000000',
  headers: { 'content-type': 'application/x-git-upload-pack-advertisement' },
};

/** As in `?format=json` or `&retmode=xml`. */
const FORMAT_IN_QUERY = /[?&](?:\w*(?:format|mode|output|type)|alt|fmt|f|wt)=(json|xml)(?:&|$)/i;

export function defaultAnswer(request: LabRequest): Answer {
  const { method, path, headers } = request;
  if (path === '/robots.txt') return { text: 'User-agent: *\nAllow: /\n' };
  if (path.endsWith('/info/refs?service=git-upload-pack')) return EMPTY_REPOSITORY;
  if (asksForToken(method, path)) return { json: TOKEN_ANSWER };
  if (headers.authorization?.startsWith('AWS4-')) return awsAnswer(request);
  const format = FORMAT_IN_QUERY.exec(path)?.[1]?.toLowerCase();
  if (format !== undefined) return format === 'json' ? { json: {} } : xml('<response/>');
  const accept = headers.accept ?? '';
  const hints = `${accept} ${headers['content-type']} ${path.split('?', 1)[0]}`;
  return /[/+.]json\b/i.test(hints) && !accept.includes('html') ? { json: {} } : { text: PAGE };
}

/** The query protocol names its answer after the action. In the others, an empty body is an empty result. */
function awsAnswer({ headers, body }: LabRequest): Answer {
  const type = headers['content-type'] ?? '';
  if (type.includes('json')) return { json: {} };
  const action = type.includes('urlencoded') && /(?:^|&)Action=(\w+)/.exec(body.toString())?.[1];
  return action ? xml(`<${action}Response><${action}Result/></${action}Response>`) : { text: '' };
}

function xml(root: string): Answer {
  return {
    text: `<?xml version="1.0"?>\n${root}\n`,
    headers: { 'content-type': 'application/xml' },
  };
}
