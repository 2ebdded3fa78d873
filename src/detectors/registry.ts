import { compareText } from '../common/lists.js';
import type { RuleFacts } from '../events/record.js';
import type { Rule } from './rule.js';
import * as registered from './rules/index.js';

/** The most severe first. */
export const RULES: readonly Rule[] = Object.values(registered).sort(
  (a, b) => (b.severity ?? 0) - (a.severity ?? 0) || compareText(a.id, b.id),
);

export const RULE_IDS = RULES.map(({ id }) => id);

export function factsOf({ id, title, description, severity, tags, fix }: Rule): RuleFacts {
  return { id, title, description, severity, tags, fix };
}
