/**
 * Splits SQL into tokens by each engine's own rules for quotes and comments. SQL parsers and
 * formatters refuse the broken text that an injection leaves, so none of them can do this.
 */
import type { Engine } from '../../events/kinds/database.js';

export interface Token {
  /** `quoted` is a string or a quoted name. A `word` is a keyword, a bare name or a number. */
  kind: 'word' | 'symbol' | 'quoted' | 'comment';
  text: string;
  start: number;
}

export interface Dialect {
  engine: Engine;
  /** Whether a backslash escapes within a plain string. By default, only in MySQL. */
  backslashEscapes?: boolean;
}

/** The opening of a quote or a comment, and where one that opens so ends. */
type Enclosure = [opening: RegExp, kind: Token['kind'], end: End];
type End = (sql: string, from: number, opening: string) => number;

const WORD = /[\w\u0080-\uffff][\w$\u0080-\uffff]*/y;

/** Ends after the first `closer`. What is never closed runs to the end of the text. */
function after(closer?: string): End {
  return (sql, from, opening) => {
    const at = sql.indexOf(closer ?? opening, from);
    return at < 0 ? sql.length : at + (closer ?? opening).length;
  };
}

/** Ends after the quote that opened it, unless that is doubled or escaped. */
function afterQuote(backslashEscapes: boolean): End {
  return (sql, from, opening) => {
    const quote = opening.at(-1);
    for (let at = from; at < sql.length; at++) {
      if (backslashEscapes && sql[at] === '\\') at++;
      else if (sql[at] === quote && sql[++at] !== quote) return at;
    }
    return sql.length;
  };
}

function afterNestedComment(sql: string, from: number): number {
  const delimiters = /\/\*|\*\//g;
  delimiters.lastIndex = from;
  for (let depth = 1; depth > 0;) {
    const found = delimiters.exec(sql);
    if (!found) return sql.length;
    depth += found[0] === '/*' ? 1 : -1;
  }
  return delimiters.lastIndex;
}

const whole: End = (_sql, from) => from;

function enclosuresOf({ engine, backslashEscapes = engine === 'mysql' }: Dialect): Enclosure[] {
  switch (engine) {
    case 'sqlite':
      return [
        [/['"`]/y, 'quoted', afterQuote(false)],
        [/\[/y, 'quoted', after(']')],
        [/--[^\n]*/y, 'comment', whole],
        [/\/\*/y, 'comment', after('*/')],
      ];
    case 'mysql':
      return [
        [/['"]/y, 'quoted', afterQuote(backslashEscapes)],
        [/`/y, 'quoted', afterQuote(false)],
        [/(#|--(?![!-\uffff]))[^\n]*/y, 'comment', whole],
        // The server runs what stands in a comment that opens so.
        [/\/\*M?!\d*/y, 'comment', whole],
        [/\/\*/y, 'comment', after('*/')],
      ];
    default:
      return [
        [/[eE]'/y, 'quoted', afterQuote(true)],
        [/'/y, 'quoted', afterQuote(backslashEscapes)],
        [/"/y, 'quoted', afterQuote(false)],
        [/\$([A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y, 'quoted', after()],
        [/--[^\n\r]*/y, 'comment', whole],
        [/\/\*/y, 'comment', afterNestedComment],
      ];
  }
}

export function tokensOf(sql: string, dialect: Dialect): Token[] {
  const rules: Enclosure[] = [...enclosuresOf(dialect), [WORD, 'word', whole]];
  const tokens: Token[] = [];
  for (let start = 0; start < sql.length;) {
    const token = tokenAt(sql, start, rules);
    if (token.kind !== 'symbol' || token.text > ' ') tokens.push(token);
    start += token.text.length;
  }
  return tokens;
}

function tokenAt(sql: string, start: number, rules: Enclosure[]): Token {
  for (const [pattern, kind, end] of rules) {
    pattern.lastIndex = start;
    const opening = pattern.exec(sql)?.[0];
    if (opening)
      return { kind, start, text: sql.slice(start, end(sql, pattern.lastIndex, opening)) };
  }
  return { kind: 'symbol', start, text: sql.charAt(start) };
}

/** The tokens of each statement, without comments. */
export function statementsOf(tokens: Token[]): Token[][] {
  const statements: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === ';') statements.push([]);
    else if (token.kind !== 'comment') statements.at(-1)?.push(token);
  }
  return statements.filter((statement) => statement.length > 0);
}

/** A statement in upper case, with `?` for each quoted part and number, to match patterns against. */
export function outlineOf(tokens: Token[]): string {
  return tokens
    .map(({ kind, text }) => (kind === 'quoted' || /^\d+$/.test(text) ? '?' : text.toUpperCase()))
    .join(' ');
}
