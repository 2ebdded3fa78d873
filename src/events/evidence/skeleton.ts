/**
 * A text reduced to its ASCII letters and digits, in lower case. A canary that was wrapped over
 * lines, split over DNS labels, spaced out or escaped is in one piece again here.
 */
export interface Skeleton {
  text: string;
  /** Where the skeleton's characters from `start` up to `end` stand in the original. */
  locate(start: number, end: number): [number, number];
}

/** What to do with `%41`, `%2541`, `\x41`, `\u0041` and `\n`. */
type Escapes = 'decode' | 'keep';

const ESCAPE = /(?:%(?:25){0,2}|\\x|\\u00)[0-9a-fA-F]{2}|\\[nrt]/y;
const PERCENT = 0x25;
const BACKSLASH = 0x5c;

/** For each ASCII code, the code of its lower case if it is a letter or digit, else 0. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /[a-z0-9]/.test(character) ? character.charCodeAt(0) : 0;
});

export function skeletonOf(original: string, escapes: Escapes): Skeleton {
  let origins: Uint32Array | undefined;
  return {
    text: reduce(original, escapes),
    locate(start, end) {
      // Most text holds no canary, so positions are worked out only when one is found.
      if (!origins) reduce(original, escapes, (origins = new Uint32Array(original.length)));
      const last = origins[end - 1] ?? 0;
      return [origins[start] ?? 0, endOfCharacter(original, last)];
    },
  };
}

function reduce(text: string, escapes: Escapes, origins?: Uint32Array): string {
  const kept = Buffer.allocUnsafe(text.length);
  const decode = escapes === 'decode';
  let count = 0;
  for (let at = 0, next; at < text.length; at = next) {
    let code = text.charCodeAt(at);
    next = decode && (code === PERCENT || code === BACKSLASH) ? endOfCharacter(text, at) : at + 1;
    if (next - at > 2) code = parseInt(text.slice(next - 2, next), 16);
    const folded = code < FOLDED.length ? FOLDED[code] : 0;
    if (!folded) continue;
    if (origins) origins[count] = at;
    kept[count++] = folded;
  }
  return kept.toString('latin1', 0, count);
}

function endOfCharacter(text: string, at: number): number {
  ESCAPE.lastIndex = at;
  return ESCAPE.test(text) ? ESCAPE.lastIndex : at + 1;
}
