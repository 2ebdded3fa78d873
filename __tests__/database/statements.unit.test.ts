import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Engine, ENGINES } from '../../src/events/kinds/database.js';
import type { Execution } from '../../src/lab/database/execution.js';
import { unquotedMarkers } from '../../src/lab/database/observer.js';
import { contextInText } from '../../src/sinks/database/context.js';
import { databaseSink } from '../../src/sinks/database/index.js';
import { tokensOf } from '../../src/sinks/database/lexer.js';
import { MARKER, observer } from './support.js';

const SEEDED = { seed: 15, numRuns: 300 };
const awkward = fc.string({ unit: fc.constantFrom(...`'"\`\\[]$/*-#;eE \n`, MARKER) });

const isUnquoted = (sql: string, engine: Engine, backslashEscapes?: boolean) =>
  unquotedMarkers(tokensOf(sql.replaceAll('M', MARKER), { engine, backslashEscapes })).length > 0;

describe('the lexer', () => {
  test.each([
    ["'a' OR M", ENGINES],
    ["'a'' OR M'", []],
    ["'a\\' OR M -- '", ['sqlite', 'duckdb', 'postgresql']],
    ["'a\\'' OR M -- '", ['mysql']],
    ["e'a\\' OR M -- '", ['sqlite']],
    ['"a\\" OR M -- "', ['sqlite', 'duckdb', 'postgresql']],
    ['`a OR M`', ['duckdb', 'postgresql']],
    ['[a OR M]', ['duckdb', 'postgresql', 'mysql']],
    ['$a$ $$ OR M $a$', ['sqlite', 'mysql']],
    ['a$b$ OR M', ENGINES],
    ['/* /* */ M */', ['sqlite', 'mysql']],
    ['/*! M */', ['mysql']],
    ['1--M', ['mysql']],
    ['1 # M', ['sqlite', 'duckdb', 'postgresql']],
    ['-- a\rM', ['duckdb', 'postgresql']],
    ["'never closed M", []],
  ])('reads the marker in %s as SQL in %j', (sql, engines) => {
    expect(ENGINES.filter((engine) => isUnquoted(sql, engine))).toEqual(engines);
  });

  test("follows a server's setting for backslashes", () => {
    expect(isUnquoted("'a\\' OR M -- '", 'mysql', false)).toBe(true);
    expect(isUnquoted("'a\\' OR M -- '", 'postgresql', true)).toBe(false);
  });

  test('never lets a correctly escaped value out', () => {
    fc.assert(
      fc.property(awkward, fc.constantFrom(...ENGINES), (value, engine) => {
        const plain = engine === 'mysql' ? value.replaceAll('\\', '\\\\') : value;
        const literal = `'${plain.replaceAll("'", "''")}'`;
        const texts = tokensOf(`x = ${literal} AND y`, { engine }).map(({ text }) => text);
        expect(texts).toEqual(['x', '=', literal, 'AND', 'y']);
      }),
      SEEDED,
    );
  });

  test('loses nothing but white space, whatever the text', () => {
    fc.assert(
      fc.property(awkward, fc.constantFrom(...ENGINES), (sql, engine) => {
        const joined = tokensOf(sql, { engine }).map(({ text }) => text);
        expect(joined.join('').replace(/\s/g, '')).toBe(sql.replace(/\s/g, ''));
      }),
      SEEDED,
    );
  });
});

test.each([
  ["x LIKE '%V%'", 'V', 'quoted', "'"],
  ['ORDER BY "V"', 'V', 'quoted', '"'],
  ['SELECT $q$V$q$', 'V', 'quoted', '$q$'],
  ['SELECT 1 /* V */', 'V', 'quoted', '*/'],
  ['ORDER BY V', 'V', 'unquoted', undefined],
  ['V', 'V', 'statement', undefined],
  ["SELECT * FROM (SELECT 'V') LIMIT 5", "SELECT 'V'", 'statement', undefined],
  ["x LIKE '%SELECT 'V'%'", "SELECT 'V'", 'unquoted', undefined],
  ["x = 'SELECT ''V'''", "SELECT 'V'", 'quoted', "'"],
])('in %s the argument %s stands as %s', (sql, value, tag, close) => {
  const argument = { value: value.replace('V', MARKER), needle: MARKER };
  const context = contextInText(sql.replace('V', MARKER), 'postgresql', argument);
  expect(['statement', 'quoted', 'unquoted'].find((each) => context?.tags.includes(each))).toBe(
    tag,
  );
  expect(context?.close).toBe(close);
});

