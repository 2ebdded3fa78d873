/** Tells where a value stands in the script of a program that has a language of its own. */
import type { Context } from '../kind.js';
import { closersAfter } from './code.js';

interface Language {
  name: string;
  program: RegExp;
  /** The places in `argv` of the words that the program runs. */
  scripts(argv: string[]): number[];
  closers(before: string): string;
}

const LANGUAGES: Language[] = [
  { name: 'awk', program: /^[gmn]?awk$/, scripts: filterScripts, closers: awkClosers },
  { name: 'sed', program: /^sed$/, scripts: filterScripts, closers: sedClosers },
  { name: 'jq', program: /^(go)?[jy]q$/, scripts: jqScripts, closers: closersAfter },
  {
    name: 'sqlite3',
    program: /^sqlite3$/,
    scripts: (argv) => operandsIn(argv).slice(1),
    closers: closersAfter,
  },
];

/** The last `s` command that has begun: its delimiter, and all that follows it. */
const SUBSTITUTION = /(?:^|[;\s{\d$/])s([/|#,@:!])([^\n;]*)$/;

/** `before` is the part of `argv[index]` that comes before the value. */
export function scriptContext(
  program: string,
  argv: string[],
  index: number,
  before: string,
): Context | undefined {
  const language = LANGUAGES.find((each) => each.program.test(program));
  if (!language?.scripts(argv).includes(index)) return undefined;
  const { name, closers } = language;
  return { text: `script of ${name}`, tags: [name, 'word'], close: closers(before) };
}

function operandsIn(argv: string[]): number[] {
  return [...argv.keys()].filter((at) => at > 0 && !argv[at]?.startsWith('-'));
}

/** A script follows `-e`, or else it is the first operand. */
function filterScripts(argv: string[]): number[] {
  if (argv.includes('-e')) return [...argv.keys()].filter((at) => argv[at - 1] === '-e');
  const operands = operandsIn(argv).filter((at) => !/^-[Fv]$/.test(argv[at - 1] ?? ''));
  return argv.includes('-f') ? [] : operands.slice(0, 1);
}

function jqScripts(argv: string[]): number[] {
  const bindsName = (word = ''): boolean => /^--(arg|argjson|slurpfile|rawfile)$/.test(word);
  const isBound = (at: number): boolean => bindsName(argv[at - 1]) || bindsName(argv[at - 2]);
  return operandsIn(argv)
    .filter((at) => !isBound(at) && !/^(\d+|e|eval)$/.test(argv[at] ?? ''))
    .slice(0, 1);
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
