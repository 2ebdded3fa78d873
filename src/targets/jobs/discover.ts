import { type Observation, observation } from '../../events/event.js';
import { mapStrings } from '../../common/json.js';
import type { DiscoverJob, DiscoverReport, ToolListing } from '../../events/jobs/job.js';
import { causeInTraffic } from '../explain.js';
import type { Lab, Session } from '../session.js';
import { inSession } from './in-session.js';
import { RunHost } from './run-host.js';

/** Starts the target once, to learn its tools. */
export async function discover(lab: Lab, { keep, needed }: DiscoverJob): Promise<DiscoverReport> {
  let listing: ToolListing = { tools: [], routes: {} };
  const report = await inSession(lab, {
    // The baseline, which goes on in a kept sandbox, needs them.
    lookups: keep !== undefined,
    keep,
    async drive(session, attach) {
      const { driver } = await attach(new RunHost(session));
      listing = await driver.listTools(needed);
      session.sandbox.keepCaches();
    },
    collect: (session) => mapStrings(listing, (text) => withoutCanaries(text, session)),
  });
  const cause = report.tools.length === 0 && causeInTraffic(report.background, lab.setup.target);
  return cause ? { ...report, failure: report.failure ?? `It offers no tools. ${cause}` } : report;
}

/** A secret in a tool's definition is on its way to a model, and must not reach a report. */
function withoutCanaries(text: string, session: Session): string {
  const content = session.evidence(text);
  if (!content.canaries?.length) return text;
  const leak: Observation = observation('model.request', 'client', { api: 'tool list', content });
  session.record(leak);
  return content.text;
}
