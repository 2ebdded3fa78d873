/** What each way in which the code scanning API can say no means for the step. */
import { messageOf } from '../common/errors.js';

const FEATURE_OFF = /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;
const NO_PERMISSION = /Resource not accessible/i;
const RATE_LIMITED = /rate limit/i;

/** The statuses that blame the file, and not the repository, the token or the service. */
const BAD_FILE = [400, 413, 422];

export interface Refusal {
  /** GitHub's own words, then the remedy. */
  text: string;
  status: number;
  /** Asking again may help. */
  transient: boolean;
  badFile: boolean;
  /** How long GitHub asked to be left alone. */
  retryAfterMs?: number;
}

/** The parts of Octokit's error that matter. A failed connection has no response. */
interface RequestFailure {
  response?: { status: number; headers: Record<string, string | undefined> };
}

export function refusalOf(error: unknown): Refusal {
  const { response } = error as RequestFailure;
  const status = response?.status ?? 0;
  const message = messageOf(error);
  const transient =
    !response || status >= 500 || status === 429 || (status === 403 && RATE_LIMITED.test(message));
  const answer = response ? `GitHub answered ${status}: ${message}` : `No answer: ${message}`;
  return {
    text: `${answer}\n${transient ? 'Run the job again later.' : remedyFor(status, message)}`,
    status,
    transient,
    badFile: BAD_FILE.includes(status),
    retryAfterMs: response && retryAfterMs(response.headers),
  };
}

function remedyFor(status: number, message: string): string {
  if (BAD_FILE.includes(status)) return 'This is a fault in Seamgate. Please report it.';
  if (status === 401) return 'Check the `token` input.';
  if (FEATURE_OFF.test(message)) {
    return 'Turn on code scanning (a private repository needs GitHub Code Security), or set `upload-sarif: false`.';
  }
  if (NO_PERMISSION.test(message)) {
    return (
      'The job needs the permission `security-events: write`. A pull request from a fork cannot ' +
      'have it: there, pass the `sarif` output to github/codeql-action/upload-sarif.'
    );
  }
  return 'Check that the ref still exists, that the token can see the repository, and that it is not archived.';
}

function retryAfterMs(headers: Record<string, string | undefined>): number | undefined {
  const seconds = Number(headers['retry-after']);
  if (seconds >= 0) return seconds * 1000;
  const resetsAt = Number(headers['x-ratelimit-reset']) * 1000;
  const exhausted = headers['x-ratelimit-remaining'] === '0' && resetsAt > 0;
  return exhausted ? Math.max(0, resetsAt - Date.now()) : undefined;
}
