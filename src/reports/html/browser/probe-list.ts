export interface ProbeRow {
  id: string;
  verdict: string;
  tone: string;
  tool: string;
  family: string;
  reason: string;
  /** The anchor of the flaw that this probe shows. */
  flaw: string | undefined;
  /** Labelled facts, as prose and as code. */
  words: Record<string, string | undefined>;
  code: Record<string, string | undefined>;
}

/** Runs in the browser, as source text: searches all the probes and draws one page of them. */
export function probeBrowser(): void {
  const PAGE_SIZE = 25;
  const section = document.getElementById('probes');
  const form = section?.querySelector('form');
  if (!section || !form) return;
  const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')];
  const turners = [...section.querySelectorAll<HTMLElement>('[data-turn]')];
  const rows = JSON.parse(document.getElementById('probe-data')?.textContent ?? '[]') as ProbeRow[];
  const texts = rows.map(({ id, reason, words }) =>
    [id, reason, words.Case, words.Findings, words['Evidence only']].join(' ').toLowerCase(),
  );
  let matches = rows;
  let page = 0;

  /** Strings become text nodes, so a target's words are never parsed as HTML. */
  function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  }

  function labelled(values: ProbeRow['words'], wrap: (text: string) => HTMLElement): HTMLElement[] {
    return Object.entries(values).flatMap(([label, text = '']) => [
      element('dt', '', label),
      element('dd', '', wrap(text)),
    ]);
  }

  function rowElement(row: ProbeRow): HTMLElement {
    const name = element(
      'span',
      '',
      element('code', '', row.id),
      element('span', 'muted aside', row.reason),
    );
    const summary = element('summary', '', element('span', `badge ${row.tone}`, row.verdict), name);
    const facts = element(
      'dl',
      'facts',
      ...labelled(row.words, (text) => element('span', 'lines', text)),
      ...labelled(row.code, (text) => element('pre', '', element('code', '', text))),
    );
    const details = element('details', 'risk', summary, facts);
    details.toggleAttribute('open', matches.length === 1);
    if (row.flaw) {
      const link = element('a', '', 'Go to its flaw');
      link.setAttribute('href', `#${row.flaw}`);
      details.append(element('p', '', link));
    }
    return details;
  }

  function isPage(index: number): boolean {
    return index >= 0 && index * PAGE_SIZE < matches.length;
  }

  function draw(): void {
    const first = page * PAGE_SIZE;
    const shown = matches.slice(first, first + PAGE_SIZE);
    const count = `${first + 1} to ${first + shown.length} of ${matches.length}`;
    section?.querySelector('[data-rows]')?.replaceChildren(...shown.map(rowElement));
    section
      ?.querySelector('[role=status]')
      ?.replaceChildren(shown.length > 0 ? count : 'No probe matches.');
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    for (const button of turners)
      button.ariaDisabled = String(!isPage(page + Number(button.dataset.turn)));
  }

  function filter(): void {
    const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const words = (values.text ?? '').toLowerCase().split(/\s+/);
    const chosen = (['verdict', 'family', 'tool'] as const).filter((name) => values[name]);
    matches = rows.filter(
      (row, index) =>
        chosen.every((name) => row[name] === values[name]) &&
        words.every((word) => texts[index]?.includes(word)),
    );
    page = 0;
    draw();
  }

  function followLink(): void {
    if (!location.hash.startsWith('#probes?')) return;
    const wanted = new URLSearchParams(location.hash.slice('#probes?'.length));
    for (const field of fields) field.value = wanted.get(field.name) ?? '';
    filter();
    section?.scrollIntoView();
    section?.querySelector('summary')?.focus({ preventScroll: true });
  }

  for (const button of turners) {
    button.addEventListener('click', () => {
      const next = page + Number(button.dataset.turn);
      if (!isPage(next)) return;
      page = next;
      draw();
      section.scrollIntoView();
    });
  }
  form.addEventListener('input', filter);
  addEventListener('hashchange', followLink);
  filter();
  followLink();
}
