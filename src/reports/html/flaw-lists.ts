import type { Flaw } from '../flaws.js';
import { flawCard } from './flaw.js';
import { html, type Markup } from './markup.js';
import { choice, searchForm } from './parts.js';

const SHOWN_AT_FIRST = 25;
const MAX_EXPLAINED = 300;
const LEVELS = ['critical', 'high', 'medium', 'low'] as const;

/** A section of flaw cards, a card at a time: there may be thousands. */
export function* flawList(id: string, title: string, flaws: Flaw[]): Generator<string> {
  yield `<section id="${id}" aria-labelledby="${id}-title" data-flaws="${SHOWN_AT_FIRST}">`;
  yield html`<h2 id="${id}-title">${title}</h2>
    ${flaws.length > 1 && filters(title, flaws)}`.source;
  for (const [index, flaw] of flaws.entries()) {
    const open = index === 0 && flaw.state === 'failed';
    yield flawCard(flaw, { open, brief: index >= MAX_EXPLAINED, later: index >= SHOWN_AT_FIRST })
      .source;
  }
  yield html`<p class="pager scripted">
      <span role="status" class="muted"></span
      ><button type="button" data-more hidden>Show more</button>
    </p>
    ${
      flaws.length > MAX_EXPLAINED &&
      html`<p class="muted">
        To keep this file light, only the ${MAX_EXPLAINED} most severe are explained in full.
        run.json has the rest.
      </p>`
    }`.source;
  yield '</section>\n';
}

function filters(title: string, flaws: Flaw[]): Markup {
  const levels = LEVELS.filter((level) => flaws.some(({ finding }) => finding?.level === level));
  const rules = [...new Set(flaws.map(({ rule }) => rule.id))].sort();
  return searchForm(title, 'Tool, argument, file or effect', [
    choice('level', 'Severity', levels),
    choice('rule', 'Rule', rules),
  ]);
}
