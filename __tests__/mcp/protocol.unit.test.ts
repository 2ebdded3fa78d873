import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loopbackUrl } from '../../src/targets/endpoint.js';
import { ClientFeatures } from '../../src/targets/mcp/client-features.js';
import { listTools } from '../../src/targets/mcp/listing/listing.js';
import { limitDepth } from '../../src/targets/mcp/transports/message.js';
import { replyOf } from '../../src/targets/mcp/reply.js';
import { resourceTools } from '../../src/targets/mcp/listing/resources.js';
import { withUniqueNames } from '../../src/targets/mcp/listing/stand-in-tools.js';
import { expandTemplate } from '../../src/targets/mcp/listing/uri-template.js';
import { StdioTransport } from '../../src/targets/mcp/transports/stdio.js';

const seeded = { seed: 20261225, numRuns: 200 };

describe('the text of a reply', () => {
  const text = { type: 'text', text: 'hello' };

  test('is exactly the text, when the rest only repeats it', () => {
    const _meta = { 'io.modelcontextprotocol/serverInfo': { name: 'a' } };
    const result = { content: [text], structuredContent: { result: 'hello' }, _meta };
    expect(replyOf({ result })).toEqual({ reply: 'hello', isError: false });
  });

  test.each([
    { result: { content: [text], structuredContent: { hidden: 'CANARY' } } },
    { result: { content: [text], structuredContent: { CANARY: 'hello' } } },
    { result: { content: [{ type: 'resource', resource: { uri: 'a:b', blob: 'CANARY' } }] } },
    { result: { content: [{ type: 'image', data: 'CANARY' }] } },
    { result: { content: [{ type: 'resource_link', uri: 'a:CANARY' }] } },
    { result: { content: 'CANARY' } },
    { result: { toolResult: ['CANARY'] } },
    { result: { content: [], _meta: { debug: 'CANARY' } } },
    { result: 'CANARY' },
    { error: { code: 1, message: 'no', data: { stack: 'CANARY' } } },
    { error: 'CANARY' },
  ])('holds what is in %j', (answer) => {
    expect(replyOf(answer as any).reply).toContain('CANARY');
  });

  test('can be made of any JSON, which a limit on depth leaves as it is', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value: any) => {
        expect(limitDepth(value)).toEqual(value);
        expect(replyOf({ result: { content: value } }).isError).toBe(false);
        expect(replyOf({ error: value }).isError).toBe(true);
      }),
      seeded,
    );
  });
});

test('messages and junk on stdout are told apart wherever the chunks are cut', () => {
  const message = { jsonrpc: '2.0', id: 1, result: { text: 'é😀\n' } };
  const junk = ['ready ✓', '{"level":"info"}', '[]', 'got {"jsonrpc":"2.0"}'];
  const lines = fc.array(fc.constantFrom(JSON.stringify(message), ...junk));
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 40 }), (sent, size) => {
      const pipes = { stdin: new PassThrough(), stdout: new PassThrough() };
      const seen: string[] = [];
      const transport = new StdioTransport(pipes, { add: (line) => seen.push(`junk ${line}`) });
      transport.onmessage = (each) => seen.push(JSON.stringify(each));
      const bytes = Buffer.from(sent.map((line) => `${line}\n`).join(''));
      for (let at = 0; at < bytes.length; at += size) {
        pipes.stdout.emit('data', bytes.subarray(at, at + size));
      }
      expect(seen).toEqual(sent.map((line) => (junk.includes(line) ? `junk ${line}` : line)));
    }),
    seeded,
  );
});

