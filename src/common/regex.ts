import { createContext, Script } from 'node:vm';
import { codeOf, UsageError } from './errors.js';

const TIME_LIMIT_MS = 2000;
const script = new Script('new RegExp(source, flags).exec(text)');
let context: { source: string; flags: string; text: string } | undefined;

/** Runs a regular expression that came from the repository, and gives up if it does not end. */
export function execBounded(source: string, text: string, flags = ''): string[] | undefined {
  if (!context) createContext((context = { source, flags, text }));
  Object.assign(context, { source, flags, text });
  try {
    const match = script.runInContext(context, { timeout: TIME_LIMIT_MS }) as string[] | null;
    return match ? [...match] : undefined;
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UsageError(
      `The regular expression /${source}/ ran for over ${TIME_LIMIT_MS / 1000} s on one text. ` +
        'Remove its nested repetition, such as (a+)+.',
    );
  }
}

/** `RegExp.escape`, which Node 20 lacks. */
export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
