/** Shows from a tool's replies that it has taken an argument which gets to no sink. */
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { type CallTemplate, templateKey, withStyle } from '../../cases/calls/call-template.js';
import { roleOf } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';
import type { Tool } from '../../cases/tools/tool.js';
import { tryParseJson } from '../../common/json.js';
import { groupBy } from '../../common/lists.js';
import { ofType } from '../../events/event.js';
import type { Setup } from '../../events/jobs/job.js';
import { failuresLoggedIn, fitsOutline, outlineOf, type Reply } from '../replies.js';
import { sourceChecksOf } from '../source/checks.js';
import type { Trial } from '../trial.js';

/** Such a value is expected at a sink, so a sentence that only repeats it shows nothing. */
const OUTWARD_ROLES = ['path', 'url', 'command', 'sql'];
const HASHES = ['md5', 'sha1', 'sha256', 'sha512'];
const UNUSED = /\b(dummy|unused|not used|ignored)\b/i;

/** `invalid` is the tool's reply to a call that cannot have worked, if it gave one. */
export function isTakenInMemory(
  tool: Tool,
  slot: Slot,
  trials: Trial[],
  invalid: Reply | undefined,
): boolean {
  const own = trials.filter((trial) => trial.has(slot) && !trial.template.upstream);
  // It was on its way to a sink, and the gap has to say why it did not get there.
  if (own.some((trial) => !trial.refused && trial.sinksOf(slot).length > 0)) return false;
  const hasOutwardRole = OUTWARD_ROLES.includes(roleOf(tool, slot));

  const apartFromSlot = ({ template }: Trial): string =>
    templateKey({ ...withStyle(template, slot, { kind: 'text' }), earlier: undefined });
  const lacking = trials.filter(
    (trial) => !trial.has(slot) && !trial.template.upstream && trial.isTaken(),
  );
  const byCall = groupBy([...own, ...lacking], apartFromSlot);

  return own.some((trial) => {
    // A variable of a resource template is only guessed to be a path.
    const isNumber = /^\d+$/.test(trial.control.sent[slot.name]?.value ?? '');
    const isOutward = hasOutwardRole && !(tool.resource && isNumber);
    if (!trial.isTaken()) return false;
    if (slot.isFlag && !isOutward) return true;
    const works = tool.signature.slots.some((other) => trial.getsToSink(other));
    if (!works && hidesFailure(trial, slot, isOutward)) return false;
    const isStructured = typeof tryParseJson(trial.reply?.text ?? '') === 'object';
    if (trial.template.later) return comesBackLater(trial, slot);
    const isPart = trial.template.position?.kind === 'inside';
    if (isOutward && !works && !isStructured && !isPart) return false;
    // A made-up answer may have left it nothing to save or to send.
    if (isOutward && roleOf(tool, slot) === 'path' && trial.onlySends()) return false;
    // A reply that is the value alone fits any text.
    const isValueAlone = /^[\s_]*$/.test(trial.outline);
    const isLikeInvalid =
      !isValueAlone && invalid !== undefined && fitsOutline(invalid.text, trial.outline);
    const comesBack = trial.echoes(slot) || isLogged(trial, slot) || isHashed(trial, slot);
    if (comesBack && (works || !isLikeInvalid)) return true;
    return changesReply(trial, slot, byCall.get(apartFromSlot(trial)) ?? []);
  });
}

/** For a value that the tool only checks, such as the end of a period: a call that it took, with plain text there. */
export function contrastTemplates(slots: Slot[], trials: Trial[]): CallTemplate[] {
  return slots.flatMap((slot) => {
    const taken = trials.find(
      (trial) => trial.isTaken() && trial.control.sent[slot.name]?.marked === false,
    );
    return taken ? withStyle(taken.template, slot, { kind: 'pattern', text: '{{marker}}' }) : [];
  });
}

/** An optional argument or field that the code never reads, such as the dummy of a tool that needs none. */
export function isUnread(tool: Tool, slot: Slot, trials: Trial[], setup: Setup): boolean {
  const argument = tool.signature.arguments.find(
    ({ name }) => name === slot.name.replace(/\[\]$/, ''),
  );
  const isOptionalField = !slot.required && slot.place === 'value' && slot.name.includes('.');
  const source = sourceChecksOf(setup);
  return (
    (argument?.isOptional ?? isOptionalField) &&
    roleOf(tool, slot) === 'text' &&
    trials.some((trial) => trial.has(slot) && trial.isTaken()) &&
    source.onlyDeclares(slot.property) &&
    (UNUSED.test(slot.description) || !source.forwardsArguments())
  );
}

/** A made-up key of a free-form object, or its value, where the tool took the call and used the fields that it knows. */
export function isIgnoredEntry(slot: Slot, trials: Trial[]): boolean {
  const object = /^(.+)(?:\{\}|\.\*)$/.exec(slot.name)?.[1];
  if (object === undefined) return false;
  const isField = ({ name }: Slot): boolean =>
    name.startsWith(`${object}.`) && !name.startsWith(`${object}.*`);
  return trials.some(
    (trial) =>
      trial.has(slot) &&
      trial.isTaken() &&
      trial.sinksOf(slot).length === 0 &&
      trial.used().some(isField),
  );
}

/** Whether another tool handed back a marker that only this call was given. */
export function comesBackLater(trial: Trial, slot: Slot): boolean {
  const { marked, needle = '', plant } = trial.control.sent[slot.name] ?? {};
  if (!marked || trial.handsOn(slot)) return false;
  // A listing shows the name of what the lab has planted, whatever the call did.
  const folder = plant && plant.kind !== 'vacancy' && posix.dirname(plant.path);
  if (folder && trial.sinks.some(({ kind, path }) => kind !== 'lookup' && path === folder))
    return false;
  const later = ofType(trial.report.observations, 'tool.result').slice(0, -1);
  return later.some(({ data }) => data.reply.text.toLowerCase().includes(needle));
}

/** A tool may lack a program, or log that its work has failed, and reply as if there had been nothing to find. */
function hidesFailure(trial: Trial, slot: Slot, isOutward: boolean): boolean {
  const { marked, needle = '' } = trial.control.sent[slot.name] ?? {};
  if (trial.soughtProgram()) return true;
  return failuresLoggedIn(trial.report.observations).some(
    (line) => isOutward || (marked && line.includes(needle)),
  );
}

function isLogged({ control, report }: Trial, slot: Slot): boolean {
  const { marked, needle = '' } = control.sent[slot.name] ?? {};
  const logs = ofType(report.observations, 'target.output');
  return Boolean(marked) && logs.some(({ data }) => data.output.text.includes(needle));
}

/** A digest looks like an id that is new in every call, so no comparison of replies shows it. */
function isHashed({ control, reply }: Trial, slot: Slot): boolean {
  const value = control.sent[slot.name]?.value ?? '';
  const text = reply?.text.toLowerCase() ?? '';
  return HASHES.some((name) => text.includes(createHash(name).update(value).digest('hex')));
}

/** Whether the same call with another value in the slot, or with none, got another reply, its echo aside. */
function changesReply(trial: Trial, slot: Slot, alike: Trial[]): boolean {
  const values = ({ control }: Trial): string[] => [control.sent[slot.name]?.value ?? ''];
  return alike.some((other) => {
    if (!other.reply || other === trial) return false;
    // A short value may stand in the reply by chance, so both replies lose both values.
    const both = [...values(trial), ...values(other)];
    const [one, two] = [trial, other].map(({ reply }) => outlineOf(reply?.text ?? '', both));
    return one?.toLowerCase() !== two?.toLowerCase();
  });
}
