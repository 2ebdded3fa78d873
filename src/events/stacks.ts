import { type Frame, type Observation, ofType } from './event.js';

/** One copy of each call stack. Thousands of calls report the same few, and they are most of a report. */
export class Stacks {
  private readonly byText = new Map<string, Frame[]>();
  private readonly byCopy = new WeakMap<Frame[], Frame[]>();

  shared(frames: Frame[]): Frame[] {
    const seen = this.byCopy.get(frames);
    if (seen) return seen;
    const text = JSON.stringify(frames);
    const shared = this.byText.get(text) ?? frames;
    this.byText.set(text, shared);
    this.byCopy.set(frames, shared);
    return shared;
  }

  /** Puts the shared copies in the place of the observations' own. */
  shareIn(observations: Observation[]): void {
    for (const { data } of ofType(observations, 'code.site'))
      data.frames = this.shared(data.frames);
  }
}
