export const EXIT = { pass: 0, fail: 1, usage: 2, incomplete: 3 } as const;

/** An error whose message is written for the user: what failed, where, and what to try. */
export abstract class UserFacingError extends Error {
  abstract readonly exitCode: number;
}

/** Bad usage, config or case file. */
export class UsageError extends UserFacingError {
  readonly exitCode = EXIT.usage;
}

/** The gate could not do its work: no sandbox, an unwritable folder, a missing shard. */
export class IncompleteError extends UserFacingError {
  readonly exitCode = EXIT.incomplete;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** For an error that no part of Seamgate expected. */
export function internalFailure(error: unknown): string {
  return `Seamgate itself failed: ${messageOf(error).replace(/\.$/, '')}. Please report this.`;
}
