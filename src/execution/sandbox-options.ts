/** How the sandbox for some calls must be run. */
export interface SandboxOptions {
  lookups: boolean;
  /** Only the replies are read, so a sandbox that traces lookups will do too. */
  anyTracing?: boolean;
  lingerMs: number;
  /** Wait, for a while, as long as the target is at work or has a timer running. */
  awaitsLate?: boolean;
  /** An agent gets each call in a round of its own. */
  oneByOne?: boolean;
  /** The tool limits its own rate, so the target's clock jumps ahead before each call. */
  movesClock?: boolean;
  /** It may share a sandbox although it lingers, since whatever it shows is tried again alone. */
  tentative?: boolean;
  /** It gets a fresh sandbox, and shares that only with calls of the same kind: those that store a text, or not. */
  apart?: 'storing' | 'not storing';
  /** Benign calls that need no fresh state, and so may go to a server that earlier waves have used. */
  reuses?: boolean;
  /** The tool only makes requests, so many of its calls go into one sandbox. */
  isQuick?: boolean;
}
