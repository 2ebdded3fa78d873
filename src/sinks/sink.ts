/** Questions about sinks of any kind. */
import type { Argument, Context, Seen, Sink, SinkKind } from './kind.js';
import * as registered from './kinds.js';

export type { Sink } from './kind.js';

const KINDS: SinkKind[] = Object.values(registered);

export const SINK_NAMES = KINDS.map(({ name }) => name);

/** One way in which an argument gets to a sink. */
export interface Flow extends Context {
  /** The name of the sink's kind. */
  sink: string;
}

export function sinksIn(events: readonly Seen[]): Sink[] {
  return events.flatMap((event) => firstAnswer((kind) => kind.observe(event)) ?? []);
}

/** The sinks at which a marker, or an unmarked value as a whole word, arrived. */
export function sinksWith(sinks: readonly Sink[], needle: string, marked: boolean): Sink[] {
  if (marked) {
    const plain = sinks.filter(({ text }) => text.toLowerCase().includes(needle));
    const encoded = plain.length > 0 ? [] : inBase64(needle);
    return [...plain, ...sinks.filter(({ text }) => encoded.some((each) => text.includes(each)))];
  }
  if (needle === '') return [];
  const spellings = [
    needle,
    encodeURIComponent(needle.toWellFormed()),
    needle.replaceAll(' ', '+'),
  ];
  return sinks.filter(({ text }) => spellings.some((spelling) => hasWord(text, spelling)));
}

/** Whether an argument that arrived at these sinks was worked with. */
export function isReached(sinks: Sink[], argument: Argument): boolean {
  const answers = KINDS.map((kind) => {
    const own = sinks.filter((sink) => kind.operations.includes(sink.kind));
    if (own.length === 0) return false;
    const others = sinks.filter((sink) => !own.includes(sink));
    return kind.reaches?.(own, argument, others) ?? true;
  });
  return answers.includes(true) && !answers.includes('veto');
}

/** The distinct flows of an argument that arrived at these sinks. */
export function flowsTo(sinks: Sink[], argument: Argument): Flow[] {
  // The hooks report a program's arguments as its input too.
  const isTraced = sinks.some(({ argv }) => argv);
  const telling = sinks.filter(
    ({ kind, label }) => !(isTraced && kind === 'input' && label === 'exec'),
  );
  const flows = telling.flatMap((sink): Flow[] => {
    const kind = KINDS.find(({ operations }) => operations.includes(sink.kind));
    const context = kind?.context(sink, argument);
    return kind && context ? [{ ...context, sink: kind.name }] : [];
  });
  return [...new Map(flows.map((flow) => [flow.text, flow])).values()];
}

/** The operation among these sinks that proves most. A kind's main one beats any lesser one. */
export function strongestOf(sinks: Sink[]): string | undefined {
  const ranked = KINDS.flatMap(({ operations }) => [...operations.entries()]);
  return ranked
    .sort(([a], [b]) => a - b)
    .find(([, operation]) => sinks.some(({ kind }) => kind === operation))?.[1];
}

/** Whether any of these sinks shows that kind at work. */
export function hasKind(sinks: Sink[], name: string): boolean {
  const [main] = KINDS.find((kind) => kind.name === name)?.operations ?? [];
  return sinks.some(({ kind }) => kind === main);
}

export function benignValuesFor(seen: Sink[], role: string): string[] {
  return KINDS.flatMap((kind) => kind.benignValues?.(seen, role) ?? []);
}

export function describeEffect(event: Seen): string | undefined {
  return firstAnswer((kind) => kind.describe(event));
}

export function habitOf(event: Seen): string | undefined {
  return firstAnswer((kind) => kind.habit?.(event));
}

/** What every Base64 text has that holds the needle, for each place in a group of three bytes. */
function inBase64(needle: string): string[] {
  return [0, 1, 2].map((skipped) => {
    const bytes = Buffer.from(needle).subarray(skipped);
    return bytes.subarray(0, bytes.length - (bytes.length % 3)).toString('base64');
  });
}

function firstAnswer<T>(ask: (kind: SinkKind) => T | undefined): T | undefined {
  for (const kind of KINDS) {
    const answer = ask(kind);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!/[A-Za-z0-9]/.test((text[at - 1] ?? '') + (text[at + word.length] ?? ''))) return true;
  }
  return false;
}
