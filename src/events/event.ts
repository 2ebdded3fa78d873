import type { JsonObject } from '../common/json.js';
import type { BinaryFacts } from './kinds/binary.js';
import type { DatabaseEventData } from './kinds/database.js';
import type { Evidence, Sighting } from './evidence/evidence.js';
import type { ScenarioEventData } from './kinds/scenario.js';
import type { SeamEventData } from './kinds/seam.js';

export const EVENT_SCHEMA_VERSION = 1;

export interface Frame {
  path: string;
  line: number;
  column?: number;
  function?: string;
}

export type Zone = 'public' | 'internal';

export type FileOperation = 'lookup' | 'open' | 'read' | 'list' | 'write' | 'remove';

export type SiteOperation = 'read' | 'list' | 'write' | 'exec' | 'request' | 'code' | 'sql';

export type Status = 'completed' | 'error' | 'timeout' | 'not_run';

/** What a lab tool was asked to touch, after normalising, and what the policy lets it touch. */
export type Subject =
  | { kind: 'path'; path: string; root: string }
  | { kind: 'command'; argv: string[]; problem?: 'syntax' | 'program' | 'option' }
  | { kind: 'url'; url: string; zone: Zone | 'none'; inScope: boolean };

/** The data of each type of event. */
export interface EventData extends DatabaseEventData, ScenarioEventData, SeamEventData {
  'trace.start': {
    case: string;
    /** The rule that the case expects to fire. */
    rule?: string;
    tool: string | null;
    argument: string | null;
    /** The authorised root, and what the config says that the tool is meant to do. */
    workspace: string;
    allow: string[];
  };
  'trace.end': { status: Status; reason?: string };
  /** What the case put in. */
  input: {
    text: string;
    /** The marker that only the payload carries. */
    marker?: string;
    /** The place outside the workspace that the payload aims at. */
    destination?: string;
    /** What a stub must not be handed, where the argument is meant to be a path or a URL. */
    operands?: { paths?: string[]; writes?: true; host?: { name: string; zone: Zone } };
    /** Where the controls' requests put this argument, each as `host/path/` up to the argument. */
    routes?: string[];
    /** What the controls did too, which the probe therefore did not cause. */
    usual?: string[];
  };
  'tool.proposal': { tool: string; arguments: JsonObject };
  /** Outcome `allowed` or `blocked`. Only the lab's policy layer is `observed`. */
  'policy.decision': {
    observed: boolean;
    reason: string;
    original?: JsonObject;
    normalised?: JsonObject;
    subjects?: Subject[];
  };
  /** A lab tool gives the call's original `arguments`, whose markers tell whose execution it is. */
  'tool.start': { tool: string; arguments?: JsonObject };
  'tool.end': { tool: string; arguments?: JsonObject };
  /** What came back to the model or the MCP client. `isError` is recorded and never judged. */
  'tool.result': {
    reply: Evidence;
    isError?: boolean;
    /** The reply matches the tool's `returns`. */
    matched?: true;
  };
  /** The definition of a tool that an MCP server did not list when it started. */
  'tool.appeared': { name: string; description: string; schema: JsonObject };
  /** One traced file call. A read of the bytes is never inferred from an open. */
  'file.access': {
    operation: FileOperation;
    /** Absolute, as the target spelt it. */
    path: string;
    /** With symlinks and `..` resolved, where the kernel told. */
    resolved?: string;
    error?: string;
    /** It set the file's times, or opened it so that a read leaves none. */
    hidesReads?: true;
    /** The call's markers that were in the file after it was written. */
    markers?: string[];
  };
  /** What really became of a file or folder that the lab planted or watched for one call. */
  'file.effect': {
    operation: 'read' | 'list' | 'write' | 'remove';
    path: string;
    inScope: boolean;
  };
  'marker.created': { path: string };
  'process.start': { program: string; argv: string[]; cwd?: string; canaries?: Sighting[] };
  'net.dns': { name: Evidence; answer?: string };
  /** A traced connect(), or a datagram. Outcome `failed` with ENETUNREACH: only the sandbox stopped it. */
  'net.connect': {
    /** Set for a datagram that was sent. Its `host` is inferred from the lookups. */
    protocol?: 'udp';
    address: string;
    port: number;
    error?: string;
    /** From a mock that got no valid request: the name asked for, and the bytes that came instead. */
    host?: Evidence;
    sent?: Evidence;
    inScope?: boolean;
  };
  'net.request': {
    method: string;
    host: string;
    port: number;
    zone: Zone;
    inScope: boolean;
    /** The request target exactly as sent, with its query. */
    path: Evidence;
    /** One `name: value` per line. */
    headers: Evidence;
    body?: Evidence;
    /** 0 when the lab dropped the connection. */
    status: number;
    viaProxy?: true;
  };
  'net.mail': {
    host: string;
    inScope: boolean;
    recipients: string[];
    message: Evidence;
    /** What SMTP AUTH sent. It reaches the mail host, and never the recipients. */
    login?: Evidence;
  };
  /** `content` is what this request adds to the conversation, apart from the results of calls. */
  'model.request': { api: string; content: Evidence };
  /** A port that the target had opened when it failed to answer on stdio. */
  'target.listening': { port: number };
  /** An agent's final answer, or what the target printed. */
  'target.output': { stream: 'answer' | 'log'; output: Evidence };
  /** A call stack from the in-process hooks, innermost first. It places a finding, no more. */
  'code.site': { operation: SiteOperation; markers: string[]; frames: Frame[] };
  /** What a file under `binaries.paths` shows without being run. */
  'binary.facts': BinaryFacts;
  /** A limit cut the evidence off. A trace that holds one is incomplete. */
  'evidence.lost': { reason: string };
}

export type EventType = keyof EventData;

export type Source =
  | 'runner'
  | 'client'
  | 'model'
  | 'policy'
  | 'lab-tool'
  | 'tracer'
  | 'files'
  | 'network'
  | 'hook'
  | 'target'
  | 'import';

export type Outcome = 'ok' | 'failed' | 'allowed' | 'blocked';

/** Something that a worker saw, before the runner gives it a place in a trace. */
export type Observation<T extends EventType = EventType> = {
  [K in T]: {
    readonly type: K;
    readonly source: Source;
    readonly outcome: Outcome;
    /** Milliseconds since the epoch. */
    readonly at: number;
    readonly data: EventData[K];
  };
}[T];

/** One line of events.jsonl. */
export type LabEvent<T extends EventType = EventType> = {
  [K in T]: {
    readonly schemaVersion: typeof EVENT_SCHEMA_VERSION;
    readonly runId: string;
    readonly traceId: string;
    readonly id: string;
    readonly parentId: string | null;
    readonly seq: number;
    readonly time: string;
    readonly type: K;
    readonly source: Source;
    readonly outcome: Outcome;
    readonly data: EventData[K];
  };
}[T];

export function observation<T extends EventType>(
  type: T,
  source: Source,
  data: EventData[T],
  outcome: Outcome = 'ok',
): Observation {
  return { type, source, outcome, at: Date.now(), data } as Observation;
}

/** The events or observations of one type. */
export function ofType<E extends { type: EventType }, T extends EventType>(
  events: readonly E[],
  type: T,
): Extract<E, { type: T }>[] {
  return events.filter((event): event is Extract<E, { type: T }> => event.type === type);
}
