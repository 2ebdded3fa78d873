/** Bounds on one config or case file. docs/configuration.md states them. */
export const LIMITS = {
  bytes: 2 * 1024 * 1024,
  nesting: 64,
  /** Words, punctuation and spaces. The parser keeps an object for each. */
  tokens: 400_000,
  /** Counted after aliases have been expanded, as is `characters`. */
  values: 50_000,
  characters: 16 * 1024 * 1024,
  /** More problems than this are counted and not listed. */
  problems: 20,
} as const;
