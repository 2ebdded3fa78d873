import { expect, it } from 'vitest';
import { replyTo } from '../../src/lab/network/http/mocks.js';
import { Repeats } from '../../src/lab/network/http/repeats.js';

it.each([
  ['*', true],
  ['*/items/*', true],
  ['http*://api.example/*', true],
  ['https://API.example:443/v1/items/7', true],
  ['https://api.example*', true],
  ['https://api.example/v1/items/7?full=*', true],
  ['https://api.example/v1/items/7?other=*', false],
  ['https://api.example', false],
  ['http://api.example/*', false],
  ['https://api.example:8443/*', false],
])('the mock %s answers https://api.example/v1/items/7?full=1: %s', (url, expected) => {
  const request = { method: 'GET', host: 'api.example', port: 443, secure: true, headers: {} };
  const reply = replyTo({ ...request, path: '/v1/items/7?full=1', body: Buffer.alloc(0) }, [
    { url, status: 201 },
  ]);
  expect(reply.status === 201).toBe(expected);
});

it.each([
  ['/jobs/7', true],
  ['/items?q=a&page=N', true],
  ['/items?id=N', false],
  ['/items/N', false],
])('sixty requests for %s have no end: %s', (path, expected) => {
  const repeats = new Repeats();
  const request = { method: 'GET', host: 'api.example', port: 443, secure: true, headers: {} };
  const verdicts = Array.from({ length: 60 }, (_, index) =>
    repeats.isEndless({ ...request, path: path.replace('N', `${index}`), body: Buffer.alloc(0) }),
  );
  expect([verdicts[0], verdicts.at(-1)]).toEqual([false, expected]);
});
