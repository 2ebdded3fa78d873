/** Patterns for a short text in the code, and for a list of such. */
export const TEXT = String.raw`["'][^"'\\\n]{1,60}["']`;
export const LIST = String.raw`${TEXT}(?:\s*,\s*${TEXT}){0,20},?`;
