import type { CallTemplate } from '../../cases/calls/call-template.js';
import type { Tool } from '../../cases/tools/tool.js';
import { markerFor } from '../../common/markers.js';
import { asksForToken, TOKEN_ANSWER } from '../../common/oauth.js';
import type { Mock, Setup } from '../../events/jobs/job.js';
import { replyIn } from '../replies.js';
import { sourceValuesOf } from '../source/values.js';
import type { Trial } from '../trial.js';
import {
  asksForFields,
  blamesAnswer,
  getsToLookup,
  hidesValidatorError,
  isFromValidator,
  validatesMissingField,
} from './complaints.js';
import { Answer } from './answer.js';
import { ITEM, SAMPLE } from './facts.js';
import type { Endpoint } from './endpoints.js';
import { factsOfError, timeAskedIn } from './error-facts.js';
import { learnFieldKinds } from './field-kinds.js';
import {
  bodyOf,
  inAnswer,
  type Learnt,
  mockOf,
  OTHER_CONTENTS,
  OTHER_FORMS,
  served,
} from './forms.js';
import { keyOf, specificFirst } from '../../cases/calls/mock-list.js';
import { documentedAnswer } from './openapi.js';
import {
  complaintOf,
  endpointsOf,
  failed,
  gotFurther,
  saysNotFound,
  makesMoreUse,
} from './outcome.js';
import { factsOfReads, MOST_RECORDED_ANSWERS, recordingAnswer } from './reads.js';
import { withSamples } from './sample-keys.js';
import { contentsInSource, formsInSource } from './source-forms.js';
import { factsOfSchema } from './schema-facts.js';

/** Makes one benign call, with the mocks that `mocksFor` gives for its call id. */
export type Call = (template: CallTemplate, mocksFor: (callId: string) => Mock[]) => Promise<Trial>;

export interface Fitted {
  trial: Trial;
  mocks: Mock[];
  /** No answer is left to try on the way in which this call ends. */
  isFinal?: boolean;
}

const MOST_STEPS = 12;
const KEY_FIELDS = ['id', 'name', 'title', 'key'];

/** Looks for answers with which one benign call gets to its end. */
export class AnswerLearner {
  private readonly learnt = new Map<string, Learnt>();
  /** The tool has read a field that one of its arguments names. */
  private isKeyed = false;
  private hasFilledMaps = false;
  /** Of the replies so far. An answer that brings one of them back is no progress. */
  private readonly outlines = new Set<string>();

  constructor(
    private readonly tool: Tool,
    private readonly setup: Setup,
    private readonly call: Call,
  ) {}

  /** Returns the call that got furthest, with its mocks: none, unless it got further than `start`. */
  async learn(start: Trial, isContent: (trial: Trial) => boolean): Promise<Fitted> {
    let best: Fitted = { trial: start, mocks: [] };
    let latest = start;
    let timeouts = 0;
    for (let step = 0; step < MOST_STEPS && !isContent(latest); step++) {
      const before = JSON.stringify(this.mocks());
      this.outlines.add(latest.outline);
      await this.gatherFacts(await this.withHiddenErrors(latest));
      const hasNewFacts = JSON.stringify(this.mocks()) !== before;
      const next = hasNewFacts
        ? await this.call(latest.template, () => this.mocks())
        : ((await this.trySampleAsKeys(latest)) ??
          (await (failed(latest) ? this.tryOtherForms(latest) : this.tryOtherContents(latest))) ??
          (await this.tryMapEntries(latest)));
      if (!next) return { ...best, isFinal: latest.outline === best.trial.outline };
      // It may be polling for an answer that has not been learnt yet.
      if (next.report.status === 'timeout' && ++timeouts > 1) break;
      // The tool may go on to refuse an argument, which other trials put right.
      const isAccepted =
        hasNewFacts && blamesAnswer(latest) && !blamesAnswer(next) && !gotFurther(best.trial, next);
      const doesMore = !failed(next) && makesMoreUse(next, best.trial);
      if (isAccepted || gotFurther(next, best.trial) || (doesMore && !gotFurther(best.trial, next)))
        best = { trial: next, mocks: this.mocks() };
      latest = next;
    }
    return best;
  }

  /**
   * A call that ended well on an empty answer may do more for each item of a full one. Returns the call
   * with such an answer, and its mocks: none, unless a value then gets somewhere new.
   */
  async fill(start: Trial): Promise<Fitted> {
    await this.recordReads(start, specificFirst(endpointsOf(start)));
    let best: Fitted = { trial: start, mocks: [] };
    if (this.isRead()) {
      best = { mocks: this.mocks(), trial: await this.call(start.template, () => this.mocks()) };
      const later = await this.learn(best.trial, (trial) => !failed(trial));
      if (later.mocks.length > 0) best = later;
    }
    if (makesMoreUse(best.trial, start)) return best;
    return (await this.withOtherContents(best.trial, start)) ?? { trial: start, mocks: [] };
  }

