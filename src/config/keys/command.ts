import { UsageError } from '../../common/errors.js';

/** One piece of a word: a placeholder, quoted text, an escaped character or a plain one. */
const PIECE = /(\{\{[\w. ]*\}\})|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|(.)/gs;
const USE_A_SHELL = 'Commands run with no shell. If you need one, write [sh, -c, "…"].';

/** Splits a command that was written as one string, with a shell's quoting and nothing else of it. */
export function splitCommand(command: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (const [, placeholder, single, double, escaped, plain] of command.trim().matchAll(PIECE)) {
    if (escaped === '\n') continue;
    if (plain !== undefined && /[^\S\n]/.test(plain)) {
      if (word !== undefined) words.push(word);
      word = undefined;
      continue;
    }
    if (plain !== undefined) checkPlain(plain, word === undefined);
    const piece =
      double === undefined ? (placeholder ?? single ?? escaped ?? plain) : unquote(double);
    word = (word ?? '') + piece;
  }
  return word === undefined ? words : [...words, word];
}

function checkPlain(character: string, startsWord: boolean): void {
  if (`'"\\`.includes(character)) {
    throw new UsageError(`The command has an unmatched ${character}. Close it, or write a list.`);
  }
  if (character === '\n') throw new UsageError(`The command has several lines. ${USE_A_SHELL}`);
  if ('|&;<>`$'.includes(character)) {
    throw new UsageError(`"${character}" means something only to a shell. ${USE_A_SHELL}`);
  }
  if (startsWord && character === '~') {
    throw new UsageError('"~" means something only to a shell. Did you mean {{home}}?');
  }
}

function unquote(text: string): string {
  return text.replace(/\\([$`"\\\n])|[$`]/g, (whole, escaped?: string) => {
    if (escaped === undefined) checkPlain(whole, false);
    return escaped === '\n' ? '' : (escaped ?? whole);
  });
}

/** Refuses a list that was plainly meant for a shell: it would fail later, and obscurely. */
export function checkCommand(words: string[]): string[] {
  const [program] = words;
  if (!program) throw new UsageError('The command names no program. Write one: [node, agent.js].');
  if (/^[A-Za-z_]\w*=/.test(program)) {
    throw new UsageError('The command starts with a variable. Move that to target.env.');
  }
  const operator = words.find((word) => ['&&', '||', '|'].includes(word));
  if (operator)
    throw new UsageError(`"${operator}" means something only to a shell. ${USE_A_SHELL}`);
  return words;
}
