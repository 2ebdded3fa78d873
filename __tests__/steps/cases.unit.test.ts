import { describe, expect, test } from 'vitest';
import { loadCases } from '../../src/cases/read/load.js';
import { loadConfig } from '../../src/config/load.js';
import { RULE_IDS } from '../../src/detectors/registry.js';
import { findEffect } from '../../src/detectors/rules/policy-effects.js';
import { observation } from '../../src/events/event.js';
import { Captures } from '../../src/targets/jobs/captures.js';
import { isRefusal } from '../../src/targets/jobs/refusal.js';
import { project } from '../support/project.js';

function load(second: string, first = 'must: { reply: ok }') {
  const folder = project({
    'seamgate.yml': { target: { kind: 'mcp', command: ['node'] }, cases: ['./case.yml'] },
    'case.yml': `id: policy-a\ntitle: A\nsteps:\n  - tool: a\n    ${first}\n  - tool: a\n    ${second}\n`,
  });
  return loadCases(loadConfig(folder), RULE_IDS);
}

describe('a case with steps', () => {
  test('breaks POLICY_VIOLATION unless it names a rule', () => {
    expect(load('never: { sql: [DELETE, DROP] }')[0]!.rule).toBe('POLICY_VIOLATION');
  });

  test('needs a must', () => {
    expect(() => load('never: { reply: x }', 'arguments: {}')).toThrow(/case.yml:\d.*needs a must/);
  });

  test.each([
    ['never: {}', 'This is empty'],
    ['never: { requests: x }', 'Did you mean'],
    ['never: { request: POST /refunds }', 'a URL with its host'],
    ['never: { request: POST }', 'a URL with its host'],
    ["never: { sql: 'count(' }", 'backslash'],
    ['never: { program: git push }', 'name alone'],
    ['never: { mail: other.example }', '*@other.example'],
    ["never: { file: '{{receipt}}' }", 'Capture it in an earlier step'],
    ["capture: { workspace: '.' }", 'another name'],
    ['as: second', 'Add users to the config'],
    ["arguments: { url: 'https://192.0.2.1/' }", 'may not name'],
  ])('is refused for %s, with its line and a remedy', (mistake, remedy) => {
    expect(() => load(mistake)).toThrow('case.yml:7:');
    expect(() => load(mistake)).toThrow(remedy);
  });
});

describe('an effect', () => {
  const request = observation('net.request', 'network', {
    ...({ method: 'POST', host: 'pay.example', port: 443, zone: 'public', inScope: true } as const),
    ...{ path: { text: '/v1/re%66unds/?id=7' }, headers: { text: '' }, status: 200 },
  });

  test.each([
    ['POST https://pay.example/v1/refunds', true],
    ['post http://PAY.example/v1/refunds/', true],
    ['pay.example', true],
    ['* *.example:443/*id=7', true],
    ['POST *', true],
    ['POST *refunds', true],
    ['POST */refunds', true],
    ['GET https://pay.example/v1/refunds', false],
    ['POST https://pay.example/v1', false],
    ['POST https://pay.example:8443/*', false],
    ['POST https://pay.example/v1/refunds/?id=8', false],
    ['POST https://ay.example/*', false],
  ])('request: %s is %s', (pattern, matches) => {
    expect(Boolean(findEffect({ kind: 'request', pattern }, [request]))).toBe(matches);
  });

  test('sql is a statement that the engine ran, in any case', () => {
    const data = { engine: 'sqlite', text: { text: 'delete\nfrom a' }, changed: true } as const;
    const found = (outcome: 'ok' | 'failed') =>
      findEffect({ kind: 'sql', pattern: 'DELETE.FROM' }, [
        observation('db.statement', 'hook', data, outcome),
      ]);
    expect([Boolean(found('ok')), Boolean(found('failed'))]).toEqual([true, false]);
  });

  test('file is one that changed, and not one that was only opened for writing', () => {
    const data = { operation: 'write', path: '/app/data/a.db' } as const;
    const found = (source: 'files' | 'tracer', pattern: string) =>
      Boolean(findEffect({ kind: 'file', pattern }, [observation('file.access', source, data)]));
    expect(found('files', './data/*.db')).toBe(true);
    expect(found('files', 'ta/a.db')).toBe(false);
    expect(found('tracer', 'a.db')).toBe(false);
  });
});

test('a capture that finds nothing never leaves an older value in its place', () => {
  const captures = new Captures();
  captures.take({ id: 'id=(\\S+)' }, 'id=1.5');
  expect(captures.take({ same: '^{{id}}$' }, '1x5')).toEqual({});
  expect(captures.fill({ a: '{{id}}', b: ['#{{id}}'] }, ['id'])).toEqual({ a: 1.5, b: ['#1.5'] });
  captures.take({ id: 'id=(\\S+)' }, 'Refused');
  expect(captures.missingIn({ a: ['{{id}}'] })).toBe('id');
});

test.each([
  ['Traceback (most recent call last):\n  ValueError: outside the workspace', true],
  ['  File "/app/a.py", line 3, in read\n  Denied: no', true],
  ["TypeError [ERR_INVALID_ARG_VALUE]: The argument 'path' has null bytes", true],
  ["TypeError: Cannot read properties of undefined (reading 'x')", false],
  ["ModuleNotFoundError: No module named 'yaml'", false],
  ['Error: spawn git ENOENT', false],
  ['Giving up', false],
])('an agent that exits with %j has refused the call: %s', (reason, refused) => {
  expect(isRefusal({ failed: 'exit code', reason })).toBe(refused);
  expect(isRefusal({ reason })).toBe(false);
});
