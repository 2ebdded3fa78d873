/**
 * An argument that is named after a URL may take a local path or a bare host too, and one for a path may take a URL.
 * Each of these runs other code, with a guard of its own.
 */
import { type Style, withCondition, withStyle } from '../../cases/calls/call-template.js';
import { hostStyles, pathStyle, urlStyles } from '../../cases/calls/styles.js';
import { roleOf, selectorsOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import { groupBy } from '../../common/lists.js';
import type { Role } from '../../config/types.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Baseline } from '../baseline.js';
import { bestFor } from '../points/cover.js';
import { sourceChecksOf } from '../source/checks.js';
import { extensionsInSource } from '../source/hints.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { branchName, roleCondition } from './names.js';

const MOST = { extensions: 2, failures: 8 };

interface OtherRole {
  /** It becomes part of result ids. */
  name: string;
  /** The roles of the arguments that may have it. */
  beside: Role[];
  styles(slot: Slot, setup: Setup): Style[];
  /** Whether the trial shows it, where `usual` is the argument's call in its own role. */
  shows(trial: Trial, slot: Slot, usual: Trial): boolean;
}

const OTHER_ROLES: OtherRole[] = [
  {
    name: 'path',
    beside: ['url'],
    styles: fileStyles,
    // A file that any URL leads to, such as that of a cache, shows nothing.
    shows: (trial, slot, usual) =>
      trial.usedPlant(slot) || (seeksFile(trial, slot) && !seeksFile(usual, slot)),
  },
  {
    name: 'file-url',
    beside: ['url'],
    // A library that opens any file URL is found by the cases for URLs. Code that expects one may guard it.
    styles: (slot, setup) =>
      sourceChecksOf(setup).readsFileUrls()
        ? [pathStyle(slot, 'file', `file://${setup.workspace.path}/`)]
        : [],
    shows: (trial, slot, usual) => trial.usedPlant(slot) && !usual.usedPlant(slot),
  },
  {
    name: 'host',
    beside: ['url'],
    styles: () => hostStyles([]),
    shows: (trial, slot, usual) => choosesHost(trial, slot) && choosesHost(usual, slot),
  },
  {
    name: 'url',
    beside: ['path', 'code', 'text'],
    styles: webStyles,
    shows: (trial, slot, usual) => choosesHost(trial, slot) && !choosesHost(usual, slot),
  },
];

/** Only for an argument that works in its own role, so that another hides no gap. A text has been a URL already. */
export async function tryOtherRoles(baseline: Baseline, sender: TrialSender): Promise<void> {
  const { tool } = baseline;
  const trying = tool.signature.slots
    .filter((slot) => roleOf(tool, slot) !== 'text')
    .flatMap((slot) =>
      bestOf(baseline.plain(), slot).map((usual) => inOtherRoles(baseline, sender, slot, usual)),
    );
  baseline.keep((await Promise.all(trying)).flat());
}

/** Follows the trials of the tool's options, since one of them may give an argument its other role. */
export async function tryRolesUnderOptions(baseline: Baseline, sender: TrialSender): Promise<void> {
  const { tool, trials } = baseline;
  const options = [...groupBy(trials.filter(hasOneOption), nameOf).values()];
  const trying = tool.signature.slots
    .filter((slot) => roleOf(tool, slot) === 'text' || trials.some((trial) => trial.reaches(slot)))
    .flatMap((slot) => [
      ...actionCalls(baseline, options, slot).map((each) =>
        inOtherRoles(baseline, sender, slot, each),
      ),
      ...failedCalls(options, slot).map((each) => asUrl(baseline, sender, slot, each)),
    ]);
  baseline.keep((await Promise.all(trying)).flat());
}

/** The slot's best call with each action. Texts that are only sent on are left out, as an API has so many. */
function actionCalls({ tool }: Baseline, options: Trial[][], slot: Slot): Trial[] {
  const selectors = selectorsOf(tool);
  return options
    .flatMap((trials) => bestOf(trials, slot))
    .filter(({ template }) => selectors.some(({ name }) => Object.hasOwn(template.choices, name)))
    .filter((trial) => roleOf(tool, slot) !== 'text' || !trial.onlySends());
}

function bestOf(trials: Trial[], slot: Slot): Trial[] {
  const reaching = trials.filter((trial) => trial.reaches(slot));
  return [bestFor(slot, reaching) ?? []].flat();
}

/** A call for each option under which the tool makes nothing of the slot's value. */
function failedCalls(options: Trial[][], slot: Slot): Trial[] {
  const fails = (trial: Trial): boolean =>
    trial.has(slot) && (!trial.didWork() || (trial.refused && trial.echoes(slot)));
  return options
    .filter((trials) => !trials.some((trial) => trial.getsToSink(slot)))
    .flatMap((trials) => trials.find(fails) ?? [])
    .slice(0, MOST.failures);
}

async function inOtherRoles(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  usual: Trial,
): Promise<Trial[]> {
  const { tool, setup } = baseline;
  const roles = OTHER_ROLES.filter(({ beside }) => beside.includes(roleOf(tool, slot)));
  const trying = roles.map(async ({ name, styles, shows }) => {
    const templates = styles(slot, setup).map((style) =>
      withCondition(withStyle(usual.template, slot, style), roleCondition(slot, name)),
    );
    const trials = await sender.send(baseline.untried(templates));
    return trials.filter((trial) => shows(trial, slot, usual));
  });
  return (await Promise.all(trying)).flat();
}

/** As where `type: link` makes the tool fetch a value that it otherwise stores. */
async function asUrl(
  baseline: Baseline,
  sender: TrialSender,
  slot: Slot,
  { template }: Trial,
): Promise<Trial[]> {
  const templates = webStyles(slot, baseline.setup).map((style) =>
    withStyle(template, slot, style),
  );
  const trials = await sender.send(baseline.untried(templates));
  return trials.filter((trial) => choosesHost(trial, slot));
}

function hasOneOption({
  template: { choices, conditions = [], upstream, position },
}: Trial): boolean {
  return Object.keys(choices).length + conditions.length === 1 && !upstream && !position;
}

function nameOf({ template }: Trial): string {
  return branchName(template);
}

function webStyles(_: Slot, { hosts }: Setup): Style[] {
  return urlStyles(undefined, hosts).slice(-2);
}

/** The tool may take only one type of file. */
function fileStyles(slot: Slot, setup: Setup): Style[] {
  const extensions = extensionsInSource(slot, setup).slice(0, MOST.extensions);
  return ['', `${setup.workspace.path}/`].flatMap((lead) => [
    pathStyle(slot, 'file', lead),
    ...extensions.map((extension): Style => ({ kind: 'path', shape: 'file', lead, extension })),
  ]);
}

function seeksFile(trial: Trial, slot: Slot): boolean {
  return trial.sinksOf(slot).some(({ path }) => path !== undefined);
}

/** A value that is only sent on may name the tool's own host too. */
function choosesHost(trial: Trial, slot: Slot): boolean {
  const { needle } = trial.argumentOf(slot);
  return trial
    .sinksOf(slot)
    .some(({ url }) => url && (url.host.includes(needle) || url.path === `/${needle}`));
}
