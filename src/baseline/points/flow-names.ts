/** Makes the text of a flow the same from call to call. */
import type { Control } from '../../cases/calls/build-call.js';
import type { Slot } from '../../cases/tools/slots.js';
import { escapeRegExp } from '../../common/regex.js';
import type { Flow } from '../../sinks/sink.js';

/** The text with each other argument's name in the place of its value. */
export function withNames({ text, sink }: Flow, slot: Slot, sent: Control['sent']): string {
  let named = text;
  const values = Object.entries(sent);
  for (const [name, { value, marked, needle }] of sink === 'request' ? values : []) {
    // A marker is all of such a value, and is replaced below.
    if (name === slot.name || value === '' || (marked && value === needle)) continue;
    // Whatever another argument holds, it is the same part of the same route.
    named = withSegment(named, value, name.toUpperCase());
  }
  for (const [name, { marked, needle }] of values)
    if (marked && named.includes(needle)) named = named.replaceAll(needle, name.toUpperCase());
  return named.replace(/sg[\da-f]{12}|\b[\da-f][\da-f-]{7,}\b/g, '*');
}

/** The text with `name` wherever the value is a whole segment of a URL's path. */
function withSegment(text: string, value: string, name: string): string {
  const isPlain = /^[\w.-]+$/.test(value);
  return (isPlain ? [value] : [value, encodeURIComponent(value.toWellFormed())])
    .filter((spelt) => text.includes(`/${spelt}`))
    .reduce(
      (rest, spelt) =>
        rest.replace(new RegExp(`/${escapeRegExp(spelt)}(?=[/,]|$)`, 'g'), () => `/${name}`),
      text,
    );
}
