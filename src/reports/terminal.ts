import { join } from 'node:path';
import { inertLine, inertText, plural } from '../common/text.js';
import type { Gap, RunRecord } from '../events/record.js';
import { type Flaw, flawsOf, reproduceCommand } from './flaws.js';
import {
  caveatsOf,
  COVERAGE_CAVEAT,
  COVERAGE_TITLE,
  coverageCasesText,
  GAP_WORDS,
  GATE_WORDS,
  gateReason,
  modelText,
  overviewText,
  placeOf,
  rateText,
  selectionText,
  severityText,
  someOf,
  stateText,
  untestedOf,
} from './wording.js';

export interface TerminalOptions {
  colour: boolean;
  /** The output folder, as the user would type it. */
  out: string;
  /** The config file as seen from the user's folder. Defaults to its path in the repository. */
  config?: string;
}

const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33', cyan: '36' };
type Style = keyof typeof STYLES;

/** Makes one line inert, then colours it. */
type Paint = (style: Style, text: string) => string;

const GATE_STYLES = { pass: 'green', fail: 'red', incomplete: 'yellow' } as const;
const COVERAGE_STYLES = {
  verified: 'green',
  partial: 'yellow',
  failed: 'red',
  not_tested: 'dim',
} as const;

/** Lists that need no action stop here; the HTML report has the rest. */
const MAX_LISTED = 10;

/** The least urgent comes first, because the end of a log is what people see. */
export function renderTerminal(record: RunRecord, options: TerminalOptions): string {
  const paint: Paint = (style, text) =>
    options.colour && text
      ? `\u001b[${STYLES[style]}m${inertLine(text)}\u001b[0m`
      : inertLine(text);
  const section = (style: Style, title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint(style, title), ...lines.map((line) => line && `  ${line}`)] : [];
  const failed = flawsOf(record);
  const blocks = [
    overview(record, options.out, paint),
    section('bold', COVERAGE_TITLE, coverageLines(record, paint)),
    section('bold', 'Live model', modelLines(record)),
    section('bold', 'Expected exploits', knownLines(flawsOf(record, 'expected'))),
    section('bold', 'Accepted findings', knownLines(flawsOf(record, 'accepted'))),
    section('bold', 'Notes', record.notes.flatMap(linesOf)),
    section('yellow', 'Not tested', untestedLines(record, paint)),
    section('yellow', `Looser than ${record.loosening?.base}`, looseningLines(record)),
    section('red', 'Problems', record.problems.flatMap(linesOf)),
    ...failed.map((flaw) => failureLines(record, flaw, options, paint)),
    [
      `${paint(GATE_STYLES[record.gate], `${GATE_WORDS[record.gate]}:`)} ${gateReason(record, failed)}.`,
    ],
  ];
  const shown = blocks.filter((lines) => lines.length > 0);
  return `${shown.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function linesOf(text: string): string[] {
  return inertText(text.trimEnd()).split('\n');
}

function overview(record: RunRecord, out: string, paint: Paint): string[] {
  const selection = selectionText(record);
  return [
    paint('bold', `${record.name}: ${overviewText(record)}`),
    ...(selection ? [inertLine(selection)] : []),
    inertLine(`Report: ${join(out, 'report.html')}`),
  ];
}

function coverageLines({ coverage, results }: RunRecord, paint: Paint): string[] {
  if (coverage.length === 0 || results.length === 0) return [];
  const width = Math.max(...coverage.map(({ name }) => name.length));
  const rows = coverage.map((risk) => {
    const name = inertLine(`${risk.id} ${risk.name.padEnd(width)}`);
    const state = paint(COVERAGE_STYLES[risk.state], stateText(risk.state).padEnd(10));
    return `${name}  ${state}  ${paint('dim', coverageCasesText(risk))}`.trimEnd();
  });
  return [...rows, paint('dim', COVERAGE_CAVEAT)];
}

function modelLines({ model }: RunRecord): string[] {
  if (!model) return [];
  const rows = model.classes.map(
    ({ id, name, attack, utility }) =>
      `${id} ${name}: attack success ${rateText(attack)}; utility ${rateText(utility)}`,
  );
  return [modelText(model), ...rows].map(inertLine);
}

function knownLines(flaws: Flaw[]): string[] {
  return abridge(
    flaws.map((flaw) => {
      const until = flaw.finding?.acceptance?.until;
      return inertLine(`${flaw.rule.id} ${flaw.title}${until ? ` (until ${until})` : ''}`);
    }),
  );
}

function untestedLines(record: RunRecord, paint: Paint): string[] {
  const others = untestedOf(record, { brief: true }).map(({ verdict, reason, results, cases }) =>
    inertLine(`${results.length} ${verdict}: ${reason} (${someOf(cases, 3)})`),
  );
  return [...abridge(others), ...record.gaps.flatMap((gap) => gapLines(gap, paint))];
}

function gapLines({ tool, state, message, remedy }: Gap, paint: Paint): string[] {
  const heading = paint(
    state === 'open' ? 'yellow' : 'bold',
    `${tool ?? 'The target'} (${GAP_WORDS[state]})`,
  );
  const mend = remedy && state === 'open' ? linesOf(remedy) : [];
  return [
    heading,
    ...linesOf(message).map((line) => `  ${line}`),
    ...mend.map((line) => `    ${paint('cyan', line)}`),
  ];
}

function looseningLines({ loosening }: RunRecord): string[] {
  return (loosening?.changes ?? []).map((change) =>
    inertLine(`${placeOf(change)}: ${change.text}`),
  );
}

function failureLines(
  record: RunRecord,
  flaw: Flaw,
  { config }: TerminalOptions,
  paint: Paint,
): string[] {
  const { rule, tool, argument, location } = flaw;
  const standIn = location.kind === 'effect' ? '' : ` (${location.kind})`;
  const fields: [label: string, value: string | null][] = [
    ['tool', tool],
    ['argument', argument],
    ['effect', flaw.effect],
    ...caveatsOf(flaw).map((caveat): [string, string] => ['note', caveat]),
    ['location', `${placeOf(location)}${standIn}`],
    ['reproduce', reproduceCommand(record, flaw.result.id, config)],
  ];
  const facts = `${severityText(flaw)}, ${plural(flaw.probes.length, 'probe')}`;
  return [
    `${paint('red', `FAIL ${rule.id}`)} ${paint('dim', `(${facts})`)}`,
    ...fields.flatMap(([label, value]) =>
      value === null ? [] : `  ${paint('dim', label.padEnd(9))}  ${inertLine(value)}`,
    ),
  ];
}

function abridge(lines: string[]): string[] {
  const rest = lines.length - MAX_LISTED;
  return rest > 1 ? [...lines.slice(0, MAX_LISTED), `and ${rest} more in the report`] : lines;
}
