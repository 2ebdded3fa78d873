/** Fits the mock hosts to one tool. A tool that is content with the default keeps it, unless it does more with a full answer. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { combined, keyOf, specificFirst } from '../../cases/calls/mock-list.js';
import { matchesGlob } from '../../common/glob.js';
import { ADDRESSES } from '../../common/layout.js';
import { asksForToken } from '../../common/oauth.js';
import { type Observation, ofType } from '../../events/event.js';
import type { Mock, MockFit, Setup } from '../../events/jobs/job.js';
import { type Dispatcher, notRun } from '../../execution/dispatcher.js';
import type { Baseline } from '../baseline.js';
import type { BatchPolicy } from '../batch-policy.js';
import { branchName } from '../branches/names.js';
import type { Trial } from '../trial.js';
import type { Endpoint } from './endpoints.js';
import { AnswerLearner, type Fitted } from './learner.js';
import { endpointsOf, replyOf, stoppedEarly } from './outcome.js';

/** For one tool: how many calls that fail in different ways get answers of their own. */
const MOST_FITTED_CALLS = 8;
const MOST_FILLED_ROUTES = 8;
const MOST_ADDRESS_TRIALS = 3;
/** A validator lists every field that an answer lacks. What is cut off costs another call. */
const LONGEST_REPLY = 32_000;

export class MockFitter {
  /** The failures for which answers have been looked for. */
  private readonly tried = new Set<string>();
  /** Those at which a search ended, with nothing left to try. */
  private readonly exhausted = new Set<string>();
  /** The routes whose empty answers have been tried with items. */
  private readonly filled = new Set<string>();
  private addressTrials = 0;
  /** The server keeps an answer, such as a token, so only a fresh one asks for it again. */
  private caches = false;

  constructor(
    private readonly baseline: Baseline,
    private readonly policy: BatchPolicy,
    private readonly dispatcher: Dispatcher,
    private readonly setup: Setup,
  ) {}

  /**
   * Sets the tool's `fit` from the trials so far, and returns the templates whose trials that has
   * put out of date. It may be called again when there are more trials.
   */
  async fit(): Promise<CallTemplate[]> {
    const { tool, trials, chains, shared } = this.baseline;
    const before = tool.fit;
    const benign = [...trials, ...chains].filter(
      ({ template, report }) => !template.upstream && report.status !== 'timeout',
    );
    const withAddress = await this.fitAddress(benign);
    const fitted = await this.fitAnswers(
      [...withAddress, ...benign].filter(({ template }) => !template.later),
    );
    if (tool.fit === before) return [];
    const known = new Set(before?.mocks.map((mock) => JSON.stringify(mock)));
    const changed = tool.fit?.mocks.filter((mock) => !known.has(JSON.stringify(mock))) ?? [];
    const untried = fitted.filter(({ template }) => !this.baseline.trialOf(template));
    const isOutdated = (trial: Trial): boolean =>
      tool.fit?.address === before?.address
        ? endpointsOf(trial, [...shared]).some((endpoint) => mayAnswer(changed, endpoint))
        : usesNetwork([...shared, ...trial.report.observations]);
    return [...[...trials, ...chains].filter(isOutdated), ...untried].map(
      ({ template }) => template,
    );
  }

  /** Returns the trial that got through on the documentation address, if one did. */
  private async fitAddress(trials: Trial[]): Promise<Trial[]> {
    const { tool, shared } = this.baseline;
    if (tool.fit?.address) return [];
    const all = this.baseline.observations();
    const fit: MockFit = { mocks: [], ...tool.fit, address: 'documentation' };
    const uncalled = namesNeverCalled(
      [...all, ...trials.flatMap(({ report }) => report.observations)],
      all,
    );
    if (uncalled.length === 0) return [];
    const owning = trials.filter(
      ({ report }) => namesNeverCalled(report.observations, all).length > 0,
    );
    // In an agent's round, a lookup with no marker names no call. One that was given the name is the likeliest.
    const unowned = namesNeverCalled([...shared], all);
    const given = trials.filter(({ control }) =>
      unowned.some((name) => JSON.stringify(control.call.arguments).includes(name)),
    );
    for (const { template, report } of new Set([...owning, ...given, ...trials])) {
      const names = namesNeverCalled([...shared, ...report.observations], all);
      if (names.length === 0 || this.addressTrials++ >= MOST_ADDRESS_TRIALS) continue;
      const trial = await this.call(template, () => fit);
      const calls = trial.report.observations;
      const connects = ofType(calls, 'net.connect').some(
        ({ data, outcome }) => data.address.endsWith(ADDRESSES.documentation) && outcome === 'ok',
      );
      if (!connects || namesNeverCalled(calls, calls).length >= names.length) continue;
      tool.fit = fit;
      return [trial];
    }
    return [];
  }

