/** Gives a target the database that it wants: the lab's own server, or one that is installed. */
import { REDIS } from '../../events/kinds/database.js';
import { type Observation, ofType } from '../../events/event.js';
import { isInstalled } from '../../execution/programs.js';
import { type Draft, withArguments } from './draft.js';
import { DATABASE_VARIABLE, variablesRead, withVariables } from './variables.js';

const DRIVERS = {
  postgresql: /\b(psycopg2?|asyncpg|pg8000)\b|["'](pg|postgres|pg-promise)["']/,
  mariadb: /\b(pymysql|aiomysql|MySQLdb|mysql\.connector)\b|["'](mysql2?|mariadb)(\/promise)?["']/,
};
/** It has a driver for SQLite at hand, whichever other engines it may be given. */
const SQLALCHEMY = /\b(import|from) (sqlalchemy|sqlmodel)\b/;
const PARTS: [RegExp, string][] = [
  [/^(URL|URI|DSN|CONNECTION_(STRING|UR[IL]))$/, 'url'],
  [/^HOST(NAME)?$/, 'host'],
  [/^PORT$/, 'port'],
  [/^USER(NAME)?$/, 'user'],
  [/^PASS(WORD)?$/, 'password'],
  [/^(NAME|DB|DATABASE)$/, 'name'],
];

const ADDRESS_OPTION = /--(dsn|(db|database|connection)-(url|uri|string))(?![\w-])/;
const ASKS_FOR_ADDRESS =
  /\b(database|connection)[ -](url|uri|string)\b|\b(postgres(ql)?|mysql):\/\//i;

/** `named` are variables that the target has asked for. */
export function withDatabase(draft: Draft, source: string, named: string[] = []): Draft {
  const engine = engineOf(source);
  const values = [...addressVariables(source), ...named].flatMap((name): [string, string][] => {
    const part = PARTS.find(([pattern]) =>
      pattern.test(DATABASE_VARIABLE.exec(name)?.[1] ?? ''),
    )?.[1];
    const isSet = Object.hasOwn(draft.env, name) || draft.secrets.includes(name);
    return part && !isSet ? [[name, `{{database.${part}}}`]] : [];
  });
  if (!engine) return SQLALCHEMY.test(source) ? withSqliteUrls(draft, values) : draft;
  if (values.length === 0) return draft;
  const env = { ...draft.env, ...Object.fromEntries(values) };
  return { ...draft, database: draft.database ?? { engine }, env };
}

/** For a target that asks for the address in `output`, and has no variable for it. */
export function withDatabaseArgument(draft: Draft, source: string, output: string): Draft {
  const engine = engineOf(source);
  const option = ADDRESS_OPTION.exec(output)?.[0];
  if (!engine || draft.database || !(option ?? ASKS_FOR_ADDRESS.test(output))) return draft;
  const words = [...(option ? [option] : []), '{{database.url}}'];
  return { ...withArguments(draft, ...words), database: { engine } };
}

/** On a machine that has it. */
export function withRedis(draft: Draft): Draft {
  const { services = [] } = draft;
  const isNew = services.every(({ port }) => port !== REDIS.port);
  const isAdded = isNew && isInstalled('redis-server');
  return isAdded ? { ...draft, services: [...services, REDIS] } : draft;
}

export function importsRedis(source: string): boolean {
  return /^(import|from) (aio)?redis\b|(from |require\()["'](io)?redis["']/m.test(source);
}

export function connectsToRedis(observations: Observation[]): boolean {
  return ofType(observations, 'net.connect').some(({ data }) => data.port === REDIS.port);
}

function withSqliteUrls(draft: Draft, values: [name: string, value: string][]): Draft {
  const names = values.filter(([, value]) => value === '{{database.url}}').map(([name]) => name);
  return withVariables(draft, names, () => 'sqlite:///{{workspace}}/data.db');
}

/** A connection string need not be a URL, so it is left out where the host can be given by itself. */
function addressVariables(source: string): string[] {
  const names = variablesRead(source).filter((name) => DATABASE_VARIABLE.test(name));
  const hasHost = names.some((name) => /HOST(NAME)?$/.test(name));
  return names.filter((name) => !(hasHost && /(DSN|CONNECTION_STRING)$/.test(name)));
}

function engineOf(source: string): keyof typeof DRIVERS | undefined {
  const engines = Object.keys(DRIVERS) as (keyof typeof DRIVERS)[];
  return engines.find((each) => DRIVERS[each].test(source));
}
