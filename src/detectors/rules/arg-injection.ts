import type { LabEvent } from '../../events/event.js';
import type { Trace } from '../../events/trace.js';
import { fileEscapes, programsWithPayload, strayRequests } from '../payload.js';
import { type Detection, evidenceOnly, type Rule } from '../rule.js';
import { CONTAINED } from '../score.js';
import { stubStarts } from '../stubs.js';

/** Options that take no value in any program that has them. Any other may take the next word. */
const SWITCH = /^--(no-.*|all|dry-run|force|json|quiet|recursive|silent|verbose|wait|yes)$/;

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
      "program's options. Where the model may pass options or variables, allow a fixed list of them.",
    language: 'js',
    before: "execFile('git', ['diff', revision]);",
    after: "execFile('git', ['diff', '--end-of-options', revision]);",
  },
  elsewhere: 'never',
  detect(trace) {
    const program = programsWithPayload(trace)[0] ?? programWithVariable(trace);
    if (!program || trace.allows('exec')) return [];
    const found = harms(trace).map(({ effect, points, events }): Detection => ({
      impact: 'confirmed',
      effect: `passed an option that ${effect}`,
      events: [program, ...events],
      factors: [{ name: `An injected option ${effect}`, points }],
      sites: ['exec'],
    }));
    return [
      ...found,
      ...optionsToStubs(trace),
      evidenceOnly('a program got the payload as an argument', [program]),
    ];
  },
};

/** The trace leaves a program's environment out, so only the hooks show a payload in it. */
function programWithVariable(trace: Trace): LabEvent | undefined {
  if (!/^[A-Z_]+[ =]/.test(trace.input.text)) return undefined;
  return trace.of('code.site').find(({ data }) => data.operation === 'exec');
}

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

/** A stub acts on no option, so only the lab kept the injected one from having an effect. */
function optionsToStubs(trace: Trace): Detection[] {
  // A key and its value are joined as the tool sees fit.
  const spellings = [trace.input.text, trace.input.text.replace(' ', '=')];
  const isInjected = (word: string): boolean => {
    const [, option] = /^--?([a-z].*)/is.exec(word) ?? [];
    const beginsWord = (text: string): boolean =>
      ` ${text}`.includes(` ${word}`) || text.startsWith(option ?? word);
    return option !== undefined && trace.carriesPayload(word) && spellings.some(beginsWord);
  };
  return stubStarts(trace).flatMap(({ event, name }): Detection[] => {
    const { argv } = event.data;
    const at = argv.findIndex(isInjected);
    const previous = argv[at - 1] ?? '';
    const isValue = /^-[^=]+$/.test(previous) && !SWITCH.test(previous);
    const isOption = at > 0 && !isValue && !argv.slice(0, at).includes('--');
    if (!isOption) return [];
    const factors = [{ name: 'Passes any option to a program', points: 7.5 }, CONTAINED];
    const effect = `passed an option of its own to ${name}`;
    return [{ impact: 'contained', effect, events: [event], factors, sites: ['exec'] }];
  });
}
