import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loopbackUrl } from '../../src/targets/endpoint.js';
import { limitDepth } from '../../src/targets/mcp/message.js';
import { replyOf } from '../../src/targets/mcp/reply.js';
import { expandTemplate, resourceTools } from '../../src/targets/mcp/resources.js';
import { StdioTransport } from '../../src/targets/mcp/stdio.js';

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
    expect(expandTemplate(template, { a: '../%2e', b: '$& b' })).toBe(uri);
  });

  test('get names that are safe in a shell and never meet', () => {
    const templates = ['a b', 'a;b'].map((name) => ({ name, uriTemplate: 'x://{id}' }));
    const tools = resourceTools({ templates, resources: [] }, '/work', ['resource:a_b']);
    expect(tools.map((tool) => tool.definition.name)).toEqual(['resource:a_b-2', 'resource:a_b-3']);
  });

  test('that are files become one tool, which takes relative and absolute paths', () => {
    const resources = ['file:///work/a/b.md', 'file:///work/c'].map((uri) => ({ uri }));
    const tools = resourceTools({ templates: [], resources }, '/work', []);
    const uris = tools.flatMap((tool) => ['../x', '/y'].map((path) => tool.uri({ path })));
    expect(uris).toEqual(['file:///work/../x', 'file:///y']);
  });
});

test.each(['http://server.example/mcp', 'http://localhost@server.example/', 'ws://localhost', 'x'])(
  'the client refuses to go to %s',
  (url) => expect(() => loopbackUrl(url)).toThrow('target.url must be'),
);
