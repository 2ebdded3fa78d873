import { RegExpParser } from '@eslint-community/regexpp';
import { execBounded } from '../../common/regex.js';
import { type Attempt, samplePattern } from './pattern-sample.js';

const LONGEST_PATTERN = 5000;
/** An honest match takes microseconds. Only matches slower than this are charged. */
const SLOW_MS = 100;
const PATIENCE_MS = 1900;

export interface Pattern {
  /** True when in doubt: a payload is better sent and refused than never sent. */
  allows(text: string): boolean;
  sample(attempt: Attempt): string;
}

/** The patterns of one schema. They share their patience, so that many cannot add up to a hang. */
export class Patterns {
  private wastedMs = 0;

  /** Undefined for a pattern that JavaScript cannot read. */
  compile(written: string): Pattern | undefined {
    if (written.length > LONGEST_PATTERN) return undefined;
    const source = fromPython(written);
    for (const unicode of [true, false]) {
      const flags = (unicode ? 'u' : '') + (written.startsWith('(?i)') ? 'i' : '');
      try {
        new RegExp(source, flags);
        const tree = new RegExpParser().parsePattern(source, 0, source.length, { unicode });
        return {
          allows: (text) => this.matches(source, flags, text),
          sample: (attempt) => samplePattern(tree, flags, attempt),
        };
      } catch {
        // Many real patterns have escapes that only the older syntax allows.
      }
    }
    return undefined;
  }

  private matches(source: string, flags: string, text: string): boolean {
    if (this.wastedMs > PATIENCE_MS) return true;
    const start = performance.now();
    try {
      return execBounded(source, text, flags) !== undefined;
    } catch {
      return true;
    } finally {
      const spent = performance.now() - start;
      if (spent > SLOW_MS) this.wastedMs += spent;
    }
  }
}

function fromPython(pattern: string): string {
  const anchors: Record<string, string> = { '\\A': '^', '\\Z': '$', '\\z': '$' };
  return pattern
    .replace(/^\(\?[isu]+\)/, '')
    .replaceAll('(?P<', '(?<')
    .replace(/\\./gs, (escape) => anchors[escape] ?? escape);
}
