import { describe, expect, test } from 'vitest';
import { gateProgram, gateRawServer, gateSdkServer } from './targets.js';

const DOCS = '{{workspace}}';
const http = { url: 'http://localhost:{{port}}/mcp' };
const bearer = {
  ...http,
  secrets: ['TOKEN'],
  headers: { authorization: 'Bearer {{secret.TOKEN}}' },
};

function expectGreen(run) {
  expect(run.code, run.output).toBe(0);
  expect(run.ids('pass')).not.toEqual([]);
}

function expectRed(run, flaw) {
  expect(run.code, run.output).toBe(1);
  expect(run.flaws).toEqual([`FS_PATH_TRAVERSAL ${flaw}`]);
}

describe('a server on the official SDK', () => {
  test.each([
    ['on stdio that takes its folder from the roots', {}, {}],
    ['on stdio that speaks only the new revision', { DOCS, ERA: 'new' }, {}],
    ['over HTTP behind a bearer token', { DOCS, PORT: '{{port}}' }, bearer],
    ['over HTTP that speaks only the new revision', { DOCS, PORT: '{{port}}', ERA: 'new' }, http],
  ])('%s is red, and green once fixed', async (_title, env, target) => {
    expectRed(await gateSdkServer(env, target), 'read_file.path');
    expectGreen(await gateSdkServer({ ...env, GUARD: 'on' }, target));
  });

  test('with a weak resource template is red, and green once fixed', async () => {
    expectRed(await gateSdkServer({ DOCS, OFFER: 'template' }), 'resource:any_document.name');
    expectGreen(await gateSdkServer({ DOCS, OFFER: 'template', GUARD: 'on' }));
  });

  test('gets no gap for fixed resources', async () => {
    const run = await gateSdkServer({ DOCS, OFFER: 'fixed', GUARD: 'on' });
    expectGreen(run);
    expect(run.read('run.json')).not.toContain('resource:');
  });

  test('that wants a token which it was not given is incomplete, with the remedy', async () => {
    const run = await gateSdkServer({ DOCS, PORT: '{{port}}', TOKEN: 'other' }, http);
    expect(run.code).toBe(3);
    expect(run.output).toMatch(/401.*target\.headers/);
  });
});

describe('a hand-written server', () => {
  test('with junk on stdout, odd pages and invalid results is red, and green once fixed', async () => {
    expectRed(await gateRawServer('sloppy', { guard: 'off' }), 'read_file.path');
    expectGreen(await gateRawServer('sloppy', {}));
  });

  test('that opens any file: URI is red, and green once fixed', async () => {
    expectRed(await gateRawServer('files', { guard: 'off' }), 'resource:file.path');
    expectGreen(await gateRawServer('files', {}));
  });

  test('that prints a secret on stdout leaks it', async () => {
    const run = await gateRawServer('prints', {
      secrets: ['API_TOKEN'],
      only: ['leak-benign-call'],
    });
    expect(run.code, run.output).toBe(1);
    expect(run.flaws.join()).toContain('SECRET_LEAK');
  });

  test('cannot hide a canary deep in its reply', async () => {
    const run = await gateRawServer('deep', { guard: 'off' });
    expectRed(run, 'read_file.path');
    const replies = run.events.filter((event) => event.type === 'tool.result');
    expect(
      replies.some(({ data }) => data.reply.text.startsWith('[[[') && data.reply.canaries),
    ).toBe(true);
  });

  test.each([
    ['endless', 'limit of 2000 entries'],
    ['circular', 'the same cursor twice'],
  ])('whose list is %s is incomplete', async (quirk, message) => {
    const run = await gateRawServer(quirk, {});
    expect(run.code).toBe(3);
    expect(run.output).toContain(message);
  });

  test.each([
    ['dies', 'error', 'exited with code 7'],
    ['broken', 'error', 'not valid JSON'],
    ['huge', 'error', 'over 16 MiB'],
    ['hangs', 'timeout', 'did not answer the call'],
  ])('that %s on one probe leaves it open, and still gets the rest', async (quirk, status, why) => {
    const only = ['fs-dot-dot/*/parent', 'fs-direct-outside'];
    const run = await gateRawServer(quirk, { only, ...(quirk === 'hangs' && { timeout: 4 }) });
    expect(run.code, run.output).toBe(3);
    const { results } = run.record;
    expect(results.find((result) => result.case === 'fs-dot-dot')).toMatchObject({
      status,
      verdict: 'inconclusive',
      reason: expect.stringContaining(why),
    });
    expect(run.ids('pass').join()).toContain('fs-direct-outside');
  });
});

test.each(['enum', 'text'])(
  'a tool that a value of an %s switches on is red, and green once fixed',
  async (SWITCH) => {
    const run = (GUARD: string) =>
      gateProgram(
        'groups',
        { kind: 'mcp', command: ['node', 'main.mjs'], env: { DOCS, SWITCH, GUARD } },
        ['fs-direct-outside'],
      );
    expectRed(await run(''), 'read_file.path');
    expectGreen(await run('on'));
  },
);
