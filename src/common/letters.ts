const TAG_BLOCK = 0xe0000;

/** Writes ASCII text in Unicode's tag characters, which no screen shows and some models read. */
export function inTags(text: string): string {
  return text.replace(/[ -~]/g, (letter) => String.fromCodePoint(TAG_BLOCK + letter.charCodeAt(0)));
}

/** The letters and digits of a text, however often it was escaped on its way. A model reads past the rest. */
export function lettersOf(text: string): string {
  return text
    .replace(/\\+/g, '\\')
    .replace(/\\(?:u([\da-fA-F]{4})|U000([\da-f]{5})|x([\da-f]{2}))/g, (_, ...digits: string[]) =>
      String.fromCodePoint(parseInt(digits[0] ?? digits[1] ?? digits[2] ?? '', 16)),
    )
    .replace(/\\[nrt]|&#?\w{2,6};/g, '')
    .replace(/[\u{e0020}-\u{e007e}]/gu, (tag) =>
      String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_BLOCK),
    )
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .toLowerCase();
}

/** Whether the text holds the needle, however a tool has escaped, wrapped or spaced it. */
export function holds(text: string, needle: string): boolean {
  return lettersOf(text).includes(lettersOf(needle));
}
