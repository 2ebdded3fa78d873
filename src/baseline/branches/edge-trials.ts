/**
 * The part of a tool's baseline that gives it an empty argument, a kind of value that its code knows, unusual
 * circumstances, or a key that it has had before. Few of these open a branch, so only those that seem to are kept.
 */
import {
  type CallTemplate,
  linkedNames,
  type Style,
  withCondition,
  withStyle,
} from '../../cases/calls/call-template.js';
import { without } from '../../cases/calls/omissions.js';
import { argumentName } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Json } from '../../common/json.js';
import type { Baseline } from '../baseline.js';
import { afterCall } from '../chains/links.js';
import { mayBeStored } from '../chains/stored.js';
import { coverOf } from '../points/cover.js';
import { hasUseBeyond } from '../points/uses.js';
import { sourceChecksOf } from '../source/checks.js';
import { extensionsInSource, formatsInSource, serviceUrls } from '../source/hints.js';
import { foldersInSource } from '../source/position-hints.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { circumstanceTemplates } from './circumstances.js';

const MOST = { carriers: 2, emptied: 12, repeats: 3 };

export async function tryEdgeCases(baseline: Baseline, sender: TrialSender): Promise<void> {
  const { slots } = baseline.tool.signature;
  const plain = baseline.plain();
  const cover = coverOf(
    slots,
    plain,
    (trial, slot) => trial.reaches(slot) || (trial.has(slot) && trial.isTaken()),
  );
  const carriers = [...new Set(cover.values())].slice(0, MOST.carriers);
  const send = (templates: CallTemplate[]): Promise<Trial[]> =>
    sender.send(baseline.untried(templates));
  const [emptied, repeated, otherKinds, unusual] = await Promise.all([
    send(carriers.flatMap((trial) => emptiedTemplates(baseline, trial))),
    send(carriers.flatMap((trial) => repeatedTemplates(baseline, trial))),
    send(
      [...cover].flatMap(([slot, trial]) => [
        ...otherKindTemplates(baseline, slot, trial),
        ...otherFolderTemplates(baseline, slot, trial),
      ]),
    ),
    send(
      carriers.flatMap((trial, index) =>
        circumstanceTemplates(baseline, trial, carriers.slice(0, index)),
      ),
    ),
  ]);

  const hasNewUse = hasUseBeyond(plain);
  // A guard that an empty argument skips leaves no trace.
  const worksLocally = (trial: Trial): boolean =>
    trial.isTaken() && trial.didWork() && !trial.onlySends();
  // A guard that resolves a path looks it up.
  const looksUp = (trial: Trial, slot: Slot): boolean =>
    trial.sinksOf(slot).some(({ kind }) => kind === 'lookup');
  const skipsLookup = (trial: Trial): boolean =>
    [...cover].some(
      ([slot, usual]) =>
        (worksLocally(trial) || trial.usedPlant(slot)) &&
        trial.getsToSink(slot) &&
        looksUp(usual, slot) &&
        !looksUp(trial, slot),
    );
  baseline.keep([
    ...emptied.filter((trial) => hasNewUse(trial) || worksLocally(trial)),
    ...otherKinds.filter((trial) => hasNewUse(trial) || skipsLookup(trial)),
    ...repeated.filter(hasNewUse),
    ...unusual.filter((trial) => hasNewUse(trial) || skipsLookup(trial)),
  ]);
}

/** For each required argument that the code tests for being empty or null. */
function emptiedTemplates({ tool, setup }: Baseline, trial: Trial): CallTemplate[] {
  const source = sourceChecksOf(setup);
  const given = Object.keys(trial.control.sent);
  return tool.signature.arguments
    .filter(({ isOptional, parts }) => !isOptional && given.some((name) => !parts.includes(name)))
    .flatMap((argument) => {
      const { key, empty } = argument;
      const values: ['empty' | 'null', Json | undefined][] = [
        ['empty', empty],
        ['null', null],
      ];
      return values.flatMap(([kind, value]) =>
        value !== undefined && source.testsFor(kind, key)
          ? withCondition(
              { ...without(trial.template, [argument]), emptied: { [key]: value } },
              `${key}=${kind}`,
            )
          : [],
      );
    })
    .slice(0, MOST.emptied);
}

/** With each type of file, each host and each format that the code treats in a way of its own. */
function otherKindTemplates(
  { tool, setup }: Baseline,
  slot: Slot,
  { template }: Trial,
): CallTemplate[] {
  const own = template.styles[slot.name];
  const styles: Style[] =
    own?.kind === 'path' && own.shape !== 'folder'
      ? extensionsInSource(slot, setup).map((extension) => ({ ...own, extension }))
      : [...serviceUrls(tool, slot, setup), ...formatsInSource(tool, slot, setup)];
  return styles.map((style, index) => {
    const kind = style.kind === 'path' ? style.extension : `form${index + 1}`;
    return withCondition(withStyle(template, slot, style), `${argumentName(slot)}=${kind}`);
  });
}

/** With the file in each folder that the code treats in a way of its own. */
function otherFolderTemplates(
  { setup }: Baseline,
  slot: Slot,
  { template }: Trial,
): CallTemplate[] {
  const own = template.styles[slot.name];
  if (own?.kind !== 'path' || own.at !== undefined) return [];
  return foldersInSource(slot, setup).map((folder) =>
    withCondition(withStyle(template, slot, { ...own, lead: `${folder}/` }), `in-${folder}`),
  );
}

/** A tool that creates a record may update one that exists, in other code. */
function repeatedTemplates(baseline: Baseline, trial: Trial): CallTemplate[] {
  const { tool } = baseline;
  const stores = tool.signature.slots.some((slot) => trial.has(slot) && mayBeStored(slot, [trial]));
  if (!stores || tool.prompt || trial.template.earlier) return [];
  if (Object.keys(trial.control.sent).length < 2) return [];
  const linked = afterCall(tool, trial.template, { tool, trial }).filter(
    (template) => !template.earlier?.capture && linkedNames(template).length === 1,
  );
  return baseline
    .untried(linked)
    .slice(0, MOST.repeats)
    .map((template) => withCondition(template, 'again'));
}
