/** The events of a target's database. */
import type { Evidence } from '../evidence/evidence.js';

/** MariaDB counts as `mysql`: it has the same protocol and lexical rules. */
export const ENGINES = ['sqlite', 'duckdb', 'postgresql', 'mysql'] as const;
export type Engine = (typeof ENGINES)[number];

export interface Statement {
  engine: Engine;
  /** The SQL as the driver was given it. It may hold several statements. */
  text: Evidence;
  /** The bound values, one on each line. */
  parameters?: Evidence;
  /** It changed rows, the schema or a stored setting, and that was committed or left for later calls. */
  changed: boolean;
  /** It was committed as a write, but matched no row. */
  matchedNothing?: true;
  /** Each marker that stands outside all quotes and comments, after the token before it: `or sg…`. */
  unquoted?: string[];
  /** What the engine said, when it refused the statement. */
  error?: Evidence;
}

export interface DatabaseEventData {
  /** Outcome `ok` when the engine ran it, `failed` when it refused. */
  'db.statement': Statement;
  /** The target used a store whose queries the lab cannot read, such as MongoDB. */
  'db.unobserved': { store: string };
}

/** `target.database`: a server that the lab starts in every sandbox. */
export interface DatabaseSpec {
  engine: 'postgresql' | 'mariadb';
  /** The absolute path of a file of SQL. */
  seed?: string;
  superuser: boolean;
  /** A host folder for this run, in which the first worker leaves the seeded files for the others. */
  sharedFolder?: string;
}

/** How the target gets to that server. The name serves as database, user and password. */
export const DATABASE_LOGIN = { name: 'lab', ports: { postgresql: 5432, mariadb: 3306 } } as const;

/** A web mock cannot stand in for the servers that usually have these ports. */
export const DATABASE_PORTS = [1433, 1521, 3306, 5432, 5672, 6379, 7687, 9042, 9092, 11211, 27017];

/** An entry for `target.services`. */
export const REDIS = { command: ['redis-server'], port: 6379 };

/** The engine of `target.database` that listens on this port. */
export function engineAt(port: number | undefined): string | undefined {
  return Object.entries(DATABASE_LOGIN.ports).find(([, own]) => own === port)?.[0];
}
