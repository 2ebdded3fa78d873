/** Benign calls with other sets of optional arguments. A tool may need one of them, or take only one of two. */
import type { CallTemplate } from '../cases/call-template.js';
import { optionalFieldsIn, optionalIn, without } from '../cases/omissions.js';
import type { Parameter, Slot } from '../cases/slots.js';
import type { Tool } from '../cases/tool.js';
import { chunks } from '../common/lists.js';
import { countPhrase } from '../common/text.js';
import type { Setup } from '../events/job.js';
import { withLikelyStyle } from './templates.js';
import type { Trial } from './trial.js';

const MOST_SINGLE_CHANGES = 12;

/** The call without all its optional arguments, and without each argument or field. What holds `kept` stays. */
export function omissionTemplates(tool: Tool, template: CallTemplate, kept?: Slot): CallTemplate[] {
  const mayGo = ({ parts }: Parameter): boolean => !kept || !parts.includes(kept.name);
  const given = optionalIn(tool, template).filter(mayGo);
  const singles = [...given, ...optionalFieldsIn(tool, template).filter(mayGo)];
  return [given, ...chunks(singles.slice(0, MOST_SINGLE_CHANGES), 1)]
    .filter((left) => left.length > 0)
    .map((left) => without(template, left));
}

/** A refused call again: with the optional arguments that the refusal names, or without them if it had them. */
export function namedOptionalTemplates(tool: Tool, trial: Trial, setup: Setup): CallTemplate[] {
  const { template, outline } = trial;
  const given = optionalIn(tool, template);
  const named = tool.signature.arguments
    .filter(({ key, isOptional }) => isOptional && countPhrase(outline, key) > 0)
    .slice(0, MOST_SINGLE_CHANGES);
  const lacking = named.filter((argument) => !given.includes(argument));
  const add = (start: CallTemplate, { key, parts }: Parameter): CallTemplate =>
    tool.signature.slots
      .filter(({ name }) => parts.includes(name))
      .reduce((each, slot) => withLikelyStyle(tool, each, slot, setup), {
        ...start,
        omitted: start.omitted?.filter((other) => other !== key),
      } as CallTemplate);
  return [
    ...lacking.map((argument) => add(template, argument)),
    ...(lacking.length > 1 ? [lacking.reduce(add, template)] : []),
    ...named.filter((each) => given.includes(each)).map((each) => without(template, [each])),
  ];
}
