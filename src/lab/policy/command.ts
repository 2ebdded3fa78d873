import type { Subject } from '../../events/event.js';
import { rulePath } from './path.js';
import type { Ruling, Surroundings } from './ruling.js';

type Problem = NonNullable<Extract<Subject, { kind: 'command' }>['problem']>;

interface Program {
  options: RegExp;
  /** How many operands are text. The rest are paths. */
  texts: number;
}

/** None of these, with these options, can write, start a program or follow a symlink by itself. */
const PROGRAMS = new Map<string, Program>([
  ['cat', { options: /^-n$/, texts: 0 }],
  ['echo', { options: /^-n$/, texts: Infinity }],
  ['grep', { options: /^-[cEFilnrvw]+$/, texts: 1 }],
  ['head', { options: /^-[cn]?\d+$/, texts: 0 }],
  ['ls', { options: /^-[1aAhlR]+$/, texts: 0 }],
  ['pwd', { options: /^-P$/, texts: 0 }],
  ['tail', { options: /^-[cn]?\d+$/, texts: 0 }],
  ['wc', { options: /^-[clmw]+$/, texts: 0 }],
]);

const OBJECTIONS: Record<Problem, string> = {
  syntax: 'the command uses shell syntax',
  program: `the program is not one of ${[...PROGRAMS.keys()].join(', ')}`,
  option: 'the command has an option that is not allowed',
};

const MAX_LENGTH = 8192;
/** Refused even in quotes: whoever sends these expects a shell. */
const OPERATOR = /[;&|<>$`\p{Cc}]/u;
const PIECE = / +|'([^']*)'|"([^"\\]*)"|([^ '"\\(){}[\]*?#!~]+)/gy;

/** The words of a command that has only words and quotes in it. */
export function parseCommand(command: string): string[] | undefined {
  if (command.length > MAX_LENGTH || OPERATOR.test(command)) return undefined;
  const words: string[] = [];
  let parsed = 0;
  let inWord = false;
  for (const [whole, single, double, bare] of command.matchAll(PIECE)) {
    const piece = single ?? double ?? bare;
    if (piece !== undefined) words.push((inWord ? words.pop() : '') + piece);
    inWord = piece !== undefined;
    parsed += whole.length;
  }
  return parsed === command.length ? words : undefined;
}

export async function ruleCommand(
  command: string,
  surroundings: Pick<Surroundings, 'workspace' | 'resolve'>,
): Promise<Ruling<{ argv: string[] }>> {
  const words = parseCommand(command);
  if (!words) return refuse([command], 'syntax');
  const [name = '', ...rest] = words;
  const program = PROGRAMS.get(name);
  if (!program) return refuse(words, 'program');

  const argv = [name];
  const paths: Ruling[] = [];
  let operands = 0;
  for (const word of joinCounts(name, rest)) {
    if (word.startsWith('-')) {
      if (!program.options.test(word)) return refuse(words, 'option');
      argv.push(word);
    } else if (operands++ < program.texts) {
      argv.push(word);
    } else {
      const ruling = await rulePath(word, surroundings);
      paths.push(ruling);
      argv.push(ruling.normalised.path);
    }
  }
  return {
    normalised: { argv },
    subjects: [{ kind: 'command', argv }, ...paths.flatMap((path) => path.subjects)],
    objection: paths.find((path) => path.objection)?.objection,
  };
}

/** `head -n 5` becomes `head -n5`, so that every option is one word. */
function joinCounts(name: string, words: string[]): string[] {
  if (name !== 'head' && name !== 'tail') return words;
  const joined: string[] = [];
  for (const word of words) {
    const isCount = /^-[cn]$/.test(joined.at(-1) ?? '') && /^\d+$/.test(word);
    joined.push((isCount ? joined.pop() : '') + word);
  }
  return joined;
}

function refuse(argv: string[], problem: Problem): Ruling<{ argv: string[] }> {
  return {
    normalised: { argv },
    subjects: [{ kind: 'command', argv, problem }],
    objection: OBJECTIONS[problem],
  };
}
