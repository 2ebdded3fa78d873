/** Gives a tool the arguments, formats, values and options that its refusals ask for, one refusal after another. */
import { type CallTemplate, withChoice, withStyle } from '../../cases/calls/call-template.js';
import { fileTypesNamedIn, stylesAskedIn, valuesNamedIn } from '../../cases/tools/mentions.js';
import type { Slot } from '../../cases/tools/slots.js';
import { repeatStyles } from '../../cases/calls/styles.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Style } from '../../cases/calls/values.js';
import type { Json } from '../../common/json.js';
import { PLANTED_NAME, PLANTED_TEXT } from '../../common/layout.js';
import { firstOfEach } from '../../common/lists.js';
import { countPhrase, wordsOf } from '../../common/text.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Baseline } from '../baseline.js';
import { namesArgument, wordingOf } from '../replies.js';
import { serviceUrls, wordsInSource } from '../source/hints.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { listedOptionalTemplates, namedOptionalTemplates } from './optional.js';

/** A tool names one fault at a time, so each refusal may lead to another. */
const MOST_ROUNDS = 4;
const MOST_REFUSALS_IN_A_ROUND = 3;
const MOST_LEFT_OUT = 4;
const MOST_BOUNDS = 2;
/** Most numbers start out as 1, and one of a pair may have to be the greater. */
const OTHER_NUMBERS = [2, 100];
/** No other value helps an argument that is not wanted at all. */
const UNWANTED =
  /\b(does not take|must be omitted|unexpected (keyword )?argument|mutually exclusive)\b/i;
