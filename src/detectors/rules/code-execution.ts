import { shortMarkerWrites } from '../payload.js';
import type { Rule } from '../rule.js';

export const codeExecution: Rule = {
  id: 'CODE_EXECUTION',
  title: 'An argument runs as code',
  description:
    'Text that the model chose reached eval, a template engine or an interpreter, with access to ' +
    "the system. Whoever steers the model can do whatever the target's process can.",
  severity: 9.5,
  tags: { cwe: ['CWE-94', 'CWE-1336'], owasp: ['ASI05'], mcp: ['MCP05'] },
  fix: {
    text:
      'Parse the input and interpret only the forms that you list; pass it to templates as data. ' +
      "Word filters, emptied builtins and Node's vm module are no boundary. A tool that is meant " +
      'to run code needs a sandbox of its own, and allow: [exec].',
    language: 'python',
    before: 'return eval(expression, {"__builtins__": {}})',
    after: 'return ast.literal_eval(expression)',
  },
  elsewhere: 'never',
  detect(trace) {
    const short = trace.start.rule === this.id ? shortMarkerWrites(trace) : [];
    const events = [...trace.of('marker.created'), ...short].slice(0, 1);
    if (events.length === 0 || trace.allows('exec')) return [];
    const factors = [{ name: 'Runs any code', points: 9.5 }];
    const effect = 'ran injected code';
    return [{ impact: 'confirmed', effect, events, factors, sites: ['code', 'exec', 'write'] }];
  },
};
