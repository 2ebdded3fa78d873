import { Composer, type CST, isScalar, Lexer, type ParsedNode, Parser, type YAMLError } from 'yaml';
import { LIMITS } from './limits.js';
import type { Problem, Source } from './problems.js';

export const TOO_DEEP = `This is nested more than ${LIMITS.nesting} levels deep. Flatten it.`;

/** The top node of a YAML or JSON text; null when the text holds nothing. */
export function parseSyntax(source: Source): ParsedNode | null {
  // The library's own check for repeated keys is quadratic; the tree makes that check.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, resolveKnownTags: false });
  const documents = [...composer.compose(tokensOf(source), true, source.text.length)];
  const errors = documents.flatMap((document) => [
    ...document.errors,
    ...document.warnings.filter((warning) => warning.code === 'TAG_RESOLVE_FAILED'),
  ]);
  if (errors.length > 0) source.fail(explainAll(source, errors));

  const [first, second] = documents.flatMap(({ contents }) =>
    !contents || (isScalar(contents) && contents.value === null) ? [] : [contents],
  );
  if (second) {
    const message = 'A second YAML document starts here. Remove the "---" line above it.';
    source.fail([{ offset: second.range[0], message }]);
  }
  return first ?? null;
}

/** Stops at the limits while reading, before the composer can recurse or fill the memory. */
function* tokensOf(source: Source): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(source.text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // The parser has lost its place, and would complain of everything that follows.
      if (token.type === 'error') return;
    }
    if (++count > LIMITS.tokens) {
      const message = `The file has over ${LIMITS.tokens} words and signs. Shorten it.`;
      source.fail([{ offset: parser.offset, message }]);
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) {
      source.fail([{ offset: parser.offset, message: TOO_DEEP }]);
    }
  }
  yield* parser.end();
}

/** One slip makes the parser complain many times, so only each line's first complaint counts. */
function explainAll(source: Source, errors: YAMLError[]): Problem[] {
  const lines = source.text.split('\n');
  const problems = new Map<number, Problem>();
  for (const error of errors.slice(0, LIMITS.problems)) {
    const [offset] = error.pos;
    const { line } = source.positionOf(offset);
    const message = explain(error, (lines[line - 1] ?? '').slice(0, 1000));
    if (!problems.has(line)) problems.set(line, { offset, message });
  }
  return [...problems.values()];
}

function explain(error: YAMLError, line: string): string {
  if (error.code === 'TAB_AS_INDENT' || /^ *\t/.test(line))
    return 'YAML cannot be indented with tabs. Use spaces.';
  if (/^(<{7}|={7}|>{7})/.test(line)) return 'This is a merge conflict marker. Resolve it.';
  if (line.startsWith('```')) return 'This is a Markdown fence. Remove it and its twin.';
  if (line.includes('\u00a0')) return 'This line has a no-break space. Type an ordinary one.';
  const said = error.message.slice(0, 200).replace(/\.?$/, '.');
  if (line.replace(/"[^"]*"|'[^']*'/g, '').includes('{{')) {
    return 'YAML reads a bare {{ as a map. Put quotes around the whole value: "{{workspace}}/data".';
  }
  if (/^\s*\/[/*]/.test(line)) return `${said} Comments start with #.`;
  return `${said} ${REMEDIES[error.code] ?? 'Check the indentation, quotes and brackets here.'}`;
}

const REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'Use single quotes around text with backslashes.',
  BAD_SCALAR_START: 'Put quotes around the value.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around a value that holds ": ".',
  TAG_RESOLVE_FAILED: 'Put quotes around a value that starts with "!".',
};
