import { distance } from 'fastest-levenshtein';
import { UsageError } from '../../common/errors.js';
import { inertLine, truncate } from '../../common/text.js';
import { LIMITS } from './limits.js';

export type Path = readonly (string | number)[];

export interface Problem {
  /** Into the file's text. */
  offset: number;
  message: string;
}

/** A file's text, and the name that messages give it. */
export class Source {
  private lineStarts?: number[];

  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  positionOf(offset: number): { line: number; column: number } {
    this.lineStarts ??= [0, ...[...this.text.matchAll(/\n/g)].map((match) => match.index + 1)];
    const index = this.lineStarts.findLastIndex((start) => start <= offset);
    return { line: index + 1, column: offset - (this.lineStarts[index] ?? 0) + 1 };
  }

  /** Throws all the problems as one error, a line for each, in the file's order. */
  fail(problems: Problem[]): never {
    const sorted = problems.toSorted((one, other) => one.offset - other.offset);
    const lines = sorted.slice(0, LIMITS.problems).map(({ offset, message }) => {
      const { line, column } = this.positionOf(offset);
      return inertLine(`${this.name}:${line}:${column}: ${message}`);
    });
    const rest = sorted.length - lines.length;
    throw new UsageError([...new Set(lines), ...(rest ? [`… and ${rest} more.`] : [])].join('\n'));
  }
}

/** `tools.get_item.before[0]` */
export function showPath(path: Path): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`));
  return truncate(parts.join('').replace(/^\./, ''), 120);
}

export function quoted(text: string): string {
  return `"${truncate(text, 60)}"`;
}

/** The candidate that was probably meant, if one is near enough. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const typed = plain(word.slice(0, 100));
  const ranked = candidates
    .map((candidate) => ({ candidate, edits: distance(typed, plain(candidate)) }))
    .sort((one, other) => one.edits - other.edits);
  const near = ranked.find(
    ({ edits }) => edits <= Math.max(typed.length / 3, typed.length > 3 ? 2 : 1),
  );
  const shortened = ranked.find(({ candidate }) => {
    const known = plain(candidate);
    const overlap = Math.min(known.length, typed.length);
    return overlap >= 3 && known.slice(0, overlap) === typed.slice(0, overlap);
  });
  return (near ?? shortened)?.candidate;
}

/** A sentence that offers the nearest candidate, or else all of them. */
export function suggest(word: string, candidates: readonly string[]): string {
  const meant = nearest(word, candidates);
  return meant ? `Did you mean "${meant}"?` : `Use one of: ${candidates.join(', ')}.`;
}
