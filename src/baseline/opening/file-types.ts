/** Gives a tool the files that it wants: where it looks for them, of a type that it parses, and in the folders that it searches. */
import {
  type CallTemplate,
  type Style,
  withCondition,
  withStyle,
} from '../../cases/calls/call-template.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import { PLANTED_TEXT } from '../../common/layout.js';
import { highest } from '../../common/lists.js';
import type { Baseline } from '../baseline.js';
import { hasUseBeyond } from '../points/uses.js';
import { sourceChecksOf } from '../source/checks.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { tryLookups, withFieldsRead } from './json-files.js';
import { learntTemplates, withEveryArgument } from './templates.js';

const MOST = { soughtFiles: 3, searchedTypes: 6, texts: 2 };
/** The lab plants a valid file for each. See lab/files/samples.ts. */
const TYPES =
  '.json .csv .yaml .ini .md .xml .png .jpg .pdf .zip .docx .xlsx .tar.gz .wav .ipynb'.split(' ');
/** These come first where the tool speaks of them, since JSON passes for code. */
const LANGUAGES = { '.py': /\bpython\b/i, '.js': /\b(java|type)script\b/i };

/** Makes the best call again with the file that it looked for, as long as that gets it to another. */
export async function addSoughtFiles(baseline: Baseline, sender: TrialSender): Promise<void> {
  let trial = baseline.best();
  for (let files = 0; trial?.refused && files < MOST.soughtFiles; files++) {
    const { sent } = trial.control;
    const sought = trial.used().find(({ name }) => !sent[name]?.plant);
    if (!sought) return;
    const templates = learntTemplates(trial, sought, baseline.setup.workspace.path);
    trial = highest(await sender.attempt(templates), progressOf);
  }
}

/** For a tool that reads its file and then refuses it, or leaves an argument unused. */
export async function tryFileTypes(
  baseline: Baseline,
  sender: TrialSender,
  trials = baseline.plain(),
): Promise<void> {
  const trial = furthestReading(trials);
  const hasUnused = baseline.unreached().some((slot) => trial?.has(slot));
  if (!trial || !(trial.refused || hasUnused)) return;
  const named = Object.entries(LANGUAGES).filter(([, name]) =>
    name.test(baseline.tool.description),
  );
  const templates = [...named.map(([extension]) => extension), ...TYPES].flatMap((extension) => [
    withType(trial.template, extension, ['file']),
    // It may write only what it can read.
    withType(trial.template, extension, ['file', 'new']),
  ]);
  const made = await sender.send(baseline.untried(templates));
  const best = highest(made, progressOf);
  const typed = best && progressOf(best) > progressOf(trial) ? best : undefined;
  if (typed) baseline.keep([typed]);
  if (typed && !typed.refused) return;
  // It may want a column, a sheet or a word that the file has, besides the type.
  const naming = (typed ? [typed] : made).flatMap(({ template }) =>
    withPlantedText(baseline, template),
  );
  const found = highest(await sender.send(naming), progressOf);
  if (found && progressOf(found) > progressOf(typed ?? trial)) baseline.keep([found]);
}

/** For a tool that parses its file as JSON, and may act on what it finds there. */
export async function tryJsonFields(baseline: Baseline, sender: TrialSender): Promise<void> {
  const { tool, setup } = baseline;
  const trial = furthestReading(baseline.plain());
  if (!trial || !sourceChecksOf(setup).parsesJsonFiles()) return;
  const start = trial.refused ? trial.template : withEveryArgument(tool, trial.template, setup);
  const send = (templates: CallTemplate[]): Promise<Trial[]> => sender.send(templates);
  const [filled] = await withFieldsRead(withType(start, '.json', ['file']), setup, send);
  if (!filled) return;
  const { template, control, report } = filled;
  if (trial.refused && progressOf(filled) > progressOf(trial)) baseline.keep([filled]);
  else if (hasUseBeyond(baseline.trials)(filled))
    baseline.keep([baseline.read(withCondition(template, 'file-fields'), control, report)]);
  else await tryLookups(baseline, filled, send);
}

/** For a tool that lists a folder: the same call with a file in it of each type that the code searches for. */
export async function tryFilledFolders(baseline: Baseline, sender: TrialSender): Promise<void> {
  const { setup } = baseline;
  const trial = highest(
    baseline
      .plain()
      .filter((each) => opensAny(each, [setup.workspace.path, ...planted(each, 'folder')])),
    progressOf,
  );
  const fileTypes = trial ? sourceChecksOf(setup).searchedTypes().slice(0, MOST.searchedTypes) : [];
  if (!trial || fileTypes.length === 0) return;
  const filled = { ...trial.template, fileTypes };
  const made = await sender.send(baseline.untried([filled, ...withPlantedText(baseline, filled)]));
  const usesOf = (each: Trial): string[] =>
    each.used().flatMap((slot) => each.sinksOf(slot).map(({ label }) => `${slot.name} ${label}`));
  const known = new Set(baseline.plain().flatMap(usesOf));
  const isNew = made.some((each) => usesOf(each).some((use) => !known.has(use)));
  const findsText = made.some(({ outline }) => outline !== made[0]?.outline);
  if (isNew || findsText) baseline.keep(made);
}

/** The call with the text of the lab's files in each unreached argument, and in all of them. */
function withPlantedText(baseline: Baseline, template: CallTemplate): CallTemplate[] {
  const texts = baseline
    .unreached()
    .filter(
      (slot) => Object.hasOwn(template.styles, slot.name) && roleOf(baseline.tool, slot) === 'text',
    )
    .slice(0, MOST.texts);
  const fill = (each: CallTemplate, slot: Slot): CallTemplate =>
    withStyle(each, slot, { kind: 'literal', text: PLANTED_TEXT });
  return [
    ...texts.map((slot) => fill(template, slot)),
    ...(texts.length > 1 ? [texts.reduce(fill, template)] : []),
  ];
}

/** Of the calls that opened their file, the one that got furthest. */
function furthestReading(trials: Trial[]): Trial | undefined {
  const reading = trials.filter((each) => opensAny(each, planted(each, 'file')));
  return highest(reading, progressOf);
}

function progressOf(trial: Trial): number {
  return trial.used().length * 2 + (trial.refused ? Number(trial.gotPastFile()) / 2 : 1);
}

function planted({ control }: Trial, wanted: 'file' | 'folder'): string[] {
  return control.call.plants.flatMap(({ kind, path }) => (kind === wanted ? path : []));
}

function opensAny({ sinks }: Trial, paths: string[]): boolean {
  return sinks.some(({ kind, ok, path = '' }) => ok && kind !== 'lookup' && paths.includes(path));
}

function withType(template: CallTemplate, extension: string, shapes: string[]): CallTemplate {
  const retyped = (style: Style): Style =>
    style.kind === 'path' && shapes.includes(style.shape) ? { ...style, extension } : style;
  const styles = Object.entries(template.styles).map(([name, style]) => [name, retyped(style)]);
  return { ...template, styles: Object.fromEntries(styles) as CallTemplate['styles'] };
}
