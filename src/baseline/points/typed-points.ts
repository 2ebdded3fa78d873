/**
 * Finds the numbers, booleans and enums that a tool writes into a command, a program's name, a statement, a path or a URL.
 * They have no room for a marker, so one that stands there by chance costs a probe.
 */
import { posix } from 'node:path';
import type { Place, TypedPoint } from '../../cases/profile.js';
import { isObject, type Json } from '../../common/json.js';
import { firstOfEach, groupBy } from '../../common/lists.js';
import { withoutCall } from '../../common/markers.js';
import { escapeRegExp } from '../../common/regex.js';
import type { Shape } from '../../sinks/file/plant.js';
import { isShell } from '../../sinks/program/index.js';
import { type Sink, sinksIn } from '../../sinks/sink.js';
import type { Baseline } from '../baseline.js';
import { branchName } from '../branches/names.js';
import { outlineOf } from '../replies.js';
import { sourceValuesOf } from '../source/values.js';
import type { Trial } from '../trial.js';

/** For one argument and one kind of use. */
const MOST_BRANCHES = 8;
const SHAPE_BY_OPERATION: Record<string, Shape> = { write: 'new', list: 'folder' };

type Value = Pick<TypedPoint, 'name' | 'keys' | 'benign'>;
/** `before` is the text that the value follows, which tells one piece of code from another. */
type Use = Pick<TypedPoint, 'sink' | 'context' | 'place' | 'routes'> & { before: string };

export function typedPointsOf(baseline: Baseline): TypedPoint[] {
  const { signature } = baseline.tool;
  const names = [...signature.numbers, ...signature.choices.map(({ name }) => name)].filter(
    (name) => !signature.slots.some((slot) => slot.name === name),
  );
  if (names.length === 0) return [];
  // In an agent's round, an effect with no marker may be that of any call.
  const shared = sinksIn([...baseline.shared]);
  const mayEvaluate = onlyComputes(baseline) && sourceValuesOf(baseline.setup).evaluatesCode;
  const points = baseline.trials
    .filter(({ template }) => !template.upstream)
    .flatMap((trial) => {
      const { template, control } = trial;
      const branch = branchName(template);
      const usesOf = ({ benign }: Value): Use[] => [
        ...usesIn(trial.sinks, benign, trial),
        ...usesIn(shared, benign, trial).map((use) => ({ ...use, before: branch })),
        ...(mayEvaluate && trial.isTaken()
          ? [{ sink: 'program', context: 'code', before: '' }]
          : []),
      ];
      return valuesIn(control.call.arguments, '', [])
        .filter(({ name }) => names.includes(name))
        .flatMap((value) => usesOf(value).map((use) => ({ ...value, ...use, template, branch })));
    });
  const kinds = groupBy(points, ({ name, sink, context }) => [name, sink, context].join());
  return [...kinds.values()].flatMap((same) => {
    const distinct = firstOfEach(same, ({ before }) => outlineOf(before, []));
    return firstOfEach(distinct, ({ branch }) => branch).slice(0, MOST_BRANCHES);
  });
}

function onlyComputes(baseline: Baseline): boolean {
  return !['program', 'request', 'database'].some((kind) => baseline.sees(kind));
}

/** Of a list, only the first item. */
function valuesIn(value: Json, name: string, keys: string[]): Value[] {
  if (Array.isArray(value)) return valuesIn(value[0] ?? null, `${name}[]`, [...keys, '0']);
  if (!isObject(value)) return value === null ? [] : [{ name, keys, benign: String(value) }];
  return Object.entries(value).flatMap(([key, inner]) =>
    valuesIn(inner, name ? `${name}.${key}` : key, [...keys, key]),
  );
}

function usesIn(sinks: Sink[], value: string, trial: Trial): Use[] {
  if (value === '') return [];
  const place = placeOf(sinks, value, trial);
  return [
    ...(place ? [{ sink: 'file', place, before: `${place.folder}/${place.prefix}` }] : []),
    ...sinks.flatMap((sink) => {
      if (sink.url) return usesInUrl(sink.url, value, trial.control.call.callId);
      if (sink.kind === 'statement') return usesInText('database', sink.text, value);
      const [program = '', ...words] = sink.argv ?? [];
      if (posix.basename(program) === value)
        return [{ sink: 'program', context: 'program', before: '' }];
      return isShell(program) ? usesInText('program', words.join(' '), value) : [];
    }),
  ];
}

/** A number may stand next to a letter, as in `-n10`. */
function usesInText(sink: string, text: string, value: string): Use[] {
  const plain = text.replace(/sg[\da-f]{12}/gi, '');
  const at = plain.search(new RegExp(String.raw`(?<!\d)${escapeRegExp(value)}(?!\d)`, 'i'));
  return at < 0 ? [] : [{ sink, before: plain.slice(0, at) }];
}

function usesInUrl({ host, path }: Required<Sink>['url'], value: string, callId: string): Use[] {
  const asWord = new RegExp(String.raw`(?<![a-z\d])${escapeRegExp(value)}(?![a-z\d])`, 'gi');
  const routes = [...path.matchAll(asWord)].map(({ index }) =>
    withoutCall(host + path.slice(0, path.lastIndexOf('/', index) + 1), callId),
  );
  const inHost = /^[\d.]+$/.test(host) ? -1 : host.search(asWord);
  return [
    ...(routes[0] ? [{ sink: 'request', context: 'url-path', routes, before: routes[0] }] : []),
    ...(inHost < 0
      ? []
      : [{ sink: 'request', context: 'url-host', before: host.slice(0, inHost) }]),
  ];
}

function placeOf(sinks: Sink[], value: string, { template, control }: Trial): Place | undefined {
  const asWord = new RegExp(String.raw`^(.*[/._-])${escapeRegExp(value)}((?:[/._-].*)?)$`);
  const sink = sinks.findLast(({ path = '' }) => asWord.test(path));
  if (!sink?.path) return undefined;
  const [, before = '', suffix = ''] =
    asWord.exec(withoutCall(sink.path, control.call.callId)) ?? [];
  const folder = posix.dirname(`${before}_`);
  const prefix = before.slice(before.lastIndexOf('/') + 1);
  const shape = SHAPE_BY_OPERATION[sink.label] ?? 'file';
  return { shape, template, lead: '', extension: '', folder, prefix, suffix, derived: [] };
}
