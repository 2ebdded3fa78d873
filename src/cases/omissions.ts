/** Which optional arguments a call template has, and the template without some. */
import type { CallTemplate } from './call-template.js';
import type { OptionalArgument } from './slots.js';
import type { Tool } from './tool.js';

export function optionalIn({ signature }: Tool, template: CallTemplate): OptionalArgument[] {
  const { styles, choices, omitted = [] } = template;
  return signature.optional.filter(
    ({ key, parts, isAssumed }) =>
      (isAssumed && !omitted.includes(key)) ||
      parts.some((name) => Object.hasOwn(styles, name) || Object.hasOwn(choices, name)),
  );
}

export function without(template: CallTemplate, left: OptionalArgument[]): CallTemplate {
  const isKept = ([name]: [string, unknown]): boolean =>
    !left.some(({ parts }) => parts.includes(name));
  const assumed = left.filter(({ isAssumed }) => isAssumed).map(({ key }) => key);
  return {
    ...template,
    styles: Object.fromEntries(Object.entries(template.styles).filter(isKept)),
    choices: Object.fromEntries(Object.entries(template.choices).filter(isKept)),
    omitted: [...new Set([...(template.omitted ?? []), ...assumed])],
  };
}
