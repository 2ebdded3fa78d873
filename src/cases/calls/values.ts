/** The benign value of one argument in one call. */
import { posix } from 'node:path';
import { forCall, numeralFor } from '../../common/markers.js';
import { cached } from '../../common/once.js';
import { isWithin } from '../../common/paths.js';
import { expand } from '../../common/placeholders.js';
import { wordsOf } from '../../common/text.js';
import type { Plant } from '../../events/jobs/job.js';
import { plantOf, type Shape } from '../../sinks/file/plant.js';
import type { Slot } from '../tools/slots.js';

const ENDS_PERIOD = /^(end|to|until|till|before|stop|max|finish|out|checkout|return|due)$/;

/** How one argument gets its benign value. */
export type Style =
  /** Carries no marker: the user's example, a default, or the workspace itself. */
  | { kind: 'literal'; text: string }
  | { kind: 'text' }
  /** `{{marker}}`, its all-digit form `{{number}}`, and the `{{day}}` of a date are filled in. */
  | { kind: 'pattern'; text: string }
  /** Whatever another argument holds, payloads too, after `lead`. */
  | { kind: 'repeat'; of: string; lead?: string }
  /** `at` is where the tool was seen, or is guessed, to look for such a name, with `{{name}}` in it. */
  | {
      kind: 'path';
      shape: Shape;
      lead: string;
      extension: string;
      ending?: string;
      at?: string;
      isGuess?: true;
      isNumeric?: true;
    };

/** One argument's benign value, and the text by which it is known at a sink. */
export interface SentValue {
  value: string;
  needle: string;
  marked: boolean;
  plant?: Plant;
}

export function valueIn(
  style: Style | undefined,
  slot: Slot,
  marker: string,
  workspace: string,
): SentValue {
  const number = numeralFor(marker);
  const known = (value: string): SentValue => {
    const needle = [marker, number].find((each) => value.toLowerCase().includes(each));
    return { value, marked: needle !== undefined, needle: needle ?? value };
  };
  switch (style?.kind) {
    case 'literal':
      return known(forCall(style.text, marker));
    case 'pattern':
      return known(expand(style.text, { marker, number, day: dayFor(slot) }));
    case 'path': {
      const { extension, ending = '' } = style;
      const base = style.isNumeric ? number : extension || ending ? marker : slot.benign(marker);
      const name = base + extension;
      const value = style.lead + name + ending;
      const path = style.at
        ? expand(forCall(style.at, marker), { name })
        : posix.resolve(workspace, value.replace(/^[a-z][a-z0-9+.-]*:\/\//i, ''));
      const plant = isWithin(workspace, path) && path !== workspace;
      return { ...known(value), ...(plant ? { plant: plantOf(style.shape, path) } : {}) };
    }
    default:
      return known(slot.benign(marker).replace(/(?<=^2025-01-)15/, dayFor(slot)));
  }
}

/** A period has to end after it begins. */
const dayFor = cached(({ property }: Slot): string =>
  wordsOf(property).some((word) => ENDS_PERIOD.test(word)) ? '25' : '15',
);
