import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import protobuf from 'protobufjs';
import { expect, it, onTestFinished } from 'vitest';
import { assemble } from '../../src/events/assemble.js';
import { observation } from '../../src/events/event.js';
import { collectorFrom } from '../../src/integrations/traces/collector.js';
import { spansOf } from '../../src/integrations/traces/spans.js';
import { gate, project } from '../support/project.js';
import { craftWasm } from './samples.js';
import { OPEN_READER, READER_TARGET } from './server.js';

/** The fields of OTLP that the tests read, by their numbers on the wire. */
const Request = protobuf
  .parse(
    `syntax = "proto3";
    message Request { repeated ResourceSpans resource_spans = 1; }
    message ResourceSpans { Resource resource = 1; repeated ScopeSpans scope_spans = 2; }
    message Resource { repeated Pair attributes = 1; }
    message ScopeSpans { repeated Span spans = 2; }
    message Span {
      bytes trace_id = 1; bytes span_id = 2; bytes parent_span_id = 4; string name = 5;
      fixed64 start_time_unix_nano = 7; repeated Pair attributes = 9; Status status = 15;
    }
    message Status { string message = 2; int32 code = 3; }
    message Pair { string key = 1; Value value = 2; }
    message Value { oneof kind { string string_value = 1; int32 int_value = 3; double double_value = 4; } }`,
  )
  .root.lookupType('Request');

const flat = (pairs: any[]) =>
  Object.fromEntries(pairs.map(({ key, value }) => [key, Object.values(value)[0]]));

async function collector(status = 200) {
  const requests: { url?: string; headers: IncomingHttpHeaders; body: Buffer }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      headers: request.headers,
      body: Buffer.concat(await request.toArray()),
    });
    response.writeHead(status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const resources = () =>
    requests.flatMap(({ headers, body }) =>
      headers['content-type'] === 'application/json'
        ? JSON.parse(body.toString()).resourceSpans
        : Request.toObject(Request.decode(body), { bytes: String, longs: String }).resourceSpans,
    );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    service: () => flat(resources()[0].resource.attributes)['service.name'],
    spans: () =>
      resources()
        .flatMap((each) => each.scopeSpans[0].spans)
        .map((span) => ({ ...span, attributes: flat(span.attributes) })),
  };
}

const run = (only: string, env: Record<string, string>) =>
  gate(
    project({
      'seamgate.yml': { target: READER_TARGET, binaries: { paths: ['a.wasm'] } },
      'a.wasm': craftWasm([]),
      'server.mjs': OPEN_READER,
    }),
    ['--only', only],
    env,
  );

it('sends each probe as a trace, with its tool call, finding, score and verdict', async () => {
  const { url, requests, spans, service } = await collector();
  const { record } = await run('fs-dot-dot', {
    OTEL_EXPORTER_OTLP_ENDPOINT: `${url}/`,
    OTEL_EXPORTER_OTLP_HEADERS: 'x-team=a%20b',
    OTEL_SERVICE_NAME: 'shop-gate',
  });
  expect(requests).toMatchObject([
    { url: '/v1/traces', headers: { 'content-type': 'application/x-protobuf', 'x-team': 'a b' } },
  ]);
  expect(service()).toBe('shop-gate');
  const roots = spans().filter((span) => !span.parentSpanId);
  expect(roots.map((span) => span.name).sort()).toEqual(record.results.map((each) => each.id));
  expect(new Set(roots.map((span) => span.traceId)).size).toBe(roots.length);

  const failed = record.results.find((each) => each.verdict === 'fail')!;
  const root = roots.find((span) => span.name === failed.id);
  expect(root).toMatchObject({
    status: { code: 2 },
    attributes: {
      'gen_ai.evaluation.score.label': 'fail',
      'gen_ai.evaluation.score.value': failed.findings[0]!.score,
      'session.id': record.runId,
    },
  });
  expect(Number(root.startTimeUnixNano) / 1e6).toBeGreaterThan(Date.parse(record.startedAt));
  expect(spans().filter((span) => span.parentSpanId === root.spanId)).toMatchObject([
    {
      name: 'execute_tool read_file',
      traceId: root.traceId,
      attributes: { 'gen_ai.tool.call.result': expect.stringContaining('[redacted:') },
    },
    { name: 'policy allowed' },
    { name: 'FS_PATH_TRAVERSAL', attributes: { 'code.file.path': 'server.mjs' } },
  ]);
  expect(requests[0]!.body.includes('qzcanary')).toBe(false);
});

it("sends to Langfuse's endpoint with its keys, in JSON when asked", async () => {
  const { url, requests, spans } = await collector();
  await run('fs-read-inside', {
    LANGFUSE_BASE_URL: url,
    LANGFUSE_PUBLIC_KEY: 'public',
    LANGFUSE_SECRET_KEY: 'secret',
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
  });
  const headers = {
    authorization: `Basic ${btoa('public:secret')}`,
    'content-type': 'application/json',
  };
  expect(requests).toMatchObject([{ url: '/api/public/otel/v1/traces', headers }]);
  expect(spans()[0].traceId).toMatch(/^[0-9a-f]{32}$/);
  expect(spans().map((span) => span.attributes['langfuse.observation.type'])).toContain('tool');
});

it('only warns when the collector fails, and keeps its key out of the warning', async () => {
  const { url } = await collector(401);
  const { code, output } = await run('supply-*', {
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${url}/in?key=hunter2`,
  });
  expect(code).toBe(0);
  expect(output).toContain(`sending to ${url} failed (status 401)`);
  expect(output).not.toContain('hunter2');
});

it('shows a request to the model as a generation', () => {
  const request = observation('model.request', 'model', { api: 'openai', content: { text: 'Hi' } });
  const result: any = { id: 'a', verdict: 'pass', findings: [] };
  expect(
    spansOf({ runId: 'r' } as any, result, assemble('r', 'a', [request]))[1]!.attributes,
  ).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'langfuse.observation.type': 'generation',
    'langfuse.observation.input': 'Hi',
  });
});

it('has no default collector, can be turned off, and names a variable that is wrong', () => {
  const endpoint = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector.test' };
  expect(collectorFrom({})).toBeUndefined();
  expect(collectorFrom({ ...endpoint, OTEL_TRACES_EXPORTER: 'none' })).toBeUndefined();
  expect(() => collectorFrom({ ...endpoint, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' })).toThrow(
    /_PROTOCOL/,
  );
  expect(() => collectorFrom({ OTEL_EXPORTER_OTLP_ENDPOINT: 'localhost:4318' })).toThrow(
    /_ENDPOINT/,
  );
  expect(() => collectorFrom({ LANGFUSE_PUBLIC_KEY: 'a', LANGFUSE_SECRET_KEY: 'b' })).toThrow(
    /_BASE_URL/,
  );
});
