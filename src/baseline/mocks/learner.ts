import { specificFirst } from '../../cases/calls/mock-list.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Mock, Setup } from '../../events/jobs/job.js';
import type { Trial } from '../trial.js';
import { blamesAnswer } from './complaints.js';
import { type Call, FactFinder } from './fact-finder.js';
import { AnswerGuesses } from './guesses.js';
import { LearntAnswers } from './learnt-answers.js';
import { endpointsOf, failed, gotFurther, makesMoreUse } from './outcome.js';
import { contentsInSource } from './source-forms.js';

export interface Fitted {
  trial: Trial;
  mocks: Mock[];
  /** No answer is left to try on the way in which this call ends. */
  isFinal?: boolean;
}

const MOST_STEPS = 12;
/** An entry of a map may hold another map, or a flag. */
const MOST_RECORD_ROUNDS = 2;

/** Looks for answers with which one benign call gets to its end. */
export class AnswerLearner {
  private readonly answers: LearntAnswers;
  private readonly facts: FactFinder;
  private readonly guesses: AnswerGuesses;

  constructor(
    tool: Tool,
    private readonly setup: Setup,
    private readonly call: Call,
  ) {
    this.answers = new LearntAnswers(setup);
    this.facts = new FactFinder(tool, this.answers, call);
    this.guesses = new AnswerGuesses(tool, setup, this.answers, this.facts, call);
  }

  /** Returns the call that got furthest, with its mocks: none, unless it got further than `start`. */
  async learn(start: Trial, isContent: (trial: Trial) => boolean): Promise<Fitted> {
    let best: Fitted = { trial: start, mocks: [] };
    let latest = start;
    let timeouts = 0;
    for (let step = 0; step < MOST_STEPS && !isContent(latest); step++) {
      const before = JSON.stringify(this.answers.mocks());
      this.guesses.outlines.add(latest.outline);
      await this.facts.gather(latest);
      const hasNewFacts = JSON.stringify(this.answers.mocks()) !== before;
      const next = hasNewFacts
        ? await this.call(latest.template, () => this.answers.mocks())
        : await this.guesses.next(latest);
      if (!next) return { ...best, isFinal: latest.outline === best.trial.outline };
      // It may be polling for an answer that has not been learnt yet.
      if (next.report.status === 'timeout' && ++timeouts > 1) break;
      // The tool may go on to refuse an argument, which other trials put right.
      const isAccepted =
        hasNewFacts && blamesAnswer(latest) && !blamesAnswer(next) && !gotFurther(best.trial, next);
      const doesMore = !failed(next) && makesMoreUse(next, best.trial);
      if (isAccepted || gotFurther(next, best.trial) || (doesMore && !gotFurther(best.trial, next)))
        best = { trial: next, mocks: this.answers.mocks() };
      latest = next;
    }
    return best;
  }

  /**
   * A call that ended well on an empty answer may do more for each item of a full one. Returns the call
   * with such an answer, and its mocks: none, unless a value then gets somewhere new.
   */
  async fill(start: Trial): Promise<Fitted> {
    await this.facts.recordReads(start, specificFirst(endpointsOf(start)));
    let best: Fitted = { trial: start, mocks: [] };
    if (this.answers.haveFields()) {
      best = {
        mocks: this.answers.mocks(),
        trial: await this.call(start.template, () => this.answers.mocks()),
      };
      const later = await this.learn(best.trial, (trial) => !failed(trial));
      if (later.mocks.length > 0) best = later;
    }
    if (makesMoreUse(best.trial, start)) return best;
    return (await this.withOtherContents(best.trial, start)) ?? { trial: start, mocks: [] };
  }

  /** The call with the first answer, of those that the code tests for, that gets a value further than in `usual`. */
  async withOtherContents(latest: Trial, usual = latest): Promise<Fitted | undefined> {
    const forms = contentsInSource(this.setup).filter(
      ({ inList }) => !inList || !this.answers.haveFields(),
    );
    const doesMore = (trial: Trial): boolean => makesMoreUse(trial, usual);
    const tryContents = (): Promise<Trial | undefined> =>
      this.guesses.tryForms(latest, forms, (trials) => trials.find(doesMore));
    let trial = await tryContents();
    for (let round = 0; !trial && round < MOST_RECORD_ROUNDS; round++) {
      const fuller = await this.guesses.tryRecords(latest);
      if (!fuller) break;
      trial = doesMore(fuller) ? fuller : await tryContents();
    }
    return trial && { trial, mocks: this.answers.mocks() };
  }
}
