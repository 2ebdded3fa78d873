import type { JobReport, StartJob } from '../../events/jobs/job.js';
import type { Lab } from '../session.js';
import { inSession } from './in-session.js';
import { RunHost } from './run-host.js';

export function startTarget(lab: Lab, { keep, lookups, movesClock }: StartJob): Promise<JobReport> {
  return inSession(lab, {
    lookups,
    keep,
    async drive(session, attach) {
      const variables = movesClock ? session.clock.variables : {};
      const { driver } = await attach(new RunHost(session, variables));
      await driver.begin(undefined);
    },
    collect: () => ({}),
  });
}
