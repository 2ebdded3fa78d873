/** Appends each statement to the file that SEAMGATE_STATEMENTS names, for lab/database/hook-log.ts. */
import type { Engine } from '../../events/kinds/database.js';

const { openSync, writeSync } = require('node:fs') as typeof import('node:fs');
const { isPromise } = require('node:util/types') as typeof import('node:util/types');
const sites = require('./sites.cjs') as typeof import('./sites.cjs');

interface Query {
  engine: Engine;
  /** The driver's object for the connection. */
  connection: object;
  text: string;
  values?: unknown;
  /** The index of the one statement in the text that is run, where the driver ignores the rest. */
  only?: number;
}

interface Ending {
  error?: unknown;
  /** How many rows it changed, where the driver tells. */
  rows?: unknown;
}

type Callable = (...args: unknown[]) => unknown;

const MOST_VALUES = 500;

const names = new WeakMap<object, string>();
let log: number | undefined;

function append(facts: object): void {
  try {
    // It stays open, since a traced open for each statement would slow a bulk load.
    log ??= openSync(process.env.SEAMGATE_STATEMENTS ?? '', 'a');
    writeSync(log, `${JSON.stringify(facts)}\n`);
  } catch {
    log = undefined;
  }
}

/** The bound values as text. It reads plain data only, so that none of the target's getters runs. */
function valuesIn(value: unknown, depth = 3): string[] {
  if (['string', 'number', 'bigint'].includes(typeof value)) return [String(value)];
  if (value instanceof Uint8Array) return [Buffer.from(value).toString()];
  if (typeof value !== 'object' || value === null || depth === 0) return [];
  return Object.values(Object.getOwnPropertyDescriptors(value))
    .filter(({ enumerable }) => enumerable)
    .slice(0, MOST_VALUES)
    .flatMap((property) => valuesIn(property.value, depth - 1));
}

function report({ connection, values, ...query }: Query, { error, rows }: Ending = {}): void {
  if (!names.has(connection)) names.set(connection, `${process.pid}-${process.hrtime.bigint()}`);
  append({
    ...query,
    connection: names.get(connection),
    parameters: valuesIn(values).join('\n'),
    ...(error ? { error: String((error as Error).message ?? error) } : {}),
    ...(rows === undefined ? {} : { rows: Number(rows) }),
  });
}

/** Call it while the code that handed the text over is still on the stack. */
function noteSite(text: unknown): void {
  sites.report(() => [['sql', text]], []);
}

/** Makes a call, and tells how it ended: at once, or when the promise that it returns settles. */
function observe(call: () => unknown, ended: (error: unknown, result?: unknown) => void): unknown {
  let result: unknown;
  try {
    result = call();
  } catch (error) {
    ended(error);
    throw error;
  }
  if (!isPromise(result)) {
    ended(undefined, result);
    return result;
  }
  return result.then(
    (value) => {
      ended(undefined, value);
      return value;
    },
    (error: unknown) => {
      ended(error);
      throw error;
    },
  );
}

/** Has `around` make each call of the methods. `call` takes other arguments, if they are to differ. */
function wrap(
  owner: object,
  methods: string[],
  around: (call: (args?: unknown[]) => unknown, self: object, args: unknown[]) => unknown,
): void {
  for (const name of methods) {
    const original: unknown = Reflect.get(owner, name);
    if (typeof original !== 'function') continue;
    const apply = (target: Callable, self: object, args: unknown[]): unknown =>
      around((given = args) => Reflect.apply(target, self, given), self, args);
    Reflect.set(owner, name, new Proxy(original as Callable, { apply }));
  }
}

export = { append, noteSite, observe, report, wrap };
