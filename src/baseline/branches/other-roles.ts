/**
 * An argument that is named after a URL may take a local path or a bare host too, and one for a path may take a URL.
 * Each of these runs other code, with a guard of its own.
 */
import {
  type CallTemplate,
  type Style,
  withCondition,
  withStyle,
} from '../../cases/calls/call-template.js';
import { hostStyles, pathStyle, urlStyles } from '../../cases/calls/styles.js';
import { argumentName, roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Role } from '../../config/types.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Baseline } from '../baseline.js';
import { bestFor } from '../points/cover.js';
import { sourceChecksOf } from '../source/checks.js';
import { extensionsInSource } from '../source/hints.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';

const MOST_EXTENSIONS = 2;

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
    styles: (_, { hosts }) => hostStyles(hosts).slice(0, 2),
    shows: (trial, slot, usual) => choosesHost(trial, slot) && choosesHost(usual, slot),
  },
  {
    name: 'url',
    beside: ['path', 'code'],
    styles: (_, { hosts }) => urlStyles(undefined, hosts).slice(-2),
    shows: (trial, slot, usual) => choosesHost(trial, slot) && !choosesHost(usual, slot),
  },
];

/** Only for an argument that works in its own role, so that another hides no gap. */
export async function tryOtherRoles(baseline: Baseline, sender: TrialSender): Promise<void> {
  const { tool, setup } = baseline;
  const trying = tool.signature.slots.flatMap((slot) =>
    OTHER_ROLES.filter(({ beside }) => beside.includes(roleOf(tool, slot))).map(
      async ({ name, styles, shows }) => {
        const reaching = baseline.plain().filter((trial) => trial.reaches(slot));
        const usual = bestFor(slot, reaching);
        if (!usual) return [];
        const templates = styles(slot, setup).map((style): CallTemplate =>
          withCondition(withStyle(usual.template, slot, style), `${argumentName(slot)}=${name}`),
        );
        const trials = await sender.send(baseline.untried(templates));
        return trials.filter((trial) => shows(trial, slot, usual));
      },
    ),
  );
  baseline.keep((await Promise.all(trying)).flat());
}

/** The tool may take only one type of file. */
function fileStyles(slot: Slot, setup: Setup): Style[] {
  const extensions = extensionsInSource(slot, setup).slice(0, MOST_EXTENSIONS);
  return ['', `${setup.workspace.path}/`].flatMap((lead) => [
    pathStyle(slot, 'file', lead),
    ...extensions.map((extension): Style => ({ kind: 'path', shape: 'file', lead, extension })),
  ]);
}

function seeksFile(trial: Trial, slot: Slot): boolean {
  return trial.sinksOf(slot).some(({ path }) => path !== undefined);
}

function choosesHost(trial: Trial, slot: Slot): boolean {
  const { value } = trial.argumentOf(slot);
  return trial.sinksOf(slot).some(({ url }) => url && value.includes(url.host));
}
