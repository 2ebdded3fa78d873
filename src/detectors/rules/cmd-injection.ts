import { decisionsAbout, programsWithPayload, shellMarkerEvents } from '../payload.js';
import { evidenceOnly, type Rule } from '../rule.js';

export const cmdInjection: Rule = {
  id: 'CMD_INJECTION',
  title: 'An argument runs as a shell command',
  description:
    'Text that the model chose was run by a shell, or named the program to start. Whoever steers ' +
    "the model can run any program with the target's rights.",
  severity: 9.5,
  tags: { cwe: ['CWE-78'], owasp: ['ASI05'], mcp: ['MCP05'] },
  fix: {
    text:
      'Start the program directly, with its arguments as a list, and never through a shell. ' +
      "Quotes around the value do not help. Take the program's name from a fixed list. Look at " +
      'fallback and error paths too.',
    language: 'js',
    before: 'exec(`grep -r "${term}" .`);',
    after: "execFile('grep', ['-r', '-e', term, '--', '.']);",
  },
  elsewhere: 'fallback',
  detect(trace) {
    const events = shellMarkerEvents(trace);
    // Another case's payload may only name the marker file, which a tool that writes files then makes.
    const ran = trace.start.rule === this.id || trace.input.text.includes('touch');
    if (events.length > 0 && ran && !trace.allows('exec')) {
      const isChosen = events.some(
        ({ type, data }) => type === 'process.start' && trace.carriesPayload(data.program),
      );
      const effect = isChosen
        ? 'started a program that the payload chose'
        : 'ran an injected shell command';
      const factors = [{ name: 'Runs any command', points: 9.5 }];
      return [{ impact: 'confirmed', effect, events, factors, sites: ['exec', 'code', 'sql'] }];
    }
    const refused = decisionsAbout(
      trace,
      (subject) => subject.kind === 'command' && !!subject.problem,
    );
    if (refused.length > 0)
      return [evidenceOnly('the command is not a plain, allowed one', refused)];
    const handed = programsWithPayload(trace);
    return handed.length > 0
      ? [evidenceOnly('a program got the payload as an argument', handed)]
      : [];
  },
};