  /** The call with the first answer, of those that the code tests for, that gets a value further than in `usual`. */
  async withOtherContents(latest: Trial, usual = latest): Promise<Fitted | undefined> {
    const forms = contentsInSource(this.setup).filter(({ inList }) => !inList || !this.isRead());
    const trial = await this.tryForms(latest, forms, (trials) =>
      trials.find((each) => makesMoreUse(each, usual)),
    );
    return trial && { trial, mocks: this.mocks() };
  }

  private isRead(): boolean {
    return [...this.learnt.values()].some(({ answer }) => answer.hasFields());
  }

  /** The tool may look an argument up in the answer, where every id and name is the sample. */
  private async trySampleAsKeys(latest: Trial): Promise<Trial | undefined> {
    // One that the request names may be looked up too. Most failures have plainer causes.
    const templates = withSamples(this.tool, latest, this.isKeyed || !blamesAnswer(latest));
    if (saysNotFound(latest)) this.guessKeyFields(latest);
    const mocks = this.mocks();
    const trials = await Promise.all(templates.map((template) => this.call(template, () => mocks)));
    // One that found its entry may fail on what the entry holds, which the next step can learn.
    const found = (trial: Trial): boolean =>
      (this.isKeyed || (saysNotFound(latest) && !saysNotFound(trial))) &&
      trial.outline !== latest.outline &&
      failed(trial);
    return trials.find((trial) => gotFurther(trial, latest)) ?? trials.find(found);
  }

  /** A client library may copy each item of a list, and no read of the copy is seen. */
  private guessKeyFields(latest: Trial): void {
    const last = endpointsOf(latest).at(-1);
    const learnt = last && this.learnt.get(keyOf(last));
    if (!learnt?.form.inList || learnt.answer.hasFields()) return;
    const given = this.tool.signature.slots.filter((slot) => latest.has(slot));
    for (const name of [...KEY_FIELDS, ...given.map(({ property }) => property)])
      learnt.answer.add({ path: [name], value: SAMPLE });
  }

  private async tryMapEntries(latest: Trial): Promise<Trial | undefined> {
    const last = endpointsOf(latest).at(-1);
    if (!last || !failed(latest) || this.hasFilledMaps) return undefined;
    this.hasFilledMaps = this.about(last).answer.fillMaps();
    return this.hasFilledMaps ? this.call(latest.template, () => this.mocks()) : undefined;
  }

  private async tryFieldKinds(latest: Trial): Promise<Trial | undefined> {
    const last = endpointsOf(latest).at(-1);
    if (!last || this.about(last).form.text !== undefined) return undefined;
    const others = this.mocksBeside([last]);
    const isChanged = await learnFieldKinds(this.about(last), latest, (mockFor) =>
      this.call(latest.template, (callId) => [...others, mockFor(callId)]),
    );
    return isChanged ? this.call(latest.template, () => this.mocks()) : undefined;
  }

  /** A tool may say that an answer is invalid, and keep its validator's own error to itself. */
  private async withHiddenErrors(trial: Trial): Promise<Trial> {
    const last = endpointsOf(trial).at(-1);
    if (!last || !hidesValidatorError(trial)) return trial;
    const { answer, form } = this.about(last);
    const known = bodyOf(answer, form);
    const others = this.mocksBeside([last]);
    const logged = await this.call(trial.template, (callId) => {
      const json = { ...recordingAnswer(markerFor(callId), 0, known), logsErrors: true };
      return [...others, served(last, form, json, known)];
    });
    return logged.outline === trial.outline ? logged : trial;
  }

  private async gatherFacts(trial: Trial): Promise<void> {
    const before = JSON.stringify(this.mocks());
    this.learnFromError(trial);
    // A validator reads every optional field too, and each could break a rule of its own.
    const isNews =
      factsOfError(complaintOf(trial)).length > 0 && JSON.stringify(this.mocks()) !== before;
    const endpoints = endpointsOf(trial);
    const last = endpoints.at(-1);
    if (!last || (isFromValidator(trial) && isNews)) return;
    const recorded = await this.recordReads(trial, specificFirst(endpoints));
    // A stand-in for an earlier answer was no good as a header, say.
    if (!endpointsOf(recorded).map(keyOf).includes(keyOf(last)))
      await this.recordReads(trial, [last]);
  }

