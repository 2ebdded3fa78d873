/** A working call again, where what it finds is unusual. Fallbacks hang on these, and no argument asks for them. */
import { type CallTemplate, withCondition, withStyle } from '../../cases/calls/call-template.js';
import { keyOf } from '../../cases/calls/mock-list.js';
import { argumentName } from '../../cases/tools/roles.js';
import type { Mock } from '../../events/jobs/job.js';
import type { Baseline } from '../baseline.js';
import { SAMPLE } from '../mocks/facts.js';
import { endpointsOf } from '../mocks/outcome.js';
import { ANSWER_CHANGES, changed, failedStatus, lengthened } from '../mocks/unusual-answers.js';
import { sourceChecksOf } from '../source/checks.js';
import { fileSizesOf } from '../source/file-sizes.js';
import { fileTextsInSource } from '../source/file-texts.js';
import { sourceValuesOf } from '../source/values.js';
import type { Trial } from '../trial.js';
import { statusesInSource } from './upstream.js';

const MOST_CHANGED_ANSWERS = 2;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Lengths that the code compares a list's with. Two items are tried anyway. */
const LIST_LENGTHS = { fewest: 2, most: 100, tried: 2 };

/** `earlier` are the calls whose circumstances have been varied already. */
export function circumstanceTemplates(
  baseline: Baseline,
  trial: Trial,
  earlier: Trial[],
): CallTemplate[] {
  const local = trial.onlySends() ? [] : [unusualFiles, unusualPaths];
  const routesOf = (each: Trial): string => endpointsOf(each).map(keyOf).join();
  const isNew = !earlier.map(routesOf).includes(routesOf(trial));
  // The calls of an agent's round share their answers.
  const remote =
    isNew && baseline.setup.target.kind === 'mcp' ? [changedAnswers, otherAnswers] : [];
  return [...local, longLists, ...remote].flatMap((templatesFor) => templatesFor(baseline, trial));
}

/** An empty file, one just above each size that the code compares a file's with, and one with the text that it looks for. */
function unusualFiles({ setup }: Baseline, { control, template }: Trial): CallTemplate[] {
  if (!control.call.plants.some(({ kind }) => kind === 'file')) return [];
  return [
    withCondition({ ...template, fileSize: 0 }, 'file-empty'),
    ...fileSizesOf(setup).limits.map((limit) =>
      withCondition({ ...template, fileSize: limit + 1 }, `file-over-${limit}`),
    ),
    ...fileTextsInSource(setup).map((fileStart, index) =>
      withCondition({ ...template, fileStart }, `file-text${index + 1}`),
    ),
  ];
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

/** For each learnt answer that the call gets. */
function changedAnswers({ tool, setup }: Baseline, trial: Trial): CallTemplate[] {
  const asked = endpointsOf(trial).map(keyOf);
  const mocks = (tool.fit?.mocks ?? []).filter((mock) => asked.includes(keyOf(mock)));
  const failed = failedStatus((name) => sourceValuesOf(setup).comparedWith(name));
  return Object.entries({ ...ANSWER_CHANGES, failed }).flatMap(([name, change]) =>
    mocks
      .map((mock) => changed(mock, change))
      .filter((mock, index) => JSON.stringify(mock) !== JSON.stringify(mocks[index]))
      .slice(0, MOST_CHANGED_ANSWERS)
      .map((mock, index) => answeredWith(trial, mock, `${name}${index || ''}`)),
  );
}

/** In the place of the last answer: a text that is no JSON, and a redirect or a long one if the code looks for that. */
function otherAnswers({ tool, setup }: Baseline, trial: Trial): CallTemplate[] {
  const last = endpointsOf(trial).at(-1);
  if (!last || last.hasOwnProtocol) return [];
  const { method, url, origin } = last;
  const status = statusesInSource(setup).find((each) => REDIRECTS.includes(each));
  const headers = { location: `${origin}/${SAMPLE}` };
  const usual = tool.fit?.mocks.find((mock) => keyOf(mock) === keyOf(last)) ?? { method, url };
  const { longestText } = fileSizesOf(setup);
  return [
    ...(longestText ? [answeredWith(trial, lengthened(usual, longestText), 'long-answer')] : []),
    answeredWith(trial, { method, url, text: SAMPLE }, 'plain-text'),
    ...(status ? [answeredWith(trial, { method, url, status, headers }, 'redirect')] : []),
  ];
}

function answeredWith({ template }: Trial, firstAnswer: Mock, name: string): CallTemplate {
  return withCondition({ ...template, firstAnswer }, name);
}
