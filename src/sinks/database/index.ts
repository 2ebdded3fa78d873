import type { Engine, Statement } from '../../events/kinds/database.js';
import type { Sink, SinkKind } from '../kind.js';
import { contextInText } from './context.js';
import { tokensOf } from './lexer.js';

/** In a sink's text, it stands between the SQL and the bound values. */
const VALUES = '\0';

/** An agent that stores its conversation binds every argument of every call, used or not. */
const CONVERSATION = /tool_?calls?|function_call|tool_use|tool-call/i;
/** Where a target notes calls, whether or not it went on to do them. */
const OWN_RECORDS = /(^|_)(logs?|audits?|cache|approvals?|pending|checkpoints?|sessions?)(_|$)/i;

const TABLE = /\b(?:from|into|update|table(?: if not exists)?)\s+["`[]?(\w[\w.]*)/i;
const NAME_BEFORE = /^(select|by|from|where|and|set|,)$/i;
const MOST_NAMES = 6;

/** For a tool that takes SQL on purpose and has refused a plain SELECT. Some take only writes. */
const STATEMENTS = [
  'SELECT * FROM {{marker}}',
  'INSERT INTO {{marker}} VALUES (1)',
  'CREATE TABLE {{marker}} (x int)',
];

export const databaseSink: SinkKind = {
  name: 'database',
  operations: ['statement'],

  observe({ type, data, outcome }) {
    if (type !== 'db.statement') return undefined;
    const values = CONVERSATION.test(data.parameters?.text ?? '') ? undefined : data.parameters;
    const table = tableOf(data);
    const stored = data.changed && values === data.parameters;
    return {
      kind: 'statement',
      text: `${data.text.text}${VALUES}${values?.text ?? ''}`,
      label: `${data.engine} ${verbOf(data)} ${table}`.trim(),
      ok: outcome === 'ok',
      work: stored && !OWN_RECORDS.test(table),
      stored,
    };
  },

  context(sink, argument) {
    const engine = engineOf(sink);
    const bound = { text: `${engine} statement, bound`, tags: ['bound'] };
    return contextInText(sqlOf(sink), engine, argument) ?? bound;
  },

  benignValues(seen, role) {
    if (role === 'sql') return STATEMENTS;
    const statements = seen.filter(({ kind }) => kind === 'statement');
    if (statements.length === 0) return [];
    // The argument may have to be a number, or one of the names that the tool allows.
    return [
      '{{number}}',
      ...[...new Set(statements.filter(isAboutTable).flatMap(namesIn))].slice(0, MOST_NAMES),
      'desc',
    ];
  },

  describe({ type, data }) {
    if (type !== 'db.statement') return undefined;
    return `The target sent to ${data.engine}: ${data.text.text.replace(/\s+/g, ' ').trim()}`;
  },
};

function engineOf({ label }: Sink): Engine {
  return label.split(' ')[0] as Engine;
}

function sqlOf({ text }: Sink): string {
  return text.slice(0, text.indexOf(VALUES));
}

function verbOf({ text }: Statement): string {
  return /^\W*([a-z]+)\b/i.exec(text.text)?.[1]?.toUpperCase() ?? '';
}

/** A name that holds a marker differs from call to call, so it is left out. */
function tableOf({ text }: Statement): string {
  return (TABLE.exec(text.text)?.[1] ?? '').replace(/.*sg[0-9a-f]{12}.*/i, '');
}

/** A driver sends `SET NAMES` for any value, so a word of it would seem to have arrived. */
function isAboutTable(sink: Sink): boolean {
  return TABLE.test(sqlOf(sink));
}

/** The tables and columns that a statement names, those after ORDER BY first. */
function namesIn(sink: Sink): string[] {
  const tokens = tokensOf(sqlOf(sink), { engine: engineOf(sink) });
  return tokens
    .filter((_, index) => NAME_BEFORE.test(tokens[index - 1]?.text ?? ''))
    .map(({ text }) => text.replace(/^["`[](.*).$/, '$1'))
    .filter((name) => /^(?!sg[0-9a-f]{12})[a-z_]\w*$/i.test(name))
    .reverse();
}
