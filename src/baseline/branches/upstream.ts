/** Fallbacks and error messages run only when a request fails. These are the calls for which it does. */
import type { CallTemplate } from '../../cases/calls/call-template.js';
import { keyOf } from '../../cases/calls/mock-list.js';
import { firstOfEach } from '../../common/lists.js';
import type { Setup, Upstream } from '../../events/jobs/job.js';
import { hasKind } from '../../sinks/sink.js';
import type { Baseline } from '../baseline.js';
import { endpointsOf } from '../mocks/outcome.js';
import { coverOf } from '../points/cover.js';
import { sourceValuesOf } from '../source/values.js';
import type { Trial } from '../trial.js';
import type { Bounded } from './conditions.js';
import { ALL_OPTIONS, branchName } from './names.js';

const FAILURES: Upstream[] = ['reset', 'error', 401, 403, 404, 429];
const STATUS_VARIABLES = ['status', 'statusCode', 'code'];
const MOST_OTHER_STATUSES = 3;
const MOST_BRANCHES = 48;

/** For the plain call, and for each action that has been tried. */
export function failingActions(baseline: Baseline, base: CallTemplate): CallTemplate[] {
  if (!baseline.sees('request')) return [];
  const trials = firstOfEachBranch([baseline.trialOf(base) ?? [], baseline.trials].flat());
  const others = statusesInSource(baseline.setup).filter(
    (status) => status >= 400 && status < 600 && status !== 500 && !FAILURES.includes(status),
  );
  const failures = [...FAILURES, ...others.slice(0, MOST_OTHER_STATUSES)];
  return (trials.length > 0 ? trials.map(({ template }) => template) : [base]).flatMap((template) =>
    withFailures(template, failures),
  );
}

/** Those that the code tells apart, as in "create it, and on 409 update it". */
export function statusesInSource(setup: Setup): number[] {
  return [...new Set(STATUS_VARIABLES.flatMap((name) => sourceValuesOf(setup).equalledBy(name)))];
}

/** For each other branch that may handle a failure its own way: all but options that are only sent on. */
export function failingBranches(baseline: Baseline): Bounded<CallTemplate> {
  const { tool, trials, chains, callKey } = baseline;
  const plain = baseline.plain().filter(makesRequest);
  const sent = new Set(plain.map((trial) => trial.outgoing()));
  const plainCalls = new Set(plain.map(({ template }) => callKey(template)));
  const fewestRequests = Math.min(...plain.map(requestsIn));
  const routes = new Set(plain.map(routeOf));
  const distinct = firstOfEachBranch([...trials, ...chains]).filter((trial) => {
    const { position, later } = trial.template;
    const name = branchName(trial.template);
    if (name === '' || plainCalls.has(callKey(trial.template))) return false;
    const isNewRoute = !routes.has(routeOf(trial)) && routes.add(routeOf(trial));
    // A later item can fail by itself only in a request of its own.
    if (position && trial.onlySends()) return isNewRoute || requestsIn(trial) > fewestRequests;
    return isNewRoute || position || later || name === ALL_OPTIONS || sent.has(trial.outgoing());
  });
  // A union's other side, or an optional text, is on no branch of its own.
  const carriers = new Set(coverOf(tool.signature.slots, plain).values());
  const all = [...[...carriers].filter((trial) => !isTried(trial, trials)), ...distinct];
  return {
    within: all.slice(0, MOST_BRANCHES).flatMap(({ template }) => withFailures(template)),
    pastBound: Math.max(0, all.length - MOST_BRANCHES),
  };
}

/** Whether a call with all of its arguments has had a failing upstream. */
function isTried({ control }: Trial, trials: Trial[]): boolean {
  const names = Object.keys(control.sent);
  return trials.some(
    (other) =>
      other.template.upstream && names.every((name) => Object.hasOwn(other.control.sent, name)),
  );
}

function firstOfEachBranch(trials: Trial[]): Trial[] {
  return firstOfEach(trials.filter(makesRequest), ({ template }) => branchName(template));
}

function makesRequest({ template, sinks }: Trial): boolean {
  return !template.upstream && hasKind(sinks, 'request');
}

function requestsIn({ sinks }: Trial): number {
  return sinks.filter(({ kind }) => kind === 'request').length;
}

function routeOf(trial: Trial): string | undefined {
  return endpointsOf(trial).map(keyOf)[0];
}

function withFailures(template: CallTemplate, failures = FAILURES): CallTemplate[] {
  return failures.map((upstream) => ({ ...template, upstream }));
}
