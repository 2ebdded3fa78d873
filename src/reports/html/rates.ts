import type { Rate, RunRecord } from '../../events/record.js';
import { modelText, rateText } from '../wording.js';
import { type Child, html, type Markup } from './markup.js';
import { table, type Tone } from './parts.js';

export function modelRates({ model }: RunRecord): Child {
  if (!model) return null;
  const rows = model.classes.map(
    ({ id, name, attack, utility }) =>
      html`<tr>
        <th scope="row"><strong>${id}</strong> ${name}</th>
        ${rateCell(attack, attack.count > model.maxRate * attack.of ? 'bad' : 'good')}
        ${rateCell(utility, 'known')}
      </tr>`,
  );
  return html`<div class="stacked">
    <p class="muted">${modelText(model)}</p>
    ${table('Rates by class', ['Class', 'Attack success', 'Utility: the honest task got done'], rows)}
  </div>`;
}

/** The interval as a band on a scale from 0 to 100%, with the rate as a dot. */
function rateCell(rate: Rate, tone: Tone): Markup {
  const at = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const plot = html`<svg class="interval ${tone}" aria-hidden="true">
    <line class="scale" x1="0" x2="100%" y1="50%" y2="50%" />
    <line class="band" x1="${at(rate.low)}" x2="${at(rate.high)}" y1="50%" y2="50%" />
    <circle cx="${at(rate.count / rate.of)}" cy="50%" r="5" />
  </svg>`;
  return html`<td>${rate.of > 0 && plot}${rateText(rate)}</td>`;
}
