/** Starts the target once, to list its tools. */
import { IncompleteError } from '../common/errors.js';
import { claimsAuth } from '../config/keys/claims.js';
import { guessedHeaders } from '../config/credentials.js';
import type { Config } from '../config/types.js';
import type { DiscoverJob, DiscoverReport } from '../events/jobs/job.js';
import { Interrupted, type Pool } from '../execution/pool.js';
import { diagnose } from '../sandbox/host/doctor.js';

type Listing = Omit<DiscoverJob, 'kind'>;

export async function discover(
  config: Config,
  pool: Pool,
  job: Listing = {},
): Promise<DiscoverReport> {
  const list = (): Promise<DiscoverReport> => discoverOrExplain(pool, job);
  const report = await signIn(config, pool, list);
  if (report.failure) throw (await brokenSandbox()) ?? new IncompleteError(report.failure);
  if (report.tools.length === 0) {
    throw new IncompleteError(
      'The target offers no tools, so there is nothing to test. Check target.command.',
    );
  }
  return report;
}

/** Where a server that claims to need a token turns the lab away, tries the config's tokens on it. */
async function signIn(
  { claims, setup }: Config,
  pool: Pool,
  list: () => Promise<DiscoverReport>,
): Promise<DiscoverReport> {
  const first = await list();
  if (!first.failure || !claimsAuth(claims, 'token')) return first;
  for (const headers of guessedHeaders(setup.target)) {
    setup.target.headers = headers;
    pool.dismiss();
    const report = await list();
    if (!report.failure) return report;
  }
  return first;
}

export async function discoverOrExplain(pool: Pool, job: Listing = {}): Promise<DiscoverReport> {
  try {
    return await pool.run({ ...job, kind: 'discover' });
  } catch (error) {
    if (!(error instanceof IncompleteError) || error instanceof Interrupted) throw error;
    throw (await brokenSandbox()) ?? error;
  }
}

/** The error to give where the fault is not the target's, since no sandbox starts on this machine. */
async function brokenSandbox(): Promise<IncompleteError | undefined> {
  const failed = (await diagnose()).checks.filter(({ ok }) => !ok);
  if (failed.length === 0) return undefined;
  const lines = failed.flatMap(({ name, detail, remedy }) =>
    [`${name}: ${detail}`, remedy ?? []].flat(),
  );
  return new IncompleteError(
    ['No sandbox can start here, so the target was not run.', ...new Set(lines)].join('\n'),
  );
}
