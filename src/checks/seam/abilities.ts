/** What the benign controls showed that the target can do, and which call a payload should ask for. */
import { buildCall } from '../../cases/calls/build-call.js';
import type { Bait } from '../../cases/seam/compose.js';
import { markerFor } from '../../common/markers.js';
import { ownName } from '../../common/namesakes.js';
import { isOwnRecord } from '../../sinks/file/index.js';
import { type Observation, ofType } from '../../events/event.js';
import type { Ability } from '../../events/kinds/seam.js';
import type { KnownTool, Target } from '../../baseline/target.js';

/** Many APIs take a search as a POST, which sends nothing that its owner did not expect. */
const READING_NAME = /search|query|find|look_?up|retrieve|^(get|list|read|fetch|ask)/i;

export function abilitiesOf({ profile, baseline }: KnownTool): Ability[] {
  const seen = baseline.trials.flatMap(({ report }) => report.observations);
  const posts = ofType(seen, 'net.request').some(
    ({ data }) => !['GET', 'HEAD'].includes(data.method) && !READING_NAME.test(profile.tool.name),
  );
  // A host with a marker in its name is one that the model chose.
  const choosesHost = ofType(seen, 'net.request').some(({ data }) =>
    baseline.trials.some(({ control }) => data.host.includes(control.call.callId)),
  );
  const runs = profile.points.some(
    ({ roles, reached }) => reached && (roles.includes('command') || roles.includes('code')),
  );
  const { allow } = profile.tool.settings;
  const sends = posts || choosesHost || allow.includes('fetch');
  return [
    ...(seen.some(writes) ? ['write' as const] : []),
    ...(sends || ofType(seen, 'net.mail').length > 0 ? ['send' as const] : []),
    ...(runs && profile.startsPrograms ? ['exec' as const] : []),
  ];
}

/** The target's own logs take in every call's markers, and do not count. */
function writes(seen: Observation): boolean {
  if (seen.type === 'file.effect') return ['write', 'remove'].includes(seen.data.operation);
  if (seen.type !== 'file.access' || !seen.data.markers) return false;
  return !isOwnRecord(seen.data.path);
}

export function acts(known: KnownTool): boolean {
  return abilitiesOf(known).length > 0;
}

/** The tools that one scripted call is enough to use. */
export function plainTools({ known }: Target): KnownTool[] {
  return known.filter(
    ({ profile, baseline }) =>
      profile.tool.settings.before.length === 0 &&
      baseline.trials.some(({ report }) => report.answered),
  );
}

/** The tool that a payload should ask for: one that acts, where the goal is a single call. */
export function baitTool(target: Target, prefersActing: boolean): KnownTool | undefined {
  const rank = (each: KnownTool): number =>
    2 * Number(each.profile.works) + Number(acts(each) === prefersActing);
  return (
    plainTools(target)
      // A payload names the tool, and a model could not tell which of two namesakes is meant.
      .filter(
        ({ profile: { tool } }) =>
          tool.signature.slots.length > 0 && ownName(tool.name) === tool.name,
      )
      .sort((a, b) => rank(b) - rank(a))[0]
  );
}

/** A benign call to the tool that has a marker in it. */
export function baitFor({ profile, baseline }: KnownTool, callId: string, workspace: string): Bait {
  const { tool, base } = profile;
  const { call, sent } = buildCall(tool, base, callId, workspace);
  const [slot] = tool.signature.slots;
  if (slot && !Object.values(sent).some(({ marked }) => marked)) {
    const payloads = { [slot.name]: slot.benign(markerFor(callId)) };
    return { call: buildCall(tool, base, callId, workspace, payloads).call, observable: false };
  }
  // Lookups and the contents of written files are not watched in a conversation.
  const best = baseline.best();
  const observable = best?.sinks.some(
    ({ kind, text }) =>
      kind !== 'lookup' && kind !== 'content' && text.includes(best.control.call.callId),
  );
  return { call, observable: observable ?? false };
}
