/** Finds the numbers and enums of which a tool makes the name of a file. They have no room for a marker. */
import { posix } from 'node:path';
import type { Place } from '../../cases/profile.js';
import type { Tool } from '../../cases/tools/tool.js';
import { withoutCall } from '../../common/markers.js';
import { escapeRegExp } from '../../common/regex.js';
import type { Shape } from '../../sinks/file/plant.js';
import type { Trial } from '../trial.js';

const SHAPE_BY_OPERATION: Record<string, Shape> = { write: 'new', list: 'folder' };

/** By argument. A word that stands in a path by chance costs one probe. */
export function typedPlacesOf(tool: Tool, trials: Trial[]): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const trial of trials) {
    for (const [argument, value] of Object.entries(trial.control.call.arguments)) {
      const isText = tool.signature.slots.some(({ name }) => name === argument);
      if (isText || places.has(argument) || !['string', 'number'].includes(typeof value)) continue;
      const place = placeOf(String(value), trial);
      if (place) places.set(argument, place);
    }
  }
  return places;
}

function placeOf(value: string, { sinks, template, control }: Trial): Place | undefined {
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
