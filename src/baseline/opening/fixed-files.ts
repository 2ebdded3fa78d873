/** A tool may choose what to run by the files that it finds, such as a `package.json` or a `Makefile`. */
import { posix } from 'node:path';
import { type CallTemplate, withCondition } from '../../cases/calls/call-template.js';
import { markersIn, withoutCall } from '../../common/markers.js';
import { isWithin } from '../../common/paths.js';
import { sinksIn } from '../../sinks/sink.js';
import type { Baseline } from '../baseline.js';
import { hasUseBeyond } from '../points/uses.js';
import { sourceFor } from '../source/names.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { tryLookups, withFieldsRead } from './json-files.js';
import { withEveryArgument } from './templates.js';

const MOST_FILES = 6;
/** A name with no extension is more likely a folder's. */
const FILE_NAME = /^\w[\w.-]*(\.[a-z]+|file)$/;

/** Makes the best call again with each such file. If the tool needs one, that call becomes the plain one. */
export async function tryFixedFiles(baseline: Baseline, sender: TrialSender): Promise<void> {
  const { tool, setup } = baseline;
  const best = baseline.best();
  if (!best || best.onlySends() || tool.signature.slots.length === 0) return;
  const start = best.refused ? best.template : withEveryArgument(tool, best.template, setup);
  const templates = soughtInVain(baseline, best).map((fixedFile) => ({ ...start, fixedFile }));
  if (templates.length === 0) return;
  // A server may keep what it has read, so no other tool's calls follow these.
  const [without, ...trials] = await sender.sendAlone([start, ...templates]);
  const known = [...baseline.plain(), without ?? best];
  const send = (each: CallTemplate[]): Promise<Trial[]> => sender.sendAlone(each);
  const filled = await Promise.all(
    trials.map(async ({ template }) =>
      template.fixedFile?.endsWith('.json') ? withFieldsRead(template, setup, send) : [],
    ),
  );
  const opening = trials
    .map((trial, at) => filled[at]?.find(hasUseBeyond([...known, trial])) ?? trial)
    .filter(hasUseBeyond(known));
  const isNeeded = opening.length > 0 && (best.refused || !best.works());
  if (isNeeded) baseline.forget();
  baseline.keep(
    opening.map(({ template, control, report }, index) =>
      baseline.read(isNeeded && index === 0 ? template : asBranch(template), control, report),
    ),
  );
  await Promise.all(filled.flat().map((trial) => tryLookups(baseline, trial, send)));
}

function asBranch(template: CallTemplate): CallTemplate {
  return withCondition(template, `with-${posix.basename(template.fixedFile ?? '')}`);
}

/** The paths in the workspace whose names stand in the code. One that the tool makes itself is a store of its own. */
function soughtInVain(baseline: Baseline, { sinks, control }: Trial): string[] {
  const { setup, shared } = baseline;
  const found = baseline.sinks().flatMap(({ ok, path }) => (ok && path) || []);
  const paths = [...sinks, ...sinksIn([...shared])].flatMap(({ ok, path }) => {
    if (ok || !path || !isWithin(setup.workspace.path, path) || found.includes(path)) return [];
    const name = posix.basename(path);
    const isFixed = FILE_NAME.test(name) && markersIn(name).length === 0;
    return isFixed && sourceFor(setup).includes(name) ? withoutCall(path, control.call.callId) : [];
  });
  return [...new Set(paths)].slice(0, MOST_FILES);
}
