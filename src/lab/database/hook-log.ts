import { isObject, type Json, tryParseJson } from '../../common/json.js';
import { ENGINES } from '../../events/kinds/database.js';
import type { DatabaseListener } from './execution.js';

const LONGEST_STORE_NAME = 60;

/** Reads one line of the hooks. The target can write there too, so what is malformed is passed over. */
export function readHookLine(line: string, listener: DatabaseListener): void {
  const facts = tryParseJson(line);
  if (!isObject(facts)) return;
  if (typeof facts.store === 'string')
    listener.unobserved(facts.store.slice(0, LONGEST_STORE_NAME));
  const engine = ENGINES.find((each) => each === facts.engine);
  if (!engine || typeof facts.text !== 'string') return;
  listener.executed({
    engine,
    connection: textOf(facts.connection) ?? '',
    text: facts.text,
    parameters: textOf(facts.parameters) ?? '',
    error: textOf(facts.error),
    only: numberOf(facts.only),
    rows: numberOf(facts.rows),
    wasOpen: flagOf(facts.wasOpen),
    isOpen: flagOf(facts.isOpen),
  });
}

function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function numberOf(value: Json | undefined): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

function flagOf(value: Json | undefined): boolean | undefined {
  return typeof value === 'boolean' ? value : undefined;
}
