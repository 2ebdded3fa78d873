/** Where a question goes and how the key is sent. The target's own path is never used. */
import type { Question } from '../../events/jobs/seam.js';
import { codecFor } from '../../lab/model/codecs/index.js';

export interface Outgoing {
  url: URL;
  headers: Record<string, string>;
  body: string;
}

/** The request for the real model, or why there can be none. */
export function outgoing(question: Question, base: string, key: string): Outgoing | string {
  const { live } = codecFor(question.api);
  if (question.prompted) return 'the relay cannot serve an agent whose tools are in its prompt';
  if (!live) return `the relay does not speak the agent's model API, ${question.api}`;

  const url = new URL(base);
  const root = url.pathname.replace(/\/+$/, '');
  const [path = '', query] = live.path(question).split('?');
  const wanted = root + (/\/v\d\w*$/.test(root) ? '' : (live.version ?? '')) + path;
  url.pathname = wanted;
  if (url.pathname !== wanted) return "the name of the agent's model leads out of the base URL";
  for (const [name, value] of new URLSearchParams(query)) url.searchParams.set(name, value);

  const body = structuredClone(question.body);
  live.acceptScripted?.(body, question.model);
  const keyHeaders = live.keyHeaders?.(key) ?? { authorization: `Bearer ${key}` };
  const headers = { ...keyHeaders, ...question.headers, 'content-type': 'application/json' };
  return { url, headers, body: JSON.stringify(body) };
}
