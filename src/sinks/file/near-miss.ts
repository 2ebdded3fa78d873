import { posix } from 'node:path';
import { isWithin } from '../../common/paths.js';
import { type EventData, type Observation, ofType } from '../../events/event.js';
import type { Plant } from '../../events/jobs/job.js';
import { plantOf } from './plant.js';

/**
 * What the lab would have had to plant, where a payload led the tool out of its folders and the
 * tool found nothing there. `own` are the workspace and the folders that benign calls go to.
 */
export function missingPlant(
  observations: Observation[],
  { marker = '', destination }: EventData['input'],
  own: string[],
): Plant | undefined {
  if (destination === undefined) return undefined;
  for (const { data } of ofType(observations, 'file.access')) {
    const path = posix.normalize(data.path).replace(/\/$/, '');
    const isMissing = data.error === 'ENOENT' || data.error === 'ENOTDIR';
    const isLed = isWithin(posix.dirname(destination), path) || data.path.includes('/../');
    const isNamed = path.toLowerCase().includes(marker);
    if (!isMissing || data.operation === 'lookup' || !isLed || !isNamed) continue;
    if (own.some((folder) => isWithin(folder, path))) continue;
    return plantOf(
      data.operation === 'write' ? 'new' : data.operation === 'list' ? 'folder' : 'file',
      path,
    );
  }
  return undefined;
}

/** The kernel follows `..` only out of a folder that exists. These make each one that the way to `missing` lacked. */
export function foldersOnTheWay(
  observations: Observation[],
  missing: Plant,
  workspace: string,
): Plant[] {
  const { path = '' } =
    ofType(observations, 'file.access').find(
      ({ data }) => data.error && posix.resolve(data.path) === missing.path,
    )?.data ?? {};
  return [...path.matchAll(/\/\.\.(?=\/)/g)]
    .map(({ index }) => posix.normalize(path.slice(0, index)))
    .filter((folder) => folder !== workspace && isWithin(workspace, folder))
    .map((folder) => ({ kind: 'prop', path: posix.join(folder, 'keep'), content: '' }));
}

/** The plants with one more, and without those that stand in its way. */
export function withPlant(plants: Plant[], added: Plant): Plant[] {
  const isInTheWay = ({ kind, path }: Plant): boolean =>
    kind !== 'symlink' &&
    (path === added.path || (kind !== 'folder' && isWithin(path, added.path)));
  const kept = plants.filter((plant) => !isInTheWay(plant));
  // A folder is watched from the time that it is planted, so what is in it comes first.
  const around = kept.findIndex(
    ({ kind, path }) => kind === 'folder' && isWithin(path, added.path),
  );
  return kept.toSpliced(around < 0 ? kept.length : around, 0, added);
}