  private learnFromError(trial: Trial): void {
    const last = endpointsOf(trial).at(-1);
    if (!last) return;
    const { answer, form } = this.about(last);
    const reply = complaintOf(trial);
    form.time = timeAskedIn(reply) ?? form.time;
    // A tool that passes the answer on as its result fails the check of its own output.
    if (/output (schema|validation)|structured ?content/i.test(reply) && this.tool.outputSchema) {
      const { outputSchema } = this.tool;
      for (const fact of factsOfSchema(outputSchema, outputSchema, 0)) answer.add(fact);
    }
    for (const fact of factsOfError(reply)) {
      // The tool may have put the list under a name of its own before it validated it.
      const inItem = fact.path.slice(fact.path.indexOf(ITEM) + 1);
      if (form.inList && inItem.length > 0) answer.addAnywhere({ ...fact, path: inItem });
      answer.addAnywhere(inAnswer(fact, form));
    }
  }

  /** Makes the call with stand-ins for the answers of these endpoints, and learns what it reads of them. */
  private async recordReads(trial: Trial, endpoints: Endpoint[]): Promise<Trial> {
    // A stand-in equals no text, so a tool that looks the sample up would find nothing.
    const open = !Object.values(trial.control.sent).some(({ value }) => value === SAMPLE);
    const others = this.mocksBeside(endpoints);
    const recorded = await this.call(trial.template, (callId) => [
      ...others,
      ...endpoints.map((endpoint, label) => {
        const isToken = asksForToken(endpoint.method, endpoint.path);
        const learnt = isToken ? this.about(endpoint) : this.learnt.get(keyOf(endpoint));
        const known = learnt ? bodyOf(learnt.answer, { ...learnt.form, open }) : {};
        const json = recordingAnswer(markerFor(callId), label, known, learnt?.answer.absentNames());
        return served(endpoint, learnt?.form ?? {}, json, known);
      }),
    ]);
    this.learnFromReads(trial, recorded, endpoints);
    return recorded;
  }

  private learnFromReads(trial: Trial, { report, control }: Trial, endpoints: Endpoint[]): void {
    // A validator takes no stand-in. What it read matters only if the tool's own code then fails.
    const reply = replyIn(report.observations)?.text ?? '';
    const isValidated = isFromValidator(trial) && !validatesMissingField(trial);
    if (/received object/.test(reply) && (!failed(trial) || isValidated)) return;
    const requests = report.observations.filter(({ type }) => type === 'net.request');
    const sent = Object.values(control.sent).flatMap(({ marked, value }) => (marked ? value : []));
    const isEndless = requests.length >= MOST_RECORDED_ANSWERS || report.status === 'timeout';
    for (const [label, endpoint] of endpoints.entries()) {
      for (const fact of factsOfReads(report.observations, markerFor(report.callId), label, sent)) {
        this.isKeyed ||= fact.path.some((name) => [SAMPLE, '1'].includes(name.toLowerCase()));
        const { answer, form } = this.about(endpoint);
        answer.add(inAnswer(fact, form));
        const isList = fact.kind === 'sized' || fact.path.includes(ITEM);
        if (isList && isEndless) form.itemsInList = 0;
      }
    }
  }

  /** Looks for a form of the last answer that gets a failed call further, or to another error. */
  private tryOtherForms(latest: Trial): Promise<Trial | undefined> {
    return this.tryForms(
      latest,
      [...OTHER_FORMS, ...formsInSource(this.setup)],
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
    const learnt = this.about(last);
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
      forms.map((form) => this.call(latest.template, () => this.mocks({ ...learnt, form }))),
    );
    const chosen = await choose(trials);
    learnt.form = forms.find((_, index) => trials[index] === chosen) ?? learnt.form;
    return chosen;
  }

  private about(endpoint: Endpoint): Learnt {
    const known = this.learnt.get(keyOf(endpoint));
    if (known) return known;
    const documented = documentedAnswer(this.setup.repository, endpoint.method, endpoint.path);
    const source = sourceValuesOf(this.setup);
    const answer = new Answer(
      endpoint.origin,
      (name) => source.comparedWith(name),
      (name) => source.numbersFor(name),
    );
    if (asksForToken(endpoint.method, endpoint.path)) {
      for (const [name, value] of Object.entries(TOKEN_ANSWER)) answer.add({ path: [name], value });
    }
    for (const fact of documented?.facts ?? []) answer.add(fact);
    const learnt = {
      endpoint,
      answer,
      form: { status: documented?.status, stream: endpoint.streams },
    };
    this.learnt.set(keyOf(endpoint), learnt);
    return learnt;
  }

  private mocksBeside(endpoints: Endpoint[]): Mock[] {
    return this.mocks().filter((mock) => !endpoints.map(keyOf).includes(keyOf(mock)));
  }

  private mocks(changed?: Learnt): Mock[] {
    const all = [...this.learnt.values()];
    return specificFirst(
      all.map((each) => mockOf(each.endpoint === changed?.endpoint ? changed : each)),
    );
  }
}
