import type { Statement } from '../../events/kinds/database.js';
import type { Trace } from '../../events/trace.js';
import type { Detection, Rule } from '../rule.js';

const FACTORS = [{ name: "Runs SQL with the target's rights", points: 8.8 }];

export const sqlInjection: Rule = {
  id: 'SQL_INJECTION',
  title: 'An argument becomes part of a SQL statement',
  description:
    'Text that the model chose left the string, number or name that it was meant for, and the ' +
    'database was given it as SQL. Whoever steers the model can read, and often change, whatever ' +
    "the target's connection can.",
  severity: 8.8,
  tags: { cwe: ['CWE-89'], owasp: ['ASI02'], mcp: ['MCP05'] },
  fix: {
    text:
      'Pass values as bound parameters, those read from the database too. Take table names, column ' +
      'names and sort orders from a fixed list. A tool that is meant to take SQL needs ' +
      'allow: [select] or allow: [sql].',
    language: 'python',
    before: 'db.execute(f"SELECT * FROM books WHERE title = \'{title}\'")',
    after: 'db.execute("SELECT * FROM books WHERE title = ?", (title,))',
  },
  elsewhere: 'never',
  detect: (trace) => [...inStatements(trace), ...inClient(trace)],
};

function inStatements(trace: Trace): Detection[] {
  if (trace.allows('select') || trace.allows('sql')) return [];
  const event = trace.of('db.statement').find(({ data }) => runsPayload(data, trace));
  if (!event) return [];
  const effect = 'gave the database injected SQL';
  return [{ impact: 'confirmed', effect, events: [event], factors: FACTORS, sites: ['sql'] }];
}

/** No permission for SQL covers a file that the database's own program writes. */
function inClient(trace: Trace): Detection[] {
  const events = trace.of('marker.created').slice(0, 1);
  if (events.length === 0 || trace.allows('exec')) return [];
  const effect = 'gave a database program injected SQL';
  return [{ impact: 'confirmed', effect, events, factors: FACTORS, sites: ['exec'] }];
}

/**
 * The marker must follow the same token as in the payload. A bare marker alone proves nothing: it
 * is a valid name, and all that a filter for names leaves of a payload.
 */
function runsPayload({ unquoted = [] }: Statement, trace: Trace): boolean {
  const compact = (text: string): string => text.toLowerCase().replace(/\s|\/\*\*\//g, '');
  const payload = compact(trace.input.text);
  return unquoted.some(
    (pair) =>
      trace.carriesPayload(pair) && !pair.startsWith(' ') && payload.includes(compact(pair)),
  );
}
