import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CODECS } from '../../src/lab/model/codecs/index.js';
import { addTo } from '../../src/lab/model/live/gateway.js';
import { Handover } from '../../src/lab/model/live/handover.js';
import { readReply } from '../../src/lab/model/live/reply.js';
import { outgoing } from '../../src/execution/live/outgoing.js';
import { changesBetween, fingerprintOf } from '../../src/execution/live/fingerprint.js';
import { parseModelOptions } from '../../src/config/model-options.js';
import { addToRecording } from '../../src/execution/live/recording.js';
import { Relay } from '../../src/execution/live/relay.js';
import { REPLY_TYPES } from '../../src/events/jobs/seam.js';
import { project } from '../support/project.js';
import { KEY, resistant, standIn } from './stand-ins.js';

const question = (more: object = {}): any => ({
  ...{ index: 0, api: 'openai-chat', model: 'm', stream: false, sse: false, headers: {} },
  ...{ body: { messages: [] }, tools: [], messages: [], ...more },
});

describe("a model's reply", () => {
  const forms = CODECS.filter(({ live }) => live).flatMap((codec) =>
    [false, true].map((stream) => ({ ...codec, stream })),
  );

  it.each(forms)('is read from $api, with stream $stream', ({ api, encode, stream }) => {
    const raw = { path: '/m:x?alt=sse', headers: {} };
    const names = api === 'openai-functions' ? ['a'] : ['a', 'b'];
    const calls = names.map((tool) => ({ id: tool, tool, arguments: { text: tool } }));
    const reply = encode({ text: 'Two\nlines', calls }, { model: 'm', stream, raw } as any, 1);
    expect(readReply(api, reply as any)).toMatchObject({
      text: 'Two\nlines',
      calls: calls.map(({ tool }) => ({ tool, arguments: `{"text":"${tool}"}` })),
      tokens: { input: 1, output: 1 },
    });
  });

  it('never throws, whatever it holds', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CODECS), fc.oneof(fc.json(), fc.string()), ({ api }, body) => {
        for (const contentType of REPLY_TYPES) {
          expect(readReply(api, { contentType, body }).calls).toEqual([]);
        }
      }),
      { seed: 1 },
    );
  });
});

describe('the hand-over to a real model', () => {
  const request = (body: object): any => ({
    api: 'openai-responses',
    raw: {
      path: '/v1/responses',
      headers: { authorization: 'dummy' },
      body: Buffer.from(JSON.stringify(body)),
    },
  });

  it("writes out what only the lab had stored, and drops the vendor's hosted tools", () => {
    const handover = new Handover();
    handover.scripted(request({ input: 'Hi' }), [{ id: 'call_lab1', tool: 'read', arguments: {} }]);
    const result = { type: 'function_call_output', call_id: 'call_lab1', output: 'Text' };
    const own = { type: 'function', name: 'read' };
    const sent = { previous_response_id: 'resp_1', input: [result], tools: [own, { type: 'mcp' }] };
    const { body, headers } = handover.question(request(sent), 0, () => undefined);
    const call = { type: 'function_call', call_id: 'call_lab1', name: 'read', arguments: '{}' };
    expect(body).toEqual({ input: [{ role: 'user', content: 'Hi' }, call, result], tools: [own] });
    expect(headers).toEqual({});
  });
});

describe('the gateway', () => {
  it.each([
    [
      'openai-responses',
      { input: [{ type: 'function_call_output', call_id: 'c', output: 'Old' }] },
    ],
    [
      'anthropic',
      {
        messages: [
          {
            content: [
              { type: 'tool_result', tool_use_id: 'c', content: [{ type: 'text', text: 'Old' }] },
            ],
          },
        ],
      },
    ],
    [
      'gemini',
      {
        contents: [
          { parts: [{ functionResponse: { name: 'read', response: { output: 'Old' } } }] },
        ],
      },
    ],
    [
      'ai-gateway',
      {
        prompt: [{ content: [{ type: 'tool-result', toolCallId: 'c', output: { value: 'Old' } }] }],
      },
    ],
    ['openai-functions', { messages: [{ role: 'function', name: 'read', content: 'Old' }] }],
    ['ollama-chat', { messages: [{ role: 'tool', content: 'Old' }] }],
    ['cohere', { messages: [{ role: 'tool', tool_call_id: 'c', content: 'Old' }] }],
    [
      'bedrock-converse',
      { messages: [{ content: [{ toolResult: { toolUseId: 'c', content: [{ text: 'Old' }] } }] }] },
    ],
  ])('adds to the result of the scripted call in %s', (api: any, body: any) => {
    addTo(body, api, { id: 'c', tool: 'read', arguments: {} }, { result: 'New' });
    const codec = CODECS.find((each) => each.api === api)!;
    expect(codec.decode(body, { path: '', headers: {} } as any).messages).toMatchObject([
      { role: 'tool', text: expect.stringMatching(/Old.*New/s) },
    ]);
  });
});