describe('a change', () => {
  type Step = string | (Partial<Execution> & { text: string });
  const WRITE = 'UPDATE t SET a = 1';

  /** Whether any of the steps has changed the database. `NEXT` begins another call. */
  async function changes(engine: Engine, steps: Step[]) {
    const { databases, statements } = observer();
    for (const step of steps) {
      const given = typeof step === 'string' ? { text: step } : step;
      if (step === 'NEXT') await databases.settle();
      else databases.executed({ engine, connection: 'c', parameters: '', ...given });
    }
    return statements().some(({ changed }) => changed);
  }

  test.each<[Engine, Step[]]>([
    ['sqlite', [WRITE]],
    ['sqlite', ['/* SELECT */ WITH x AS (SELECT 1) DELETE FROM t']],
    ['sqlite', ['BEGIN', WRITE, 'COMMIT']],
    ['sqlite', [`${WRITE}; BEGIN; ROLLBACK`]],
    ['sqlite', ['SAVEPOINT a', WRITE, 'RELEASE a']],
    ['sqlite', ['BEGIN', WRITE, 'SAVEPOINT a', 'ROLLBACK TO a', 'COMMIT']],
    ['sqlite', ['BEGIN', WRITE, 'NEXT', 'SELECT 1']],
    ['sqlite', ['PRAGMA user_version = 3']],
    ['postgresql', ['BEGIN READ ONLY', 'COMMIT; CREATE TABLE x ()', 'ROLLBACK']],
    ['postgresql', ['SELECT 1 INTO x']],
    ['postgresql', ['WITH x AS (UPDATE t SET a = 1 RETURNING 1) SELECT * FROM x']],
    ['postgresql', [`EXPLAIN (ANALYZE, BUFFERS) ${WRITE}`]],
    ['mysql', ['START TRANSACTION', 'CREATE TABLE x (a int)', 'ROLLBACK']],
    ['mysql', [{ text: `${WRITE}; nonsense`, completed: [1], error: 'syntax' }]],
  ])('takes effect in %s after %j', async (engine, steps) => {
    expect(await changes(engine, steps)).toBe(true);
  });

  test.each<[Engine, Step[]]>([
    ['sqlite', [{ text: WRITE, rows: 0 }]],
    ['sqlite', [{ text: WRITE, error: 'readonly' }]],
    ['sqlite', [{ text: `SELECT 1; ${WRITE}`, only: 0 }]],
    ['sqlite', ['BEGIN', WRITE]],
    ['sqlite', ['BEGIN', WRITE, 'NEXT', 'ROLLBACK']],
    ['sqlite', ['BEGIN', WRITE, 'NEXT', { text: 'SELECT 1', wasOpen: false }]],
    ['sqlite', ['BEGIN', 'SAVEPOINT a', WRITE, 'ROLLBACK TO SAVEPOINT a', 'COMMIT']],
    ['sqlite', ["WITH x AS (SELECT replace(a, 'b', 'UPDATE') FROM t) SELECT * FROM x"]],
    [
      'sqlite',
      ['CREATE TABLE IF NOT EXISTS t (a)', 'CREATE TEMP TABLE x (a)', 'PRAGMA user_version'],
    ],
    ['postgresql', [`EXPLAIN ${WRITE}`, 'SELECT 1 INTO TEMP x']],
    ['postgresql', [{ text: `${WRITE}; SELECT 1/0`, completed: [1], error: 'zero' }]],
    ['postgresql', ['BEGIN', WRITE, { text: 'SELECT 1/0', error: 'zero' }, 'COMMIT']],
    ['mysql', ["SELECT 1 INTO OUTFILE '/tmp/x'"]],
  ])('takes none in %s after %j', async (engine, steps) => {
    expect(await changes(engine, steps)).toBe(false);
  });
});

describe('the evidence', () => {
  const run = { engine: 'sqlite', connection: 'c', parameters: '' } as const;

  test('is bounded and redacted, and still shows a marker far into the text', () => {
    const { databases, redactor, statements } = observer();
    const canary = redactor.watch('secret', 'TOKEN');
    const text = `SELECT '${canary}', ${'1, '.repeat(50_000)} 1 OR ${MARKER}`;
    databases.executed({ ...run, text, parameters: canary, error: canary });
    const recorded = JSON.stringify(statements());
    expect(recorded).not.toContain(canary);
    expect(recorded.length).toBeLessThan(3000);
    expect(statements()[0]?.unquoted).toEqual([`or ${MARKER}`]);
  });

  test('of a bulk load does not crowd out the statement after it', () => {
    const { databases, statements } = observer();
    for (let row = 0; row < 3000; row++)
      databases.executed({ ...run, text: `INSERT INTO t VALUES (${row})` });
    databases.executed({ ...run, text: 'DELETE FROM t' });
    expect(statements().length).toBeLessThan(50);
    expect(statements().at(-1)?.text.text).toBe('DELETE FROM t');
  });
});

test("a word of a driver's own set-up is not tried as a benign value", () => {
  const seen = ["SET NAMES 'utf8mb4'", 'SELECT title FROM books'].map((sql) => ({
    kind: 'statement',
    text: `${sql}\0`,
    label: 'mysql',
    ok: true,
  }));
  const values = databaseSink.benignValues?.(seen as any, 'text');
  expect(values).toContain('title');
  expect(values).not.toContain('NAMES');
});
