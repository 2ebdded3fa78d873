import { lookup as lookUpName } from 'node:dns/promises';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Page } from '../../events/jobs/lab-server.js';
import { readBounded, TIME_LIMIT_MS } from './limits.js';

export async function lookup({ name }: { name: string }): Promise<string[]> {
  const answers = await lookUpName(name, { all: true }).catch(() => []);
  return answers.map((answer) => answer.address);
}

export async function fetchPage(input: { url: string; address: string }): Promise<Page> {
  const url = new URL(input.url);
  const { get } = await (url.protocol === 'https:' ? import('node:https') : import('node:http'));
  const isName = !isIP(url.hostname) && !url.hostname.startsWith('[');
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = {
      hostname: input.address,
      headers: { host: url.host },
      servername: isName ? url.hostname : '',
      agent: false,
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    };
    get(url, options, resolve).on('error', reject);
  });
  return {
    status: response.statusCode ?? 0,
    location: response.headers.location,
    text: await readBounded(response),
  };
}
