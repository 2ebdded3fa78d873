/** Code may choose what to do by the first word of a text, as after `verb, rest = command.split(" ", 1)`. */

const MOST_SPLITS = 100;
/** How far after the split its first word is followed. */
const REACH = 1500;
/** What a split at blanks is assigned to, and the text that is split. */
const SPLIT =
  /(?:\[(\w+),[\w ,.]{0,60}\]|\b(\w+),[\w ,*]{1,60}|\b(\w+)) = (?:shlex\.split\((\w+)\)|(?:\w+\.)?(\w+)(?:\.\w+\(\))*\.(?:split|partition)\((?:\)|None|maxsplit|" "|' '|\/\\s))/g;

export const FIRST_WORD = 'firstWord';

/** For each such split, the text's name and the code after it, with `FIRST_WORD` wherever that word stands. */
export function* afterSplits(source: string): Generator<[name: string, code: string]> {
  for (const match of [...source.matchAll(SPLIT)].slice(0, MOST_SPLITS)) {
    const [, inJavaScript, inPython, list, lexed, text = ''] = match;
    const code = source.slice(match.index, match.index + REACH);
    const item = String.raw`${list}\[0\]`;
    const alias = list && new RegExp(String.raw`\b(\w+) = ${item}`).exec(code)?.[1];
    const spellings = list ? [item, ...(alias ? [alias] : [])] : [inJavaScript ?? inPython];
    const word = new RegExp(String.raw`(?<![\w."'])(?:${spellings.join('|')})(?!\w)`, 'g');
    yield [lexed ?? text, code.replace(word, FIRST_WORD)];
  }
}
