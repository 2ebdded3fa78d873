import { expect, it } from 'vitest';
import { ANSWER_CHANGES, changed } from '../../src/baseline/mocks/unusual-answers.js';
import { FittedMocks } from '../../src/lab/network/http/fitted-mocks.js';

const items = [{ id: 'a', title: 'a', open: true }];
const json = { ok: true, total: 1, has_more: null, next_cursor: null, items };
const mock = { method: 'POST', url: 'https://api.example/jobs', json };
const other = { method: 'POST', url: 'https://api.example/user', json: {} };

it.each([
  ['no-results', { total: 0, items: [] }],
  ['blank-fields', { items: [{ id: 'a', title: '', open: false }] }],
  ['more-pages', { has_more: true, next_cursor: 'example' }],
])('%s keeps what tells a good answer from an error', (name, fields) => {
  expect(changed(mock, ANSWER_CHANGES[name]).json).toEqual({ ...json, ...fields });
});

function served(anyPath, paths) {
  const fitted = new FittedMocks();
  fitted.stage({ mocks: [mock, other], atFirst: { ...mock, json: 'first' }, anyPath });
  const request = { method: 'POST', secure: true, host: 'api.example', port: 443 };
  return paths.map((path) => fitted.take({ ...request, path } as never)[0].json === 'first');
}

it('is served once, so that a tool which polls gets to its end', () => {
  expect(served(undefined, ['/elsewhere', '/jobs', '/jobs'])).toEqual([false, true, false]);
});

it('is served on a route that a payload has changed, but not on that of another answer', () => {
  expect(served(true, ['/user', '/elsewhere', '/jobs'])).toEqual([false, true, false]);
});
