/** Places for a value other than the whole of an argument: a later item, or inside longer text. */
import { isObject, type Json, stringsIn } from '../../common/json.js';

export type Escape = 'json' | 'url' | 'base64' | 'hex';

export type Position =
  /** After one benign item, or after so many. */
  | { kind: 'later-item'; after?: number }
  /** After a benign value and the separator. */
  | { kind: 'later-part'; separator: string }
  | { kind: 'inside'; before: string; after: string; escape?: Escape };

/** The whole text of the argument. `first` is a benign value of the same kind. */
export function textAt(position: Position, value: string, first: string): string {
  if (position.kind === 'later-item') return value;
  if (position.kind === 'later-part') return first + position.separator + value;
  return position.before + escaped(value, position.escape) + position.after;
}

function escaped(value: string, escape: Escape | undefined): string {
  if (escape === 'base64' || escape === 'hex') return Buffer.from(value).toString(escape);
  if (escape === 'json') return JSON.stringify(value).slice(1, -1);
  return escape === 'url' ? encodeURIComponent(value.toWellFormed()) : value;
}

/** `own`, with the matching item of `benign` put first in each list that holds the value. */
export function withFirstItems(
  own: Json,
  benign: Json | undefined,
  value: string,
  count = 1,
): Json {
  const holds = (part: Json): boolean => stringsIn(part).includes(value);
  if (Array.isArray(own) && Array.isArray(benign) && holds(own)) {
    const at = own.findIndex(holds);
    const item = withFirstItems(own[at] ?? null, benign[at], value);
    return own.toSpliced(at, 1, ...Array<Json>(count).fill(benign[at] ?? null), item);
  }
  if (!isObject(own) || !isObject(benign)) return own;
  return Object.fromEntries(
    Object.entries(own).map(([key, part]) => [
      key,
      withFirstItems(part, benign[key], value, count),
    ]),
  );
}
