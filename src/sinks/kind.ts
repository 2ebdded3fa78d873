/** What each folder of `sinks/` says about its kind of sink. */
import type { LabEvent, Observation } from '../events/event.js';

export type Seen = LabEvent | Observation;

/** A place where a call's data ended up. */
export interface Sink {
  /** The operation within its kind, such as `lookup`, `open` or `content` for files. */
  kind: string;
  /** All that arrived there. Markers are looked for in this. */
  text: string;
  /** What tells one code path from another: the operation, the program or the host. */
  label: string;
  ok: boolean;
  /** It shows a tool at work, which a lookup or a log line does not. */
  work?: boolean;
  /** The data is kept there, so another tool may use it later. */
  stored?: boolean;
  /** For a file call: the normalised path. */
  path?: string;
  /** For a request: its host, and its path without the query. */
  url?: { host: string; path: string };
  /** For a program: its arguments. */
  argv?: string[];
}

/** One argument of a benign call. */
export interface Argument {
  value: string;
  /** The text by which it is known at a sink: its marker, or else the whole value. */
  needle: string;
  /** It is meant to name a file or folder. */
  isPath: boolean;
  /** Its tool, or the tool's reply, speaks of an archive. */
  isArchive: boolean;
  /** The lab put a file there, and would see it being read. */
  planted: boolean;
  /** Its tool promises no more than to look a path up. */
  inspects: boolean;
  workspace: string;
  /** Temporary folders of this call alone, in which nobody can have left a link. */
  temporary: string[];
  /** `scope.hosts`. */
  hosts: string[];
}

/** How an argument stands in a sink. Cases choose and fit their payloads by it. */
export interface Context {
  /** For a person: `read ROOT/_.md`, where `_` is the argument. */
  text: string;
  /** What a case's `scope.context` is compared with, such as `shell` or `url-path`. */
  tags: string[];
  /** The values of `{{close}}` and `{{reopen}}`: out of the quoting around it, and back in. */
  close?: string;
  reopen?: string;
}

export interface SinkKind {
  /** As in a case's `scope.sink`. */
  name: string;
  /** Its operations, from the one that proves most about a call to the one that proves least. */
  operations: string[];
  observe(event: Seen): Sink | undefined;
  /**
   * Whether an argument that arrived at these sinks was worked with. By default it was. `veto`:
   * it was not, whichever other kinds of sink it got to.
   */
  reaches?(own: Sink[], argument: Argument, others: Sink[]): boolean | 'veto';
  /** Undefined where the sink says nothing about what a payload could do. */
  context(sink: Sink, argument: Argument): Context | undefined;
  /**
   * More benign values for an argument that has not got anywhere, from the sinks that its tool was
   * seen to use. `{{marker}}` and `{{number}}` are filled in.
   */
  benignValues?(seen: Sink[], role: string): string[];
  /** The event as a step of a finding's chain. */
  describe(event: Seen): string | undefined;
  /** Names what the event shows the target doing, so that a probe is not blamed for a habit. */
  habit?(event: Seen): string | undefined;
}
