/** The benign calls that the baseline of a tool tries, stage by stage. */
import { posix } from 'node:path';
import {
  type CallTemplate,
  skeletonOf,
  type Style,
  withChoice,
  withStyle,
} from '../../cases/calls/call-template.js';
import { roleOf, selectorsOf } from '../../cases/tools/roles.js';
import type { Choice, Slot } from '../../cases/tools/slots.js';
import {
  AFTER_BASE_URL,
  lookalikeStyles,
  repeatStyles,
  rescueStyles,
  stylesFor,
} from '../../cases/calls/styles.js';
import type { Tool } from '../../cases/tools/tool.js';
import { isWithin } from '../../common/paths.js';
import type { Setup } from '../../events/jobs/job.js';
import { SHAPES } from '../../sinks/file/plant.js';
import type { Sink } from '../../sinks/kind.js';
import { benignValuesFor, hasKind } from '../../sinks/sink.js';
import { BOUNDS } from '../branches/conditions.js';
import { SAMPLE } from '../mocks/facts.js';
import { namingsIn } from '../points/places.js';
import { formatsInSource, serviceUrls, soughtInSource, wordsInSource } from '../source/hints.js';
import type { Trial } from '../trial.js';

const MOST_EARLIER_VALUES = 24;
/** A search finds it in almost any data. A program may have it as an option by chance. */
const COMMON_LETTER: Style = { kind: 'pattern', text: 'e' };

/** Calls with the example and the required arguments only, likeliest first. */
export function openingTemplates(tool: Tool, setup: Setup): CallTemplate[] {
  const given = tool.signature.slots.filter((slot) => slot.required || slot.example !== undefined);
  const options = given.map((slot): [Slot, Style[]] => {
    const own = stylesFor(tool, slot, setup);
    if (slot.example === undefined) return [slot, own];
    // An example of a path may name a file that the synthetic workspace lacks.
    const example: Style = { kind: 'literal', text: slot.example };
    return [slot, roleOf(tool, slot) === 'path' ? [example, ...own] : [example]];
  });
  const templateOf = (pick: (styles: Style[]) => Style | undefined): CallTemplate => ({
    styles: Object.fromEntries(
      options.map(([slot, styles]) => [slot.name, pick(styles) ?? styles[0] ?? { kind: 'text' }]),
    ),
    choices: {},
  });
  const longest = Math.max(1, ...options.map(([, styles]) => styles.length));
  const inStep = Array.from({ length: longest }, (_, index) =>
    templateOf((styles) => styles[index]),
  );
  // Several paths in one call are usually all relative or all absolute, whatever each names.
  const byLead = ['', `${setup.workspace.path}/`].map((lead) =>
    templateOf((styles) => styles.find((style) => style.kind === 'path' && style.lead === lead)),
  );
  return [...inStep, ...byLead];
}

/** The base call, and the same for each other action that the tool offers. */
export function branchesOf(tool: Tool, base: CallTemplate): CallTemplate[] {
  const others = selectorsOf(tool).flatMap((choice) => eachOption(base, choice));
  return [
    base,
    ...others.filter((template) => skeletonOf(tool, template) !== skeletonOf(tool, base)),
  ];
}

/** Each argument by itself, in each of its styles, on each branch. */
export function variedTemplates(tool: Tool, base: CallTemplate, setup: Setup): CallTemplate[] {
  const { slots } = tool.signature;
  const single = branchesOf(tool, base).flatMap((branch) =>
    slots.flatMap((slot) =>
      stylesFor(tool, slot, setup).map((style) => withStyle(branch, slot, style)),
    ),
  );
  return [...single, withEveryArgument(tool, base, setup)];
}

/** Other ways to get an unreached argument to a sink. Some count only beside other optional ones. */
export function rescueTemplates(
  tool: Tool,
  slot: Slot,
  base: CallTemplate,
  baseline: { setup: Setup; sinks(): Sink[]; unreached(): Slot[] },
): CallTemplate[] {
  const { setup } = baseline;
  const seen = baseline.sinks();
  const fromSinks = benignValuesFor(seen, roleOf(tool, slot)).map((text): Style => ({
    kind: 'pattern',
    text,
  }));
  // It may be the end of a URL, or something that the tool looks for in the answer.
  const forRequest: Style[] = hasKind(seen, 'request')
    ? [AFTER_BASE_URL, { kind: 'literal', text: SAMPLE }]
    : [];
  const others = baseline
    .unreached()
    .filter((other) => other !== slot && other.required && roleOf(tool, other) === 'text');
  const styles = [
    ...forRequest,
    ...fromSinks,
    ...repeatStyles(tool, slot),
    ...rescueStyles(tool, slot, setup),
    ...(hasKind(seen, 'program') || roleOf(tool, slot) !== 'text' ? [] : [COMMON_LETTER]),
    ...serviceUrls(tool, slot, setup),
    ...formatsInSource(tool, slot, setup),
    ...wordsInSource(tool, slot, setup).map((text): Style => ({ kind: 'literal', text })),
    ...soughtInSource(tool, slot, setup).map((word): Style => ({
      kind: 'pattern',
      text: `${word} {{marker}}`,
    })),
  ];
  return [
    ...styles.map((style) => withStyle(base, slot, style)),
    // A filter shows nothing while the search itself finds nothing.
    ...(others.length > 0 ? fromSinks : []).flatMap((style) => {
      const finding = others.reduce((each, other) => withStyle(each, other, style), base);
      return [style, { kind: 'text' } as const].map((own) => withStyle(finding, slot, own));
    }),
    ...branchesOf(tool, base).map((branch) => withEveryArgument(tool, branch, setup)),
  ];
}

