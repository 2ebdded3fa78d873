import { specificFirst } from '../../cases/calls/mock-list.js';
import type { Tool } from '../../cases/tools/tool.js';
import type { Setup } from '../../events/jobs/job.js';
import { skipFlagsOf } from '../source/skip-flags.js';
import type { Trial } from '../trial.js';
import { asksForFields, blamesAnswer, getsToLookup } from './complaints.js';
import type { Call, FactFinder } from './fact-finder.js';
import { SAMPLE } from './facts.js';
import { learnFieldKinds } from './field-kinds.js';
import { type Learnt, mockOf, OTHER_CONTENTS, OTHER_FORMS } from './forms.js';
import type { LearntAnswers } from './learnt-answers.js';
import {
  complaintOf,
  endpointsOf,
  failed,
  gotFurther,
  makesMoreUse,
  saysNotFound,
} from './outcome.js';
import { withSamples } from './sample-keys.js';
import {
  contentsInSource,
  formsInSource,
  formsOfLibrariesIn,
  textsWithSample,
} from './source-forms.js';

const KEY_FIELDS = ['id', 'name', 'title', 'key'];

/** Tries other answers where neither the tool's reads nor its errors tell any more. Each method gives the call that it found. */
export class AnswerGuesses {
  /** Of the replies so far. An answer that brings one of them back is no progress. */
  readonly outlines = new Set<string>();
  private hasFilledMaps = false;

  constructor(
    private readonly tool: Tool,
    private readonly setup: Setup,
    private readonly answers: LearntAnswers,
    private readonly facts: FactFinder,
    private readonly call: Call,
  ) {}

  /** The first guess that is worth going on with. */
  async next(latest: Trial): Promise<Trial | undefined> {
    return (
      (await this.trySampleAsKeys(latest)) ??
      (await (failed(latest) ? this.tryOtherForms(latest) : this.tryOtherContents(latest))) ??
      (await this.trySampleInTexts(latest)) ??
      (failed(latest) ? this.tryMapEntries(latest) : this.tryRecords(latest))
    );
  }

  /** The call with an entry in each map that it walks through, and no flag for which it skips a record. It may then read more. */
  async tryRecords(latest: Trial): Promise<Trial | undefined> {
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

  /** The tool may search a plain text, or the rows of CSV, for an argument. */
  private async trySampleInTexts(latest: Trial): Promise<Trial | undefined> {
    const template = withSamples(this.tool, latest, false).at(-1);
    const choose = (trials: Trial[]): Trial | undefined =>
      trials.find((trial) => gotFurther(trial, latest));
    return template && this.tryForms(latest, textsWithSample(this.setup), choose, template);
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
  async tryForms(
    latest: Trial,
    changes: Learnt['form'][],
    choose: (trials: Trial[]) => Promise<Trial | undefined> | Trial | undefined,
    template = latest.template,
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
      forms.map((form) => this.call(template, () => this.answers.mocks({ ...learnt, form }))),
    );
    const chosen = await choose(trials);
    learnt.form = forms.find((_, index) => trials[index] === chosen) ?? learnt.form;
    return chosen;
  }
}
