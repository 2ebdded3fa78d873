/**
 * A server may ask its service for something once, such as the list of users, and keep the answer. Only the
 * tool that came first has then learnt a mock for it, and in a fresh sandbox another may be the first.
 */
import { keyOf, specificFirst } from '../../cases/calls/mock-list.js';
import type { Mock } from '../../events/jobs/job.js';
import type { Baseline } from '../baseline.js';
import type { Trial } from '../trial.js';
import { endpointsOf, failed } from './outcome.js';

/** Gives such mocks to each tool that makes requests, and has never made that one. */
export function shareCachedAnswers(baselines: Baseline[]): void {
  const cached = specificFirst(baselines.flatMap(cachedAnswersOf));
  if (cached.length === 0) return;
  for (const { tool, trials } of baselines) {
    const own = tool.fit?.mocks ?? [];
    const asked = trials.flatMap(routesOf);
    const known = new Set([...own.map(keyOf), ...asked]);
    const others = cached.filter((mock) => !known.has(keyOf(mock)));
    if (asked.length > 0 && others.length > 0)
      tool.fit = { ...tool.fit, mocks: [...own, ...others] };
  }
}

/** Those for a fixed URL, without which one of the tool's calls has got to its end. */
function cachedAnswersOf({ tool, trials }: Baseline): Mock[] {
  const fixed = tool.fit?.mocks.filter(({ method, url }) => method === 'GET' && !/\*./.test(url));
  if (!fixed?.length) return [];
  const finished = trials.filter((trial) => !trial.template.upstream && !failed(trial));
  const routes = finished.map(routesOf);
  return fixed.filter((mock) => routes.some((asked) => !asked.includes(keyOf(mock))));
}

function routesOf(trial: Trial): string[] {
  return endpointsOf(trial).map(keyOf);
}
