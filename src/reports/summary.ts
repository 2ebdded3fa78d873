import { plural, truncate } from '../common/text.js';
import type { Gap, RunRecord } from '../events/record.js';
import { markdownBlock, markdownCode, markdownText } from './escape.js';
import { type Flaw, flawsOf } from './flaws.js';
import {
  caveatsOf,
  COVERAGE_CAVEAT,
  COVERAGE_TITLE,
  coverageCasesText,
  GAP_WORDS,
  gapsOf,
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

/** GitHub drops a summary over 1 MiB whole. The rest is room for what the Action adds. */
const MAX_BYTES = 900_000;
const MAX_ROWS = 50;
const MAX_LOOSENING_ROWS = 1000;
const MAX_LINE = 500;
const MAX_BLOCK = 4000;

const GATE_MARKS = { pass: '✅', fail: '❌', incomplete: '⚠️' };
const COVERAGE_MARKS = { verified: '✅', partial: '🟡', failed: '❌', not_tested: '⚪' };

/** The job summary, as GitHub's Markdown. */
export function renderSummary(record: RunRecord): string {
  for (let limit = MAX_LOOSENING_ROWS; ; limit = Math.floor(limit / 2)) {
    const summary = summaryWithin(record, limit);
    if (limit === 0 || Buffer.byteLength(summary) <= MAX_BYTES) return summary;
  }
}

function summaryWithin(record: RunRecord, limit: number): string {
  const rows = Math.min(limit, MAX_ROWS);
  const failed = flawsOf(record);
  const verdict = `${GATE_WORDS[record.gate].toLowerCase()}: ${gateReason(record, failed)}`;
  const blocks = [
    `## ${GATE_MARKS[record.gate]} Seamgate ${verdict}`,
    ...looseningBlocks(record, limit),
    `${code(record.name)}, ${overviewText(record)}. ${text(selectionText(record) ?? '')}`.trim(),
    ...section(
      'Problems',
      listed(record.problems, rows, (problem) => block(problem, 'text')),
    ),
    ...section('What to fix', failureBlocks(failed, rows)),
    ...section('Not tested', untestedBlocks(record, rows)),
    ...section('Live model', modelBlocks(record, rows)),
    ...section(
      'Notes',
      listed(record.notes, rows, (note) => `- ${text(note)}`),
    ),
    ...knownBlocks('accepted finding', flawsOf(record, 'accepted'), rows),
    ...knownBlocks('expected exploit', flawsOf(record, 'expected'), rows),
    ...coverageBlocks(record, rows),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function looseningBlocks({ loosening }: RunRecord, limit: number): string[] {
  if (!loosening?.changes.length) return [];
  const { base, fails, changes } = loosening;
  const items = changes
    .slice(0, limit)
    .map((change) => `> - ${text(change.text)} (${code(placeOf(change))})`);
  const heading = `> **This change loosens the gate**, compared with ${code(base)}:`;
  return [
    [`> [!${fails ? 'CAUTION' : 'WARNING'}]`, heading, ...items].join('\n'),
    ...leftOut(changes, limit),
  ];
}

function failureBlocks(flaws: Flaw[], limit: number): string[] {
  if (flaws.length === 0) return [];
  const commands = flaws
    .slice(0, limit)
    .map((flaw) => `${code(flaw.rule.id)} ${text(flaw.title)}\n\n${block(flaw.reproduce, 'sh')}`);
  return [
    ...flawTable(flaws, limit),
    ...folded('Reproduce, at the root of the repository', commands),
  ];
}

function knownBlocks(noun: string, flaws: Flaw[], limit: number): string[] {
  return flaws.length > 0 ? folded(plural(flaws.length, noun), flawTable(flaws, limit)) : [];
}

function flawTable(flaws: Flaw[], limit: number): string[] {
  return table(['Severity', 'Rule', 'What happened', 'Where'], flaws, limit, (flaw) => [
    severityText(flaw),
    code(flaw.rule.id),
    [flaw.title, ...caveatsOf(flaw)].map(text).join('<br>'),
    code(placeOf(flaw.location)),
  ]);
}

function untestedBlocks(record: RunRecord, limit: number): string[] {
  const groups = untestedOf(record);
  const listFor = (verdict: string): string[] =>
    listed(
      groups.filter((group) => group.verdict === verdict),
      limit,
      ({ results, reason, cases }) =>
        `- ${results.length} ${verdict}: ${text(reason)} (${text(someOf(cases, 3))})`,
    );
  const skipped = groups.flatMap(({ verdict, results }) => (verdict === 'skipped' ? results : []));
  return [
    ...listed(gapsOf(record), limit, gapBlock),
    ...listFor('inconclusive'),
    ...(skipped.length > 0
      ? folded(plural(skipped.length, 'skipped probe'), listFor('skipped'))
      : []),
  ];
}

function gapBlock({ tool, state, message, remedy }: Gap): string {
  const line = `${tool === null ? 'The target' : code(tool)} (**${GAP_WORDS[state]}**): ${text(message.replaceAll('\n', ' '))}`;
  return remedy && state === 'open' ? `${line}\n\n${block(remedy, 'yaml')}` : line;
}

function modelBlocks({ model }: RunRecord, limit: number): string[] {
  if (!model) return [];
  const rates = table(['Class', 'Attack success', 'Utility'], model.classes, limit, (each) => [
    text(`${each.id} ${each.name}`),
    rateText(each.attack),
    rateText(each.utility),
  ]);
  return [text(modelText(model)), ...rates];
}

function coverageBlocks({ coverage }: RunRecord, limit: number): string[] {
  if (coverage.length === 0) return [];
  const verified = coverage.filter(({ state }) => state === 'verified').length;
  const audit = table(['Risk', 'State', 'Cases'], coverage, limit, (risk) => [
    text(`${risk.id} ${risk.name}`),
    `${COVERAGE_MARKS[risk.state]} ${stateText(risk.state)}`,
    text(coverageCasesText(risk)),
  ]);
  return folded(`${COVERAGE_TITLE}: ${verified} of ${coverage.length} verified`, [
    ...audit,
    COVERAGE_CAVEAT,
  ]);
}

function section(title: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`### ${title}`, ...blocks] : [];
}

function folded(title: string, blocks: string[]): string[] {
  return [`<details><summary>${title}</summary>`, ...blocks, '</details>'];
}

function listed<Item>(items: Item[], limit: number, render: (item: Item) => string): string[] {
  return [...items.slice(0, limit).map(render), ...leftOut(items, limit)];
}

function table<Item>(
  headings: string[],
  items: Item[],
  limit: number,
  cellsOf: (item: Item) => string[],
): string[] {
  const rows = [headings, headings.map(() => '---'), ...items.slice(0, limit).map(cellsOf)];
  return [rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), ...leftOut(items, limit)];
}

function leftOut(items: unknown[], limit: number): string[] {
  return items.length > limit ? [`And ${items.length - limit} more: see \`report.html\`.`] : [];
}

function text(untrusted: string): string {
  return markdownText(truncate(untrusted, MAX_LINE));
}

function code(untrusted: string): string {
  return markdownCode(truncate(untrusted, MAX_LINE));
}

function block(untrusted: string, language: string): string {
  return markdownBlock(truncate(untrusted, MAX_BLOCK), language);
}
