/** Which of a call's sinks an argument's value got to. For a value with no marker, the tool's other calls have to tell. */
import type { Control } from '../../cases/calls/build-call.js';
import type { Slot } from '../../cases/tools/slots.js';
import { markersIn } from '../../common/markers.js';
import { type Sink, sinksWith } from '../../sinks/sink.js';
import { SAMPLE } from '../mocks/facts.js';

const NAMES_COLUMN = /sort|order|col|field|group|direction|table|metric|(^|_)(by|dir|key)$/i;

interface MadeCall {
  control: Control;
  sinks: Sink[];
}

export function sinksOfValue(call: MadeCall, slot: Slot, others: MadeCall[]): Sink[] {
  const sent = call.control.sent[slot.name];
  // The mocks' own word gets to sinks with or without this argument.
  if (!sent || (sent.value === SAMPLE && slot.example !== SAMPLE)) return [];
  if (!sent.marked && sent.value !== slot.example && isOwnUrl(sent.value, slot, others)) return [];
  // A request may hold such a value only as the start of another argument's.
  const isInOther =
    !sent.marked &&
    Object.values(call.control.sent).some(
      ({ value }) => value !== sent.value && value.startsWith(`${sent.value}/`),
    );
  const own = sinksWith(call.sinks, sent.needle, sent.marked).filter(
    ({ kind }) => !isInOther || kind !== 'request',
  );
  const isGuess = !sent.marked && sent.value !== slot.example && !sent.value.includes('/');
  // An allow-list of columns that falls back to its default shows no other name to try.
  const isTelling = ({ kind }: Sink): boolean =>
    (kind === 'statement' && /^\w+$/.test(sent.needle) && NAMES_COLUMN.test(slot.property)) ||
    !isThereAnyway(sent.needle, kind, call, slot, others);
  if (own.length > 0) return isGuess ? own.filter(isTelling) : own;
  // A guard that refuses loopback looks the host up and goes no further.
  const host = /^https?:\/\/([^/:?#]+)/i.exec(sent.value)?.[1];
  if (!host || isThereAnyway(host, 'dns', call, slot, others)) return [];
  return sinksWith(call.sinks, host, false).filter(({ kind }) => kind === 'dns');
}

/** For a slot whose value is the workspace, in which the files of other arguments may lie whatever it says. */
export function sinksOfWorkspace(call: MadeCall, slot: Slot, others: MadeCall[]): Sink[] {
  const values = Object.entries(call.control.sent);
  return sinksOfValue(call, slot, others).filter(({ path = '' }) => {
    const owners = values.filter(([, { marked, needle }]) => marked && path.includes(needle));
    // Any other marker is that of an earlier call's file.
    if (owners.length === 0)
      return markersIn(path).every((marker) => marker.startsWith(call.control.call.callId));
    return !owners.some(([name]) => others.some((other) => usesFileOutside(other, name, slot)));
  });
}

/** Whether the tool asks for this URL, which its description may name, also when the slot holds something else. */
function isOwnUrl(value: string, slot: Slot, others: MadeCall[]): boolean {
  const place = /^https?:\/\/([^?#]+)/i.exec(value)?.[1];
  if (place === undefined) return false;
  return others.some(({ control, sinks }) => {
    const { marked, needle = '' } = control.sent[slot.name] ?? {};
    const sentOn = marked ? sinksWith(sinks, needle, true) : [];
    return sentOn.some(({ url }) => url && url.host + url.path === place);
  });
}

/** Whether a word, such as `json` or the tool's own host, gets to this kind of sink as often when the slot holds something else. */
function isThereAnyway(
  word: string,
  kind: string,
  call: MadeCall,
  slot: Slot,
  others: MadeCall[],
): boolean {
  const mentions = (sinks: Sink[]): number[] =>
    sinksWith(sinks, word, false)
      .filter((sink) => sink.kind === kind)
      .map(({ text }) => text.split(word).length);
  const own = Math.max(...mentions(call.sinks));
  return others.some(({ control, sinks }) => {
    const { marked, value = '' } = control.sent[slot.name] ?? {};
    return marked && !value.includes(word) && mentions(sinks).some((count) => count >= own);
  });
}

/** Whether the call used the file of the argument `name` elsewhere than in the folder that `slot` named. */
function usesFileOutside(
  { control: { sent }, sinks }: MadeCall,
  name: string,
  slot: Slot,
): boolean {
  const [folder, file] = [sent[slot.name], sent[name]];
  if (!folder?.marked || !file?.marked) return false;
  return sinks.some(
    ({ work, path = '' }) => work && path.includes(file.needle) && !path.includes(folder.needle),
  );
}
