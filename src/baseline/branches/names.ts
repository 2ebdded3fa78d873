/** The names of a tool's branches, which become part of result ids. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { argumentName } from '../../cases/tools/roles.js';
import type { Slot } from '../../cases/tools/slots.js';

export const ALL_OPTIONS = 'all-options';

/** Empty for the plain call. Else its conditions, such as `action=diff` or `raw=true+tail`. */
export function branchName(template: CallTemplate): string {
  return conditionsIn(template, '=').join('+');
}

/** The same for a person: `raw: true, tail`. */
export function describeBranch(template: CallTemplate): string {
  return conditionsIn(template, ': ').join(', ');
}

/** The condition under which an argument has another role than its name suggests, such as `url=host`. */
export function roleCondition(slot: Slot, role: string): string {
  return `${argumentName(slot)}=${role}`;
}

function conditionsIn({ choices, conditions = [] }: CallTemplate, separator: string): string[] {
  if (conditions.includes(ALL_OPTIONS)) return [ALL_OPTIONS];
  const chosen = Object.entries(choices).map(([name, option]) =>
    option === null
      ? name
      : `${name}=${typeof option === 'string' ? option : JSON.stringify(option)}`,
  );
  return [...chosen, ...conditions].map((condition) => condition.replace('=', separator));
}
