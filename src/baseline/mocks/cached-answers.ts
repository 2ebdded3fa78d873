/**
 * A server may ask its service for something once, such as a token or the list of users, and keep the answer. Only
 * the tool that came first has then learnt a mock for it, and in a fresh sandbox another may be the first.
 */
import { keyOf, specificFirst } from '../../cases/calls/mock-list.js';
import type { Mock } from '../../events/jobs/job.js';
import type { Baseline } from '../baseline.js';
import type { Trial } from '../trial.js';
import { insistedHeaders } from './forms.js';
import { endpointsOf, failed } from './outcome.js';

/** Gives such mocks to each tool that makes requests, and has had no call that worked after that one. */
export function shareCachedAnswers(baselines: Baseline[]): void {
  const cached = specificFirst(baselines.flatMap(cachedAnswersOf));
  if (cached.length === 0) return;
  for (const baseline of baselines.filter((each) => each.sees('request'))) {
    const { tool } = baseline;
    const answered = new Set(routesOf(baseline, (trial) => trial.works() || !failed(trial)).flat());
    const others = cached.filter((mock) => !answered.has(keyOf(mock)));
    const replaced = new Set(others.map(keyOf));
    const own = tool.fit?.mocks.filter((mock) => !replaced.has(keyOf(mock))) ?? [];
    if (others.length > 0) tool.fit = { ...tool.fit, mocks: [...own, ...others] };
  }
}

/** A client may look for its service's header in the first answer alone. */
export function shareHeaders(baselines: Baseline[]): void {
  const insisted = baselines.flatMap(({ tool }) => tool.fit?.mocks ?? []).flatMap(insistedHeaders);
  if (insisted.length === 0) return;
  for (const { tool } of baselines.filter((each) => each.sees('request')))
    tool.fit = { mocks: [], ...tool.fit, headers: Object.fromEntries(insisted) };
}

/** Those for a fixed URL that a call got past to another request, or that it did not have to read. */
function cachedAnswersOf(baseline: Baseline): Mock[] {
  const fixed = baseline.tool.fit?.mocks.filter(({ url }) => !/\*./.test(url));
  if (!fixed?.length) return [];
  const calls = routesOf(baseline, (trial) => !failed(trial));
  return fixed.filter((mock) =>
    calls.some((routes) =>
      routes.includes(keyOf(mock)) ? routes.at(-1) !== keyOf(mock) : mock.method === 'GET',
    ),
  );
}

/** For each such call that had a working upstream. */
function routesOf({ trials }: Baseline, counts: (trial: Trial) => boolean): string[][] {
  return trials
    .filter((trial) => !trial.template.upstream && counts(trial))
    .map((trial) => endpointsOf(trial).map(keyOf));
}
