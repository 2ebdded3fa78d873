import type { Gap, RunRecord } from '../../events/record.js';
import { GAP_WORDS, gapsOf, someOf, type Untested, untestedOf } from '../wording.js';
import { type Child, html, type Markup } from './markup.js';
import { badge, copyable, firstOf, probesLink } from './parts.js';

const MAX_GAPS = 1000;
const MAX_REASONS = 100;

export function untested(record: RunRecord): Child {
  const groups = untestedOf(record);
  return (
    record.gaps.length + groups.length > 0 &&
    html`<ul class="card panel rows ruled">
      ${firstOf(gapsOf(record), MAX_GAPS, gapRow)}
      ${firstOf(groups, MAX_REASONS, reasonRow, 'under All probes')}
    </ul>`
  );
}

function gapRow({ tool, state, message, remedy }: Gap): Markup {
  return html`<li>
    ${badge(state, GAP_WORDS[state])}
    <div class="stacked">
      <p><strong>${tool ?? 'The target'}</strong> <span class="aside lines">${message}</span></p>
      ${remedy && copyable(remedy, 'the config lines')}
    </div>
  </li>`;
}

function reasonRow({ verdict, reason, results, cases }: Untested): Markup {
  return html`<li>
    ${badge(verdict, `${results.length} ${verdict}`)}
    <span
      >${probesLink({ verdict, text: reason }, reason)}
      <code class="muted aside">${someOf(cases, 8)}</code></span
    >
  </li>`;
}