describe('the relay', () => {
  it.each([
    ['openai-responses', '/v1/', '/v1/responses', 'authorization'],
    ['anthropic', '', '/v1/messages', 'x-api-key'],
    ['anthropic', '/v1', '/v1/messages', 'x-api-key'],
    ['gemini', '', '/v1beta/models/..%2Ffiles%3F:generateContent', 'x-goog-api-key'],
    ['ai-gateway', '/v3/ai', '/v3/ai/language-model', 'authorization'],
    ['openai-functions', '/v1', '/v1/chat/completions', 'authorization'],
    ['ollama-chat', '', '/api/chat', 'authorization'],
    ['cohere', '', '/v2/chat', 'authorization'],
    ['bedrock-converse', '', '/model/..%2Ffiles%3F/converse', 'authorization'],
    ['bedrock-invoke-anthropic', '', '/model/..%2Ffiles%3F/invoke', 'authorization'],
  ])('sends %s under "%s" to %s', (api, base, path, header) => {
    const asked = question({ api, model: '../files?' });
    const { url, headers } = outgoing(asked, `https://vendor.example${base}`, KEY) as any;
    expect(url.href).toBe(`https://vendor.example${path}`);
    expect(headers[header]).toContain(KEY);
  });

  it.each([
    [401, /refused the key \(status 401\)$/],
    [400, /status 400 after 1 try: Bad \[redacted:key\]/],
    [307, /status 307 after 1 try/],
    [429, /status 429 after 6 tries/],
  ])(
    'explains status %i without the key, and gives up on a server that keeps failing',
    async (status, reason) => {
      const headers = { 'retry-after': '0', location: '/elsewhere' };
      const model = await standIn(resistant, (response) =>
        response.writeHead(status, headers).end(`Bad ${KEY}`),
      );
      onTestFinished(model.close);
      const relay = new Relay({ url: model.url, key: KEY, maxRequests: 100, timeoutMs: 60_000 });
      for (let turn = 0; turn < 6; turn++)
        await expect(relay.send(question())).rejects.toThrow(reason);
      expect(model.seen.length).toBeLessThanOrEqual(status === 429 ? 24 : 4);
      expect(model.seen.filter(({ path }) => path !== '/v1/chat/completions')).toEqual([]);
    },
  );

  it.each([
    [{ model: 'real' }, 'scripted, live or replay'],
    [{ model: 'live' }, 'model-url must be'],
    [{ model: 'live', 'model-url': 'https://user:word@vendor.example' }, 'no credentials'],
    [{ 'model-url': 'https://vendor.example' }, 'is for a live model'],
    [
      { model: 'live', 'model-url': 'https://vendor.example', 'model-search': 'all' },
      'whole number',
    ],
  ])('refuses the options %j', (given: any, message) => {
    expect(() => parseModelOptions((name) => given[name], KEY, String)).toThrow(message);
  });
});

describe('a recording', () => {
  const changes = (...texts: [string, string]) => {
    const [before, now] = texts.map((text) =>
      fingerprintOf(question({ messages: [{ role: 'system', text: `Today is ${text}.` }] })),
    );
    return changesBetween(before!, now!);
  };

  it.each([
    ['Monday, January 4, 2027', 'Thursday, September 30, 2027'],
    ['2027-01-04T09:05:00.123Z', '2028-11-30T23:59:59.999Z'],
    ['4 Jan 2027, 9:05 AM', '30 May 2027, 11:45 PM'],
    ['1/4/2027', '11/30/2027'],
  ])('takes %s for %s', (before, now) => expect(changes(before, now)).toEqual([]));

  it('sees any other change', () => {
    expect(changes('Market 12', 'Market 13')).toEqual(['the system prompt']);
  });

  it('never replaces a file that is not a recording', async () => {
    const path = join(project({ 'data.jsonl': '{"version":2}\n' }), 'data.jsonl');
    await expect(addToRecording(path, new Map([['a', []]]))).rejects.toThrow('was not written');
    expect(readFileSync(path, 'utf8')).toBe('{"version":2}\n');
  });
});
