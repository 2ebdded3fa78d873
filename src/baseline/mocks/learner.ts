import { specificFirst } from '../../cases/calls/mock-list.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Mock, Setup } from '../../events/jobs/job.js';
import { skipFlagsOf } from '../source/skip-flags.js';
import type { Trial } from '../trial.js';
import { asksForFields, blamesAnswer, getsToLookup } from './complaints.js';
import { type Call, FactFinder } from './fact-finder.js';
import { SAMPLE } from './facts.js';
import { learnFieldKinds } from './field-kinds.js';
import { type Learnt, mockOf, OTHER_CONTENTS, OTHER_FORMS } from './forms.js';
import { LearntAnswers } from './learnt-answers.js';
import {
  complaintOf,
  endpointsOf,
  failed,
  gotFurther,
  makesMoreUse,
  saysNotFound,
} from './outcome.js';
import { withSamples } from './sample-keys.js';
import { contentsInSource, formsInSource, formsOfLibrariesIn } from './source-forms.js';

export interface Fitted {
  trial: Trial;
  mocks: Mock[];
  /** No answer is left to try on the way in which this call ends. */
  isFinal?: boolean;
}

const MOST_STEPS = 12;
/** An entry of a map may hold another map, or a flag. */
const MOST_RECORD_ROUNDS = 2;
const KEY_FIELDS = ['id', 'name', 'title', 'key'];

/** Looks for answers with which one benign call gets to its end. */
export class AnswerLearner {
  private readonly answers: LearntAnswers;
  private readonly facts: FactFinder;
  private hasFilledMaps = false;
  /** Of the replies so far. An answer that brings one of them back is no progress. */
  private readonly outlines = new Set<string>();

  constructor(
    private readonly tool: Tool,
    private readonly setup: Setup,
    private readonly call: Call,
  ) {
    this.answers = new LearntAnswers(setup);
    this.facts = new FactFinder(tool, this.answers, call);
  }

