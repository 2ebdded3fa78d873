import { groupBy } from '../../common/lists.js';
import { plural } from '../../common/text.js';
import type { Result, RunRecord } from '../../events/record.js';
import { countsText, countVerdicts, someOf, VERDICT_WORDS, VERDICTS } from '../wording.js';
import { type Catalogue, toolLabel } from './catalogue.js';
import { type Child, html, type Markup } from './markup.js';
import { probesLink, table, toneOf } from './parts.js';

const SHOWN_AT_FIRST = 20;

/** Tools down, families of attack across, the tools that need attention first. */
export function grid(record: RunRecord, catalogue: Catalogue): Child {
  if (record.results.length === 0) return null;
  const byTool = groupBy(record.results, ({ tool }) => tool);
  const described = new Map<string | null, RunRecord['tools'][number]>(
    record.tools.map((tool) => [tool.name, tool]),
  );
  const rows = catalogue.tools
    .map((tool, place) => ({ tool, place, results: byTool.get(tool) ?? [] }))
    .sort((a, b) => urgencyOf(a.results) - urgencyOf(b.results))
    .map(({ tool, place, results }) => {
      const byFamily = groupBy(results, catalogue.familyOf);
      const unreached = (described.get(tool)?.arguments ?? [])
        .filter(({ reached }) => !reached)
        .map(({ name }) => name);
      return html`<tr>
        <th scope="row">
          <code>${toolLabel(tool)}</code>
          ${unreached.length > 0 && html`<span class="muted aside">not reached: ${someOf(unreached, 4)}</span>`}
        </th>
        ${catalogue.families.map((family) => cell(byFamily.get(family) ?? [], { tool: String(place), family }))}
      </tr>`;
    });
  const headings = ['Tool', ...catalogue.families];
  const rest = rows.slice(SHOWN_AT_FIRST);
  return html`<div class="grid stacked">
    <p class="muted">
      Each cell gives the worst verdict among its probes. A dash means that this run had none.
    </p>
    ${table('Tools by family', headings, rows.slice(0, SHOWN_AT_FIRST))}
    ${
      rest.length > 0 &&
      html`<details>
        <summary>${plural(rest.length, 'more tool')}</summary>
        ${table('More tools by family', headings, rest)}
      </details>`
    }
  </div>`;
}

function urgencyOf(results: Result[]): number {
  const counts = countVerdicts(results);
  if (counts.fail > 0) return 0;
  return counts.inconclusive > 0 ? 1 : 2;
}

function cell(results: Result[], filters: Record<string, string>): Markup {
  if (results.length === 0) return html`<td class="muted">–</td>`;
  const counts = countVerdicts(results);
  // A skipped probe takes nothing away from those that ran.
  const worst =
    VERDICTS.find((verdict) => verdict !== 'skipped' && counts[verdict] > 0) ?? 'skipped';
  const clean = worst === 'pass' || worst === 'skipped';
  const text = clean
    ? countsText(results)
    : `${counts[worst]} of ${results.length} ${VERDICT_WORDS[worst]}`;
  return html`<td class="${toneOf(worst)}">${probesLink(filters, text)}</td>`;
}
