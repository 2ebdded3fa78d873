/** Tells where a value stands in the script of awk or sed. Each can write files and start programs. */
import type { Context } from '../kind.js';
import { closersAfter } from './code.js';

const AWK = /^[gmn]?awk$/;
const TAKES_VALUE = /^-[Fvf]$/;
/** The last `s` command that has begun: its delimiter, and all that follows it. */
const SUBSTITUTION = /(?:^|[;\s{\d$/])s([/|#,@:!])([^\n;]*)$/;

/** `before` is the part of `argv[index]` that comes before the value. */
export function filterContext(
  program: string,
  argv: string[],
  index: number,
  before: string,
): Context | undefined {
  if (!(AWK.test(program) || program === 'sed') || !isScript(argv, index)) return undefined;
  return program === 'sed'
    ? { text: 'script of sed', tags: ['sed', 'word'], close: sedClosers(before) }
    : { text: 'script of awk', tags: ['awk', 'word'], close: awkClosers(before) };
}

/** It follows `-e`, or else it is the first operand. */
function isScript(argv: string[], index: number): boolean {
  if (argv.includes('-e')) return argv[index - 1] === '-e';
  const isOperand = (word: string, at: number): boolean =>
    at > 0 && !word.startsWith('-') && !TAKES_VALUE.test(argv[at - 1] ?? '');
  return !argv.includes('-f') && argv.findIndex(isOperand) === index;
}

function sedClosers(before: string): string {
  const plain = before.replace(/\\./g, '');
  const [, delimiter, rest = ''] = SUBSTITUTION.exec(plain) ?? [];
  if (delimiter) return delimiter.repeat(Math.max(0, 3 - rest.split(delimiter).length));
  return plain.split('/').length % 2 === 0 ? '/' : '';
}

function awkClosers(before: string): string {
  const inPattern = /(^|[~!(&|])\s*\/[^/]*$/.test(before);
  // A condition needs a statement after it.
  return (inPattern ? '/' : '') + closersAfter(before).replaceAll('}', ';}');
}
