/** Which optional arguments a call template has, and the template without some. */
import type { CallTemplate } from './call-template.js';
import type { TopArgument } from './slots.js';
import type { Tool } from './tool.js';

export function optionalIn({ signature }: Tool, template: CallTemplate): TopArgument[] {
  const { styles, choices, omitted = [] } = template;
  return signature.arguments.filter(
    ({ key, parts, isOptional, isAssumed }) =>
      (isAssumed && !omitted.includes(key)) ||
      (isOptional &&
        parts.some((name) => Object.hasOwn(styles, name) || Object.hasOwn(choices, name))),
  );
}

export function without(template: CallTemplate, left: TopArgument[]): CallTemplate {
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
