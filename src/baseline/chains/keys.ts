/** Shows that a tool uses an argument as the key of a record, although an unknown key changes nothing. */
import { type CallTemplate, linkedNames } from '../../cases/calls/call-template.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { earlierCallId, markersIn } from '../../common/markers.js';
import { ofType } from '../../events/event.js';
import { fitsOutline } from '../replies.js';
import type { Trial } from '../trial.js';
import { afterCall, type WorkingCall } from './links.js';

const MOST = { makers: 4, listings: 2 };

/**
 * One list for each way to make a record before the call and to list the records after it. The first
 * template of a list has keys that name nothing, and the others take theirs from the new record.
 */
export function keyTemplates(
  tool: Tool,
  base: CallTemplate,
  makers: WorkingCall[],
  others: WorkingCall[],
): CallTemplate[][] {
  const listings = others
    .filter((other) => !other.trial.refused && takesNothing(other.tool))
    .slice(0, MOST.listings)
    .map((other) => ({ tool: other.tool, template: other.trial.template }));
  const sources = [
    ...makers.filter((maker) => !takesNothing(maker.tool)).slice(0, MOST.makers),
    // A catalogue has its keys from the start.
    ...makers.filter((maker) => takesNothing(maker.tool)).slice(0, MOST.listings),
  ];
  return sources.flatMap((maker) =>
    (listings.length > 0 ? listings : [undefined]).map((later) =>
      afterCall(tool, base, maker).map((template) => ({ ...template, later })),
    ),
  );
}

/** The slots whose value, taken from the new record, changed the reply or what was listed afterwards. */
export function keysIn([unlinked, ...linked]: Trial[], slots: Slot[]): Slot[] {
  if (!unlinked?.report.answered) return [];
  const telling = linked.filter(
    (trial) =>
      trial.isTaken() &&
      // A value that was captured from the maker's reply is still in the outline.
      (!fitsOutline(trial.reply?.text ?? '', unlinked.outline) ||
        listed(trial) !== listed(unlinked)),
  );
  const names = telling.flatMap(({ template }) => linkedNames(template));
  return slots.filter(({ name }) => names.includes(name));
}

/** A call in which a key that exists took an argument to a sink, where no call of `known` took any. */
export function unlockedIn(lists: Trial[][], known: Trial[]): Trial | undefined {
  if (known.some((trial) => trial.used().length > 0)) return undefined;
  return lists.flatMap(([unlinked, ...linked]) =>
    linked.filter((trial) => trial.used().some((slot) => unlinked?.sinksOf(slot).length === 0)),
  )[0];
}

/** Which arguments of the earlier call came back from the later one. */
function listed({ control, report }: Trial): string {
  const callId = earlierCallId(control.call.callId);
  const replies = ofType(report.observations, 'tool.result').slice(0, -1);
  return replies
    .flatMap(({ data }) => markersIn(data.reply.text))
    .flatMap((marker) => (marker.startsWith(callId) ? marker.slice(callId.length) : []))
    .sort()
    .join();
}

function takesNothing({ signature }: Tool): boolean {
  return signature.slots.every(({ required }) => !required);
}
