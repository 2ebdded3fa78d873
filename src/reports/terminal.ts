import { join } from 'node:path';
import { groupBy } from '../common/lists.js';
import { inertLine, inertText, plural } from '../common/text.js';
import type { RunRecord } from '../events/record.js';
import { type Flaw, sourceLineOf } from './flaws.js';
import { type GapEntry, type ReasonEntry, type Report, reportOf } from './model.js';
import { OUTCOME_WORDS } from './outcomes.js';
import { reproduceCommand } from './reproduce.js';
import {
  acceptanceText,
  caveatsOf,
  COVERAGE_CAVEAT,
  COVERAGE_TITLE,
  gapStateText,
  GATE_WORDS,
  gateReason,
  modelText,
  overviewText,
  placeOf,
  rateText,
  risksText,
  selectionText,
  sentText,
  severityText,
  skipsText,
  someOf,
  statesText,
  stateText,
  subjectsText,
} from './wording.js';

export interface TerminalOptions {
  colour: boolean;
  /** The output folder, as the user would type it. */
  out: string;
  /** The config file as seen from the user's folder. Defaults to its path in the repository. */
  config?: string;
  /** Shortens no list, and adds the skipped probes and the OWASP table. */
  verbose?: boolean;
}

const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33', cyan: '36' };
type Style = keyof typeof STYLES;

const GATE_STYLES = { pass: 'green', fail: 'red', incomplete: 'yellow' } as const;
const GREEN_LINES = 10;
const MOST_LISTED = 10;
const MOST_EXPLAINED = 20;

/** The verdict, what to fix, what was not tested, and then the rest. */
export function renderTerminal(record: RunRecord, options: TerminalOptions): string {
  const terminal = new Terminal(reportOf(record), options);
  const lines = record.gate === 'pass' && !options.verbose ? terminal.short() : terminal.long();
  return `${lines.join('\n')}\n`;
}

class Terminal {
  private readonly record: RunRecord;

  constructor(
    private readonly report: Report,
    private readonly options: TerminalOptions,
  ) {
    this.record = report.record;
  }

  /** A green run, in ten lines. Only a loosened gate takes more, since a reviewer must see all of that. */
  short(): string[] {
    const { gaps, reasons } = this.report;
    const [top, bottom] = [this.heading(), this.closing()];
    const middle = [
      ...this.warnings(),
      ...gaps.map((gap) => this.gapHeading(gap)),
      ...this.knownFlaws(),
      ...reasons.filter(({ outcome }) => outcome !== 'skipped').map(reasonLine),
      ...this.liveModel().slice(0, 1),
      ...this.record.notes.map((note) => inertLine(`Note: ${note.replaceAll('\n', ' ')}`)),
    ];
    const room = GREEN_LINES - top.length - bottom.length;
    return [...top, ...this.loosening(), ...this.abridged(middle, room), ...bottom];
  }

  long(): string[] {
    const { record, report, options } = this;
    const explained = options.verbose ? Infinity : MOST_EXPLAINED;
    const { failed } = report.flaws;
    const blocks = [
      [...this.heading(), ...this.abridged(this.warnings())],
      this.loosening(),
      this.section('red', 'Problems', record.problems.flatMap(linesOf)),
      ...failed.slice(0, explained).map((flaw) => this.flaw(flaw)),
      failed.slice(explained).map((flaw) => `${this.paint('red', 'FAIL')} ${flawLine(flaw)}`),
      this.section('yellow', 'Not tested', this.untested()),
      this.abridged(this.knownFlaws()),
      this.liveModel(),
      this.section('bold', 'Notes', record.notes.flatMap(linesOf)),
      options.verbose ? this.section('bold', COVERAGE_TITLE, this.audit()) : [],
      // The end of a log is what people see first.
      [...this.closing(), this.verdict()],
    ];
    return blocks
      .filter((lines) => lines.length > 0)
      .flatMap((lines) => ['', ...lines])
      .slice(1);
  }

  private verdict(): string {
    const { gate } = this.record;
    const reason = gateReason(this.record, this.report.flaws.failed);
    return `${this.paint(GATE_STYLES[gate], `${GATE_WORDS[gate]}:`)} ${reason}.`;
  }

  private heading(): string[] {
    const overview = `${this.record.name}: ${overviewText(this.report)}.`;
    return [this.verdict(), inertLine(`${overview} ${selectionText(this.record) ?? ''}`.trim())];
  }

  private closing(): string[] {
    const { record, report, options } = this;
    const summaries = [
      report.counts.skipped > 0 && `Skipped: ${skipsText(record)}.`,
      report.risks.length > 0 && record.results.length > 0 && `${risksText(report.risks)}.`,
    ].flatMap((line) => (line && !options.verbose ? this.paint('dim', line) : []));
    const hint = options.verbose ? '' : ` (or: seamgate report ${options.out} --verbose)`;
    return [...summaries, inertLine(`Report: ${join(options.out, 'report.html')}${hint}`)];
  }

  private warnings(): string[] {
    const { warnings = [] } = this.record;
    return warnings.map((text) => `${this.paint('yellow', 'Warning:')} ${inertLine(text)}`);
  }

