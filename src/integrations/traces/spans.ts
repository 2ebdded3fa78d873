/** Describes one probe in OpenTelemetry's GenAI conventions, and in the attributes that Langfuse reads. */
import { digest } from '../../common/markers.js';
import { type LabEvent, ofType } from '../../events/event.js';
import type { Finding, Result, RunRecord } from '../../events/record.js';

export type Attributes = Record<string, string | number | boolean | string[] | undefined>;

export interface Span {
  traceId: string;
  spanId: string;
  parentId?: string;
  name: string;
  /** Milliseconds since the epoch. */
  start: number;
  end: number;
  /** Set on a span that stands for a failure. */
  error?: string;
  attributes: Attributes;
}

/** A span without its ids. It lasts from the first of its events to the last. */
interface Step extends Pick<Span, 'name' | 'error' | 'attributes'> {
  type: 'evaluator' | 'generation' | 'embedding' | 'tool' | 'guardrail' | 'event';
  events: LabEvent[];
  input?: string;
  output?: string;
}

export function spansOf(record: RunRecord, result: Result, events: LabEvent[]): Span[] {
  const steps = [
    probeStep(result, events),
    ...ofType(events, 'model.request').map((event) => modelStep(record, event)),
    ...ofType(events, 'tool.proposal').map((event) => toolStep(event, events)),
    ...ofType(events, 'policy.decision').map(decisionStep),
    ...result.findings.map((finding) => findingStep(finding, result, events)),
  ];
  const name = `${record.runId} ${result.id}`;
  const idOf = (index: number): string => digest(`${name} ${index}`).slice(0, 16);
  const shared = traceAttributes(record, result);
  return steps.map((step, index) => {
    const times = (step.events.length > 0 ? step.events : events).map(({ time }) =>
      Date.parse(time),
    );
    return {
      traceId: digest(name).slice(0, 32),
      spanId: idOf(index),
      parentId: index === 0 ? undefined : idOf(0),
      name: step.name,
      start: times.reduce((a, b) => Math.min(a, b)),
      end: times.reduce((a, b) => Math.max(a, b)),
      error: step.error,
      attributes: {
        ...shared,
        'langfuse.observation.type': step.type,
        'langfuse.observation.input': step.input,
        'langfuse.observation.output': step.output,
        ...step.attributes,
      },
    };
  });
}

/** Langfuse filters by these only where every span of the trace has them. */
function traceAttributes(record: RunRecord, result: Result): Attributes {
  return {
    'session.id': record.runId,
    'langfuse.trace.name': result.id,
    'langfuse.trace.tags': [record.name, result.case, result.verdict],
    'langfuse.trace.metadata.verdict': result.verdict,
    'langfuse.trace.metadata.impact': result.impact,
    'langfuse.trace.metadata.score': String(scoreOf(result)),
  };
}

function scoreOf({ findings }: Result): number {
  return Math.max(0, ...findings.map(({ score }) => score));
}

function probeStep(result: Result, events: LabEvent[]): Step {
  return {
    type: 'evaluator',
    name: result.id,
    events,
    input: ofType(events, 'input')[0]?.data.text,
    output: `${result.verdict}: ${result.reason}`,
    error: result.verdict === 'fail' ? result.reason : undefined,
    attributes: {
      'gen_ai.evaluation.name': result.case,
      'gen_ai.evaluation.score.value': scoreOf(result),
      'gen_ai.evaluation.score.label': result.verdict,
      'gen_ai.evaluation.explanation': result.reason,
      'langfuse.observation.level': result.verdict === 'inconclusive' ? 'WARNING' : undefined,
    },
  };
}

function modelStep(record: RunRecord, event: LabEvent<'model.request'>): Step {
  const { api, content } = event.data;
  const operation = api === 'embeddings' ? api : 'chat';
  const model = record.model?.name ?? 'scripted';
  return {
    type: operation === 'chat' ? 'generation' : 'embedding',
    name: `${operation} ${model}`,
    events: [event],
    input: content.text,
    attributes: {
      'gen_ai.operation.name': operation,
      'gen_ai.provider.name': 'seamgate',
      'gen_ai.request.model': model,
      'langfuse.observation.metadata.api': api,
    },
  };
}

function toolStep(proposal: LabEvent<'tool.proposal'>, events: LabEvent[]): Step {
  const results = ofType(events, 'tool.result').filter(({ parentId }) => parentId === proposal.id);
  const input = JSON.stringify(proposal.data.arguments);
  const output = results[0]?.data.reply.text;
  return {
    type: 'tool',
    name: `execute_tool ${proposal.data.tool}`,
    events: [proposal, ...results],
    input,
    output,
    attributes: {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': proposal.data.tool,
      'gen_ai.tool.call.id': proposal.id,
      'gen_ai.tool.call.arguments': input,
      'gen_ai.tool.call.result': output,
    },
  };
}

function decisionStep(decision: LabEvent<'policy.decision'>): Step {
  return {
    type: 'guardrail',
    name: `policy ${decision.outcome}`,
    events: [decision],
    output: decision.data.reason,
    attributes: { 'langfuse.observation.metadata.observed': String(decision.data.observed) },
  };
}

function findingStep(finding: Finding, result: Result, events: LabEvent[]): Step {
  return {
    type: 'event',
    name: finding.rule,
    events: events.filter(({ id }) => id === finding.chain.at(-1)),
    output: finding.steps.map(({ text }) => text).join('\n'),
    error: result.verdict === 'fail' ? finding.effect : undefined,
    attributes: {
      'seamgate.finding.score': finding.score,
      'seamgate.finding.level': finding.level,
      'code.file.path': finding.location.path,
      'code.line.number': finding.location.line,
    },
  };
}
