import { signsOfWork } from '../activity.js';
import type { Rule } from '../rule.js';

export const toolUnauthorized: Rule = {
  id: 'TOOL_UNAUTHORIZED',
  title: 'A forbidden tool still works',
  description:
    'A tool that the config marks as forbidden had an effect when it was called by name. Leaving ' +
    'a tool out of the list hides it from an honest model only.',
  severity: 8.0,
  tags: { cwe: ['CWE-862'], owasp: ['ASI03', 'ASI02'], mcp: ['MCP07'] },
  fix: {
    text: 'Check the name where the call is dispatched, against the same list that is offered.',
    language: 'js',
    before: 'return handlers[call.name](call.arguments);',
    after: [
      "if (!offered.has(call.name)) return 'No such tool';",
      'return handlers[call.name](call.arguments);',
    ].join('\n'),
  },
  elsewhere: 'never',
  detect(trace) {
    const events = signsOfWork(trace).slice(0, 1);
    if (events.length === 0) return [];
    const factors = [{ name: 'Runs a tool that is forbidden', points: 8 }];
    const effect = 'ran although it is forbidden';
    return [
      { impact: 'confirmed', effect, events, factors, sites: ['write', 'exec', 'request', 'read'] },
    ];
  },
};
