/** A working call again, where what it finds is unusual. Fallbacks hang on these, and no argument asks for them. */
import { type CallTemplate, withCondition, withStyle } from '../cases/call-template.js';
import { keyOf } from '../cases/mock-list.js';
import { argumentName } from '../cases/roles.js';
import { thinned, THINNINGS } from '../cases/thin-answers.js';
import type { Baseline } from './baseline.js';
import { endpointsOf } from './mocks/outcome.js';
import { sourceChecksOf } from './source/checks.js';
import { fileSizesOf } from './source/file-sizes.js';
import type { Trial } from './trial.js';

const MOST_THIN_ANSWERS = 2;
/** Lengths that the code compares a list's with. Two items are tried anyway. */
const LIST_LENGTHS = { fewest: 2, most: 100, tried: 2 };

export function circumstanceTemplates(baseline: Baseline, trial: Trial): CallTemplate[] {
  const local = trial.onlySends() ? [] : [largeFiles, unusualPaths];
  return [...local, longLists, thinAnswers].flatMap((templatesFor) =>
    templatesFor(baseline, trial),
  );
}

/** Just above each size that the code compares a file's with. */
function largeFiles({ setup }: Baseline, { control, template }: Trial): CallTemplate[] {
  const hasFile = control.call.plants.some(({ kind }) => kind === 'file');
  return (hasFile ? fileSizesOf(setup).limits : []).map((limit) =>
    withCondition({ ...template, fileSize: limit + 1 }, `file-over-${limit}`),
  );
}

/** A file that is no text, and a new file in a folder that is not there. */
function unusualPaths(_: Baseline, trial: Trial): CallTemplate[] {
  return trial.used().flatMap((slot) => {
    const own = trial.template.styles[slot.name];
    if (own?.kind !== 'path' || own.shape === 'folder') return [];
    const name = argumentName(slot);
    const nested = `${own.lead}{{marker}}/{{marker}}${own.extension}`;
    const writes = trial.sinksOf(slot).some(({ label }) => label === 'write');
    return writes
      ? withCondition(
          withStyle(trial.template, slot, { kind: 'pattern', text: nested }),
          `${name}=nested`,
        )
      : withCondition(
          withStyle(trial.template, slot, { ...own, extension: '.png' }),
          `${name}=.png`,
        );
  });
}

function longLists({ tool, setup }: Baseline, trial: Trial): CallTemplate[] {
  const lists = tool.signature.slots.filter((slot) => slot.place === 'item' && trial.has(slot));
  return lists.flatMap((slot) =>
    sourceChecksOf(setup)
      .lengthsFor(slot.property)
      .filter((length) => length >= LIST_LENGTHS.fewest && length <= LIST_LENGTHS.most)
      .slice(0, LIST_LENGTHS.tried)
      .map((after): CallTemplate => ({
        ...withCondition(trial.template, `item-${after + 1}`),
        position: { kind: 'later-item', after, slot: slot.name },
      })),
  );
}

/** For each learnt answer that the call gets. The calls of an agent's round share their answers. */
function thinAnswers({ tool, setup }: Baseline, trial: Trial): CallTemplate[] {
  if (setup.target.kind !== 'mcp') return [];
  const asked = endpointsOf(trial).map(keyOf);
  const mocks = (tool.fit?.mocks ?? []).filter((mock) => asked.includes(keyOf(mock)));
  return THINNINGS.flatMap((how) =>
    mocks
      .filter((mock) => JSON.stringify(thinned(mock, how)) !== JSON.stringify(mock))
      .slice(0, MOST_THIN_ANSWERS)
      .map((mock, index) =>
        withCondition(
          { ...trial.template, thinned: { mock: keyOf(mock), how } },
          `${how}${index || ''}`,
        ),
      ),
  );
}
