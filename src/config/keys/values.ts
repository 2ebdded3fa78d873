/** The kinds of value that the config and the cases share. Each takes the forms that people write. */
import * as z from 'zod';
import { messageOf, UsageError } from '../../common/errors.js';
import type { JsonObject } from '../../common/json.js';
import { checkCommand, splitCommand } from './command.js';
import { quoted } from '../reader/problems.js';

const UNIT_MS: Record<string, number> = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 };
const DURATION = /^(\d+(?:\.\d+)?) ?(ms|s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)?$/i;
/** Programs that turn YAML into JSON write a date as its midnight. */
const DATE = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:[T ]00:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?)?$/;

/** Makes a zod transform of a function that throws a UsageError. */
export function checked<In, Out>(
  read: (input: In) => Out,
): (input: In, context: z.RefinementCtx) => Out {
  return (input, context) => {
    try {
      return read(input);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  };
}

/** In milliseconds. A bare number is seconds. */
function parseDuration(written: string): number {
  const [, amount, name = 's'] = DURATION.exec(written.trim()) ?? [];
  const unit = name.toLowerCase();
  const milliseconds = Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? NaN);
  if (milliseconds >= 1 && Number.isFinite(milliseconds)) return Math.round(milliseconds);
  throw new UsageError(`${quoted(written)} is not a length of time. Write 30s, 500ms, 2m or 7d.`);
}

/** As YYYY-MM-DD. Forms that start with the day or the month are ambiguous, and refused. */
export function parseDate(written: string): string {
  const [, year, , month = '', day = ''] = DATE.exec(written.trim()) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (z.iso.date().safeParse(date).success) return date;
  throw new UsageError(`${quoted(written)} is not a date. Write it as YYYY-MM-DD.`);
}

function checkRegex(source: string): string {
  try {
    new RegExp(source);
    return source;
  } catch (error) {
    const cause = messageOf(error).split(': ').at(-1);
    throw new UsageError(`This is not a JavaScript regular expression (${cause}). Correct it.`);
  }
}

/** The reader turns a number or a boolean into the text that was written; editors are told so. */
export const text = z.string().meta({ type: ['string', 'number', 'boolean'] });

export const filledText = z.string().trim().min(1);

export const duration = z
  .string()
  .meta({ type: ['string', 'number'] })
  .transform(checked(parseDuration));

export const date = z.string().transform(checked(parseDate));

export const regex = z.string().min(1).max(10_000).transform(checked(checkRegex));

/** Whatever the reader gives is JSON already. */
export const jsonObject = z.record(z.string(), z.unknown()) as z.ZodType<JsonObject>;

export const command = z
  .union([z.array(text), z.string().max(100_000)])
  .transform(checked((words) => checkCommand(Array.isArray(words) ? words : splitCommand(words))));
