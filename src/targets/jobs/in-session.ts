import type { JobReport, Keeping } from '../../events/jobs/job.js';
import { type Driver, TargetFailure } from '../driver.js';
import { prepare } from '../services.js';
import { type Lab, Session } from '../session.js';
import type { RunHost } from './run-host.js';

export interface Work<T> extends Keeping {
  /** Also trace stat and its kin. */
  lookups: boolean;
  /** Drives the target. A TargetFailure ends it and is reported. */
  drive(session: Session, attach: Attach): Promise<void>;
  /** Gathers the outcome once the target has ended, or has come to rest in a sandbox that is kept. */
  collect(session: Session): T;
}

export interface Attached {
  host: RunHost;
  driver: Driver;
}

/** Gives the target's driver. In a sandbox that was kept, that is the last job's, with its host. */
export type Attach = (host: RunHost) => Promise<Attached>;

interface OpenSandbox {
  name: string | undefined;
  session: Session;
  attached?: Attached;
}

/** What the worker's last job left running. */
let kept: OpenSandbox | undefined;

/** Does one job in a fresh sandbox, or in the one that was kept under the job's name. */
export async function inSession<T>(lab: Lab, work: Work<T>): Promise<T & JobReport> {
  const reused = await takeKept(work.keep);
  const open = reused ?? { name: work.keep, session: await Session.open(lab, work.lookups) };
  const { session } = open;
  const attach: Attach = async (host) =>
    (open.attached ??= { host, driver: await driverFor(host) });
  try {
    let failure: TargetFailure | undefined;
    try {
      if (!reused) {
        session.begin();
        await prepare(session.sandbox, session);
      }
      await work.drive(session, attach);
      if (work.keep && !work.isLast && open.attached?.driver.open && session.recorder.hasRoom())
        kept = open;
    } catch (error) {
      if (!(error instanceof TargetFailure)) throw error;
      failure = error;
    }
    if (kept) await session.pause();
    else await stop(open);
    const outcome = work.collect(session);
    return { ...outcome, ...(await session.report(failure?.message)), timedOut: failure?.timedOut };
  } finally {
    if (!kept) await session.sandbox.destroy();
  }
}

/** Ends the kept sandbox unless it has this name, and its server is still there. */
async function takeKept(name: string | undefined): Promise<OpenSandbox | undefined> {
  const last = kept;
  kept = undefined;
  if (!last || (last.name === name && last.attached?.driver.open)) return last;
  await last.attached?.driver.abort();
  await stop(last);
  await last.session.sandbox.destroy();
  return undefined;
}

async function stop({ attached, session }: OpenSandbox): Promise<void> {
  await attached?.driver.close();
  await session.stop();
}

/** Each kind of target loads only its own libraries. */
async function driverFor(host: RunHost): Promise<Driver> {
  return host.setup.target.kind === 'mcp'
    ? new (await import('../mcp/driver.js')).McpDriver(host)
    : new (await import('../agent/driver.js')).AgentDriver(host);
}
