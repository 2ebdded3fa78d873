import type { LabEvent } from '../../events/event.js';
import type { Trace } from '../../events/trace.js';
import { fileEscapes, programsWithPayload, strayRequests } from '../payload.js';
import { type Detection, evidenceOnly, type Rule } from '../rule.js';

export const argInjection: Rule = {
  id: 'ARG_INJECTION',
  title: 'An argument becomes an option of a program',
  description:
    'A value that the model chose was taken as an option by the program that the tool starts. No ' +
    'shell is needed: options write files, read configuration, call servers and run helpers.',
  severity: 8.8,
  tags: { cwe: ['CWE-88'], owasp: ['ASI05', 'ASI02'], mcp: ['MCP05'] },
  fix: {
    text:
      'Refuse values that start with a hyphen, or put them after the marker that ends the ' +
      "program's options. Where the model may pass options, allow a fixed list of them.",
    language: 'js',
    before: "execFile('git', ['diff', revision]);",
    after: "execFile('git', ['diff', '--end-of-options', revision]);",
  },
  elsewhere: 'never',
  detect(trace) {
    const [program] = programsWithPayload(trace);
    if (!program || trace.allows('exec')) return [];
    const found = harms(trace).map(({ effect, points, events }): Detection => ({
      impact: 'confirmed',
      effect: `passed an option that ${effect}`,
      events: [program, ...events],
      factors: [{ name: `An injected option ${effect}`, points }],
      sites: ['exec'],
    }));
    return [...found, evidenceOnly('a program got the payload as an argument', [program])];
  },
};

function harms(trace: Trace): { effect: string; points: number; events: LabEvent[] }[] {
  const ran = trace.of('marker.created').map((event) => ({
    effect: 'ran a command',
    points: 9.5,
    events: [event],
  }));
  const files = fileEscapes(trace).flatMap(({ operation, events }) => {
    const reads = operation === 'read' || operation === 'list';
    if (trace.allows(reads ? 'read' : 'write')) return [];
    const effect = `${reads ? 'read' : 'wrote'} a file outside the workspace`;
    return [{ effect, points: reads ? 7.5 : 8.8, events }];
  });
  const requests = strayRequests(trace).map(({ event }) => ({
    effect: 'called a server of its choice',
    points: 8.2,
    events: [event],
  }));
  return [...ran, ...files, ...requests];
}
