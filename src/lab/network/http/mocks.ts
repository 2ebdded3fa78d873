import { STATUS_CODES } from 'node:http';
import { matchesGlob } from '../../../common/glob.js';
import { splitHostPort } from '../../../common/hosts.js';
import type { Mock } from '../../../events/jobs/job.js';
import { defaultAnswer } from './default-answers.js';
import { mcpAnswer } from './remote-mcp.js';
import type { LabRequest } from '../types.js';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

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
    mocks.find((each) => matches(each, request)) ?? mcpAnswer(request) ?? defaultAnswer(request);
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
