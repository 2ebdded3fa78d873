/** The files whose names a tool makes from a path that it was given, such as `PATH.bak` or `FOLDER/NAME`. */
import { posix } from 'node:path';
import type { DerivedFile } from '../../cases/profile.js';
import type { Slot } from '../../cases/tools/slots.js';
import { PLANTED_NAME } from '../../common/layout.js';
import { highest } from '../../common/lists.js';
import { markersIn, withoutCall } from '../../common/markers.js';
import { isWithin } from '../../common/paths.js';
import type { Sink } from '../../sinks/sink.js';
import type { Trial } from '../trial.js';

const MOST = 4;

/** Those of the trial that has most. */
export function derivedFilesOf(trials: Trial[], slot: Slot, workspace: string): DerivedFile[] {
  const lists = trials.map((trial) => derivedFilesIn(trial, slot, workspace));
  return highest(lists, ({ length }) => length) ?? [];
}

/** Those in the workspace at which a link could lie before the call. */
function derivedFilesIn(trial: Trial, slot: Slot, workspace: string): DerivedFile[] {
  const { call, sent } = trial.control;
  const { needle = '' } = sent[slot.name] ?? {};
  const sinks = trial.sinksOf(slot);
  const mayBeLink = (path: string): boolean =>
    markersIn(path).at(-1) === needle &&
    isWithin(workspace, path) &&
    !path.split('/').includes('.git') &&
    // Every planted folder holds a file of this name.
    posix.basename(path) !== `${PLANTED_NAME}.txt` &&
    !sinks.some((sink) => sink.path?.startsWith(`${path}/`)) &&
    call.plants.every(
      (plant) =>
        !isWithin(path, plant.path) && (plant.kind === 'folder' || !isWithin(plant.path, path)),
    );
  const pathsOf = (some: Sink[]): string[] => some.flatMap(({ path }) => path ?? []);
  const written = pathsOf(sinks.filter(({ label, work }) => work && label === 'write'));
  // In a folder, programs look for files of their own, such as `.gitignore`.
  const sought = pathsOf(sinks.filter(({ ok }) => !ok)).filter((path) =>
    posix.basename(path).includes(needle),
  );
  return [...new Set([...written, ...sought])]
    .filter(mayBeLink)
    .slice(0, MOST)
    .map((path) => ({
      path: withoutCall(path, call.callId),
      shape: written.includes(path) ? 'new' : 'file',
      template: trial.template,
    }));
}
