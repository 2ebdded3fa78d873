/** Appends the call stack to the file that SEAMGATE_SITES names, when an operation is given a marker. */
import type { SiteOperation } from '../../events/event.js';

const fs = require('node:fs') as typeof import('node:fs');
const optimiser = require('./optimiser.cjs') as typeof import('./optimiser.cjs');
const stack = require('./stack.cjs') as typeof import('./stack.cjs');

type Callable = (...args: unknown[]) => unknown;
/** What a call does, and the values in which a marker would show that a probe chose its object. */
type Use = [SiteOperation, ...unknown[]];
type Describe = (args: unknown[]) => Use[];

/** The same as in common/markers.ts, which a hook cannot import. */
const MARKER = /sg[0-9a-f]{12}/gi;
const MOST_SITES = 20_000;
/** By then it has loaded its modules, whose cached code a changed V8 flag would spoil. */
const SITES_OF_A_BUSY_TARGET = 10;

const EFFECTS: SiteOperation[] = ['write', 'exec', 'request', 'sql'];
const SUBJECT_LENGTH = 400;

const sitesFile = process.env.SEAMGATE_SITES;
/** When it is set, effects without a marker are reported too, under this one. */
const defaultMarker = process.env.SEAMGATE_EVERY_SITE;
const { openSync, writeSync } = fs;
/** It stays open, since a traced open for each site would slow every call. */
let log: number | undefined;
let written = 0;
let reporting = false;
/** What the watched calls that are under way have reported. One that they make need not repeat it. */
const underWay: string[] = [];

function textOf(values: unknown[]): string {
  const texts = values.flat().map((value) => {
    if (typeof value === 'string') return value;
    return Buffer.isBuffer(value) || (typeof value === 'object' && value instanceof URL)
      ? String(value)
      : '';
  });
  return texts.filter(Boolean).join(' ');
}

function append(site: object): void {
  writeSync((log ??= openSync(sitesFile ?? '', 'a')), `${JSON.stringify(site)}\n`);
}

function record([operation, ...values]: Use): void {
  const text = textOf(values);
  const otherwise = defaultMarker && text && EFFECTS.includes(operation) ? [defaultMarker] : [];
  const markers = text.match(MARKER) ?? otherwise;
  const key = [operation, ...markers].join();
  if (markers.length === 0 || underWay.includes(key)) return;
  const frames = stack.currentStack();
  if (frames.length === 0) return;
  if (++written === SITES_OF_A_BUSY_TARGET) optimiser.optimiseLater();
  if (!defaultMarker && operation !== 'code') underWay.push(key);
  const subject = defaultMarker && text.slice(0, SUBJECT_LENGTH);
  append({ operation, markers, subject, frames });
  // A direct `eval` cannot be wrapped, so it is known by the effects of the code that it ran.
  if (frames[0]?.evaluated) append({ operation: 'code', markers, frames });
}

function report(describe: Describe, args: unknown[]): void {
  reportAround(describe, args, () => undefined);
}

function reportAround<T>(describe: Describe, args: unknown[], call: () => T): T {
  const depth = underWay.length;
  recordAll(describe, args);
  try {
    return call();
  } finally {
    underWay.length = depth;
  }
}

function recordAll(describe: Describe, args: unknown[]): void {
  if (reporting || written >= MOST_SITES) return;
  reporting = true;
  try {
    describe(args).forEach(record);
  } catch {
    // Only a location is lost. The target must not notice.
  } finally {
    reporting = false;
  }
}

/** A proxy keeps the function's name, length, prototype and `promisify.custom`. */
function watch(
  owner: object,
  names: string[],
  describe: Describe,
  after?: (self: unknown, args: unknown[]) => void,
): void {
  for (const name of names) {
    const original: unknown = Reflect.get(owner, name);
    if (typeof original !== 'function') continue;
    const watched: Callable = new Proxy(original as Callable, {
      apply(target, self, args: unknown[]) {
        const result = reportAround(describe, args, () => Reflect.apply(target, self, args));
        after?.(self, args);
        return result;
      },
      construct(target, args: unknown[], subclass) {
        report(describe, args);
        return Reflect.construct(target, args, subclass === watched ? target : subclass) as object;
      },
    });
    Reflect.set(owner, name, watched);
  }
}

export = { report, watch };
