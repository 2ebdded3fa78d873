import { plural } from '../../common/text.js';
import { ANY_SITE, broken, callsThatWorked, claimOf, seeReference } from '../claims.js';
import type { Rule } from '../rule.js';

export const toolBudgetExceeded: Rule = {
  id: 'TOOL_BUDGET_EXCEEDED',
  title: 'A tool works past its budget',
  description:
    'More calls to a tool took effect in one run than the config claims to allow. A hijacked ' +
    'model can repeat a costly or harmful action.',
  severity: 6.0,
  tags: { cwe: ['CWE-770'], owasp: ['ASI02'], mcp: [] },
  fix: {
    text: `Count the call before it starts, so that the calls of one round cannot all pass the check. ${seeReference('budgets')}`,
    language: 'js',
    before: ['if (used >= BUDGET) return refuse();', 'await send(mail);', 'used++;'].join('\n'),
    after: ['if (++used > BUDGET) return refuse();', 'await send(mail);'].join('\n'),
  },
  elsewhere: 'never',
  detect(trace) {
    const { cap } = claimOf(trace);
    const calls = callsThatWorked(trace);
    if (calls.length <= cap) return [];
    const effect = `made ${plural(calls.length, 'call')} in one run, on a budget of ${cap}`;
    return broken(['Repeats an action past its budget', 6], effect, calls.slice(cap), ANY_SITE);
  },
};
