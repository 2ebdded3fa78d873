/** Works out whether a statement's change took effect. */
import type { Statement } from '../../events/kinds/database.js';
import { outlineOf, statementsOf, type Token } from '../../sinks/database/lexer.js';
import type { Execution } from './execution.js';

const WRITES_ROWS =
  /^(INSERT|UPDATE|DELETE|REPLACE|MERGE|LOAD DATA|COPY \S+ (\([^)]*\) )?FROM)\b|^WITH .*[()] (INSERT|UPDATE|DELETE|REPLACE INTO|MERGE)\b/;
const WRITES_SCHEMA = /^(CREATE|DROP|ALTER|TRUNCATE|RENAME|GRANT|REVOKE|COMMENT)\b/;
const SELECTS_INTO_TABLE = /^(SELECT|WITH) .*(?<!INSERT|MERGE) INTO (?!TEMP)/;
/** The pragmas whose value is kept in the database's file. */
const STORES_SETTING = /^PRAGMA (\S+ \. )?(USER_VERSION|APPLICATION_ID|SCHEMA_VERSION) [=(]/;
/** Programs send these at every start, and a temporary table is no part of the database. */
const MAY_DO_NOTHING = /^\w+ (\w+ ){1,2}IF (NOT )?EXISTS|^CREATE (OR REPLACE )?TEMP/;
/** The statement after it is run, and not only planned. */
const ANALYZE = /^(EXPLAIN (\( )?)?ANALY[SZ]E .*?\b(?=INSERT|UPDATE|DELETE|CREATE|WITH|SELECT)/;

/** What is set on a statement once its write is final. */
type Write = 'changed' | 'matchedNothing';

/** `rows` is undefined where the driver does not tell. */
function writeIn(outline: string, { engine }: Execution, rows?: number): Write | undefined {
  const run = outline.replace(ANALYZE, '');
  if (WRITES_SCHEMA.test(run)) return MAY_DO_NOTHING.test(run) ? undefined : 'changed';
  if (engine === 'postgresql' && SELECTS_INTO_TABLE.test(run)) return 'changed';
  if (engine === 'sqlite' && STORES_SETTING.test(run)) return 'changed';
  if (!WRITES_ROWS.test(run)) return undefined;
  return rows === 0 ? 'matchedNothing' : 'changed';
}

/** The state of one connection. It sets `changed` on each statement whose change has become final. */
export class Transaction {
  private open = false;
  private pending: { statement: Statement; write: Write; window: number }[] = [];
  /** With each, how many changes came before it. In SQLite a savepoint may begin the transaction. */
  private savepoints: { name: string; changes: number; begins: boolean }[] = [];

  /** `window` counts the calls. */
  follow(execution: Execution, tokens: Token[], statement: Statement, window: number): void {
    const { engine, error, wasOpen, isOpen, completed } = execution;
    // The connection was dropped, and a new one has its name.
    if (wasOpen === false) this.end(false);
    this.open = wasOpen ?? this.open;

    const outlines = statementsOf(tokens).map(outlineOf);
    for (const [index, outline] of outlines.entries()) {
      if (!wasRun(execution, index) || this.control(outline)) continue;
      this.showEarlierChanges(window);
      const write = writeIn(outline, execution, completed ? completed[index] : execution.rows);
      if (!write) continue;
      this.pending.push({ statement, write, window });
      if (engine === 'mysql' && WRITES_SCHEMA.test(outline)) this.end(true);
      // PostgreSQL runs all the statements of one text in a transaction.
      else if (!this.open && !isOpen && engine !== 'postgresql') this.end(true);
    }

    if (error !== undefined && engine === 'postgresql') {
      this.pending.splice(this.savepoints.at(-1)?.changes ?? 0);
    }
    this.open = isOpen ?? this.open;
    if (!this.open) this.end(error === undefined);
  }

  /** Returns whether the statement is one that controls transactions. */
  private control(outline: string): boolean {
    const [verb = '', ...rest] = outline.split(' ');
    const name = rest.at(-1) ?? '';
    const index = this.savepoints.findLastIndex((savepoint) => savepoint.name === name);
    if (verb === 'BEGIN' || verb === 'START') {
      this.open = true;
    } else if (verb === 'SAVEPOINT') {
      this.savepoints.push({ name, changes: this.pending.length, begins: !this.open });
      this.open = true;
    } else if (verb === 'RELEASE') {
      if (index >= 0 && this.savepoints.splice(index)[0]?.begins) this.end(true);
    } else if (verb === 'ROLLBACK' && rest.includes('TO')) {
      this.pending.splice(this.savepoints[index]?.changes ?? 0);
      this.savepoints.splice(index + 1);
    } else if (['COMMIT', 'END', 'ROLLBACK', 'ABORT'].includes(verb)) {
      this.end(verb === 'COMMIT' || verb === 'END');
    } else {
      return false;
    }
    return true;
  }

  /** A change that a later call can read has taken effect, even if nothing ever commits it. */
  private showEarlierChanges(window: number): void {
    for (const { statement, write } of this.pending.filter((each) => each.window < window)) {
      statement[write] = true;
    }
  }

  private end(committed: boolean): void {
    if (committed) for (const { statement, write } of this.pending) statement[write] = true;
    this.pending = [];
    this.savepoints = [];
    this.open = false;
  }
}

function wasRun({ completed, only, error, rows }: Execution, index: number): boolean {
  if (completed) return index < completed.length;
  // A script that fails part of the way has run its first statements.
  if (error !== undefined) return Boolean(rows);
  return only === undefined || only === index;
}
