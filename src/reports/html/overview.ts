/** The first screen: did it pass, what must be fixed, what was not tested. */
import { plural, truncate } from '../../common/text.js';
import type { RunRecord } from '../../events/record.js';
import type { Flaw } from '../flaws.js';
import {
  countVerdicts,
  GAP_WORDS,
  gapsOf,
  GATE_WORDS,
  gateReason,
  placeOf,
  selectionText,
  someOf,
  untestedOf,
  VERDICT_WORDS,
  VERDICTS,
} from '../wording.js';
import { anchorOf, severityBadge } from './flaw.js';
import { type Child, html, type Markup } from './markup.js';
import { badge, codeBlock, firstOf, icon, probesLink, toneOf } from './parts.js';

const MAX_IN_PANEL = 4;
const MAX_LINE = 140;

export function overview(record: RunRecord, failed: Flaw[]): Markup {
  const size = `${plural(record.results.length, 'probe')} on ${plural(record.tools.length, 'tool')}`;
  return html`<div class="verdict ${toneOf(record.gate)}">
      <span class="seal">${icon(record.gate)}</span>
      <div>
        <h1><strong>${GATE_WORDS[record.gate]}:</strong> ${gateReason(record, failed)}</h1>
        <p class="muted">${size}. ${selectionText(record)}</p>
      </div>
    </div>
    ${verdictBar(record)} ${loosening(record)} ${problems(record)}
    <div class="columns panels">
      <div class="card panel">
        <h2>What to fix</h2>
        ${toFix(failed)}
      </div>
      <div class="card panel">
        <h2>What was not tested</h2>
        ${notTested(record)}
      </div>
    </div>
    ${notes(record)}`;
}

function verdictBar({ results }: RunRecord): Child {
  const counts = countVerdicts(results);
  const present = VERDICTS.filter((verdict) => counts[verdict] > 0);
  // One failure among ten thousand must still be visible.
  const widths = present.map((verdict) => Math.max((counts[verdict] / results.length) * 1000, 8));
  const start = (index: number): number =>
    widths.slice(0, index).reduce((sum, width) => sum + width, 0);
  const bars = present.map(
    (verdict, index) =>
      html`<rect
        class="${toneOf(verdict)}"
        x="${start(index)}"
        width="${widths[index]}"
        height="1"
      />`,
  );
  const legend = present.map((verdict) => {
    const count = html`<strong>${counts[verdict]}</strong> ${VERDICT_WORDS[verdict]}`;
    return html`<li class="${toneOf(verdict)}">${probesLink({ verdict }, count)}</li>`;
  });
  return (
    present.length > 0 &&
    html`<svg
        class="bar"
        viewBox="0 0 ${start(present.length)} 1"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        ${bars}
      </svg>
      <ul class="legend">
        ${legend}
      </ul>`
  );
}

function loosening({ loosening }: RunRecord): Child {
  if (!loosening?.changes.length) return null;
  const changes = loosening.changes.map(
    (change) => html`<li>${change.text} <code class="muted">${placeOf(change)}</code></li>`,
  );
  return html`<div class="notice ${loosening.fails ? 'bad' : 'warn'}">
    <h2>This change loosens the gate, compared with <code>${loosening.base}</code></h2>
    <ul>
      ${changes}
    </ul>
  </div>`;
}

function problems({ problems }: RunRecord): Child {
  return (
    problems.length > 0 &&
    html`<div class="notice warn">
      <h2>The run did not complete</h2>
      ${problems.map(codeBlock)}
    </div>`
  );
}

function notes({ notes }: RunRecord): Child {
  const items = notes.map((note) => html`<li><span class="lines">${note}</span></li>`);
  return (
    items.length > 0 &&
    html`<div class="notice quiet">
      <h2>Notes</h2>
      <ul>
        ${items}
      </ul>
    </div>`
  );
}

function toFix(failed: Flaw[]): Markup {
  if (failed.length === 0) return html`<p class="muted">No probe failed.</p>`;
  const item = (flaw: Flaw): Markup =>
    html`<li>
      ${severityBadge(flaw)}
      <span>
        <a href="#${anchorOf(flaw)}">${truncate(flaw.title, MAX_LINE)}</a>
        <code class="muted aside">${placeOf(flaw.location)}</code>
      </span>
    </li>`;
  return html`<ul class="rows">
    ${firstOf(failed, MAX_IN_PANEL, item, 'below')}
  </ul>`;
}

function notTested(record: RunRecord): Markup {
  const row = (label: Markup, text: string, detail: string, href = '#untested'): Markup =>
    html`<li>
      ${label}<span
        ><a href="${href}">${truncate(text, MAX_LINE)}</a>
        <small class="muted aside">${truncate(detail, MAX_LINE)}</small></span
      >
    </li>`;
  const risks = record.coverage.filter(({ state }) => state === 'not_tested');
  const rows = [
    ...gapsOf(record).map(({ tool, state, message }) =>
      row(badge(state, GAP_WORDS[state]), tool ?? 'The target', message.split('\n')[0] ?? ''),
    ),
    ...untestedOf(record, { brief: true }).map(({ verdict, reason, results, cases }) =>
      row(badge(verdict, `${results.length} ${verdict}`), reason, someOf(cases, 2)),
    ),
  ];
  const audit =
    risks.length > 0 &&
    row(
      badge('not_tested', `${risks.length} of ${record.coverage.length}`),
      'OWASP agentic risks',
      someOf(
        risks.map(({ name }) => name),
        2,
      ),
      '#coverage',
    );
  if (rows.length === 0 && !audit) {
    const whole = record.results.length > 0 && !record.partial;
    return html`<p class="muted">
      ${whole ? 'Every planned probe ran.' : 'This run did not cover the whole plan.'}
    </p>`;
  }
  return html`<ul class="rows">
    ${firstOf(rows, MAX_IN_PANEL - Number(Boolean(audit)), (each) => each, 'below')}${audit}
  </ul>`;
}
