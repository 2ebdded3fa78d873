/** Names the tools whose arguments may go to a store that the lab cannot see into. */
import { posix } from 'node:path';
import type { KnownTool, Target } from '../../baseline/target.js';
import { type Entry, entryId } from '../../cases/plan.js';
import { argumentName } from '../../cases/tools/roles.js';
import { DATABASE_LOGIN } from '../../events/kinds/database.js';
import { type Observation, ofType } from '../../events/event.js';
import { reasonText } from '../../reports/reasons/index.js';
import type { Check } from '../check.js';

const DATABASE_FILE = /\.(db3?|sqlite3?|duckdb)(-wal|-journal|\.wal)?$/i;
const DATABASE_PROGRAM =
  /^(sqlite3|duckdb|psql|postgres|mysqld?|mariadbd?|mongo(d|sh)|redis-(cli|server))$/;

interface Untested extends Entry {
  store: string;
}

/** What the whole target's benign calls have shown of its databases. */
interface Seen {
  /** Whether any statement came from a hook, and from a server. */
  embedded: boolean;
  served: boolean;
  servicePorts: number[];
}

export const unobservedStoreCheck: Check<Untested> = {
  plan(cases, target) {
    const item = cases.find(({ check }) => check === 'unobserved-store');
    if (!item) return [];
    const seen = seenIn(target);
    const [shared] = storesIn(allObservations(target), seen);
    if (shared === undefined) return [];
    return target.known.flatMap((known) => {
      const [own] = storesIn(known.baseline.observations(), seen);
      const tool = known.profile.tool.name;
      return unseenArguments(known, own !== undefined).map((argument) => {
        const id = entryId(item.id, tool, argument);
        return { id, case: item, tool, argument, store: own ?? shared };
      });
    });
  },

  lack: ({ check }) =>
    check === 'unobserved-store'
      ? 'no tool was seen to use a store that is closed to the lab'
      : undefined,

  async run(entries, _target, results) {
    for (const entry of entries) {
      const untestable = {
        code: 'unobserved-store',
        tool: entry.tool ?? '',
        store: entry.store,
      } as const;
      results.enter({
        entry,
        input: { text: '' },
        status: 'completed',
        observations: [],
        untestable,
      });
      results.warnings.add(reasonText(untestable));
    }
  },
};

/**
 * A connection is often opened at the start and shared, so no call is seen to use it. Then only the
 * arguments that get to no sink at all are in doubt.
 */
function unseenArguments({ profile }: KnownTool, usesStore: boolean): string[] {
  const names = (points: typeof profile.points): string[] =>
    points.map(({ slot }) => argumentName(slot));
  const followed = names(
    profile.points.filter(({ flows }) =>
      flows.some(({ sink }) => !usesStore || sink === 'database'),
    ),
  );
  return profile.lab
    ? []
    : [...new Set(names(profile.points))].filter((name) => !followed.includes(name));
}

function allObservations({ discovery, known }: Target): Observation[] {
  return [...discovery.background, ...known.flatMap(({ baseline }) => baseline.observations())];
}

function seenIn(target: Target): Seen {
  const statements = ofType(allObservations(target), 'db.statement');
  return {
    embedded: statements.some(({ source }) => source === 'hook'),
    served: statements.some(({ source }) => source === 'network'),
    servicePorts: target.config.setup.target.services.map(({ port }) => port),
  };
}

/** The stores that these observations show, and that have given no statement. Sorted. */
function storesIn(observations: Observation[], seen: Seen): string[] {
  const stores = observations.flatMap(({ type, data, outcome }): string | string[] => {
    if (type === 'db.unobserved') return data.store;
    if (type === 'net.connect')
      return isUnread(data.port, seen) ? `the service on port ${data.port}` : [];
    if (outcome !== 'ok') return [];
    if (type === 'file.access' && DATABASE_FILE.test(data.path) && !seen.embedded)
      return 'a database file';
    const program = type === 'process.start' ? posix.basename(data.program) : '';
    return DATABASE_PROGRAM.test(program) && !seen.served ? `the program ${program}` : [];
  });
  return stores.sort();
}

/** A statement does not say which service it went to. */
function isUnread(port: number, { served, servicePorts }: Seen): boolean {
  const isSqlServer =
    servicePorts.length === 1 || Object.values<number>(DATABASE_LOGIN.ports).includes(port);
  return servicePorts.includes(port) && !(served && isSqlServer);
}
