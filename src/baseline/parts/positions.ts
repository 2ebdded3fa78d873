/** Finds the positions within an argument at which a tool may take a value. */
import { type CallTemplate, withCondition, withStyle } from '../../cases/calls/call-template.js';
import type { Position } from '../../cases/calls/positions.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import {
  AFTER_BASE_URL,
  hostStyles,
  pathStyle,
  stylesFor,
  urlStyles,
} from '../../cases/calls/styles.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Style } from '../../cases/calls/values.js';
import type { Setup } from '../../events/jobs/job.js';
import type { Shape } from '../../sinks/file/plant.js';
import type { Baseline } from '../baseline.js';
import {
  directivesInSource,
  leadsInSource,
  linksInSource,
  prefixesInSource,
  schemesInSource,
  testsForEndingSlash,
  testsForWildcard,
  urlEndingsInSource,
} from '../source/position-hints.js';
import type { Trial } from '../trial.js';
import type { TrialSender } from '../trial-sender.js';
import { jsonSamples } from './json-text.js';
import { tryHintedValues } from './hinted-values.js';
import { tryQueryValues } from './query-values.js';
import { trySplitParts } from './split-parts.js';
import { tryStrippedPrefixes } from './stripped-prefixes.js';
import { between, encodedParts, HOST, jsonParts, partsOf } from './text-parts.js';

const SEPARATORS: [named: RegExp, separator: string][] = [
  [/comma|\bcsv\b/i, ','],
  [/semi-?colon/i, ';'],
  [/(per|each|new) ?line|line[- ]separated/i, '\n'],
  [/space[- ](separated|delimited)|separated by (white ?)?spaces/i, ' '],
  [/pipe[- ](separated|delimited)/i, '|'],
];

export async function tryPositions(
  baseline: Baseline,
  sender: TrialSender,
  base: CallTemplate,
): Promise<void> {
  const { tool, setup } = baseline;
  const trials = [...baseline.trials];
  const templates = tool.signature.slots.map(async (slot) => {
    const template = baseline.templateFor(slot, base);
    const [samples] = await Promise.all([
      jsonSamples(baseline, sender, slot, template),
      trySplitParts(baseline, sender, slot, template),
      tryHintedValues(baseline, sender, slot, template),
      tryStrippedPrefixes(baseline, sender, slot, template),
      tryQueryValues(baseline, sender, slot, template),
    ]);
    return positionTemplates(tool, slot, template, trials, setup, samples);
  });
  const made = await sender.attempt((await Promise.all(templates)).flat());
  await sender.attempt(
    tool.signature.slots.flatMap((slot) => [
      ...othersAfterPrefixes(slot, made, setup),
      ...routesAtPositions(slot, made),
    ]),
  );
}

/** Where the value was glued to the host of a base URL, a route belongs there. */
function routesAtPositions(slot: Slot, made: Trial[]): CallTemplate[] {
  return made
    .filter((trial) => trial.template.position?.slot === slot.name && trial.mangles(slot))
    .map(({ template }) => withStyle(template, slot, AFTER_BASE_URL));
}

/** Where a name got nowhere after a start that the code looks for, a URL or an absolute path may belong there. */
function othersAfterPrefixes(slot: Slot, made: Trial[], setup: Setup): CallTemplate[] {
  return prefixesInSource(slot, setup).flatMap((prefix) => {
    const own = made.filter(
      ({ template: { position } }) =>
        position?.kind === 'inside' && position.slot === slot.name && position.before === prefix,
    );
    const [first] = own;
    if (!first || own.some((trial) => trial.getsToSink(slot))) return [];
    const styles = [
      ...stylesLike('https://', setup),
      pathStyle(slot, 'file', `${setup.workspace.path}/`),
    ];
    return styles.map((style) => withStyle(first.template, slot, style));
  });
}

