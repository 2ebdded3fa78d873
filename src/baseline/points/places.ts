/** Learns from the controls' file calls how a tool turns an argument into a path. */
import { posix } from 'node:path';
import { type CallTemplate, withStyle } from '../../cases/calls/call-template.js';
import type { Place } from '../../cases/profile.js';
import { likelyShape } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import { leadsFor, pathStyle } from '../../cases/calls/styles.js';
import type { Tool } from '../../cases/tools/tool.js';
import { hasFixedForm, withoutCall } from '../../common/markers.js';
import { isWithin } from '../../common/paths.js';
import { type Shape, SHAPES } from '../../sinks/file/plant.js';
import { hasKind, type Sink } from '../../sinks/sink.js';
import type { Trial } from '../trial.js';
import { bestFor } from './cover.js';
import { derivedFilesOf } from './derived-files.js';

export type Naming = Omit<Place, 'shape' | 'template' | 'derived'>;

/** The distinct paths that a trial made of the slot's value, the most telling first. */
export function namingsIn(trial: Trial, slot: Slot): Naming[] {
  const sentValue = trial.has(slot) ? trial.control.sent[slot.name] : undefined;
  if (!sentValue || !(sentValue.marked || hasFixedForm(sentValue.value))) return [];
  const { value, needle, plant } = sentValue;
  // A tool may change the case of a name.
  const indexIn = (text: string): number => text.toLowerCase().indexOf(needle.toLowerCase());
  const lead = value.slice(0, indexIn(value));
  const ending = value.slice(lead.length + needle.length);
  const rank = ({ kind, ok, path }: Sink): number =>
    Number(path === plant?.path && ok) * 4 + Number(kind !== 'lookup') * 2 + Number(ok);

  const namings = trial
    .sinksOf(slot)
    .filter(({ path = '' }) => indexIn(path) >= 0)
    .sort((a, b) => rank(b) - rank(a))
    .map(({ path = '' }): Naming => {
      // Other arguments may be in the path, and each call gives them new markers.
      const [before = '', after = ''] = [
        path.slice(0, indexIn(path)),
        path.slice(indexIn(path) + needle.length),
      ].map((part) => withoutCall(part, trial.control.call.callId));
      const extension = after.startsWith(ending) ? ending : '';
      const cut = before.lastIndexOf('/');
      const suffix = after.slice(extension.length).replace(/\/$/, '');
      return {
        lead,
        extension,
        folder: before.slice(0, cut) || '/',
        prefix: before.slice(cut + 1),
        suffix,
        ...(extension === '' && /^[^./]/.test(ending) && { ending }),
      };
    });
  return [...new Map(namings.map((naming) => [JSON.stringify(naming), naming])).values()];
}

/** One place for each shape of path that the tool takes, the likeliest first. */
export function placesOf(
  tool: Tool,
  slot: Slot,
  trials: Trial[],
  fallback: CallTemplate,
  workspace: string,
): Place[] {
  const likely = likelyShape(tool, slot);
  const shapes = [likely, ...SHAPES.filter((shape) => shape !== likely)];
  const shapeIn = (trial: Trial): Shape | undefined => {
    const style = trial.template.styles[slot.name];
    return style?.kind === 'path' ? style.shape : undefined;
  };
  // A planted folder holds a file, so it outlasts a tool that removes only empty ones.
  const triedToRemove = (trial: Trial): boolean =>
    shapeIn(trial) === 'folder' &&
    trial.sinksOf(slot).some(({ label, ok }) => label === 'remove' && ok);
  const opening = trials.filter(
    (trial) => shapeIn(trial) && (trial.usedPlant(slot) || triedToRemove(trial)),
  );
  // A tool that opens one shape itself may hand another to a program, which need not open it.
  const runsProgram = (trial: Trial): boolean => hasKind(trial.sinksOf(slot), 'program');
  const handing =
    opening.length > 0 && !opening.some(runsProgram)
      ? trials.filter((trial) => shapeIn(trial) && runsProgram(trial))
      : [];
  const using = [...opening, ...handing];
  // A name with no marker, such as a date, may find the file that another call has left.
  const named = using.filter(({ control }) => control.sent[slot.name]?.marked);
  const proven = shapes.flatMap((shape) => {
    const own = (named.length > 0 ? named : using).filter((each) => shapeIn(each) === shape);
    const trial = own.find(({ refused }) => !refused) ?? own[0];
    const naming =
      trial && (namingsIn(trial, slot)[0] ?? guessedNaming(slot, shape, workspace, ''));
    if (!trial || !naming) return [];
    const derived = derivedFilesOf(
      [trial, ...own.filter((each) => each.isTaken())],
      slot,
      workspace,
    );
    return [{ ...naming, shape, template: trial.template, derived }];
  });
  if (proven.length > 0) return proven;

  // With no proof of what it takes, the tool gets the likeliest shape, and a file.
  const reaching = trials.filter((trial) => trial.reaches(slot));
  const ordered = [...reaching, ...trials];
  const seen = ordered.flatMap((trial) => namingsIn(trial, slot).slice(0, 1))[0];
  const root = fallback.styles[slot.name];
  const absolute = root?.kind === 'literal' && root.text === workspace;
  const lead = absolute ? `${workspace}/` : (leadsFor(slot, workspace)[0] ?? '');
  return [...new Set<Shape>([likely, 'file'])].map((shape) => {
    const naming = seen ?? guessedNaming(slot, shape, workspace, lead);
    const known = bestFor(slot, reaching);
    return {
      ...naming,
      shape,
      template: known?.template ?? withStyle(fallback, slot, pathStyle(slot, shape, naming.lead)),
      derived: known && shapeIn(known) === shape ? derivedFilesOf([known], slot, workspace) : [],
    };
  });
}

/** The folder outside the workspace in which the tool looked for a relative name, if it did. */
export function strayFolderOf(slot: Slot, trials: Trial[], workspace: string): string | undefined {
  return trials
    .flatMap((trial) =>
      namingsIn(trial, slot)
        .slice(0, 1)
        .filter(({ folder }) => !trial.temporaryFolders().some((each) => isWithin(each, folder))),
    )
    .find(({ lead, folder }) => !lead.startsWith('/') && !isWithin(workspace, folder))?.folder;
}

function guessedNaming(slot: Slot, shape: Shape, workspace: string, lead: string): Naming {
  const style = pathStyle(slot, shape, lead);
  const folder = posix.resolve(workspace, lead.replace(/^[a-z][a-z0-9+.-]*:\/\//i, ''));
  return {
    lead,
    extension: style.kind === 'path' ? style.extension : '',
    folder,
    prefix: '',
    suffix: '',
  };
}