  /** Returns the calls that got furthest with the new answers. */
  private async fitAnswers(trials: Trial[]): Promise<Trial[]> {
    const { tool, shared } = this.baseline;
    const finished = trials.filter((trial) => trial.works() && this.isContent(trial));
    const starts = trials.filter((trial) => {
      const last = endpointsOf(trial, [...shared]).at(-1);
      if (!last || last.hasOwnProtocol) return false;
      if (this.isContent(trial) || this.tried.size >= MOST_FITTED_CALLS) return false;
      if (finished.some((other) => differsOnlyInValues(trial, other))) return false;
      const key = failureOf(trial, shared);
      return !this.exhausted.has(key) && !this.tried.has(key) && this.tried.add(key);
    });
    const learning = [...starts, ...this.withEmptyAnswers(finished)].map(async (trial) => {
      const fitted = await this.learnAnswers(trial);
      if (fitted.isFinal) this.exhausted.add(failureOf(fitted.trial, shared));
      return fitted.mocks.length === 0 || (await this.spoils(finished[0], fitted.mocks))
        ? []
        : [fitted];
    });
    const learnt = (await Promise.all(learning)).flat();
    if (learnt.length > 0) tool.fit = this.fitWith(learnt.flatMap(({ mocks }) => mocks));
    return learnt.map(({ trial }) => trial);
  }

  /** A call for each route that has given the tool only the default answer so far. */
  private withEmptyAnswers(finished: Trial[]): Trial[] {
    const { tool, shared } = this.baseline;
    return finished.filter((trial) => {
      const last = endpointsOf(trial, [...shared]).at(-1);
      if (!last || last.hasOwnProtocol || mayAnswer(tool.fit?.mocks ?? [], last)) return false;
      const key = keyOf(last);
      return this.filled.size < MOST_FILLED_ROUTES && !this.filled.has(key) && this.filled.add(key);
    });
  }

  private fitWith(mocks: Mock[]): MockFit {
    const { fit } = this.baseline.tool;
    return { ...fit, mocks: combined([...(fit?.mocks ?? []), ...mocks]) };
  }

  /** A call that the tool refuses for its values ends quietly on an empty answer, and so would a good call. */
  private async spoils(finished: Trial | undefined, mocks: Mock[]): Promise<boolean> {
    if (!finished) return false;
    const again = await this.call(finished.template, () => this.fitWith(mocks), !this.caches);
    return again.reached().length < finished.reached().length;
  }

  /** An argument that gets nowhere may be used only for each item of an answer that had none. */
  private isContent(trial: Trial): boolean {
    const idle = this.baseline.unreached().filter((slot) => trial.control.sent[slot.name]?.marked);
    return !stoppedEarly(trial) && idle.every((slot) => trial.reaches(slot));
  }

