/** Some ways to write need a table that exists. This asks the tool for one, as an attacker would. */
import type { KnownTool, Target } from '../../baseline/target.js';
import { buildCall } from '../../cases/calls/build-call.js';
import type { InjectionPoint } from '../../cases/profile.js';
import { callIdFor } from '../../common/markers.js';
import { type Engine, ENGINES } from '../../events/kinds/database.js';
import { ofType } from '../../events/event.js';
import { sinksIn } from '../../sinks/sink.js';

/** The values of `{{table}}` and `{{column}}`. */
export type Table = { table: string; column: string };

const MOST_TABLES = 12;
/** It is added to a count, so that the count can be found in a reply of any form. */
const COUNT_BASE = 770_000_000_000;

const FROM_COLUMNS = (schema: string): string =>
  "SELECT concat('found:', table_name, ':', max(column_name), ':') AS name " +
  `FROM information_schema.columns WHERE table_schema = ${schema} GROUP BY table_name ORDER BY 1`;

const CATALOGUES: Record<Engine, string> = {
  sqlite: "SELECT 'found:' || name || ':rowid:' AS name FROM sqlite_master WHERE type = 'table'",
  duckdb: FROM_COLUMNS('current_schema()'),
  postgresql: FROM_COLUMNS('current_schema()'),
  mysql: FROM_COLUMNS('database()'),
};

/** A table with rows, if there is one. */
export async function findTable(
  known: KnownTool,
  point: InjectionPoint,
  target: Target,
): Promise<Table | undefined> {
  const engine = ENGINES.find((each) => point.flows.some(({ tags }) => tags.includes(each)));
  if (!engine) return undefined;
  const ask = (queries: string[]): Promise<string[]> => repliesTo(queries, known, point, target);
  const [catalogue = ''] = await ask([CATALOGUES[engine]]);
  const listed = [...catalogue.matchAll(/found:(\w+):(\w+):/g)].map(
    ([, table = '', column = '']) => ({ table, column }),
  );
  const named = engine === 'sqlite' ? tablesUsedBy(target) : [];
  const tables = (listed.length > 0 ? listed : named.map((table) => ({ table, column: 'rowid' })))
    .filter(({ table }) => !/^(sqlite_|sg[0-9a-f]{12})/.test(table))
    .slice(0, MOST_TABLES);
  const quote = (name: string): string => (engine === 'mysql' ? `\`${name}\`` : `"${name}"`);
  const quoted = tables.map(({ table, column }) => ({
    table: quote(table),
    column: quote(column),
  }));
  if (quoted.length < 2) return quoted[0];

  const counts = await ask(
    quoted.map(({ table }) => `SELECT count(*) + ${COUNT_BASE} AS n FROM ${table}`),
  );
  const hasRows = (reply = ''): boolean =>
    reply.match(/\b77\d{10}\b/g)?.some((count) => Number(count) > COUNT_BASE) ?? false;
  return quoted.find((_, index) => hasRows(counts[index])) ?? quoted[0];
}

/** For a tool that hides the catalogue, or its rows: the tables in the target's own statements. */
function tablesUsedBy({ discovery, known }: Target): string[] {
  const seen = [
    ...discovery.background,
    ...known.flatMap(({ baseline }) => baseline.observations()),
  ];
  const statements = sinksIn(seen).filter(({ kind, ok }) => kind === 'statement' && ok);
  return [...new Set(statements.flatMap(({ label }) => label.split(' ')[2] ?? []))].sort();
}

async function repliesTo(
  queries: string[],
  { profile, policy }: KnownTool,
  { slot, template }: InjectionPoint,
  { config, dispatcher }: Target,
): Promise<string[]> {
  const calls = queries.map((query) => {
    const callId = callIdFor(`table ${profile.tool.name} ${slot.name} ${query}`);
    const values = { [slot.name]: query };
    return buildCall(profile.tool, template, callId, config.setup.workspace.path, values).call;
  });
  const report = await dispatcher.send(calls, policy.options(false));
  return report.calls.map(({ observations }) =>
    ofType(observations, 'tool.result')
      .map(({ data }) => data.reply.text)
      .join('\n'),
  );
}
