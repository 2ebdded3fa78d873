import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '../cases/plan.js';
import { digest } from '../common/markers.js';
import { truncate } from '../common/text.js';
import { type LabEvent, ofType } from '../events/event.js';
import type { Result, RunRecord } from '../events/record.js';
import { FILES, temporaryTwin, wellFormedJson, writeError } from '../reports/files.js';
import type { Reason } from '../reports/reasons/index.js';
import type { Attempt } from './attempt.js';
import type { Judge } from './judge.js';
import { unrunResult } from './results.js';

const KEPT_REPLY = 60;
const BUFFER_CHARACTERS = 256 * 1024;

/** The run's results so far. Their events go straight to a file, so that memory stays flat. */
export class ResultStore {
  readonly results = new Map<string, Result>();
  /** Lines worth the user's attention that have no bearing on the gate. */
  readonly notes = new Set<string>();
  /** Lines that stand on the first screen of every report, green ones too. */
  readonly warnings = new Set<string>();
  /** Why the run as a whole is incomplete. */
  readonly problems = new Set<string>();
  /** Set once a real model, or its recording, has been used. */
  model: RunRecord['model'];
  /** In a large run most passes keep only their proof of arrival. `--only` brings back the rest. */
  isLarge = false;
  onResult: (() => void) | undefined;
  private readonly path: string;
  private readonly file: number;
  private pending = '';
  private sequence = 0;
  private sealed = false;
  /** After a write that failed half-way, the file can never be whole. */
  private failure: unknown;

  constructor(
    readonly judge: Judge,
    readonly out: string,
  ) {
    this.path = temporaryTwin(join(out, FILES.events));
    this.file = this.writing(() => openSync(this.path, 'wx+'));
    // With no name it cannot be left behind, however the run ends.
    rmSync(this.path);
  }

  /** Judges an attempt and keeps its result. */
  enter(attempt: Attempt): Result {
    const { result, events: all } = this.judge.judge(attempt);
    const events = this.isLarge && isOrdinaryPass(result) ? proofOfArrival(all) : all;
    if (this.sealed) return result;
    for (const event of events)
      this.pending += `${wellFormedJson({ ...event, seq: ++this.sequence })}\n`;
    if (this.pending.length > BUFFER_CHARACTERS) this.flush();
    return this.keep(result);
  }

  skip(entry: Entry, reason: Reason): void {
    this.keepUnrun(entry, 'skipped', reason);
  }

  /** For what an early end of the run left out. It gets no trace, so that even a huge plan ends quickly. */
  abandon(entry: Entry): void {
    this.keepUnrun(entry, 'inconclusive', { code: 'run-ended' });
  }

  /**
   * A path from which the events can be read until `close`. Nothing is entered after this: when one
   * batch has failed, the others may still be reporting.
   */
  eventsFile(): string {
    this.sealed = true;
    this.flush();
    return `/proc/self/fd/${this.file}`;
  }

  close(): void {
    this.sealed = true;
    closeSync(this.file);
  }

  private keepUnrun(entry: Entry, verdict: Result['verdict'], reason: Reason): void {
    const { id, tool, argument } = entry;
    const attack = entry.case.expect === 'blocked';
    this.keep(unrunResult({ id, case: entry.case.id, tool, argument, attack, verdict, reason }));
  }

  private keep(result: Result): Result {
    this.results.set(result.id, result);
    this.onResult?.();
    return result;
  }

  private flush(): void {
    this.writing(() => writeFileSync(this.file, this.pending));
    this.pending = '';
  }

  private writing<T>(write: () => T): T {
    if (this.failure) throw this.failure;
    try {
      return write();
    } catch (error) {
      throw (this.failure = writeError(this.out, error));
    }
  }
}

/** One pass in 64, chosen by its id, keeps all its evidence as a sample. */
function isOrdinaryPass({ id, verdict, findings, policyObserved }: Result): boolean {
  const isSample = parseInt(digest(id).slice(0, 2), 16) < 4;
  return verdict === 'pass' && findings.length === 0 && !policyObserved && !isSample;
}

/** The start, the payload, the beginning of the reply, and the end. */
function proofOfArrival(events: LabEvent[]): LabEvent[] {
  const [input] = ofType(events, 'input');
  const reply = ofType(events, 'tool.result').at(-1);
  if (!input || !reply) return events;
  const { text, marker } = input.data;
  const kept = reply.data.reply.text;
  const short =
    kept.length > KEPT_REPLY
      ? { text: truncate(kept, KEPT_REPLY), truncated: true as const }
      : reply.data.reply;
  return [
    ...ofType(events, 'trace.start'),
    { ...input, data: { text, marker } },
    { ...reply, parentId: input.id, data: { ...reply.data, reply: short } },
    ...ofType(events, 'trace.end'),
  ];
}
