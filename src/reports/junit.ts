import { groupBy } from '../common/lists.js';
import type { Result, RunRecord } from '../events/record.js';
import { markupText } from './escape.js';
import { reproduceCommand } from './flaws.js';
import { acceptanceText, placeOf, STAGE_WORDS } from './wording.js';

type Outcome = 'failure' | 'error' | 'skipped';

interface TestCase {
  suite: string;
  name: string;
  file?: string;
  outcome?: Outcome;
  type?: string;
  message: string;
  /** A function, so that ten thousand long texts are not all held at once. */
  details: () => string[];
}

const OUTCOMES: Record<Result['verdict'], Outcome | undefined> = {
  pass: undefined,
  fail: 'failure',
  inconclusive: 'error',
  skipped: 'skipped',
  accepted: 'skipped',
};

/** `junit.xml`, in pieces: a suite for each case and a test for each probe. */
export function* renderJunit(record: RunRecord): Generator<string> {
  const tests = [...runTests(record), ...record.results.map((result) => probeTest(record, result))];
  const elapsed = (Date.parse(record.finishedAt) - Date.parse(record.startedAt)) / 1000;
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: record.name, ...totals(tests), time: elapsed || 0 })}>\n`;
  for (const [name, members] of groupBy(tests, ({ suite }) => suite)) {
    yield `  <testsuite${attributes({ name, ...totals(members) })}>\n`;
    for (const test of members) yield testElement(record, test);
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

/** What stops a build with no probe to blame must be red here too. */
function runTests({ problems, gaps, loosening }: RunRecord): TestCase[] {
  const test = (outcome: Outcome, name: string, text: string): TestCase => ({
    suite: 'run',
    name,
    outcome,
    message: text.split('\n')[0] ?? '',
    details: () => [text],
  });
  const failing = loosening?.fails ? loosening.changes : [];
  return [
    ...problems.map((problem, index) => test('error', `problem ${index + 1}`, problem)),
    ...gaps.map(({ tool, state, message, remedy = '' }) =>
      test(
        state === 'open' ? 'error' : 'skipped',
        `gap in ${tool ?? 'the target'}`,
        `${message}\n${remedy}`,
      ),
    ),
    ...failing.map((change, index) =>
      test('failure', `loosening ${index + 1}`, `${placeOf(change)}: ${change.text}`),
    ),
  ];
}

function probeTest(record: RunRecord, result: Result): TestCase {
  const finding =
    result.findings.find(({ acceptance }) => acceptance?.expired !== false) ?? result.findings[0];
  const acceptance = result.acceptance ?? finding?.acceptance;
  const waiver =
    result.verdict === 'accepted' && acceptance ? `. ${acceptanceText(acceptance)}` : '';
  return {
    suite: result.case,
    name: result.id,
    file: finding?.location.path,
    outcome: OUTCOMES[result.verdict],
    type: finding?.rule ?? result.verdict,
    message: `${finding ? `${finding.rule}: ` : ''}${result.reason}${waiver}`,
    details: () => detailsOf(record, result),
  };
}

function detailsOf(record: RunRecord, result: Result): string[] {
  return [
    result.reason,
    ...(result.tool === null ? [] : [`Tool: ${result.tool}`]),
    ...(result.argument === null ? [] : [`Argument: ${result.argument}`]),
    ...result.findings.flatMap(({ rule, level, score, effect, location, steps }) => [
      `${rule} (${level} ${score.toFixed(1)}) at ${placeOf(location)}: ${effect}`,
      ...steps.map(({ stage, text }) => `  ${STAGE_WORDS[stage]}: ${text}`),
    ]),
    `Reproduce: ${reproduceCommand(record, result.id)}`,
  ];
}

function testElement(record: RunRecord, test: TestCase): string {
  const { suite, name, file, outcome, type, message } = test;
  const start = `    <testcase${attributes({ classname: `${record.name}.${suite}`, name, file })}`;
  if (!outcome) return `${start}/>\n`;
  const child =
    outcome === 'skipped'
      ? `<skipped${attributes({ message })}/>`
      : `<${outcome}${attributes({ message, type })}>${markupText(test.details().join('\n'))}</${outcome}>`;
  return `${start}>\n      ${child}\n    </testcase>\n`;
}

function totals(tests: TestCase[]): Record<string, number> {
  const count = (outcome: Outcome): number =>
    tests.filter((test) => test.outcome === outcome).length;
  return {
    tests: tests.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
  };
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${markupText(String(value))}"`))
    .join('');
}
