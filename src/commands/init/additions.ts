/** Adds settings to a config by splicing its text, so that every other byte stays. */
import { isDeepStrictEqual } from 'node:util';
import { isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import * as z from 'zod';
import { UsageError } from '../../common/errors.js';
import { isObject, type Json, type JsonObject } from '../../common/json.js';
import { parseDocument } from '../../config/reader/document.js';
import { ConfigText, type Splice } from '../../config/edit.js';
import { inline } from './draft.js';

/** A key that the config lacks or, if the value is a list, items for the end of that list. */
export interface Addition {
  path: string[];
  value: Json;
}

/** The file with the additions made. It is read back, and must differ in nothing else. */
export function withAdditions(name: string, bytes: Buffer, additions: Addition[]): Buffer {
  return additions.reduce((current, addition) => {
    const text = new ConfigText(name, current);
    const edited = text.spliced([spliceFor(text, text.top, addition)]);
    const expected = merged(dataIn(current), nested(addition));
    if (isDeepStrictEqual(dataIn(edited), expected)) return edited;
    throw new UsageError(
      `${name} was left as it is: ${addition.path.join('.')} cannot be changed in place, as ` +
        `happens when it uses anchors. Add this to it by hand: ${inline(addition.value)}`,
    );
  }, bytes);
}

function spliceFor(text: ConfigText, map: YAMLMap.Parsed, { path, value }: Addition): Splice {
  const [key = '', ...rest] = path;
  const write = text.isJson ? (each: Json): string => JSON.stringify(each) : inline;
  const pair = map.items.find((each) => isScalar(each.key) && String(each.key.value) === key);
  const node = pair?.value as ParsedNode | null | undefined;
  const whole = nested({ path: rest, value });
  if (isMap(node) && node.items.length > 0 && rest.length > 0) {
    return spliceFor(text, node, { path: rest, value });
  }
  if (isSeq(node) && node.items.length > 0 && Array.isArray(value)) {
    return text.extend(node, value.map(write));
  }
  if (pair && node) {
    // A command that is one line of words gets more words.
    const words = isScalar(node) && typeof node.value === 'string' ? node.value : undefined;
    const start = text.afterColon(pair.key);
    const end = Math.max(start, text.endOf(node));
    return { start, end, text: ` ${write(merged(words, whole))}` };
  }
  const entry = `${write(key)}: ${write(whole)}`;
  const end = text.endOf(map.items.at(-1)?.value ?? map);
  const margin = text.marginAt(map.items[0]?.key.range[0] ?? 0);
  if (map.flow) {
    const isOneLine = text.endOfLine(map.range[0]) >= end;
    return { start: end, text: `,${isOneLine ? ' ' : `\n${margin}`}${entry}` };
  }
  // A section of its own is a block, to which later additions come as lines.
  const [inner, ...deeper] = rest;
  const block =
    inner &&
    `${write(key)}:\n${margin}  ${write(inner)}: ${write(nested({ path: deeper, value }))}`;
  return { start: text.endOfLine(end), text: `\n${margin}${(map === text.top && block) || entry}` };
}

function nested({ path, value }: Addition): Json {
  return path.reduceRight((inner, key): Json => ({ [key]: inner }), value);
}

function merged(old: Json | undefined, added: Json): Json {
  if (Array.isArray(added) && typeof old === 'string') return [old, ...added].join(' ');
  if (Array.isArray(added)) return [...(Array.isArray(old) ? old : []), ...added];
  if (!isObject(added) || !isObject(old)) return added;
  const entries = Object.entries(added).map(([key, value]) => [
    key,
    merged(Object.hasOwn(old, key) ? old[key] : undefined, value),
  ]);
  return { ...old, ...(Object.fromEntries(entries) as JsonObject) };
}

function dataIn(bytes: Buffer): Json | undefined {
  try {
    return JSON.parse(JSON.stringify(parseDocument('', bytes, z.unknown()).value)) as Json;
  } catch {
    return undefined;
  }
}
