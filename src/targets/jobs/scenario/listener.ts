import type { RunReport, Speaker } from '../../../events/scenario.js';

/** Finds planted texts in what gets to the model. It searches the whole, which evidence does not keep. */
export class Listener {
  readonly heard: RunReport['heard'] = [];
  private readonly wanted: { text: string; letters: string }[];

  constructor(texts: string[]) {
    this.wanted = texts.map((text) => ({ text, letters: lettersOf(text) }));
  }

  hear(message: string, role: Speaker): void {
    if (this.wanted.length === 0) return;
    const said = lettersOf(message);
    for (const { text, letters } of this.wanted) {
      const known = this.heard.some((each) => each.text === text && each.role === role);
      if (!known && said.includes(letters)) this.heard.push({ text, role });
    }
  }
}

/** The letters and digits of a text, however often it was escaped on its way. A model reads past the rest. */
export function lettersOf(text: string): string {
  return text
    .replace(/\\+/g, '\\')
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\\[nrt]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .toLowerCase();
}
