/** `1 probe`, `2 probes`. */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  // The cut may fall inside an emoji.
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One word of a POSIX shell command, quoted only where it has to be. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Makes one line of untrusted text inert in a terminal and in a GitHub Actions log. */
export function inertLine(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escapeCharacter)
    .replaceAll('##[', '## [')
    .replace(/^(\s*)::/, '$1\\::');
}

/** The same for text whose line breaks are wanted. */
export function inertText(text: string): string {
  return text.split('\n').map(inertLine).join('\n');
}

function escapeCharacter(character: string): string {
  const named: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
  return named[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}

/** The words of an identifier, in lower case: `repoPath` and `repo_path` give the same. */
export function wordsOf(identifier: string): string[] {
  const spaced = identifier.replace(/([a-z0-9])([A-Z])/g, '$1 $2');
  return spaced
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter(Boolean);
}

/** The same, each in the singular. */
export function singularWords(identifier: string): string[] {
  return wordsOf(identifier).map((word) =>
    word.length < 3 ? word : word.replace(/ies$/, 'y').replace(/(?<=ss|x)es$|(?<![su])s$/, ''),
  );
}

/** How often the words of `phrase` stand in the text, however each spells its identifiers. */
export function countPhrase(text: string, phrase: string): number {
  const spaced = (each: string): string => ` ${wordsOf(each).join(' ')} `;
  return spaced(text).split(spaced(phrase)).length - 1;
}

export function quotedIn(text = ''): string[] {
  return [...text.matchAll(/(['"])(.*?)\1/g)].map(([, , value = '']) => value);
}