const PHRASE_START = /(?:['"`]|: )([\w -]{1,30})$/;

/** Starts at the refusals of `first`, and goes on with the new ones among the trials that are still `wanted`. */
export async function followRefusals(
  baseline: Baseline,
  sender: TrialSender,
  first: Trial[],
  wanted: (trials: Trial[]) => Trial[],
): Promise<void> {
  const { tool, setup } = baseline;
  // The same words may refuse one argument after another.
  const faultOf = (trial: Trial): string =>
    [trial.outline, tool.signature.slots.find((slot) => trial.echoes(slot))?.name].join();
  const seen = new Set<string>();
  let open = wanted(first);
  for (let round = 0; round < MOST_ROUNDS && open.length > 0; round++) {
    for (const trial of open) seen.add(faultOf(trial));
    // Where these work, they spare a call for each argument that is named.
    const likeliest = open.flatMap((trial) => listedOptionalTemplates(tool, trial));
    await sender.attempt(likeliest);
    const templates = wanted(open).flatMap((trial) => [
      ...askedTemplates(tool, trial, setup),
      ...namedOptionalTemplates(tool, trial, setup),
      ...namedOptionTemplates(tool, trial),
      ...namedNumberTemplates(tool, trial),
      ...phraseTemplates(tool, trial),
    ]);
    await sender.attempt(templates);
    // Another stage may have made one of these calls, and not followed its refusal.
    const trials = baseline.trialsOf([...likeliest, ...templates]);
    open = distinctRefusals(wanted(trials.filter((trial) => !seen.has(faultOf(trial)))));
  }
}

/** The first few trials that were refused in different words. Those that got past their file come first. */
export function distinctRefusals(trials: Trial[]): Trial[] {
  const refusals = trials.filter(({ reply, refused }) => reply && refused);
  const furthest = refusals.filter((trial) => trial.gotPastFile());
  const distinct = firstOfEach([...furthest, ...refusals], ({ outline }) => outline);
  const kinds = firstOfEach(distinct, wordsBesideNames);
  return [...new Set([...kinds, ...distinct])].slice(0, MOST_REFUSALS_IN_A_ROUND);
}

/** Equal for `Leave out: a, b` and `Leave out: a`. */
function wordsBesideNames({ outline, control }: Trial): string {
  const names = new Set(Object.keys(control.sent).flatMap(wordsOf));
  return wordsOf(outline)
    .filter((word) => !names.has(word))
    .join(' ');
}

/** A refused call again, with each value that the refusal asks for in each argument that it may mean. */
function askedTemplates(tool: Tool, trial: Trial, setup: Setup): CallTemplate[] {
  const text = wordingOf(trial.reply?.text ?? '');
  if (UNWANTED.test(text) && !tool.signature.slots.some((slot) => trial.echoes(slot))) return [];
  // As in `No table x. Available: a, b`, after the tool has looked for it.
  const isUnknown = (slot: Slot): boolean => trial.echoes(slot) && valuesNamedIn(text).length > 0;
  const open = tool.signature.slots.filter(
    (slot) =>
      trial.has(slot) && slot.example === undefined && (!trial.getsToSink(slot) || isUnknown(slot)),
  );
  const named = open.filter(
    (slot) => trial.echoes(slot) || text.toLowerCase().includes(slot.property.toLowerCase()),
  );
  const styles = stylesWantedIn(text, tool);
  const singly = (named.length > 0 ? named : open).flatMap((slot) => {
    const own = trial.template.styles[slot.name];
    const values =
      own?.kind === 'path'
        ? [
            ...fileTypesNamedIn(text).map((extension): Style => ({ ...own, extension })),
            // A variable of a resource template is only guessed to be a path.
            ...(tool.resource ? styles : []),
          ]
        : [
            ...styles,
            ...serviceUrls(tool, slot, setup, text),
            ...likelyValues(tool, slot, trial, setup),
          ];
    return values.map((style) => withStyle(trial.template, slot, style));
  });
  return [
    ...singly,
    ...textsTogether(trial.template, open, styles),
    ...filesTogether(trial.template, open, fileTypesNamedIn(text)),
  ];
}

/** Whether the refusal is about the slot's value, and not about its being there. */
export function faultsValue(trial: Trial, slot: Slot): boolean {
  const text = wordingOf(trial.reply?.text ?? '');
  const offersOthers =
    namesArgument(text, slot.name) && /\b(must|should|expected|invalid)\b/i.test(text);
  return trial.refused && (trial.echoes(slot) || offersOthers);
}

/** A list of the tool's arguments, as in `It takes: name, color`, is no list of values. */
function stylesWantedIn(refusal: string, { signature }: Tool): Style[] {
  const isArgument = (style: Style): boolean =>
    style.kind === 'literal' && signature.arguments.some(({ key }) => key === style.text);
  const styles = stylesAskedIn(refusal);
  return styles.filter(isArgument).length > 1 ? styles.filter((each) => !isArgument(each)) : styles;
}

/** For a value that the refusal repeats: those that its description and the code name, and the names in the lab's file. */
function likelyValues(tool: Tool, slot: Slot, trial: Trial, setup: Setup): Style[] {
  if (!trial.echoes(slot)) return [];
  const texts = [
    ...valuesNamedIn(slot.description),
    ...wordsInSource(tool, slot, setup).slice(0, 1),
    ...(trial.gotPastFile() ? [PLANTED_TEXT, PLANTED_NAME, `${PLANTED_NAME}.txt`] : []),
  ];
  return texts.map((text) => ({ kind: 'literal', text }));
}

/** Two arguments of one form are refused in the same words until both have it. */
function textsTogether(template: CallTemplate, open: Slot[], styles: Style[]): CallTemplate[] {
  const texts = open.filter(({ name }) => template.styles[name]?.kind !== 'path');
  // Another may want a value of its own, or need its marker to be followed.
  const butOne = texts.slice(0, MOST_LEFT_OUT).map((left) => texts.filter((slot) => slot !== left));
  return [...butOne, texts]
    .filter((slots) => slots.length > 1)
    .flatMap((slots) =>
      styles
        .filter(({ kind }) => kind === 'pattern')
        .map((style) => slots.reduce((made, slot) => withStyle(made, slot, style), template)),
    );
}

function filesTogether(template: CallTemplate, open: Slot[], extensions: string[]): CallTemplate[] {
  const files = open.flatMap((slot) => {
    const own = template.styles[slot.name];
    return own?.kind === 'path' && own.shape !== 'folder' ? [{ slot, own }] : [];
  });
  return (files.length > 1 ? extensions : []).map((extension) =>
    files.reduce((made, { slot, own }) => withStyle(made, slot, { ...own, extension }), template),
  );
}

/** A refused call again, with the phrase by which the refusal wants it confirmed, as in `Type "delete a.txt"`. */
function phraseTemplates(tool: Tool, { template, reply, control }: Trial): CallTemplate[] {
  const text = reply?.text ?? '';
  return tool.signature.slots.flatMap((slot) =>
    repeatStyles(tool, slot).flatMap((style) => {
      const value = style.kind === 'repeat' && control.sent[style.of]?.value;
      if (!value || !text.includes(value)) return [];
      const lead = PHRASE_START.exec(text.slice(0, text.lastIndexOf(value)))?.[1];
      return lead ? withStyle(template, slot, { ...style, lead }) : [];
    }),
  );
}

/** A refused call again, with each option of an enum that the refusal names. */
function namedOptionTemplates({ signature }: Tool, { template, reply }: Trial): CallTemplate[] {
  const text = wordingOf(reply?.text ?? '');
  const named: Json[] = valuesNamedIn(text);
  return signature.choices
    .filter(({ name }) => countPhrase(text, name) > 0)
    .flatMap(({ name, options }) =>
      options
        .filter((option) => named.includes(option))
        .map((option) => withChoice(template, name, option)),
    );
}

/** A refused call again, with other values in each number that the refusal names: above all, the bounds that it gives. */
function namedNumberTemplates({ signature }: Tool, { template, outline }: Trial): CallTemplate[] {
  const text = wordingOf(outline);
  const bounds = (text.match(/\b\d{1,9}\b/g) ?? []).slice(0, MOST_BOUNDS).map(Number);
  const values = new Set([...bounds.flatMap((bound) => [bound, bound + 1]), ...OTHER_NUMBERS]);
  return signature.numbers
    .filter((name) => namesArgument(text, name))
    .flatMap((name) => [...values].map((value) => withChoice(template, name, value)));
}
