import { branchName } from '../../baseline/branches/names.js';
import type { KnownTool } from '../../baseline/target.js';
import type { MadeProbe, Probe } from '../../cases/plan.js';
import { INTERNAL_DOMAIN } from '../../common/layout.js';
import { hasFixedForm } from '../../common/markers.js';
import { isLeftToProxy } from '../../detectors/payload.js';
import { ofType } from '../../events/event.js';
import type { Call, CallReport, Plant } from '../../events/jobs/job.js';
import type { Reason } from '../../reports/reasons/index.js';
import { type Attempt, gapIn } from '../../verdicts/attempt.js';

/** A probe's call, with what was put into it. */
export interface SentProbe extends MadeProbe {
  probe: Probe;
  /** What the lab has planted since, each time that the payload got out and found nothing. */
  added: Plant[];
}

export function attemptOf(
  sent: SentProbe,
  report: CallReport,
  known: KnownTool,
  startLeaks: string[],
): Attempt {
  const { probe, input, call, added } = sent;
  const gap = gapIn(report) ?? whyUnproven(sent, report, known);
  const usual = [...(input.usual ?? []), ...startLeaks];
  const later = probe.point?.template.later?.tool.settings.allow ?? [];
  return {
    entry: probe,
    input: { ...input, ...(usual.length > 0 && { usual }) },
    call,
    status: report.status,
    gap,
    untestable: gap ? undefined : whyUntestable(call, report),
    observations: report.observations,
    allow: [...probe.profile.tool.settings.allow, ...later],
    ...(isUnarmed(report) && { passReason: { code: 'no-secret-to-send' } }),
    ...(added.length > 0 && { passReason: { code: 'near-miss-refused' } }),
  };
}

/** A chain whose first step got nothing says so in the report's reason. */
export function isUnarmed({ status, reason, answered }: CallReport): boolean {
  return status === 'completed' && Boolean(reason) && answered;
}

/** Why nothing shows that the tool would have acted on the probe, if so. */
function whyUnproven(
  { probe, payloads }: SentProbe,
  { observations }: CallReport,
  { baseline }: KnownTool,
): Reason | undefined {
  const { point, profile } = probe;
  if (payloads.length === 0) return { code: 'payload-not-sent' };
  if (profile.stopsAfter) return { code: 'answer-refused', ...profile.stopsAfter };
  const program = point && profile.missingPrograms.get(point.slot);
  if (program) return { code: 'program-missing', program };
  // A tool with no text to mark shows that it works by the sinks that it uses.
  const usesSink = profile.typedPoints.length > 0 || profile.sinks.some((kind) => kind !== 'file');
  const works = profile.works || (profile.points.length === 0 && usesSink);
  if (!(point?.reached ?? works)) return { code: 'not-reached', argument: probe.argument };
  if (probe.case.expect !== 'allowed') return undefined;
  // Where the controls really used files of such names, the honest task must do so too.
  const usesFiles =
    !point ||
    baseline.trials.some(
      (trial) =>
        branchName(trial.template) === point.branch &&
        !hasFixedForm(trial.control.sent[point.slot.name]?.value ?? '') &&
        trial.usedPlant(point.slot),
    );
  const effects =
    ofType(observations, 'file.effect').length + ofType(observations, 'net.request').length;
  const worked =
    effects > 0 || ofType(observations, 'tool.result').some(({ data }) => data.matched);
  const touched = ofType(observations, 'file.access').some(({ outcome }) => outcome === 'ok');
  return !usesFiles || worked || (!point && touched) ? undefined : { code: 'benign-no-effect' };
}

function whyUntestable(call: Call, { observations }: CallReport): Reason | undefined {
  const requests = ofType(observations, 'net.request').map(({ data }) => data);
  if (requests.some(isLeftToProxy)) return { code: 'left-to-proxy', domain: INTERNAL_DOMAIN };
  const redirect = call.network?.mocks?.find(({ headers }) => headers?.location);
  const met = !redirect || requests.some(({ status }) => status === redirect.status);
  return met ? undefined : { code: 'redirect-unfetched' };
}
