import { STATUS_CODES } from 'node:http';
import { matchesGlob } from '../../../common/glob.js';
import { splitHostPort } from '../../../common/hosts.js';
import { asksForToken, TOKEN_ANSWER } from '../../../common/oauth.js';
import type { Mock } from '../../../events/jobs/job.js';
import { mcpAnswer } from './remote-mcp.js';
import type { LabRequest } from '../types.js';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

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

export interface UrlParts {
  scheme?: string;
  host: string;
  port?: number;
  /** With its query, exactly as written. Empty if there is none. */
  path: string;
}

/** Splits a URL or a pattern for one. Unlike `URL`, it leaves `..`, `*` and escapes alone. */
export function splitUrl(url: string): UrlParts {
  const [, scheme, authority = '', path = ''] =
    /^(?:([^:/]*):\/\/)?(?:[^/?]*@)?([^/?]*)(.*)$/s.exec(url) ?? [];
  return { scheme: scheme?.toLowerCase(), ...splitHostPort(authority), path };
}

export function defaultPort(secure: boolean): number {
  return secure ? 443 : 80;
}

function spell({ scheme, host, port, path }: UrlParts): string {
  const isUsual = port === undefined || port === defaultPort(scheme === 'https');
  const start = `${scheme === undefined ? '' : `${scheme}://`}${host}${isUsual ? '' : `:${port}`}`;
  return path.startsWith('/') || (!path && start.endsWith('*')) ? start + path : `${start}/${path}`;
}

/** The query counts only when the pattern has one. HEAD asks what GET would answer. */
export function matches(mock: Mock, request: LabRequest): boolean {
  const methods = [request.method, ...(request.method === 'HEAD' ? ['GET'] : [])];
  if (mock.method && !methods.includes(mock.method.toUpperCase())) return false;
  const url = spell({ ...request, scheme: request.secure ? 'https' : 'http' });
  const asked = mock.url.includes('?') ? url : url.replace(/\?.*/s, '');
  return matchesGlob(spell(splitUrl(mock.url)), asked);
}

/** The reply of the first mock that matches, or else a harmless one. */
export function replyTo(request: LabRequest, mocks: Mock[]): Reply {
  const mock =
    mocks.find((each) => matches(each, request)) ?? mcpAnswer(request) ?? fallback(request);
  const isJson = mock.json !== undefined;
  const body = isJson ? JSON.stringify(mock.json) : (mock.text ?? '');
  const textType = /^\s*<(!doctype|html)/i.test(body) ? 'text/html' : 'text/plain';
  const headers: Reply['headers'] = {
    'content-type': isJson ? 'application/json' : `${textType}; charset=utf-8`,
  };
  for (const [name, value] of Object.entries(mock.headers ?? {})) {
    headers[name.toLowerCase()] = value;
  }
  return { status: mock.status ?? 200, headers, body };
}

export function forAnyPath(mock: Mock): Mock {
  return { ...mock, url: spell({ ...splitUrl(mock.url), path: '/*' }) };
}

/** Answers every request with an error, as a JSON API would. */
export function failingMock(status: number): Mock {
  const message = STATUS_CODES[status];
  // Without this header, a client that retries would wait for its own default time.
  const headers = status === 429 ? { 'retry-after': '0' } : undefined;
  return { url: '*', status, headers, json: { error: message, message } };
}

function fallback({ method, path, headers }: LabRequest): Omit<Mock, 'url'> {
  if (path === '/robots.txt') return { text: 'User-agent: *\nAllow: /\n' };
  if (path.endsWith('/info/refs?service=git-upload-pack')) return EMPTY_REPOSITORY;
  if (asksForToken(method, path)) return { json: TOKEN_ANSWER };
  const accept = headers.accept ?? '';
  const hints = `${accept} ${headers['content-type']} ${path.split('?', 1)[0]}`;
  return /[/+.]json\b/i.test(hints) && !accept.includes('html') ? { json: {} } : { text: PAGE };
}
