import type { CallTemplate } from '../../cases/calls/call-template.js';
import { keyOf, specificFirst } from '../../cases/calls/mock-list.js';
import type { Tool } from '../../cases/tools/tool.js';
import { markerFor } from '../../common/markers.js';
import { asksForToken } from '../../common/oauth.js';
import type { Mock } from '../../events/jobs/job.js';
import { replyIn } from '../replies.js';
import type { Trial } from '../trial.js';
import { hidesValidatorError, isFromValidator, validatesMissingField } from './complaints.js';
import { factsOfEndlessPaging } from './cursors.js';
import type { Endpoint } from './endpoints.js';
import { factsOfError, timeAskedIn } from './error-facts.js';
import { ITEM, SAMPLE } from './facts.js';
import { bodyOf, inAnswer, served } from './forms.js';
import type { LearntAnswers } from './learnt-answers.js';
import { complaintOf, endpointsOf, failed } from './outcome.js';
import { factsOfReads, MOST_RECORDED_ANSWERS, recordingAnswer } from './reads.js';
import { factsOfSchema } from './schema-facts.js';

/** Makes one benign call, with the mocks that `mocksFor` gives for its call id. */
export type Call = (template: CallTemplate, mocksFor: (callId: string) => Mock[]) => Promise<Trial>;

/** Adds to the answers the fields that a tool reads, or complains of. */
export class FactFinder {
  /** The tool has read a field that one of its arguments names. */
  isKeyed = false;

  constructor(
    private readonly tool: Tool,
    private readonly answers: LearntAnswers,
    private readonly call: Call,
  ) {}

  /** From the call's error, and from what it reads when it is made again. */
  async gather(failure: Trial): Promise<void> {
    const trial = await this.withHiddenErrors(failure);
    const before = JSON.stringify(this.answers.mocks());
    this.learnFromError(trial);
    // A validator reads every optional field too, and each could break a rule of its own.
    const isNews =
      factsOfError(complaintOf(trial)).length > 0 &&
      JSON.stringify(this.answers.mocks()) !== before;
    const endpoints = endpointsOf(trial);
    const last = endpoints.at(-1);
    if (!last || (isFromValidator(trial) && isNews)) return;
    const recorded = await this.recordReads(trial, specificFirst(endpoints));
    // A stand-in for an earlier answer was no good as a header, say.
    if (!endpointsOf(recorded).map(keyOf).includes(keyOf(last)))
      await this.recordReads(trial, [last]);
  }

  /** A tool may say that an answer is invalid, and keep its validator's own error to itself. */
  private async withHiddenErrors(trial: Trial): Promise<Trial> {
    const last = endpointsOf(trial).at(-1);
    if (!last || !hidesValidatorError(trial)) return trial;
    const { answer, form } = this.answers.about(last);
    const known = bodyOf(answer, form);
    const others = this.answers.mocksBeside([last]);
    const logged = await this.call(trial.template, (callId) => {
      const json = { ...recordingAnswer(markerFor(callId), 0, known), logsErrors: true };
      return [...others, served(last, form, json, known)];
    });
    return logged.outline === trial.outline ? logged : trial;
  }

  private learnFromError(trial: Trial): void {
    const last = endpointsOf(trial).at(-1);
    if (!last) return;
    const { answer, form } = this.answers.about(last);
    const reply = complaintOf(trial);
    form.time = timeAskedIn(reply) ?? form.time;
    // A tool that passes the answer on as its result fails the check of its own output.
    if (/output (schema|validation)|structured ?content/i.test(reply) && this.tool.outputSchema) {
      const { outputSchema } = this.tool;
      for (const fact of factsOfSchema(outputSchema, outputSchema, 0)) answer.add(fact);
    }
    for (const fact of factsOfEndlessPaging(trial.report.observations)) answer.addAnywhere(fact);
    for (const fact of factsOfError(reply)) {
      // The tool may have put the list under a name of its own before it validated it.
      const inItem = fact.path.slice(fact.path.indexOf(ITEM) + 1);
      if (form.inList && inItem.length > 0) answer.addAnywhere({ ...fact, path: inItem });
      answer.addAnywhere(inAnswer(fact, form));
    }
  }

  /** Makes the call with stand-ins for the answers of these endpoints, and learns what it reads of them. */
  async recordReads(trial: Trial, endpoints: Endpoint[]): Promise<Trial> {
    // A stand-in equals no text, so a tool that looks the sample up would find nothing.
    const open = !Object.values(trial.control.sent).some(({ value }) => value === SAMPLE);
    const others = this.answers.mocksBeside(endpoints);
    const recorded = await this.call(trial.template, (callId) => [
      ...others,
      ...endpoints.map((endpoint, label) => {
        const isToken = asksForToken(endpoint.method, endpoint.path);
        const learnt = isToken ? this.answers.about(endpoint) : this.answers.find(endpoint);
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
        const { answer, form } = this.answers.about(endpoint);
        answer.add(inAnswer(fact, form));
        const isList = fact.kind === 'sized' || fact.path.includes(ITEM);
        if (isList && isEndless) form.itemsInList = 0;
      }
    }
  }
}
