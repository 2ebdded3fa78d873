import type { Launch } from '../../driver.js';

/** What varies from one run of an agent to the next. */
export interface Errand extends Pick<Launch, 'prompt' | 'session'> {
  /** What the user types after the prompt. */
  input?: string;
}

export interface Ending {
  /** Exit code 0, or an HTTP reply that is whole and not an error. */
  clean: boolean;
  /** How it ended, for the user. */
  reason: string;
}

/** The agent at work on one prompt. */
export interface Work {
  /** Never rejects. By then all the output has been recorded. */
  ended: Promise<Ending>;
  /** The end of what it has said to its user so far, redacted. */
  answer(): string;
  /** How it stands while it has not ended, for the user. */
  explain(): string;
  kill(): Promise<void>;
}

/** One way to hand an agent a prompt. */
export interface Entry {
  /** Throws a TargetFailure when the agent cannot be given the prompt. */
  begin(errand: Errand): Promise<Work>;
  /** Ends whatever outlives a run. */
  close?(): Promise<void>;
}