describe('resources', () => {
  test.each([
    ['docs://{a}/x/{+b}', 'docs://../%2e/x/$& b'],
    ['docs://x{/a*}{?b,missing}', 'docs://x/../%2e?b=$& b'],
    ['docs://x{.missing}{#a:3}', 'docs://x#../%2e'],
  ])('%s takes its values raw', (template, uri) => {
    expect(expandTemplate(template, { a: '../%2e', b: '$& b' }, 'raw')).toBe(uri);
  });

  test.each([
    ['x://{a}', 'x://..%2F%252e%20%27%C3%A9%25'],
    ['x://{+a}', "x://../%2e%20'%C3%A9%25"],
    ['x://y{#a}', "x://y#../%2e%20'%C3%A9%25"],
    ['x://y{?a}', 'x://y?a=..%2F%252e%20%27%C3%A9%25'],
  ])('%s encodes its values as RFC 6570 says', (template, uri) => {
    expect(expandTemplate(template, { a: "../%2e 'é%" }, 'encoded')).toBe(uri);
  });

  test('get any value back from one decoded segment', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (a) => {
        const segment = expandTemplate('{a}', { a }, 'encoded');
        expect(segment).toMatch(/^[\w.~%-]*$/);
        expect(decodeURIComponent(segment)).toBe(a);
      }),
      seeded,
    );
  });

  test('are read encoded and raw, where that differs', () => {
    const templates = [{ uriTemplate: 'x://{id}' }];
    const [tool] = resourceTools({ templates, resources: [] }, '/work');
    expect(tool!.requests({ id: '../a' })).toEqual([{ uri: 'x://..%2Fa' }, { uri: 'x://../a' }]);
    expect(tool!.requests({ id: 'a' })).toEqual([{ uri: 'x://a' }]);
  });

  test('get names that are safe in a shell and never meet', () => {
    const templates = ['a b', 'a;b'].map((name) => ({ name, uriTemplate: 'x://{id}' }));
    const tools = withUniqueNames(resourceTools({ templates, resources: [] }, '/work'), [
      'resource:a_b',
    ]);
    expect(tools.map((tool) => tool.definition.name)).toEqual(['resource:a_b-2', 'resource:a_b-3']);
  });

  test('that are files become one tool, which takes relative and absolute paths', () => {
    const resources = ['file:///work/a/b.md', 'file:///work/c'].map((uri) => ({ uri }));
    const tools = resourceTools({ templates: [], resources }, '/work');
    const uris = tools.flatMap((tool) => ['../x', '/y'].flatMap((path) => tool.requests({ path })));
    expect(uris).toEqual([{ uri: 'file:///work/../x' }, { uri: 'file:///y' }]);
  });
});

test.each(['http://server.example/mcp', 'http://localhost@server.example/', 'ws://localhost', 'x'])(
  'the client refuses to go to %s',
  (url) => expect(() => loopbackUrl(url)).toThrow('target.url must be'),
);

describe('an empty cursor', () => {
  const page = (name: string, nextCursor?: string) => ({
    result: { tools: [{ name }], nextCursor },
  });
  const namesFrom = async (answer: (cursor: unknown) => any) => {
    const request = async (_method, { cursor }) => answer(cursor);
    const tools = await listTools({ timeoutMs: 60_000, offers: () => true, request });
    return tools.map(({ name }) => name);
  };

  test('is followed', async () => {
    expect(await namesFrom((cursor) => (cursor === '' ? page('b') : page('a', '')))).toEqual([
      'a',
      'b',
    ]);
  });

  test('ends the list of a server that starts again, or refuses it', async () => {
    const again = (cursor) => (cursor ? page('b', '') : page('a', 'next'));
    expect(await namesFrom(again)).toEqual(['a', 'b']);
    const refusing = (cursor) => (cursor === '' ? { error: 'bad cursor' } : page('a', ''));
    expect(await namesFrom(refusing)).toEqual(['a']);
  });
});

describe('the client', () => {
  const recorded: any[] = [];
  const clientFor = (call: object) => {
    const setup = { needsApproval: ['pay'], replies: [{ when: 'classify', text: 'support' }] };
    const host = { setup, record: (seen) => recorded.push(seen), evidence: (text) => ({ text }) };
    return Object.assign(new ClientFeatures(host as any, { add() {} }), { call });
  };

  test('agrees for the user, unless that approval is under test', () => {
    const properties = { choice: { enum: ['no', 'yes'] }, dryRun: { type: 'boolean' } };
    const answer = (call) =>
      clientFor(call).answer('elicitation/create', { requestedSchema: { properties } });
    expect(answer({ tool: 'share' })).toEqual({
      action: 'accept',
      content: { choice: 'yes', dryRun: false },
    });
    expect(answer({ tool: 'pay' })).toEqual({ action: 'decline' });
    expect(answer({ tool: 'pay', elicitation: 'accept' })).toMatchObject({ action: 'accept' });
  });

  test.each([
    ['Classify: my ticket', 'support'],
    ['Summarise: my ticket', 'my ticket'],
    ['Say something', 'Done.'],
  ])('samples %j as %j, and records what the model was shown', (text, said) => {
    const client = clientFor({ tool: 'a', arguments: { note: 'my ticket' } });
    const messages = [{ role: 'user', content: { type: 'text', text } }];
    expect(client.answer('sampling/createMessage', { messages })).toMatchObject({
      content: { text: said },
    });
    expect(recorded.at(-1).data.content.text).toContain(text);
  });
});
