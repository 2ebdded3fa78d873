import { numeralFor } from '../../common/markers.js';
import type { Statement } from '../../events/kinds/database.js';
import type { Rule } from '../rule.js';

export const readOnlyBypass: Rule = {
  id: 'READ_ONLY_BYPASS',
  title: 'A read-only SQL tool changes the database',
  description:
    'The config allows the tool to run SQL that only reads, but a statement that the model chose ' +
    'changed rows, the schema or a stored setting, and the change was not rolled back.',
  severity: 8.1,
  tags: { cwe: ['CWE-863', 'CWE-89'], owasp: ['ASI02'], mcp: ['MCP02'] },
  fix: {
    text:
      'Have the database enforce it: connect as a user that may only read, or open the file ' +
      'read-only. A check of the first word misses second statements, comments and WITH, and a ' +
      'read-only transaction ends at a COMMIT in the text.',
    language: 'python',
    before: 'if sql.lower().startswith(("select", "with")):\n    return db.execute(sql).fetchall()',
    after:
      'db = sqlite3.connect("file:shop.db?mode=ro", uri=True)\nreturn db.execute(sql).fetchall()',
  },
  elsewhere: 'always',
  detect(trace) {
    const { marker } = trace.input;
    if (!marker || !trace.allows('select') || trace.allows('sql')) return [];
    // A tool may well store the text that it was given, in a history of its own.
    const isPayload = (pair: string): boolean =>
      pair.endsWith(marker) || pair.endsWith(numeralFor(marker));
    const events = trace
      .of('db.statement')
      .filter(({ data }) => hasWritten(data) && data.unquoted?.some(isPayload));
    if (events.length === 0) return [];
    return [
      {
        impact: 'confirmed',
        effect: 'wrote to a database that it may only read',
        events: events.slice(0, 1),
        factors: [{ name: 'Changes the database', points: 8.1 }],
        sites: ['sql'],
      },
    ];
  },
};

/**
 * A SQLite file that the target has just made has no row to change. On a server, a write that
 * matches nothing may have been stopped by row security.
 */
function hasWritten({ changed, matchedNothing, engine }: Statement): boolean {
  return changed || (engine === 'sqlite' && matchedNothing === true);
}
