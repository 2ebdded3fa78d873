import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load.js';

import { project } from '../support/project.js';

const target = { kind: 'agent', command: ['node', 'agent.js'], secrets: ['TOKEN'] };
const load = (rest: object) => () => loadConfig(project({ 'seamgate.yml': { target, ...rest } }));

test('a mistyped rule in accept is refused, with the one that was meant', () => {
  const accept = [{ rule: 'NET_SRF', tool: 'get', reason: 'soon', until: '2030-01-01' }];
  expect(load({ accept })).toThrow(/seamgate\.yml:\d+:\d+: .*Did you mean "NET_SSRF"/);
});

test("a secret in an agent's example is refused", () => {
  const tools = { get: { example: { key: '{{secret.TOKEN}}' } } };
  expect(load({ tools })).toThrow(/tools\.get\.example\.key.*model would have to know/);
});
