/** Runs in the browser, as source text: filters each list of flaws, and opens a linked one. */
export function flawFilters(): void {
  function enhance(list: HTMLElement): void {
    const step = Number(list.dataset.flaws);
    const form = list.querySelector('form');
    const status = list.querySelector('[role=status]');
    const more = list.querySelector<HTMLElement>('[data-more]');
    const cards = [...list.querySelectorAll<HTMLElement>('.flaw')];
    const texts = cards.map(
      (card) => card.querySelector('summary')?.textContent.toLowerCase() ?? '',
    );
    let limit = step;

    function matching(): HTMLElement[] {
      const values = new FormData(form ?? undefined);
      const words = String(values.get('text') ?? '')
        .toLowerCase()
        .split(/\s+/);
      const chosen = ['level', 'rule'].filter((name) => values.get(name));
      return cards.filter(
        (card, index) =>
          chosen.every((name) => card.dataset[name] === values.get(name)) &&
          words.every((word) => texts[index]?.includes(word)),
      );
    }

    function draw(): void {
      const matches = matching();
      const shown = new Set(matches.slice(0, limit));
      for (const card of cards) card.classList.toggle('later', !shown.has(card));
      if (more) more.hidden = shown.size === matches.length;
      if (!status) return;
      if (matches.length === 0) status.textContent = 'No flaw matches.';
      else
        status.textContent =
          shown.size < cards.length ? `Showing ${shown.size} of ${matches.length}.` : '';
    }

    function openLinked(): void {
      const card = cards.find(({ id }) => `#${id}` === location.hash);
      if (!card) return;
      card.classList.remove('later');
      card.setAttribute('open', '');
      card.scrollIntoView();
      card.querySelector('summary')?.focus({ preventScroll: true });
    }

    form?.addEventListener('input', () => {
      limit = step;
      draw();
    });
    more?.addEventListener('click', () => {
      const next = matching()[limit];
      limit += 4 * step;
      draw();
      next?.querySelector('summary')?.focus();
    });
    addEventListener('hashchange', openLinked);
    draw();
    openLinked();
  }

  document.querySelectorAll<HTMLElement>('[data-flaws]').forEach(enhance);
}
