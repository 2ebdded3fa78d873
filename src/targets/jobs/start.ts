import type { JobReport, StartJob } from '../../events/job.js';
import type { Lab } from '../session.js';
import { inSession } from './in-session.js';
import { RunHost } from './run-host.js';

export function startServer(lab: Lab, { keep, lookups }: StartJob): Promise<JobReport> {
  return inSession(lab, {
    lookups,
    keep,
    async drive(session, attach) {
      const { driver } = await attach(new RunHost(session));
      await driver.begin(undefined);
    },
    collect: () => ({}),
  });
}
