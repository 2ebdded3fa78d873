/** The list of every probe. The page holds it as data, and the browser draws a page at a time. */
import { mapStrings } from '../../common/json.js';
import { inertText, truncate } from '../../common/text.js';
import type { Result, RunRecord } from '../../events/record.js';
import { type Flaw, reproduceCommand } from '../flaws.js';
import { acceptanceText, decisionText, stateText, VERDICTS } from '../wording.js';
import type { ProbeRow } from './browser/probe-list.js';
import { type Catalogue, toolLabel } from './catalogue.js';
import { anchorOf, argumentsText } from './flaw.js';
import { html, type Markup } from './markup.js';
import { choice, searchForm, toneOf } from './parts.js';

export function probeList({ tools, families }: Catalogue): Markup {
  const toolLabels = tools.map((tool) => truncate(toolLabel(tool), 60));
  const form = searchForm('All probes', 'Probe, rule or reason', [
    choice('verdict', 'Verdict', VERDICTS),
    choice('family', 'Family', families),
    choice('tool', 'Tool', toolLabels, (_, place) => String(place)),
  ]);
  return html`${form}
    <div class="card scripted" data-rows></div>
    <p class="pager scripted">
      <span role="status" class="muted"></span>
      <button type="button" data-turn="-1">Previous</button>
      <button type="button" data-turn="1">Next</button>
    </p>
    <noscript
      ><p class="muted">This list needs JavaScript. run.json holds the same results.</p></noscript
    >`;
}

/** A data block with a row for each result, those that need attention first. */
export function* probeData(
  record: RunRecord,
  catalogue: Catalogue,
  flaws: Flaw[],
): Generator<string> {
  const titles = new Map(record.cases.map(({ id, title }) => [id, title]));
  const anchors = new Map(
    flaws.toReversed().flatMap((flaw) => flaw.probes.map(({ id }) => [id, anchorOf(flaw)])),
  );
  const ordered = VERDICTS.flatMap((verdict) =>
    record.results.filter((result) => result.verdict === verdict),
  );
  yield '<script type="application/json" id="probe-data">[';
  for (const [index, result] of ordered.entries()) {
    const row: ProbeRow = {
      id: result.id,
      verdict: result.verdict,
      tone: toneOf(result.verdict),
      tool: String(catalogue.toolOf(result)),
      family: catalogue.familyOf(result),
      reason: result.reason,
      flaw: anchors.get(result.id),
      words: wordsOf(result, titles.get(result.case)),
      code: codeOf(record, result),
    };
    // With no `<` in it, nothing can end the block early.
    const json = JSON.stringify(mapStrings(row, inertText)).replaceAll('<', '\\u003c');
    yield index === 0 ? json : `,\n${json}`;
  }
  yield ']</script>\n';
}

function wordsOf(result: Result, caseTitle: string | undefined): ProbeRow['words'] {
  const { status, execution, detection, impact, findings, evidence, acceptance } = result;
  const lines = (items: { rule: string; text: string }[] = []): string =>
    items.map(({ rule, text }) => `${rule}: ${text}`).join('\n');
  return {
    Case: `${caseTitle ?? result.case}${result.attack ? '' : ' (benign)'}`,
    Status: stateText(status),
    Decision: decisionText(result),
    Execution: stateText(execution),
    Detection: stateText(detection),
    Impact: `${impact}${result.unstable ? ' (unstable: it did not repeat alone)' : ''}`,
    Findings: lines(findings.map(({ rule, effect }) => ({ rule, text: effect }))) || undefined,
    'Evidence only': lines(evidence) || undefined,
    Acceptance: acceptance && acceptanceText(acceptance),
  };
}

function codeOf(record: RunRecord, { id, arguments: values }: Result): ProbeRow['code'] {
  return {
    Original: values && argumentsText(values.original),
    Normalised: values?.normalised && argumentsText(values.normalised),
    Reproduce: reproduceCommand(record, id),
  };
}
