import { expect, it } from 'vitest';
import { thinned, thinnedFit } from '../../src/cases/thin-answers.js';
import { NetworkState } from '../../src/lab/network/state.js';

const json = { ok: true, total: 1, page: 1, items: [{ id: 'a', title: 'a', open: true }] };
const mock = { method: 'POST', url: 'https://api.example/jobs', json };

it('keeps what tells a good answer from an error', () => {
  expect(thinned(mock, 'no-results').json).toEqual({ ok: true, total: 0, page: 1, items: [] });
  expect(thinned(mock, 'blank-fields').json).toEqual({
    ...json,
    items: [{ id: 'a', title: '', open: false }],
  });
});

it('is served once, so that a tool which polls gets to its end', () => {
  const fit = thinnedFit({ mocks: [mock] }, { mock: `POST ${mock.url}`, how: 'no-results' })!;
  const state = Object.assign(new NetworkState({} as never), {
    fittedMocks: fit.mocks,
    firstMock: fit.atFirst,
  });
  const served = (path: string) =>
    state.fittedFor({
      method: 'POST',
      secure: true,
      host: 'api.example',
      port: 443,
      path,
    } as never);
  expect(['/other', '/jobs', '/jobs'].map(served)).toEqual([
    [mock],
    [thinned(mock, 'no-results')],
    [mock],
  ]);
});
