import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { messageOf } from '../../common/errors.js';
import { inertLine } from '../../common/text.js';
import type { LabEvent } from '../../events/event.js';
import type { RunRecord } from '../../events/record.js';
import { collectorFrom } from './collector.js';
import { type Span, spansOf } from './spans.js';

const BATCH_SPANS = 256;

/**
 * Sends each probe that ran to the collector that the environment names, if it names one.
 * It never throws: what went wrong comes back as a warning for the user.
 */
export async function exportTraces(
  record: RunRecord,
  eventsFile: string,
): Promise<string | undefined> {
  try {
    const collector = collectorFrom(process.env);
    if (!collector) return undefined;
    const { sendBatches } = await import('./otlp.js');
    await sendBatches(collector, record.seamgateVersion, batches(record, eventsFile));
    return undefined;
  } catch (error) {
    return `Traces were not all exported: ${inertLine(messageOf(error))}. The gate is not affected.`;
  }
}

async function* batches(record: RunRecord, eventsFile: string): AsyncGenerator<Span[]> {
  const results = new Map(record.results.map((result) => [result.id, result]));
  const pending: Span[] = [];
  for await (const events of tracesIn(eventsFile)) {
    const result = results.get(events[0]?.traceId ?? '');
    if (result) pending.push(...spansOf(record, result, events));
    while (pending.length >= BATCH_SPANS) yield pending.splice(0, BATCH_SPANS);
  }
  if (pending.length > 0) yield pending;
}

/** The events of a trace stand together in the file, so only one trace is held at a time. */
async function* tracesIn(eventsFile: string): AsyncGenerator<LabEvent[]> {
  let trace: LabEvent[] = [];
  for await (const line of createInterface({ input: createReadStream(eventsFile) })) {
    const event = JSON.parse(line) as LabEvent;
    if (trace[0] && trace[0].traceId !== event.traceId) {
      yield trace;
      trace = [];
    }
    trace.push(event);
  }
  yield trace;
}
