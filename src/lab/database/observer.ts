import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATHS } from '../../common/layout.js';
import { markersIn } from '../../common/markers.js';
import type { Statement } from '../../events/kinds/database.js';
import { type Observation, observation } from '../../events/event.js';
import type { Evidence } from '../../events/evidence/evidence.js';
import { outlineOf, type Token, tokensOf } from '../../sinks/database/lexer.js';
import type { Tree } from '../files/tree.js';
import type { DatabaseListener, Execution } from './execution.js';
import { readHookLine } from './hook-log.js';
import { LogFile } from './log-file.js';
import { Transaction } from './transaction.js';
import { Wire, withWireLog } from './wire.js';

/** A bulk load repeats one statement with other values. So many of them are kept for one call. */
const MOST_ALIKE = 25;
const MOST_UNQUOTED = 32;
/** How long a call's window stays open for a statement that a server is still running. */
const ANSWER_WAIT_MS = 300;
/** A marker, or its all-digit form. */
const MARKER_WORD = /^(sg[0-9a-f]{12}|\d{9})$/i;

interface Host {
  record(seen: Observation): void;
  evidence(text: string): Evidence;
}

/** Turns what one sandbox's hooks and database servers show into events. */
export class DatabaseObserver implements DatabaseListener {
  private readonly logs: { file: LogFile; read(line: string): void }[] = [];
  private readonly wire = new Wire(this);
  private readonly transactions = new Map<string, Transaction>();
  private readonly stores = new Set<string>();
  private readonly alike = new Map<string, number>();
  private window = 0;

  constructor(
    private readonly tree: Tree,
    private readonly host: Host,
  ) {
    const file = new LogFile(tree, PATHS.statements);
    this.logs.push({ file, read: (line) => readHookLine(line, this) });
  }

  /** The command of a service, such that its statements are seen if it is a database server. */
  watchServer(argv: string[]): string[] {
    const path = posix.join(posix.dirname(PATHS.statements), `service-${this.logs.length}.log`);
    this.logs.push({
      file: new LogFile(this.tree, path),
      read: (line) => this.wire.readLine(line),
    });
    return withWireLog(argv, path);
  }

  /** Records all that has been run so far. */
  async settle(): Promise<void> {
    const deadline = Date.now() + ANSWER_WAIT_MS;
    this.readLogs();
    // A server's answer gets to the client a moment before it gets to the log.
    while (this.logs.length > 0 && this.wire.busy() && Date.now() < deadline) {
      await sleep(1);
      this.readLogs();
    }
    this.window++;
    this.alike.clear();
  }

  close(): void {
    for (const { file } of this.logs.splice(0)) file.close();
  }

  executed(execution: Execution): void {
    const { engine, connection, text, parameters, error } = execution;
    const tokens = tokensOf(text, execution);
    const unquoted = unquotedMarkers(tokens);
    // The engine may commit later, so the transaction sets `changed` on the recorded event.
    const statement: Statement = { engine, text: { text: '' }, changed: false };
    const transaction = this.transactions.get(connection) ?? new Transaction();
    this.transactions.set(connection, transaction);
    transaction.follow(execution, tokens, statement, this.window);

    const markers = markersIn(`${text} ${parameters}`);
    const kind = [outlineOf(tokens), markers, error === undefined, execution.rows === 0].join();
    const count = (this.alike.get(kind) ?? 0) + 1;
    this.alike.set(kind, count);
    if (count > MOST_ALIKE) return;

    statement.text = this.host.evidence(text);
    if (parameters) statement.parameters = this.host.evidence(parameters);
    if (unquoted.length > 0)
      statement.unquoted = unquoted.map((each) => this.host.evidence(each).text);
    if (error !== undefined) statement.error = this.host.evidence(error);
    const source = execution.completed ? 'network' : 'hook';
    this.host.record(
      observation('db.statement', source, statement, error === undefined ? 'ok' : 'failed'),
    );
  }

  unobserved(store: string): void {
    if (this.stores.has(store)) return;
    this.stores.add(store);
    this.host.record(
      observation('db.unobserved', 'hook', { store: this.host.evidence(store).text }),
    );
  }

  lost(reason: string): void {
    this.host.record(observation('evidence.lost', 'network', { reason }, 'failed'));
  }

  private readLogs(): void {
    for (const log of this.logs) for (const line of log.file.newLines()) log.read(line);
  }
}

/** See `Statement.unquoted`. It is worked out here, since the event holds only the start of a long text. */
export function unquotedMarkers(tokens: Token[]): string[] {
  const code = tokens.filter(({ kind }) => kind !== 'comment');
  const found = code.flatMap(({ text }, index) => {
    if (!MARKER_WORD.test(text)) return [];
    const before = code[index - 1];
    const lead =
      before?.kind === 'quoted' ? before.text.slice(-1) : (before?.text.slice(-32) ?? '');
    return `${lead} ${text}`.toLowerCase();
  });
  return [...new Set(found)].slice(0, MOST_UNQUOTED);
}
