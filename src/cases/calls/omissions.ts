/** Which optional arguments a call template has, and the template without some. */
import type { CallTemplate } from './call-template.js';
import type { Parameter } from '../tools/slots.js';
import type { Tool } from '../tools/tool.js';

export function optionalIn({ signature }: Tool, template: CallTemplate): Parameter[] {
  return signature.arguments.filter((argument) => isGiven(argument, template));
}

/** The same for the fields of the objects that the call has. */
export function optionalFieldsIn({ signature }: Tool, template: CallTemplate): Parameter[] {
  const present = signature.arguments.filter(
    (argument) => !argument.isOptional || isGiven(argument, template),
  );
  return signature.optionalFields.filter(
    (field) =>
      isGiven(field, template) &&
      present.some(({ parts }) => field.parts.some((part) => parts.includes(part))),
  );
}

export function without(template: CallTemplate, left: Parameter[]): CallTemplate {
  const isKept = ([name]: [string, unknown]): boolean =>
    !left.some(({ parts }) => parts.includes(name));
  const assumed = left.filter(({ isAssumed }) => isAssumed).map(({ name }) => name);
  return {
    ...template,
    styles: Object.fromEntries(Object.entries(template.styles).filter(isKept)),
    choices: Object.fromEntries(Object.entries(template.choices).filter(isKept)),
    omitted: [...new Set([...(template.omitted ?? []), ...assumed])],
  };
}

function isGiven(
  { name, parts, isOptional, isAssumed }: Parameter,
  { styles, choices, omitted = [] }: CallTemplate,
): boolean {
  const isNamed = parts.some((part) => Object.hasOwn(styles, part) || Object.hasOwn(choices, part));
  return (isAssumed && !omitted.includes(name)) || (isOptional && isNamed);
}
