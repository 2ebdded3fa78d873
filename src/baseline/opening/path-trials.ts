/** The part of a tool's baseline that puts a file or a folder where the tool was seen to look for one. */
import type { Slot } from '../../cases/tools/slots.js';
import { groupBy } from '../../common/lists.js';
import type { Baseline } from '../baseline.js';
import { branchName } from '../branches/names.js';
import type { TrialSender } from '../trial-sender.js';
import { learntTemplates, withMissingFolder } from './templates.js';

const DEEPEST_FOLDER = 3;

export async function addMissingFolders(baseline: Baseline, sender: TrialSender): Promise<void> {
  const workspace = baseline.setup.workspace.path;
  const descend = async (slot: Slot): Promise<void> => {
    let trial = baseline.plain().find((each) => each.has(slot));
    for (let depth = 0; trial && depth < DEEPEST_FOLDER; depth++)
      [trial] = await sender.attempt(withMissingFolder(trial, slot, workspace));
  };
  await Promise.all(baseline.unreached().map(descend));
}

/** On each branch on which no planted file was used yet. Probes need that for the reached arguments too. */
export async function learnPaths(
  baseline: Baseline,
  sender: TrialSender,
  forProbes: boolean,
): Promise<void> {
  const { tool, setup, trials, chains } = baseline;
  const branches = groupBy([...trials, ...chains], ({ template }) => branchName(template));
  const slots = forProbes ? tool.signature.slots : baseline.unreached();
  const templates = slots.flatMap((slot) =>
    [...branches.values()]
      .filter((each) => !each.some((trial) => trial.usedPlant(slot)))
      .flat()
      .flatMap((trial) => learntTemplates(trial, slot, setup.workspace.path)),
  );
  await sender.attempt(templates);
}
