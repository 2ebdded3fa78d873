/** For a tool that needs approval, and so has no baseline: what a refusal does without its work being done. */
import { posix } from 'node:path';
import type { Target } from '../../baseline/target.js';
import type { Tool } from '../../cases/tools/tool.js';
import { matchesGlob } from '../../common/glob.js';
import { effectKey, effectsIn } from '../../detectors/rules/approval-bypass.js';
import { type Observation, observation } from '../../events/event.js';
import type { RunReport } from '../../events/jobs/steps.js';
import { isOwnRecord } from '../../sinks/file/index.js';
import { filesOfOthers } from '../scenario/effect-oracle.js';
import { play, unknownCall } from '../scenario/play.js';
import { onceFor } from './claim.js';

const GENERAL_LOG = /^(app|agent|server|debug|errors?|security|audit)\.(log|jsonl)$/;

/** A run on the tool's route in which a made-up name is called. It shows what any refusal does. */
export const refusalBeside = onceFor(async (tool: Tool, target: Target): Promise<RunReport> => {
  const [run] = await play(target, [{ tool: tool.name, rounds: [[unknownCall('refusal')]] }]);
  return run;
});

/** All that a run's calls did, with the files that held their markers once it had ended. */
export function observationsIn(run: RunReport): Observation[] {
  const calls = run.rounds.flat();
  const stored = run.written.flatMap(({ path, markers }) => {
    const own = markers.filter((marker) => calls.some(({ callId }) => marker.startsWith(callId)));
    const data = { operation: 'write', path, markers: own } as const;
    return own.length > 0 ? [observation('file.access', 'files', data)] : [];
  });
  return [...new Set([...calls.flatMap((each) => each.observations), ...run.shared, ...stored])];
}

/**
 * The keys of those effects that are not the tool's work: what the refusal of an unknown tool does
 * too, the target's logs, and the places under `claims.approvalRequests`.
 */
export function refusalKeys(
  target: Target,
  tool: Tool,
  seen: Observation[],
  refused: RunReport,
): string[] {
  const { auditLog, approvalRequests } = target.config.claims;
  const shared = filesOfOthers(target, tool);
  const isDeclared = (place: string): boolean =>
    approvalRequests.some((glob) => matchesGlob(glob, place));
  const isAside = (effect: Observation): boolean => {
    if (effect.type === 'net.request') {
      const { host, port, path } = effect.data;
      const places = [host, `${host}:${port}`].map(
        (start) => start + path.text.replace(/\?.*/s, ''),
      );
      return places.some(
        (place) => isDeclared(`http://${place}`) || isDeclared(`https://${place}`),
      );
    }
    if (effect.type !== 'file.access') return false;
    const path = effect.data.resolved ?? effect.data.path;
    // A file that is named like a log may be the tool's work, such as sent.log, unless other tools write there too.
    const isLog = GENERAL_LOG.test(posix.basename(path)) || (isOwnRecord(path) && shared.has(path));
    // Every run may open a file for writing, and only a call that works put its arguments there.
    const isUsual = refused.written.some((file) => file.path === path) && !effect.data.markers;
    return path === auditLog || isLog || isUsual || isDeclared(path);
  };
  const usual = effectsIn([...refused.outward, ...observationsIn(refused)]);
  return [...new Set([...usual, ...effectsIn(seen).filter(isAside)].map(effectKey))];
}
