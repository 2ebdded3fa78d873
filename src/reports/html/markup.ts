import { markupText } from '../escape.js';

/** Text that is already HTML. Only our own templates and constants become it. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Child = Markup | string | number | false | null | undefined | readonly Child[];

/** A template in which every value is escaped, unless it is Markup itself. */
export function html(strings: TemplateStringsArray, ...values: Child[]): Markup {
  const pieces = withoutIndentation(strings).map((text, index) => text + sourceOf(values[index]));
  return new Markup(pieces.join(''));
}

function sourceOf(child: Child): string {
  if (child instanceof Markup) return child.source;
  if (typeof child === 'string') return markupText(child);
  if (typeof child === 'number') return String(child);
  return child ? child.map(sourceOf).join('') : '';
}

const templates = new WeakMap<TemplateStringsArray, string[]>();

function withoutIndentation(strings: TemplateStringsArray): string[] {
  const texts = templates.get(strings) ?? strings.map((text) => text.replace(/\s*\n\s*/g, ' '));
  templates.set(strings, texts);
  return texts;
}