/** The same chain, with each other kind of value in each required argument of its earlier call. */
export function withOtherEarlierValues(template: CallTemplate, setup: Setup): CallTemplate[] {
  const { earlier } = template;
  if (!earlier) return [];
  const { tool } = earlier;
  return tool.signature.slots
    .filter((slot) => slot.required && slot.example === undefined)
    .flatMap((slot) =>
      [stylesFor, lookalikeStyles, rescueStyles]
        .flatMap((stylesOf) => stylesOf(tool, slot, setup))
        .map((style) => withStyle(earlier.template, slot, style)),
    )
    .slice(0, MOST_EARLIER_VALUES)
    .map((changed) => ({ ...template, earlier: { ...earlier, template: changed } }));
}

/** The template with the slot in it: with the value that it has there, or else the likeliest. */
export function withLikelyStyle(
  tool: Tool,
  template: CallTemplate,
  slot: Slot,
  setup: Setup,
): CallTemplate {
  const [likely = { kind: 'text' }] = stylesFor(tool, slot, setup);
  return withStyle(
    template,
    slot,
    Object.hasOwn(template.styles, slot.name) ? (template.styles[slot.name] ?? likely) : likely,
  );
}

/** Where a trial looked for a file under a name of its own making, the same call with the file there. */
export function learntTemplates(trial: Trial, slot: Slot, workspace: string): CallTemplate[] {
  const style = trial.template.styles[slot.name];
  const known = style?.kind === 'path' && !style.isGuess ? style.at : undefined;
  const isDeeper = !trial.reaches(slot) && known?.endsWith('{{name}}');
  if (known !== undefined && !isDeeper) return [];
  const { marked, needle = '' } = trial.control.sent[slot.name] ?? {};
  const form = marked && /^\d+$/.test(needle) ? { isNumeric: true as const } : {};
  return namingsIn(trial, slot)
    .filter(({ folder }) => isWithin(workspace, folder))
    .slice(0, 2)
    .flatMap(({ folder, prefix, suffix, ...naming }) => {
      const at = `${folder}/${prefix}{{name}}${suffix}`;
      // A lookup gets past a folder only once that is there.
      if (known !== undefined && !at.startsWith(`${known}/`)) return [];
      return SHAPES.map((shape) =>
        withStyle(trial.template, slot, { kind: 'path', shape, ...naming, at, ...form }),
      );
    });
}

/** A lookup ends at the first folder that is missing, before the name. This is the call with that folder there. */
export function withMissingFolder(trial: Trial, slot: Slot, workspace: string): CallTemplate[] {
  if (!trial.has(slot) || trial.sinksOf(slot).length > 0) return [];
  const values = trial.used().flatMap((other) => trial.sinksOf(other));
  const missing = trial.sinks.findLast(
    (sink) => sink.kind === 'lookup' && !sink.ok && !values.includes(sink),
  )?.path;
  if (!missing || !isWithin(workspace, missing) || posix.basename(missing).includes('.')) return [];
  // git looks for files there, and a folder in the place of one breaks the repository.
  if (missing.split('/').includes('.git')) return [];
  const at = `${missing}/{{name}}`;
  const style: Style = { kind: 'path', shape: 'new', lead: '', extension: '', at, isGuess: true };
  return [withStyle(trial.template, slot, style)];
}

function eachOption(template: CallTemplate, { name, options }: Choice): CallTemplate[] {
  return options.slice(0, BOUNDS.options).map((option) => withChoice(template, name, option));
}

/** The template with every optional argument too. */
export function withEveryArgument(tool: Tool, template: CallTemplate, setup: Setup): CallTemplate {
  const added = tool.signature.slots.map((slot) => [slot.name, stylesFor(tool, slot, setup)[0]]);
  return {
    ...template,
    styles: { ...(Object.fromEntries(added) as CallTemplate['styles']), ...template.styles },
  };
}
