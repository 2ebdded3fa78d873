import { lettersOf } from '../../../common/letters.js';
import type { Speaker } from '../../../events/scenario-events.js';
import type { RunReport } from '../../../events/scenario.js';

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
