import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, IncompleteError, messageOf, UsageError } from '../common/errors.js';
import { isObject, tryParseJson } from '../common/json.js';
import { RECORD_SCHEMA_VERSION, recordSchema, type RunRecord } from '../events/record.js';
import { FILES } from './files.js';

const MAX_RECORD_MIB = 400;
const REMEDY = 'Name a folder that "seamgate run" wrote, or run the gate again.';

/** Reads the record in an output folder. It may come from an artifact, so nothing is assumed. */
export function readRecord(folder: string): RunRecord {
  const path = join(folder, FILES.record);
  const data = tryParseJson(readText(path).replace(/^\ufeff/, ''));
  if (!isObject(data)) throw new IncompleteError(`${path} is not a whole JSON record. ${REMEDY}`);
  if (typeof data.schemaVersion === 'number' && data.schemaVersion > RECORD_SCHEMA_VERSION) {
    throw new UsageError(
      `${path} was written by a newer Seamgate: its schemaVersion is ${data.schemaVersion}, ` +
        `and this one reads version ${RECORD_SCHEMA_VERSION}. Upgrade Seamgate.`,
    );
  }
  const parsed = recordSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new IncompleteError(
    `${path} is not a valid record, at ${issue?.path.join('.')}: ${issue?.message}. ${REMEDY}`,
  );
}

function readText(path: string): string {
  let fault: string;
  try {
    const stats = lstatSync(path);
    if (!stats.isFile()) fault = 'it is not an ordinary file';
    else if (stats.size > MAX_RECORD_MIB * 2 ** 20) fault = `it is over ${MAX_RECORD_MIB} MiB`;
    else return readFileSync(path, 'utf8');
  } catch (error) {
    fault = codeOf(error) === 'ENOENT' ? 'it does not exist' : messageOf(error);
  }
  throw new IncompleteError(`Cannot read ${path}: ${fault}. ${REMEDY}`);
}
