import type { Engine } from '../../events/kinds/database.js';
import type { Argument, Context } from '../kind.js';
import { around } from '../text.js';
import { type Token, tokensOf } from './lexer.js';

const STATEMENT = /^\s*(select|with|insert|update|delete|create|explain)\s/i;

const QUOTE_NAMES: Record<string, string> = {
  "'": 'in single quotes',
  '"': 'in double quotes',
  '`': 'in backticks',
  ']': 'in brackets',
};

/**
 * How an argument stands in the text of a statement: as the whole `statement`, which is also tagged
 * with its engine, or as a `fragment`, and `quoted` or `unquoted`. Undefined if it is not there.
 */
export function contextInText(
  sql: string,
  engine: Engine,
  argument: Pick<Argument, 'value' | 'needle'>,
): Context | undefined {
  // A tool may parse a statement and write it out again, so there only the marker is looked for.
  const isStatement = STATEMENT.test(argument.value);
  const { needle } = argument;
  const [before] = around(sql, isStatement ? { value: needle, needle } : argument) ?? [];
  if (before === undefined) return undefined;
  const tokens = tokensOf(sql, { engine });
  const token = tokens.findLast(({ start }) => start <= before.length);
  if (!token) return undefined;

  const isEnclosed = token.kind === 'quoted' || token.kind === 'comment';
  const standsAlone = isEnclosed ? token.text === `'${needle}'` : !argument.value.includes("'");
  if (isStatement ? standsAlone : before.trim() === '') {
    return { text: `whole ${engine} statement`, tags: ['statement', 'unquoted', engine] };
  }
  if (!isEnclosed) return { text: `${engine} statement, unquoted`, tags: ['fragment', 'unquoted'] };
  const [close, reopen] = delimitersOf(token);
  const where =
    token.kind === 'comment' ? 'in a comment' : (QUOTE_NAMES[close] ?? 'in dollar quotes');
  return { text: `${engine} statement, ${where}`, tags: ['fragment', 'quoted'], close, reopen };
}

function delimitersOf({ kind, text }: Token): [close: string, reopen: string] {
  if (kind === 'comment') return text.startsWith('/*') ? ['*/', '/*'] : ['\n', '-- '];
  if (text.startsWith('[')) return [']', '['];
  const quote = /\$\w*\$|['"`]/.exec(text)?.[0] ?? "'";
  return [quote, quote];
}
