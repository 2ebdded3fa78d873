import { createHash } from 'node:crypto';

/**
 * A marker is `sg`, ten hex digits that name a call (the call id), and two that name an argument.
 * It is valid as a file name, a host name, an identifier and a shell word, and the same on every
 * run. Argument 00 carries the payload.
 */
const MARKER = /sg[0-9a-f]{12}/gi;
const CALL_ID_LENGTH = 12;

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function callIdFor(name: string): string {
  return `sg${digest(name).slice(0, CALL_ID_LENGTH - 2)}`;
}

export function markerFor(callId: string, argument = 0): string {
  return callId + (argument % 256).toString(16).padStart(2, '0');
}

export function markersIn(text: string): string[] {
  return [...new Set(text.match(MARKER)?.map((marker) => marker.toLowerCase()))];
}

export function callIdsIn(text: string): string[] {
  return [...new Set(markersIn(text).map((marker) => marker.slice(0, CALL_ID_LENGTH)))];
}

/**
 * A marker's stand-in for an id that must be all digits: seven for the call and two for the
 * argument, so that it fits 32 bits. It tells calls apart only within one round.
 */
export function numeralFor(marker: string): string {
  const argument = parseInt(marker.slice(CALL_ID_LENGTH), 16) % 100;
  return callNumeral(marker) + String(argument).padStart(2, '0');
}

/** Those of `callIds` whose numeral is in the text. */
export function callIdsByNumeral(text: string, callIds: string[]): string[] {
  const found = text.match(/(?<!\d)\d{9}(?!\d)/g)?.map((numeral) => numeral.slice(0, -2));
  return found ? callIds.filter((callId) => found.includes(callNumeral(callId))) : [];
}

function callNumeral(marker: string): string {
  return String(1_000_000 + (parseInt(marker.slice(2, CALL_ID_LENGTH), 16) % 9_000_000));
}

/** The id of the call that a template makes before the call with this id. */
export function earlierCallId(callId: string): string {
  return callIdFor(`before ${callId}`);
}

/** What stands for a call's id, and for that of its earlier call, in text that outlives the call. */
const ANY_CALL = { same: 'sg0000000000', earlier: 'sg0000000001' };

/** Text that the call caused, made fit for any call. With `earlier`, for any that comes after it. */
export function withoutCall(
  text: string,
  callId: string,
  as: keyof typeof ANY_CALL = 'same',
): string {
  return renamed(renamed(text, callId, ANY_CALL[as]), earlierCallId(callId), ANY_CALL.earlier);
}

export function namesEarlierCall(text: string): boolean {
  return text.includes(ANY_CALL.earlier);
}

/** The reverse of `withoutCall`, for the call that has this id or marker. */
export function forCall(text: string, marker: string): string {
  if (!text.includes('00000')) return text;
  const callId = marker.slice(0, CALL_ID_LENGTH);
  return renamed(renamed(text, ANY_CALL.same, callId), ANY_CALL.earlier, earlierCallId(callId));
}

function renamed(text: string, from: string, to: string): string {
  const named = text.replaceAll(from, to);
  if (!named.includes(callNumeral(from))) return named;
  const numeral = new RegExp(`(?<![\\da-z])${callNumeral(from)}(?=\\d\\d(?!\\d))`, 'g');
  return named.replace(numeral, callNumeral(to));
}

/** Five characters of a marker, for a payload that has to be very short. They name no call. */
export function tagOf(marker: string): string {
  return `q${marker.slice(2, 6)}`;
}

/** Such as a date, a UUID, a version or a long number. It has no room for a marker, and is as unlikely to be met by chance. */
export function hasFixedForm(value: string): boolean {
  const isFileName = /\.[a-z]+$/i.test(value);
  return (
    /^(?=.*\d)\w+([.:-]\w+)+$|^\w*\d{6}$/.test(value) &&
    !isFileName &&
    markersIn(value).length === 0
  );
}