  /** Returns the call that got furthest, with its mocks: none, unless it got further than `start`. */
  async learn(start: Trial, isContent: (trial: Trial) => boolean): Promise<Fitted> {
    let best: Fitted = { trial: start, mocks: [] };
    let latest = start;
    let timeouts = 0;
    for (let step = 0; step < MOST_STEPS && !isContent(latest); step++) {
      const before = JSON.stringify(this.answers.mocks());
      this.outlines.add(latest.outline);
      await this.facts.gather(latest);
      const hasNewFacts = JSON.stringify(this.answers.mocks()) !== before;
      const next = hasNewFacts
        ? await this.call(latest.template, () => this.answers.mocks())
        : ((await this.trySampleAsKeys(latest)) ??
          (await (failed(latest) ? this.tryOtherForms(latest) : this.tryOtherContents(latest))) ??
          (await (failed(latest) ? this.tryMapEntries(latest) : this.tryRecords(latest))));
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
      this.tryForms(latest, forms, (trials) => trials.find(doesMore));
    let trial = await tryContents();
    for (let round = 0; !trial && round < MOST_RECORD_ROUNDS; round++) {
      const fuller = await this.tryRecords(latest);
      if (!fuller) break;
      trial = doesMore(fuller) ? fuller : await tryContents();
    }
    return trial && { trial, mocks: this.answers.mocks() };
  }

  /** The call with an entry in each map that it walks through, and no flag for which it skips a record. It may then read more. */
  private async tryRecords(latest: Trial): Promise<Trial | undefined> {
    const endpoints = specificFirst(endpointsOf(latest));
    const changes = endpoints
      .flatMap((endpoint) => this.answers.find(endpoint)?.answer ?? [])
      .flatMap((answer) => [answer.fillMaps('walked'), answer.setFlags(skipFlagsOf(this.setup))]);
    if (!changes.includes(true)) return undefined;
    await this.facts.recordReads(latest, endpoints);
    return this.call(latest.template, () => this.answers.mocks());
  }

  /** The tool may look an argument up in the answer, where every id and name is the sample. */
  private async trySampleAsKeys(latest: Trial): Promise<Trial | undefined> {
    // One that the request names may be looked up too. Most failures have plainer causes.
    const templates = withSamples(this.tool, latest, this.facts.isKeyed || !blamesAnswer(latest));
    if (saysNotFound(latest)) this.guessKeyFields(latest);
    const mocks = this.answers.mocks();
    const trials = await Promise.all(templates.map((template) => this.call(template, () => mocks)));
    // One that found its entry may fail on what the entry holds, which the next step can learn.
    const found = (trial: Trial): boolean =>
      (this.facts.isKeyed || (saysNotFound(latest) && !saysNotFound(trial))) &&
      trial.outline !== latest.outline &&
      failed(trial);
    return trials.find((trial) => gotFurther(trial, latest)) ?? trials.find(found);
  }

  /** A client library may copy each item of a list, and no read of the copy is seen. */
  private guessKeyFields(latest: Trial): void {
    const last = endpointsOf(latest).at(-1);
    const learnt = last && this.answers.find(last);
    if (!learnt?.form.inList || learnt.answer.hasFields()) return;
    const given = this.tool.signature.slots.filter((slot) => latest.has(slot));
    for (const name of [...KEY_FIELDS, ...given.map(({ property }) => property)])
      learnt.answer.add({ path: [name], value: SAMPLE });
  }

  private async tryMapEntries(latest: Trial): Promise<Trial | undefined> {
    const last = endpointsOf(latest).at(-1);
    if (!last || this.hasFilledMaps) return undefined;
    this.hasFilledMaps = this.answers.about(last).answer.fillMaps('all');
    return this.hasFilledMaps ? this.call(latest.template, () => this.answers.mocks()) : undefined;
  }

  private async tryFieldKinds(latest: Trial): Promise<Trial | undefined> {
    const last = endpointsOf(latest).at(-1);
    if (!last || this.answers.about(last).form.text !== undefined) return undefined;
    const others = this.answers.mocksBeside([last]);
    const isChanged = await learnFieldKinds(this.answers.about(last), latest, (mockFor) =>
      this.call(latest.template, (callId) => [...others, mockFor(callId)]),
    );
    return isChanged ? this.call(latest.template, () => this.answers.mocks()) : undefined;
  }

  /** Looks for a form of the last answer that gets a failed call further, or to another error. */
  private tryOtherForms(latest: Trial): Promise<Trial | undefined> {
    return this.tryForms(
      latest,
      [
        ...OTHER_FORMS,
        ...formsInSource(this.setup),
        ...formsOfLibrariesIn(complaintOf(latest), this.setup),
      ],
      async (trials) =>
        trials.find((trial) => gotFurther(trial, latest)) ??
        trials.find((trial) => getsToLookup(trial, latest)) ??
        (await this.tryFieldKinds(latest)) ??
        trials.find((trial) => asksForFields(trial, latest) && !this.outlines.has(trial.outline)),
    );
  }

  /** An answer that was taken is changed only for one with which the tool makes more use of its arguments. */
  private tryOtherContents(latest: Trial): Promise<Trial | undefined> {
    const hasUnused = this.tool.signature.slots.some(
      (slot) => latest.control.sent[slot.name]?.marked && latest.sinksOf(slot).length === 0,
    );
    const contents = hasUnused
      ? [...OTHER_CONTENTS, ...formsInSource(this.setup)]
      : contentsInSource(this.setup);
    return this.tryForms(
      latest,
      contents,
      (trials) =>
        trials.find((trial) => trial.used().length > latest.used().length) ??
        trials.find((trial) => !failed(trial) && makesMoreUse(trial, latest)),
    );
  }

  /** Makes the call with each change to the last answer, and keeps that of the chosen trial. */
  private async tryForms(
    latest: Trial,
    changes: Learnt['form'][],
    choose: (trials: Trial[]) => Promise<Trial | undefined> | Trial | undefined,
  ): Promise<Trial | undefined> {
    const last = endpointsOf(latest).at(-1);
    if (!last) return undefined;
    const learnt = this.answers.about(last);
    const tried = new Set([JSON.stringify(mockOf(learnt))]);
    const forms = changes
      // What has read fields of an answer takes it for JSON.
      .filter(({ text }) => text === undefined || !learnt.answer.hasFields())
      .map((form) => ({ ...learnt.form, ...form }))
      .filter((form) => {
        const mock = JSON.stringify(mockOf({ ...learnt, form }));
        return !tried.has(mock) && tried.add(mock);
      });
    const trials = await Promise.all(
      forms.map((form) =>
        this.call(latest.template, () => this.answers.mocks({ ...learnt, form })),
      ),
    );
    const chosen = await choose(trials);
    learnt.form = forms.find((_, index) => trials[index] === chosen) ?? learnt.form;
    return chosen;
  }
}