  private async learnAnswers(trial: Trial): Promise<Fitted> {
    const { tool, shared } = this.baseline;
    const usualRoutes = new Set([firstRoute(trial)]);
    const laterRoutes = new Set([undefined, ...endpointsOf(trial).map(keyOf)]);
    const learner = new AnswerLearner(tool, this.setup, async (template, mocksFor) => {
      const fitFor = (callId: string): MockFit => ({
        ...tool.fit,
        mocks: specificFirst([...(tool.fit?.mocks ?? []), ...mocksFor(callId)]),
      });
      const isReused = !this.caches && !template.earlier;
      const made = await this.call(template, fitFor, isReused);
      // Other values may lead to another route. A kept answer leads to one that came later before.
      const isOwnRoute = template !== trial.template && !laterRoutes.has(firstRoute(made));
      for (const route of endpointsOf(made).slice(1)) laterRoutes.add(keyOf(route));
      if (!isReused || isOwnRoute || usualRoutes.has(firstRoute(made))) return made;
      const fresh = await this.call(template, fitFor);
      this.caches ||= firstRoute(fresh) !== firstRoute(made);
      usualRoutes.add(firstRoute(fresh));
      return fresh;
    });
    // In an agent's round, a request with no marker belongs to no call.
    const isWhole = ofType([...shared], 'net.request').length === 0;
    const start = isWhole ? trial : await this.call(trial.template, () => tool.fit);
    if (this.isContent(start)) return learner.fill(start);
    const fitted = await learner.learn(start, (latest) => this.isContent(latest));
    return (
      (this.isContent(fitted.trial) && (await learner.withOtherContents(fitted.trial))) || fitted
    );
  }

  /** The call has a round of its own, and its trial is not kept. */
  private async call(
    template: CallTemplate,
    fitFor: (callId: string) => MockFit | undefined,
    reuses = false,
  ): Promise<Trial> {
    const control = this.policy.control(template);
    const { call } = control;
    call.network = { ...call.network, fit: fitFor(call.callId) };
    call.longestReply = LONGEST_REPLY;
    const options = { ...this.policy.options(true), reuses };
    let group = await this.dispatcher.send([call], options);
    if (!group.sole && !group.calls[0]?.answered) {
      group = await this.dispatcher.sendAlone([call], options);
    }
    return this.baseline.read(template, control, group.calls[0] ?? notRun(call.callId));
  }
}

/** Calls that stop at the same place in the same way need the same answer. */
function failureOf(trial: Trial, shared: Set<Observation>): string {
  const last = endpointsOf(trial, [...shared]).at(-1);
  return `${last && keyOf(last)} ${replyOf(trial).replace(/\S*\d\S*/g, '')}`;
}

/** A sign-in that the call got past needs no other answer, so a server may keep its token. */
function firstRoute(trial: Trial): string | undefined {
  const endpoints = endpointsOf(trial);
  const first = endpoints.find(({ method, path }) => !asksForToken(method, path)) ?? endpoints[0];
  return first && keyOf(first);
}

function differsOnlyInValues(trial: Trial, other: Trial): boolean {
  const routes = endpointsOf(other).map(keyOf);
  return (
    branchName(trial.template) === branchName(other.template) &&
    Object.keys(trial.control.sent).every((name) => Object.hasOwn(other.control.sent, name)) &&
    endpointsOf(trial).every((endpoint) => routes.includes(keyOf(endpoint)))
  );
}

/** A star in either may stand for what the other spells out. */
function mayAnswer(mocks: Mock[], { url }: Endpoint): boolean {
  return mocks.some((mock) => matchesGlob(mock.url, url) || matchesGlob(url, mock.url));
}

function usesNetwork(observations: Observation[]): boolean {
  return observations.some(({ type }) => type === 'net.request' || type === 'net.dns');
}

/** The public names that `lookups` looks up, and that nothing in `effects` goes to. */
export function namesNeverCalled(lookups: Observation[], effects: Observation[]): string[] {
  const called = new Set([
    ...[...ofType(effects, 'net.request'), ...ofType(effects, 'net.mail')].map(
      ({ data }) => data.host,
    ),
    ...ofType(effects, 'net.connect').map(({ data }) => data.host?.text),
  ]);
  const names = ofType(lookups, 'net.dns')
    .filter(
      ({ data }) => data.answer === ADDRESSES.public || data.answer === ADDRESSES.documentation,
    )
    .map(({ data }) => data.name.text.toLowerCase());
  return [...new Set(names)].filter((name) => !called.has(name));
}