/** `template` is a call in which the slot has a value that works, if one is known. */
function positionTemplates(
  tool: Tool,
  slot: Slot,
  template: CallTemplate,
  trials: Trial[],
  setup: Setup,
  samples: string[],
): CallTemplate[] {
  if (slot.place === 'key') return [];
  const at = (position: Position, name: string, style?: Style): CallTemplate => ({
    ...withCondition(style ? withStyle(template, slot, style) : template, name),
    position: { ...position, slot: slot.name },
  });
  const own = template.styles[slot.name];
  // A value with no marker could not be told from the one before it.
  const marked =
    own && own.kind !== 'literal'
      ? own
      : stylesFor(tool, slot, setup).find(({ kind }) => kind !== 'literal');
  // But the first item has to get past the same guard, which may take nothing else.
  const styles = own?.kind === 'literal' ? [marked, own] : [marked];
  const later = separatorsOf(tool, slot).flatMap((separator, index) =>
    [...styles, ...(roleOf(tool, slot) === 'text' ? stylesLike('a.txt', setup) : [])].map((style) =>
      at({ kind: 'later-part', separator }, `later-part${index || ''}`, style),
    ),
  );
  const isUsed = trials.some((trial) => trial.getsToSink(slot));
  const prefixed = [
    ...prefixesInSource(slot, setup).filter((prefix) => !(isUsed && startsWithWord(own, prefix))),
    ...(isUsed ? [] : schemesInSource(tool, slot, setup)),
  ].map((before) => between(before, ''));
  const isFetched = (trial: Trial): boolean =>
    trial.flowsOf(slot).some(({ tags }) => tags.includes('url-host'));
  const links = linksInSource(slot, setup);
  const directives = [
    ...directivesInSource(tool, slot, setup),
    ...(links.length > 0 && !trials.some(isFetched) ? links : []),
  ].map(({ before, after }) => between(before, after));
  const parts = [
    ...partsOf(tool, slot, trials),
    ...prefixed,
    ...encodedParts(slot, trials),
    ...directives,
    ...jsonParts(samples, slot),
    ...(testsForEndingSlash(tool, slot, setup) ? [between('', '/', 'drafts')] : []),
    ...(testsForWildcard(tool, slot, setup) ? [between('', '/*', 'drafts')] : []),
  ];
  const inside = parts.flatMap(({ position, sample }, index) =>
    [...stylesLike(sample, setup), { kind: 'literal', text: sample } as const].map((style) =>
      at(position, `part${index + 1}`, style),
    ),
  );
  const led = leadsInSource(tool, slot, setup).map((before, index) =>
    at({ kind: 'inside', before, after: '' }, `lead${index + 1}`, marked),
  );
  const endings = urlEndingsInSource(tool, slot, setup);
  const ended = (endings.length > 0 && trials.some(isFetched) ? endings : []).map((after, index) =>
    at({ kind: 'inside', before: '', after }, `ending${index + 1}`, marked),
  );
  const isListed = slot.name.includes('[]');
  return [
    ...(isListed ? styles.map((style) => at({ kind: 'later-item' }, 'later-item', style)) : []),
    ...later,
    ...inside,
    ...led,
    ...ended,
  ];
}

/** Then the plain call is on the branch of that word already. */
function startsWithWord(style: Style | undefined, prefix: string): boolean {
  return style?.kind === 'pattern' && prefix.endsWith(' ') && style.text.startsWith(prefix);
}

function separatorsOf(tool: Tool, { description, example = '', property, place }: Slot): string[] {
  const about =
    tool.signature.slots.length === 1 ? `${description} ${tool.description}` : description;
  const named = SEPARATORS.filter(([pattern]) => pattern.test(about)).map(([, each]) => each);
  const isPlural = place === 'value' && /[^su]s$|list$/i.test(property);
  const looksListed = /^[^\s,{["]+(, ?[^\s,]+)+$/.test(example);
  return [...new Set([...named, ...(isPlural || looksListed ? [','] : [])])];
}

/** Marked values that could stand where the sample does. */
function stylesLike(sample: string, setup: Setup): Style[] {
  if (sample === HOST) return hostStyles(setup.hosts);
  if (/^https?:\/\//i.test(sample)) return urlStyles(sample, setup.hosts.slice(0, 1));
  if (/^[^\s/]+@[^\s/]+$/.test(sample))
    return [{ kind: 'pattern', text: sample.replace(/.*@/, '{{marker}}@') }];
  const extension = /\.[a-z][a-z0-9]{0,7}$/i.exec(sample)?.[0] ?? '';
  const leads = new Set([sample.replace(/[^/]*$/, ''), '']);
  const shapes: Shape[] = extension ? ['file', 'new'] : ['file', 'folder'];
  const paths = [...leads].flatMap((lead) =>
    shapes.map((shape): Style => ({ kind: 'path', shape, lead, extension })),
  );
  return [...paths, { kind: 'pattern', text: '{{number}}' }];
}
