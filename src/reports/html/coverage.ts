import type { Coverage, RunRecord } from '../../events/record.js';
import {
  casesBehind,
  COVERAGE_CAVEAT,
  COVERAGE_TITLE,
  coverageCasesText,
  stateText,
} from '../wording.js';
import { type Child, html, type Markup } from './markup.js';
import { badge, probesLink } from './parts.js';

export function coverageAudit({ coverage, cases }: RunRecord): Child {
  const titles = new Map(cases.map(({ id, title }) => [id, title]));
  return (
    coverage.length > 0 &&
    html`<div class="stacked">
      <p class="muted">An audit against the ${COVERAGE_TITLE}. ${COVERAGE_CAVEAT}</p>
      <div class="card">${coverage.map((risk) => riskRow(risk, titles))}</div>
    </div>`
  );
}

function riskRow(risk: Coverage, titles: Map<string, string>): Markup {
  const items = casesBehind(risk).map(
    ({ id, state }) =>
      html`<li>
        ${badge(state, stateText(state))}
        <span
          >${probesLink({ text: id }, html`<code>${id}</code>`)}
          <span class="muted">${titles.get(id)}</span></span
        >
      </li>`,
  );
  return html`<details class="risk">
    <summary>
      ${badge(risk.state, stateText(risk.state))}
      <span class="grow"><strong>${risk.id}</strong> ${risk.name}</span>
      <span class="muted">${coverageCasesText(risk) || 'no cases'}</span>
    </summary>
    ${
      items.length > 0
        ? html`<ul class="rows">
            ${items}
          </ul>`
        : html`<p class="muted">No case of this run is tagged with this risk.</p>`
    }
  </details>`;
}
