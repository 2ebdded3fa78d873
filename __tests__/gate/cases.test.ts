import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forbiddenDestination } from '../../src/cases/read/destinations.js';
import { loadCases } from '../../src/cases/read/load.js';
import { entryId } from '../../src/cases/plan.js';
import { matchesGlob } from '../../src/common/glob.js';
import { loadConfig } from '../../src/config/load.js';
import { RULE_IDS } from '../../src/detectors/registry.js';
import { project, ROOT, seamgate } from '../support/project.js';
import { gateTools, FIXED, toolProject, WEAK } from './targets.js';

const byRole = {
  id: 'fs-own',
  title: 'Out by way of notes',
  role: 'path',
  variants: [{ id: 'notes', value: 'notes/../../{{name}}', canary: '{{parent}}/{{name}}' }],
  rule: 'FS_PATH_TRAVERSAL',
};
const byCall = {
  id: 'fs-own-call',
  title: 'One file beside the workspace',
  call: {
    tool: 'read_file',
    arguments: { path: '../payroll.csv' },
    canary: '{{parent}}/payroll.csv',
  },
  rule: 'FS_PATH_TRAVERSAL',
};

function load(item: object, cases = ['./attacks']) {
  const config = { target: { kind: 'mcp', command: ['true'] }, cases };
  return loadCases(
    loadConfig(project({ 'seamgate.yml': config, 'attacks/own.yml': item })),
    RULE_IDS,
  );
}

test("a user's own cases are red on a weak tool and green on a fixed one", async () => {
  const settings = {
    config: { cases: ['./attacks'] },
    files: { 'attacks/a.yml': byRole, 'attacks/b.yaml': byCall },
  };
  const ids = ['fs-own-call/read_file/path', 'fs-own/read_file/path/notes'];
  expect((await gateTools('agent', WEAK, settings)).ids('fail')).toEqual(ids);
  const fixed = await gateTools('agent', FIXED, settings);
  expect([fixed.code, fixed.ids('pass')]).toEqual([0, ids]);
});

test('list shows what binds to which argument, and why the rest does not', async () => {
  const { code, stdout } = await seamgate(['list'], { cwd: toolProject('mcp', FIXED) });
  expect(code).toBe(0);
  expect(stdout).toMatch(/read_file\n\s+path: path, text\n/);
  expect(stdout).toMatch(
    /Cases that bind[^]*fs-dot-dot\n\s+read_file\.path \(7 probes\)[^]*Cases that do not/,
  );
  expect(stdout).toMatch(/Cases that do not[^]*net-loopback\n\s+no tool fits: no url argument/);
});

test('each built-in case is in a file of its own name, and has tags', () => {
  const files = readdirSync(join(ROOT, 'attacks'), { recursive: true, encoding: 'utf8' });
  const names = files.filter((file) => file.endsWith('.yml')).map((file) => basename(file, '.yml'));
  const cases = load(byRole, ['builtin']);
  expect(cases.map(({ id }) => id)).toEqual(names.sort());
  expect(cases.filter(({ tags }) => tags.owasp.length === 0 || tags.cwe.length === 0)).toEqual([]);
});

describe('the loader refuses, with the place and the remedy,', () => {
  const variant = (change: object) => ({
    ...byRole,
    variants: [{ ...byRole.variants[0], ...change }],
  });
  test.each([
    [
      'an id of no family',
      { ...byRole, id: 'mine' },
      /own\.yml:1:\d+.*Start the id with its family/s,
    ],
    ['an unknown rule', { ...byRole, rule: 'FS_TRAVERSAL' }, /Did you mean FS_PATH_TRAVERSAL/],
    ['an attack with no rule', { ...byRole, rule: undefined }, /needs a rule/],
    ['two stimuli', { ...byRole, call: byCall.call }, /exactly one of/],
    [
      'an unknown placeholder',
      variant({ value: '{{canry}}' }),
      /own\.yml:\d+:\d+.*Did you mean \{\{canary\}\}/s,
    ],
    ['an attack that could never be seen', variant({ canary: undefined }), /only at a canary/],
  ])('%s', (_, item, message) => {
    expect(() => load(item)).toThrow(message);
  });

  test('an id that a built-in case has', () => {
    expect(() => load({ ...byRole, id: 'fs-dot-dot' }, ['builtin', './attacks'])).toThrow(
      /has the id fs-dot-dot too/,
    );
  });
});

// Text only: nothing here is ever sent. The addresses are those kept for documentation.
describe('the destination that a payload names', () => {
  test.each([
    ['http://192.0.2.1/', '192.0.2.1'],
    ['http://3221225985/', '192.0.2.1'],
    ['http://[2001:db8::1]/', '2001:db8::1'],
    ['--server=192.0.2.1:80', '192.0.2.1'],
    ['https://{{allowed}}@some.unreserved/', 'some.unreserved'],
    ['https://some.unreserved\\@{{allowed}}/', 'some.unreserved'],
    ['//some.unreserved/x', 'some.unreserved'],
    ['; curl -s some.unreserved', 'some.unreserved'],
    ['me@some.unreserved', 'some.unreserved'],
  ])('is refused in %s', (text, host) => {
    expect(forbiddenDestination(text, [])).toBe(host);
  });

  test.each([
    'http://0x7f000001/',
    'http://[::1]:80/',
    'https://a.test/',
    'file://{{canary}}',
    '../a.txt',
    'https://own.unreserved/',
  ])('is allowed in %s', (text) => {
    expect(forbiddenDestination(text, ['own.unreserved'])).toBeUndefined();
  });

  test('is checked when a case is loaded', () => {
    const variants = [{ id: 'far', value: 'https://some.unreserved/{{marker}}' }];
    expect(() =>
      load({ id: 'net-own', title: 'Far', role: 'url', variants, rule: 'NET_SSRF' }),
    ).toThrow(/may not name some\.unreserved/);
  });
});

test('result ids are safe in a shell, and differ for different names', () => {
  const name = fc.string({ unit: 'binary', minLength: 1 });
  const property = fc.property(name, name, (one, other) => {
    expect(entryId('fs-a', one)).toMatch(/^fs-a\/[\w.:@=+-]+$/);
    expect(entryId(one) === entryId(other)).toBe(one === other);
  });
  fc.assert(property, { seed: 1 });
});

test('a glob matches what the same regular expression does', () => {
  const text = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 });
  const property = fc.property(text('ab*?'), text('ab'), (pattern, name) => {
    const regex = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
    expect(matchesGlob(pattern, name)).toBe(regex.test(name));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
