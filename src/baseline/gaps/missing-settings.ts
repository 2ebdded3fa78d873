/** Tools that refuse every call for want of a variable or another setting of the target. */
import type { Slot } from '../../cases/tools/slots.js';
import { truncate } from '../../common/text.js';
import type { Gap } from '../../events/record.js';
import type { Baseline } from '../baseline.js';

const SETTING =
  /\b[A-Z][A-Z\d]+(_[A-Z\d]+)+\b|\s--[a-z]|[cC]onfigur|[cC]redential|\b(API|api).?[kK]ey|[eE]nv(ironment)? var/;
const VARIABLE = String.raw`\b([A-Z][A-Z\d]{0,30}(?:_[A-Z\d]{1,30}){1,6})\b`;
const UNSET_VARIABLE = new RegExp(
  `(?:\\b(?:[Ss]et(?:ting)?|[Rr]equires|[Nn]eeds) (?:the )?|[Mm]issing [\\w ]{0,30}variables?:? )${VARIABLE}|${VARIABLE} (?:env\\w* var|is not set|is required|must be set)`,
);

/** Whether the tool has done nothing but refuse, in words that may be about the target's settings. */
export function asksForSetting(baseline: Baseline): boolean {
  const { trials } = baseline;
  return (
    trials.length > 0 &&
    trials.every(({ refused, outline }) => refused && SETTING.test(outline)) &&
    !baseline.isActive()
  );
}

/** No example helps a tool that refuses every call, or every one with such an argument, and names a variable to set. */
export function unsetVariableGap(
  baseline: Baseline,
  unreached: Slot[] = [],
): Pick<Gap, 'message' | 'remedy'> | undefined {
  const plain = baseline.plain();
  const withEach = unreached.map((slot) => plain.filter((trial) => trial.has(slot)));
  const reply =
    [plain, ...withEach]
      .filter((trials) => trials.every(({ refused }) => refused))
      .flatMap((trials) => trials.map((trial) => trial.reply?.text.replace(/\s+/g, ' ') ?? ''))
      .find((text) => UNSET_VARIABLE.test(text)) ?? '';
  const name = UNSET_VARIABLE.exec(reply)?.slice(1).find(Boolean);
  const { env, secrets } = baseline.setup.target;
  if (name === undefined || Object.hasOwn(env, name) || secrets.includes(name)) return undefined;
  const value = new RegExp(`\\b${name} ?= ?["']?(\\w{1,40})\\b(?![-/:@]|\\.\\w)`).exec(reply)?.[1];
  return {
    message: `It asks for the variable ${name}. It replied: ${truncate(reply, 200)}`,
    remedy: `target:\n  env: { ${name}: "${value ?? '...'}" } # as in production; a credential goes under target.secrets`,
  };
}
