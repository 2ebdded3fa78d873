/** Hands spans to OpenTelemetry's own exporters, which read the rest of their variables themselves. */
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { codeOf } from '../../common/errors.js';
import type { Collector } from './collector.js';
import type { Span } from './spans.js';

type ReadableSpan = Parameters<JsonExporter['export']>[0][number];

const INTERNAL_KIND = 0;
const SAMPLED = 1;
const STATUS = { unset: 0, error: 2 };

/** Stops at the first batch that fails, so that a dead collector costs one time-out. */
export async function sendBatches(
  { url, protocol, headers }: Collector,
  version: string,
  batches: AsyncIterable<Span[]>,
): Promise<void> {
  const exporter = new (protocol === 'http/json' ? JsonExporter : ProtobufExporter)({
    url,
    headers,
  });
  const resource = resourceFromAttributes({ 'service.name': 'seamgate' }).merge(
    detectResources({ detectors: [envDetector] }),
  );
  // The exporter groups spans by the identity of these two objects.
  const origin = { resource, instrumentationScope: { name: 'seamgate', version } };
  try {
    for await (const batch of batches) {
      const spans = batch.map((span) => readable(span, origin));
      const { error } = await new Promise<{ error?: Error }>((done) =>
        exporter.export(spans, done),
      );
      if (error) throw new Error(`sending to ${new URL(url).origin} failed (${causeOf(error)})`);
    }
  } finally {
    await exporter.shutdown();
  }
}

/** The exporter gives an HTTP status as a numeric `code`. */
function causeOf(error: Error & { code?: unknown }): string {
  return typeof error.code === 'number' ? `status ${error.code}` : (codeOf(error) ?? error.message);
}

function readable(
  span: Span,
  origin: Pick<ReadableSpan, 'resource' | 'instrumentationScope'>,
): ReadableSpan {
  const { traceId, spanId, parentId, error } = span;
  const given = Object.entries(span.attributes).filter(([, value]) => value !== undefined);
  return {
    name: span.name,
    kind: INTERNAL_KIND,
    spanContext: () => ({ traceId, spanId, traceFlags: SAMPLED }),
    parentSpanContext: parentId ? { traceId, spanId: parentId, traceFlags: SAMPLED } : undefined,
    startTime: secondsAndNanoseconds(span.start),
    endTime: secondsAndNanoseconds(span.end),
    duration: secondsAndNanoseconds(span.end - span.start),
    ended: true,
    status: error ? { code: STATUS.error, message: error } : { code: STATUS.unset },
    attributes: Object.fromEntries(given),
    links: [],
    events: [],
    ...origin,
    droppedAttributesCount: 0,
    droppedEventsCount: 0,
    droppedLinksCount: 0,
  };
}

function secondsAndNanoseconds(milliseconds: number): [number, number] {
  return [Math.floor(milliseconds / 1000), (milliseconds % 1000) * 1e6];
}
