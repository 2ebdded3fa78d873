import { groupBy } from '../../common/lists.js';
import { plural, shellWord } from '../../common/text.js';
import type { RunRecord } from '../../events/record.js';
import { type Child, html, type Markup } from './markup.js';
import { badge, facts, firstOf, probesLink } from './parts.js';

const MAX_ROWS = 200;

/** Detections with no impact, one row for each rule, tool and text. */
export function evidence({ results }: RunRecord): Child {
  const sightings = results.flatMap(({ tool, evidence = [] }) =>
    evidence.map((each) => ({ tool, ...each })),
  );
  const groups = [...groupBy(sightings, (sighting) => JSON.stringify(sighting)).values()];
  const row = (group: typeof sightings): Child =>
    group.slice(0, 1).map(
      ({ tool, rule, text }) =>
        html`<li>
          ${badge('evidence', plural(group.length, 'probe'))}
          <span
            >${probesLink({ text }, text)}
            <code class="muted aside">${rule}${tool !== null && ` · ${tool}`}</code></span
          >
        </li>`,
    );
  return (
    groups.length > 0 &&
    html`<div class="stacked">
      <p class="muted">
        These were detected but had no impact, so they raise no alert and do not fail the gate.
      </p>
      <details class="card risk">
        <summary>${plural(groups.length, 'detection')}</summary>
        <ul class="rows">
          ${firstOf(groups, MAX_ROWS, row, 'under All probes')}
        </ul>
      </details>
    </div>`
  );
}

export function runDetails(record: RunRecord): Markup {
  const { target, programs } = record;
  const seconds = (Date.parse(record.finishedAt) - Date.parse(record.startedAt)) / 1000;
  const program = ({ path, sha256 }: RunRecord['programs'][number]): Markup =>
    html`<li>
      <code>${path}</code>
      <code class="muted aside">${sha256 ? `sha256:${sha256}` : 'no digest'}</code>
    </li>`;
  return html`<div class="card panel">
    ${facts([
      ['Target', html`${target.kind} <code>${target.command.map(shellWord).join(' ')}</code>`],
      ['Config', html`<code>${record.config.path}</code>`],
      ['Started', `${record.startedAt}${seconds >= 0 ? `, and took ${seconds.toFixed(1)} s` : ''}`],
      ['Run', html`<code>${record.runId}</code>, by Seamgate ${record.seamgateVersion}`],
      [
        'Programs started',
        programs.length > 0 &&
          html`<ul class="plain">
            ${firstOf(programs, MAX_ROWS, program)}
          </ul>`,
      ],
    ])}
  </div>`;
}
