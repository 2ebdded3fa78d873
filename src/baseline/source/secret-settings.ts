/** The keys under which the target's code keeps a credential among its settings, as `token` and `api.token`. */
import { readerOf } from './names.js';

const MOST_KEYS = 16;
/** How far before a key the object that holds it may begin. */
const REACH = 600;

/** A key of an object or a field of a class, whose value is read from a variable or another name. */
const CREDENTIAL_KEY =
  /(?:[{,]|^)\s{0,40}["']?(\w{0,30}(?:token|secret|password|api_?key))["']?(?: ?[:=] ?(?![ "']|z\d*\.)[^,\n]*|(?= ?[,}]))/gim;
const OPENING_OR_CLOSING = /(?:(\w+)["']?: ?)?\{|\}/g;

class SecretSettings {
  /** Those that are plainly read from the environment come first. */
  readonly keys: string[];

  constructor(source: string) {
    const isRead = ([line]: RegExpMatchArray): number => Number(/env/i.test(line));
    const found = [...source.matchAll(CREDENTIAL_KEY)].sort((a, b) => isRead(b) - isRead(a));
    const keys = found.slice(0, MOST_KEYS).flatMap(({ index, 1: key = '' }) => {
      const parents = openKeysAtEnd(source.slice(Math.max(0, index - REACH), index + 1));
      return [[...parents, key].join('.'), key];
    });
    this.keys = [...new Set(keys)];
  }
}

export const secretSettingsOf = readerOf(SecretSettings);

/** The keys of the objects that have not been closed where the code ends, outermost first. */
function openKeysAtEnd(code: string): string[] {
  const open: (string | undefined)[] = [];
  for (const [brace, key] of code.matchAll(OPENING_OR_CLOSING)) {
    if (brace === '}') open.pop();
    else open.push(key);
  }
  return open.filter((key) => key !== undefined);
}
