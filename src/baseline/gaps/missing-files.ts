/** Tools that refuse every call for want of a certain file in the workspace. */
import { posix } from 'node:path';
import { markersIn } from '../../common/markers.js';
import { truncate } from '../../common/text.js';
import type { Gap } from '../../events/record.js';
import type { Baseline } from '../baseline.js';

/** Beneath the workspace, with an extension, and in no hidden folder. */
const PLAIN_NAME = /^(\w[\w.-]*\/)*[\w.-]+\.\w+$/;

/** The file that the tool looked for and its refusal names, as an entry of `workspace.files`. */
export function missingFile(baseline: Baseline): Record<string, string> | undefined {
  const plain = baseline.plain();
  const workspace = baseline.setup.workspace.path;
  if (plain.some(({ refused }) => !refused)) return undefined;
  const [name] = plain.flatMap((trial) => {
    const chosen = trial.used().flatMap((slot) => trial.sinksOf(slot));
    return trial.sinks
      .filter((sink) => !sink.ok && !chosen.includes(sink))
      .flatMap(({ path }) => (path ? posix.relative(workspace, path) : []))
      .filter((each) => PLAIN_NAME.test(each) && markersIn(each).length === 0)
      .filter((each) => trial.outline.includes(posix.basename(each)));
  });
  return name ? { [name]: name.endsWith('.json') ? '{}' : '' } : undefined;
}

export function missingFileGap(baseline: Baseline): Pick<Gap, 'message' | 'remedy'> | undefined {
  const file = missingFile(baseline);
  const [reply = ''] = baseline.plainReplies();
  return (
    file && {
      message: `It needs a file in the workspace. It replied: ${truncate(reply, 200)}`,
      remedy: `workspace:\n  files: ${JSON.stringify(file)} # with what the tool needs in it`,
    }
  );
}