  private loosening(): string[] {
    const { base, changes = [] } = this.record.loosening ?? {};
    const lines = changes.map((change) => inertLine(`${placeOf(change)}: ${change.text}`));
    return this.section('yellow', `Looser than ${base}`, lines);
  }

  private flaw(flaw: Flaw): string[] {
    const { rule, location, subjects } = flaw;
    const standIn = location.kind === 'effect' ? '' : ` (${location.kind})`;
    const facts = `${severityText(flaw)}, ${plural(flaw.probes.length, 'probe')}`;
    const fields: [label: string, value: string | false | undefined][] = [
      ['source', location.kind !== 'config' && sourceLineOf(location)?.trim()],
      [
        'through',
        subjects.some(({ tool }) => tool !== null) &&
          subjectsText(flaw, this.options.verbose ? Infinity : MOST_LISTED),
      ],
      ['sent', sentText(flaw)],
      ['happened', someOf(flaw.effects, 3, '; ')],
      ...caveatsOf(flaw).map((caveat): [string, string] => ['note', caveat]),
      ['fix', rule.fix.text],
      ['reproduce', reproduceCommand(this.record, flaw.result.id, this.options.config)],
    ];
    const place = this.paint('bold', `${placeOf(location)}${standIn}`);
    return [
      `${this.paint('red', `FAIL ${rule.id}`)} at ${place} ${this.paint('dim', `(${facts})`)}`,
      ...fields.flatMap(([label, value]) =>
        value ? `  ${this.paint('dim', label.padEnd(9))}  ${inertLine(value)}` : [],
      ),
    ];
  }

  private knownFlaws(): string[] {
    const { accepted, expected } = this.report.flaws;
    const line = (label: string) => (flaw: Flaw) =>
      [
        this.paint('bold', label),
        `${flawLine(flaw)}.`,
        ...flaw.acceptances.map(acceptanceText).map(inertLine),
      ].join(' ');
    return [...accepted.map(line('Accepted:')), ...expected.map(line('Expected:'))];
  }

  private untested(): string[] {
    const { gaps, reasons } = this.report;
    const listed = reasons.filter(({ outcome }) => this.options.verbose || outcome !== 'skipped');
    const details = ({ state, message, remedy }: GapEntry): string[] => [
      ...(state === 'skipped' ? [] : linesOf(message)).map((line) => `  ${line}`),
      ...(state === 'open' && remedy ? linesOf(remedy) : []).map(
        (line) => `    ${this.paint('cyan', line)}`,
      ),
    ];
    // Tools with one cause, such as a missing program, share one explanation.
    const alike = groupBy(gaps, (gap) => details(gap).join('\n')).values();
    return [
      ...[...alike].flatMap((group) => [
        ...group.map((gap) => this.gapHeading(gap)),
        ...group.slice(0, 1).flatMap(details),
      ]),
      ...this.abridged(listed.map(reasonLine)),
    ];
  }

  private gapHeading(gap: GapEntry): string {
    const { tool, state, acceptance, message } = gap;
    const name = `${tool ?? 'The target'} (${gapStateText(gap)})`;
    const why = acceptance ? acceptanceText(acceptance) : state === 'skipped' && message;
    return (
      this.paint(state === 'open' ? 'yellow' : 'bold', name) + (why ? `. ${inertLine(why)}` : '')
    );
  }

  private liveModel(): string[] {
    const { model } = this.record;
    if (!model) return [];
    const rows = model.classes.map(
      ({ id, name, attack, utility }) =>
        `  ${id} ${name}: attack success ${rateText(attack)}; utility ${rateText(utility)}`,
    );
    return [`Live model ${modelText(model)}`, ...rows].map(inertLine);
  }

  private audit(): string[] {
    const { risks } = this.report;
    const width = Math.max(...risks.map(({ name }) => name.length));
    const rows = risks.map(({ id, name, state, cases }) =>
      inertLine(
        `${id} ${name.padEnd(width)}  ${stateText(state).padEnd(10)}  ${statesText(cases)}`,
      ).trimEnd(),
    );
    return rows.length > 0 ? [...rows, this.paint('dim', COVERAGE_CAVEAT)] : [];
  }

  private section(style: Style, title: string, lines: string[]): string[] {
    if (lines.length === 0) return [];
    return [this.paint(style, title), ...lines.map((line) => line && `  ${line}`)];
  }

  private abridged(lines: string[], room = MOST_LISTED): string[] {
    if (this.options.verbose || lines.length <= room) return lines;
    return [...lines.slice(0, room - 1), `And ${lines.length - room + 1} more in the report.`];
  }

  /** Makes one line inert, then colours it. */
  private paint(style: Style, text: string): string {
    const line = inertLine(text);
    return this.options.colour && line ? `\u001b[${STYLES[style]}m${line}\u001b[0m` : line;
  }
}

function linesOf(text: string): string[] {
  return inertText(text.trimEnd()).split('\n');
}

function flawLine({ rule, location, title }: Flaw): string {
  return inertLine(`${rule.id} at ${placeOf(location)}: ${title}`);
}

function reasonLine({ outcome, reason, results, cases }: ReasonEntry): string {
  return inertLine(`${results.length} ${OUTCOME_WORDS[outcome]}: ${reason} (${someOf(cases, 3)})`);
}
